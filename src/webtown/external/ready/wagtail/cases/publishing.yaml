# The recorder does not publish, as that button is in a menu, nor look in the CMS for what a visitor sent.
version: 1
flows:
  sign in:
    - goto: /admin/login/
    - {fill: textbox "Username*", text: admin}
    - {fill: textbox "Password*", text: potting-shed-42}
    - click: button "Sign in"
  write an article:
    - goto: /admin/pages/add/project/article/3/
    - {fill: textbox "Title*", text: Quinces at last}
    - {fill: textbox "Date*", text: 2025-12-30}
    - {fill: textbox "Intro*", text: Seven years of waiting gave four fruits.}
  retitle an article:
    - goto: /admin/pages/5/edit/
    - {fill: textbox "Title*", text: Pruning pears in January}
  publish:
    - click: button "More actions"
    - click: button "Publish"
cases:
  - name: publish/new-article
    level: L3
    steps:
      - flow: sign in
      - flow: write an article
      - flow: publish
      - actor: second
      - goto: /quinces-at-last/
      - {read: text, of: main}
      - checkpoint: page
  - name: publish/found-after-a-restart
    level: L3
    steps:
      - flow: sign in
      - flow: write an article
      - flow: publish
      - restart: same data
      - goto: /search/?query=quinces
      - {read: text, of: main}
  - name: publish/new-title
    level: L3
    steps:
      - flow: sign in
      - flow: retitle an article
      - flow: publish
      - actor: second
      - goto: /fruit/
      - {read: text, of: main}
  - name: publish/a-draft-stays-private
    level: L3
    steps:
      - flow: sign in
      - flow: retitle an article
      - click: button "Save draft"
      - goto: /admin/pages/4/
      - {read: list, of: row}
      - actor: second
      - goto: /fruit/
      - {read: text, of: main}
  - name: publish/history
    level: L2
    steps:
      - flow: sign in
      - flow: retitle an article
      - flow: publish
      - goto: /admin/pages/5/history/
      - {read: list, of: row}
  - name: contact/reaches-the-editors
    level: L3
    steps:
      - goto: /ask-us/
      - {fill: textbox "Your name", text: Ines}
      - {fill: textbox "Email", text: ines@example.com}
      - {fill: textbox "Message", text: When do you lift dahlias?}
      - click: button "Send"
      - actor: second
      - flow: sign in
      - goto: /admin/forms/submissions/20/
      - {read: list, of: row}
