# Finding a tea, and what a change in the dashboard does to the shop's pages.
version: 1
flows:
  sign in as staff:
    - goto: /accounts/login/
    - {fill: textbox "Email address", text: staff@example.com}
    - {fill: textbox "Password", text: stock-room-42}
    - click: button "Log In"
  rename a tea:
    - goto: /dashboard/catalogue/products/11/
    - {fill: textbox "Title", text: Orchard Mint}
    - click: button "Save and continue editing"
cases:
  - name: catalogue/second-page
    steps:
      - goto: /catalogue/
      - click: link "next"
      - {read: url, parameters: [page]}
      - {read: list, of: article}
  - name: catalogue/past-the-last-page
    steps:
      - goto: /catalogue/?page=9
      - {read: text, of: page}
  - name: catalogue/cheapest-first
    steps:
      - goto: /catalogue/
      - {select: combobox "Sort by", option: Price low to high}
      - {read: list, of: article}
  - name: catalogue/by-title-on-the-second-page
    steps:
      - goto: /catalogue/
      - {select: combobox "Sort by", option: Title A to Z}
      - click: link "next"
      - {read: list, of: article}
  - name: catalogue/dearest-of-a-category
    steps:
      - goto: /catalogue/
      - click: link "Herbal tea"
      - {select: combobox "Sort by", option: Price high to low}
      - {read: list, of: article}
  - name: catalogue/to-a-tea
    steps:
      - goto: /catalogue/
      - click: link "Golden Tips"
      - read: url
      - {read: text, of: page}
  - name: catalogue/search-by-title
    steps:
      - goto: /catalogue/
      - {fill: textbox "Search", text: JASMINE}
      - press: Enter
      - {read: text, of: page}
  - name: catalogue/search-by-description
    steps:
      - goto: /catalogue/
      - {fill: textbox "Search", text: ginger}
      - click: button "Search"
      - {read: set, of: article}
      - checkpoint: page
  - name: catalogue/on-a-phone
    viewport: phone
    steps:
      - goto: /catalogue/category/oolong-tea_4/
      - scroll: 600
      - checkpoint: page
  - name: catalogue/add-from-the-list
    level: L2
    steps:
      - goto: /catalogue/
      - click: button "Add to basket" in article with "Harbor Breakfast"
      - goto: /basket/
      - {read: text, of: page}
  - name: catalogue/search-finds-a-new-name
    level: L3
    steps:
      - flow: sign in as staff
      - flow: rename a tea
      - actor: second
      - goto: /search/?q=orchard
      - {read: list, of: article}
  - name: catalogue/new-name-outlasts-a-restart
    level: L3
    steps:
      - flow: sign in as staff
      - flow: rename a tea
      - restart: same data
      - goto: /catalogue/category/herbal-tea_3/
      - {read: set, of: article}
