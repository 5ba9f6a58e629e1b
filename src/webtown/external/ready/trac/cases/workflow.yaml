# A ticket's life, and changes whose effect shows on other pages than their own.
version: 1
flows:
  sign in as admin:
    - goto: /login
    - {fill: 'textbox "Username:"', text: admin}
    - {fill: 'textbox "Password:"', text: trail-marker-42}
    - click: button "Login"
  sign in as member:
    - goto: /login
    - {fill: 'textbox "Username:"', text: maren}
    - {fill: 'textbox "Password:"', text: trail-marker-42}
    - click: button "Login"
  report a fault:
    - goto: /newticket
    - {fill: 'textbox "Summary:"', text: The compass points south}
    - {fill: 'textbox "Description:"', text: "It is '''always''' wrong since #3."}
    - {select: 'combobox "Priority:"', option: blocker}
    - {select: 'combobox "Milestone:"', option: Summer}
    - {select: 'combobox "Component:"', option: Maps}
    - click: button "Create ticket"
  close the first ticket:
    - goto: /ticket/1
    - click: link "Modify Ticket"
    - click: radio "resolve"
    - click: button "Submit changes"
cases:
  - name: new-ticket/own-page
    level: L2
    steps:
      - flow: sign in as member
      - flow: report a fault
      - browser: reload
      - read: url
      - {read: text, of: page}
      - checkpoint: page
  - name: new-ticket/in-a-report
    level: L2
    steps:
      - flow: sign in as member
      - flow: report a fault
      - goto: /report/1
      - {read: list, of: row}
  - name: new-ticket/on-its-components-wiki-page
    level: L2
    steps:
      - flow: sign in as member
      - flow: report a fault
      - goto: /wiki/Maps
      - {read: text, of: page}
  - name: new-ticket/found-by-a-visitor-after-a-restart
    level: L3
    steps:
      - flow: sign in as member
      - flow: report a fault
      - restart: same data
      - actor: second
      - goto: /search?q=compass
      - {read: text, of: page}
  - name: resolve/own-page
    level: L2
    steps:
      - flow: sign in as member
      - flow: close the first ticket
      - goto: /ticket/1
      - {read: text, of: page}
  - name: resolve/moves-the-roadmap
    level: L3
    steps:
      - flow: sign in as member
      - flow: close the first ticket
      - actor: second
      - goto: /roadmap
      - {read: text, of: page}
  - name: remove/a-milestone-hands-on-its-tickets
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /milestone/Spring?action=delete
      - {select: combobox "Retarget associated tickets", option: Autumn}
      - click: button "Delete milestone"
      - goto: /milestone/Autumn
      - {read: text, of: page}
  - name: remove/a-wiki-page
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /wiki/Maps?action=delete
      - click: button "Delete page"
      - goto: /wiki/Maps
      - {read: text, of: page}
