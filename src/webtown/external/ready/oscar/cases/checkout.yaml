# The recorder does not reach the checkout, which no page links to while the basket is empty.
version: 1
flows:
  sign in:
    - goto: /accounts/login/
    - {fill: textbox "Email address", text: maren@example.com}
    - {fill: textbox "Password", text: second-steep-42}
    - click: button "Log In"
  fill the basket:
    - goto: /catalogue/amber-twist_16/
    - click: button "Add to basket"
    - goto: /basket/
  review the order:
    - click: link "Proceed to checkout"
    - click: button "Ship to this address"
    - click: link "Continue"
cases:
  - name: checkout/basket
    level: L2
    steps:
      - flow: fill the basket
      - {fill: spinbutton, text: 3}
      - click: button "Update"
      - goto: /basket/
      - {read: text, of: page}
      - checkpoint: page
  - name: checkout/too-many
    level: L2
    steps:
      - flow: fill the basket
      - {fill: spinbutton, text: 500}
      - click: button "Update"
      - {read: text, of: page}
  - name: checkout/guest
    level: L2
    steps:
      - flow: fill the basket
      - click: link "Proceed to checkout"
      - read: url
      - {read: text, of: page}
  - name: checkout/basket-outlasts-signing-in
    level: L3
    steps:
      - flow: fill the basket
      - flow: sign in
      - goto: /basket/
      - {read: text, of: page}
  - name: checkout/preview
    level: L2
    steps:
      - flow: sign in
      - flow: fill the basket
      - flow: review the order
      - {read: text, of: page}
      - checkpoint: page
  - name: checkout/order-empties-the-basket
    level: L3
    steps:
      - flow: sign in
      - flow: fill the basket
      - flow: review the order
      - click: button "Place order"
      - read: url
      - {read: list, of: heading}
      - goto: /basket/
      - {read: text, of: page}
  - name: checkout/order-outlasts-a-restart
    level: L3
    steps:
      - flow: sign in
      - flow: fill the basket
      - flow: review the order
      - click: button "Place order"
      - restart: same data
      - goto: /accounts/orders/
      - {read: text, of: table, ignore: ['\d{6}']}
  - name: checkout/order-takes-stock
    level: L3
    steps:
      - flow: sign in
      - flow: fill the basket
      - flow: review the order
      - click: button "Place order"
      - actor: second
      - goto: /catalogue/amber-twist_16/
      - {read: text, of: page}
