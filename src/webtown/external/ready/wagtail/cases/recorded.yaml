version: 1
flows:
  sign in as admin:
    - goto: /admin/login/
    - {fill: textbox "Username*", text: admin}
    - {fill: textbox "Password*", text: potting-shed-42}
    - click: button "Sign in"
    - see: button "Toggle sidebar"
cases:
  - name: form-admin-account/1
    steps:
      - flow: sign in as admin
      - goto: /admin/account/
      - click: tab "Notifications"
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-account/2
    steps:
      - flow: sign in as admin
      - goto: /admin/account/
      - {fill: textbox "First Name*", text: marzipan@example.com}
      - {fill: textbox "Last Name*", text: tamarisk@example.com}
      - {upload: 'button "Upload a profile picture:"', name: Obsidian.png, content: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAI0lEQVQIHW3BAQEAAAABIF433wFV5CnyFHmKPEWeIk+Rp8gz36gLSeWvGa8AAAAASUVORK5CYII=}
      - {select: combobox "Preferred language", option: español}
      - {select: combobox "Current time zone", option: 'Africa/Bamako: GMT (Greenwich Mean Time)'}
      - {fill: textbox "Old password", text: Tall-heron-4821}
      - {fill: textbox "New password", text: Tall-heron-4821}
      - {fill: textbox "New password confirmation", text: Tall-heron-4821}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-collections-add/1
    steps:
      - flow: sign in as admin
      - goto: /admin/collections/add/
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-documents-edit/1
    steps:
      - flow: sign in as admin
      - goto: /admin/documents/edit/1/
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-groups-edit/1
    steps:
      - flow: sign in as admin
      - goto: /admin/groups/edit/1/
      - {fill: textbox "Name*", text: ''}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-groups-edit/2
    steps:
      - flow: sign in as admin
      - goto: /admin/groups/edit/2/
      - {fill: textbox "Name*", text: ''}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-groups-new/1
    steps:
      - flow: sign in as admin
      - goto: /admin/groups/new/
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-images-multiple/1
    steps:
      - flow: sign in as admin
      - goto: /admin/images/multiple/add/
      - click: button "Or choose from your computer"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-pages/1
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/3/
      - press: Enter
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-pages/2
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/3/
      - click: button "Actions"
      - click: checkbox "Select all"
      - press: Enter
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main, ignore: ['''Vegetables''\s*\d+(?:\.\d+)?']}
  - name: form-admin-pages-add/1
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/add/project/article/3/
      - {fill: textbox "Title*", text: Larkspur}
      - {fill: textbox "Date*", text: '2026-02-13'}
      - {fill: textbox "Intro*", text: Marzipan}
      - click: button "Save draft"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-pages-add/2
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/add/project/contact/3/
      - {fill: textbox "Title*", text: Larkspur}
      - click: button "Save draft"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-pages-create/1
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/create/project/contact
      - click: button "Create a new contact"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-pages-delete/1
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/3/delete/
      - click: 'button "Yes, delete it"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-pages-edit/1
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/20/edit/
      - {fill: textbox "Title*", text: Larkspur}
      - click: button "Save draft"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-pages-edit/2
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/20/edit/
      - click: button "Toggle comments"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-password-reset/1
    steps:
      - goto: /admin/password_reset/
      - {fill: textbox "Enter your email address to reset your password*", text: Tall-heron-4821}
      - click: button "Reset password"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-password-reset/2
    steps:
      - goto: /admin/password_reset/
      - click: button "Reset password"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-redirects/1
    steps:
      - flow: sign in as admin
      - goto: /admin/redirects/1/
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-redirects-add/1
    steps:
      - flow: sign in as admin
      - goto: /admin/redirects/add/
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-sites-edit/1
    steps:
      - flow: sign in as admin
      - goto: /admin/sites/edit/1/
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-sites-new/1
    steps:
      - flow: sign in as admin
      - goto: /admin/sites/new/
      - {fill: textbox "Hostname*", text: Larkspur}
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-sites-new/2
    steps:
      - flow: sign in as admin
      - goto: /admin/sites/new/
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-snippets-project/1
    steps:
      - flow: sign in as admin
      - goto: /admin/snippets/project/writer/edit/4/
      - {fill: textbox "Name*", text: Gossamer <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-snippets-project/2
    steps:
      - flow: sign in as admin
      - goto: /admin/snippets/project/writer/edit/1/
      - {fill: textbox "Name*", text: Umber}
      - {fill: textbox "Email", text: wisteria.example}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-users-edit/1
    steps:
      - flow: sign in as admin
      - goto: /admin/users/edit/5/
      - {fill: textbox "Password", text: Tall-heron-4821}
      - {fill: textbox "Password confirmation", text: Tall-heron-4821}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-users-edit/2
    steps:
      - flow: sign in as admin
      - goto: /admin/users/edit/1/
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-users-new/1
    steps:
      - flow: sign in as admin
      - goto: /admin/users/new/
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-users-new/2
    steps:
      - flow: sign in as admin
      - goto: /admin/users/new/
      - {fill: textbox "Email*", text: yarrow@example.com}
      - {fill: textbox "First Name*", text: Zephyr}
      - {fill: textbox "Last Name*", text: Bramble}
      - {fill: textbox "Password*", text: Tall-heron-4821}
      - {fill: textbox "Password confirmation*", text: Tall-heron-4821}
      - {fill: textbox "Username*", text: 'eider ?/'}
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-workflows-add/1
    steps:
      - flow: sign in as admin
      - goto: /admin/workflows/add/
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-workflows-edit/1
    steps:
      - flow: sign in as admin
      - goto: /admin/workflows/edit/1/
      - {fill: textbox "Give your workflow a name*", text: ''}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-workflows-tasks/1
    steps:
      - flow: sign in as admin
      - goto: /admin/workflows/tasks/edit/1/
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-workflows-tasks/2
    steps:
      - flow: sign in as admin
      - goto: /admin/workflows/tasks/select_type/
      - {fill: textbox "Name*", text: Larkspur}
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-ask-us/1
    steps:
      - goto: /ask-us/
      - {fill: textbox "Your name", text: Larkspur}
      - {fill: textbox "Email", text: quillon@example.com}
      - {fill: textbox "Message", text: 'A note about Marzipan, to read again later.'}
      - click: button "Send"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-ask-us/2
    steps:
      - flow: sign in as admin
      - goto: /ask-us/
      - click: button "Send"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: http-admin/1
    level: T1
    kind: http
    steps:
      - {request: /admin/, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: keep-admin-account/1
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/account/
      - {fill: textbox "First Name*", text: larkspur@example.com}
      - {fill: textbox "Last Name*", text: quillon@example.com}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/account/
      - {read: value, of: textbox "First Name*"}
      - actor: second
      - flow: sign in as admin
      - goto: /admin/account/
      - {read: value, of: textbox "First Name*"}
  - name: keep-admin-account/2
    level: T3
    kind: cicd
    steps:
      - flow: sign in as admin
      - goto: /admin/account/
      - {fill: textbox "Last Name*", text: kestrel@example.com}
      - {fill: textbox "First Name*", text: nimbus@example.com}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/account/
      - {read: value, of: textbox "First Name*"}
      - restart: fresh data
      - actor: second
      - flow: sign in as admin
      - goto: /admin/account/
      - {read: text, of: page}
  - name: keep-admin-collections-add/1
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/collections/add/
      - {fill: textbox "Name*", text: Larkspur}
      - {select: combobox "Parent*", option: Root}
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/collections/add/
      - {read: text, of: main}
      - actor: second
      - flow: sign in as admin
      - goto: /admin/collections/add/
      - {read: text, of: main}
  - name: keep-admin-documents-edit/1
    level: L3
    steps:
      - flow: sign in as admin
      - goto: '/admin/documents/edit/1/?next=%2Fadmin%2Fdocuments%2F'
      - {fill: textbox "Title*", text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/admin/documents/edit/1/?next=%2Fadmin%2Fdocuments%2F'
      - {read: text, of: main}
      - restart: same data
      - goto: '/admin/documents/edit/1/?next=%2Fadmin%2Fdocuments%2F'
      - {read: text, of: main}
  - name: keep-admin-documents-edit/2
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/documents/edit/1/
      - {upload: button "File*", name: Gossamer.txt, content: QWJvdXQgR29zc2FtZXIuCg==}
      - {fill: textbox number 3, text: Halcyon}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/documents/edit/1/
      - {read: text, of: main}
      - actor: second
      - flow: sign in as admin
      - goto: /admin/documents/edit/1/
      - {read: text, of: main}
  - name: keep-admin-documents-multiple/1
    level: T3
    kind: cicd
    steps:
      - flow: sign in as admin
      - goto: /admin/documents/multiple/add/
      - {upload: button number 10, name: Juniper.txt, content: QWJvdXQgSnVuaXBlci4K}
      - click: button "Or choose from your computer"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/documents/
      - {read: text, of: main}
      - restart: fresh data
      - actor: second
      - flow: sign in as admin
      - goto: /admin/documents/
      - {read: text, of: page}
  - name: keep-admin-groups-edit/1
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/groups/edit/2/
      - {fill: textbox "Name*", text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/groups/edit/2/
      - {read: text, of: main}
      - restart: same data
      - goto: /admin/groups/edit/2/
      - {read: text, of: main}
  - name: keep-admin-groups-edit/2
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/groups/edit/1/
      - {fill: textbox "Name*", text: Gossamer <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/groups/edit/1/
      - {read: text, of: main}
      - restart: same data
      - goto: /admin/groups/edit/1/
      - {read: text, of: main}
  - name: keep-admin-groups-new/1
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/groups/new/
      - {fill: textbox "Name*", text: Larkspur}
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/groups/
      - {read: text, of: main}
      - actor: second
      - flow: sign in as admin
      - goto: /admin/groups/
      - {read: text, of: main}
  - name: keep-admin-groups-new/2
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/groups/new/
      - {fill: textbox "Name*", text: Quillon <b>&</b> "Café"}
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/groups/
      - {read: text, of: main}
      - actor: second
      - flow: sign in as admin
      - goto: /admin/groups/
      - {read: text, of: main}
  - name: keep-admin-images-multiple/1
    level: T3
    kind: cicd
    steps:
      - flow: sign in as admin
      - goto: /admin/images/multiple/add/
      - {upload: button number 10, name: Larkspur.png, content: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAI0lEQVQIHW3BAQEAAAABIF433wFV5CnyFHmKPEWeIk+Rp8gz36gLSeWvGa8AAAAASUVORK5CYII=}
      - click: button "Or choose from your computer"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/images/
      - {read: text, of: main}
      - restart: fresh data
      - actor: second
      - flow: sign in as admin
      - goto: /admin/images/
      - {read: text, of: page}
  - name: keep-admin-redirects/1
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/redirects/1/
      - {fill: textbox "Redirect from*", text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/redirects/1/
      - {read: text, of: main}
      - actor: second
      - flow: sign in as admin
      - goto: /admin/redirects/1/
      - {read: text, of: main}
  - name: keep-admin-redirects-add/1
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/redirects/add/
      - {fill: textbox "Redirect from*", text: Larkspur}
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/redirects/
      - {read: text, of: main}
      - restart: same data
      - goto: /admin/redirects/
      - {read: text, of: main}
  - name: keep-admin-sites-edit/1
    level: T3
    kind: cicd
    steps:
      - flow: sign in as admin
      - goto: /admin/sites/edit/1/
      - {fill: textbox "Hostname*", text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/sites/edit/1/
      - {read: text, of: main}
      - restart: fresh data
      - actor: second
      - flow: sign in as admin
      - goto: /admin/sites/edit/1/
      - {read: text, of: page}
  - name: keep-admin-sites-edit/2
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/sites/edit/1/
      - {fill: textbox "Site name", text: Quillon}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/sites/edit/1/
      - {read: text, of: main}
      - actor: second
      - flow: sign in as admin
      - goto: /admin/sites/edit/1/
      - {read: text, of: main}
  - name: keep-admin-snippets-project/1
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/snippets/project/writer/add/
      - {fill: textbox "Name*", text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/snippets/project/writer/
      - {read: text, of: main}
      - actor: second
      - flow: sign in as admin
      - goto: /admin/snippets/project/writer/
      - {read: text, of: main}
  - name: keep-admin-snippets-project/2
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/snippets/project/writer/add/
      - {fill: textbox "Name*", text: Quillon}
      - {fill: textbox "Email", text: marzipan@example.com}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/snippets/project/writer/
      - {read: text, of: main}
      - restart: same data
      - goto: /admin/snippets/project/writer/
      - {read: text, of: main}
  - name: keep-admin-users-edit/1
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/users/edit/1/
      - {fill: textbox "First Name*", text: Larkspur}
      - {fill: textbox "Last Name*", text: Quillon}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/users/edit/1/
      - {read: text, of: main}
      - restart: same data
      - goto: /admin/users/edit/1/
      - {read: text, of: main}
  - name: keep-admin-users-edit/2
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/users/edit/5/
      - {fill: textbox "First Name*", text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/users/edit/5/
      - {read: text, of: main}
      - restart: same data
      - goto: /admin/users/edit/5/
      - {read: text, of: main}
  - name: keep-admin-users-new/1
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/users/new/
      - {fill: textbox "Username*", text: larkspur}
      - {fill: textbox "Email*", text: quillon@example.com}
      - {fill: textbox "First Name*", text: Marzipan}
      - {fill: textbox "Last Name*", text: Tamarisk}
      - {fill: textbox "Password*", text: Tall-heron-4821}
      - {fill: textbox "Password confirmation*", text: Tall-heron-4821}
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/users/
      - {read: text, of: main}
      - actor: second
      - flow: sign in as admin
      - goto: /admin/users/
      - {read: text, of: main}
  - name: keep-admin-users-new/2
    level: T3
    kind: cicd
    steps:
      - flow: sign in as admin
      - goto: /admin/users/new/
      - {fill: textbox "Username*", text: vellum}
      - {fill: textbox "Email*", text: juniper@example.com}
      - {fill: textbox "Last Name*", text: Gossamer}
      - {fill: textbox "Password*", text: Tall-heron-4821}
      - {fill: textbox "Password confirmation*", text: Tall-heron-4821}
      - {fill: textbox "First Name*", text: Nimbus <b>&</b> "Café"}
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/users/
      - {read: text, of: main}
      - restart: fresh data
      - actor: second
      - flow: sign in as admin
      - goto: /admin/users/
      - {read: text, of: page}
  - name: keep-admin-workflows-add/1
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/workflows/add/
      - {fill: textbox "Give your workflow a name*", text: Larkspur}
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/workflows/list/
      - {read: text, of: main}
      - restart: same data
      - goto: /admin/workflows/list/
      - {read: text, of: main}
  - name: keep-admin-workflows-add/2
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/workflows/add/
      - {fill: textbox "Give your workflow a name*", text: Quillon <b>&</b> "Café"}
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/workflows/list/
      - {read: text, of: main}
      - restart: same data
      - goto: /admin/workflows/list/
      - {read: text, of: main}
  - name: keep-admin-workflows-edit/1
    level: T3
    kind: cicd
    steps:
      - flow: sign in as admin
      - goto: /admin/workflows/edit/1/
      - {fill: textbox "Give your workflow a name*", text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/workflows/edit/1/
      - {read: text, of: main}
      - restart: fresh data
      - actor: second
      - flow: sign in as admin
      - goto: /admin/workflows/edit/1/
      - {read: text, of: page}
  - name: keep-admin-workflows-edit/2
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/workflows/edit/1/
      - {fill: textbox "Give your workflow a name*", text: Quillon <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/workflows/edit/1/
      - {read: text, of: main}
      - actor: second
      - flow: sign in as admin
      - goto: /admin/workflows/edit/1/
      - {read: text, of: main}
  - name: look-admin/1
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - checkpoint: page
  - name: look-admin-account/1
    viewport: phone
    steps:
      - goto: /admin/login/
      - {fill: textbox "Username*", text: admin}
      - {fill: textbox "Password*", text: potting-shed-42}
      - click: button "Sign in"
      - goto: /admin/account/
      - checkpoint: page
      - scroll: 720
      - checkpoint: page
  - name: look-admin-collections/1
    steps:
      - flow: sign in as admin
      - goto: /admin/collections/
      - checkpoint: page
  - name: look-admin-collections-add/1
    steps:
      - flow: sign in as admin
      - goto: /admin/collections/add/
      - checkpoint: page
  - name: look-admin-documents/1
    steps:
      - flow: sign in as admin
      - goto: /admin/documents/
      - checkpoint: page
  - name: look-admin-documents-edit/1
    steps:
      - flow: sign in as admin
      - goto: '/admin/documents/edit/1/?next=%2Fadmin%2Fdocuments%2F'
      - checkpoint: page
  - name: look-admin-documents-multiple/1
    viewport: phone
    steps:
      - goto: /admin/login/
      - {fill: textbox "Username*", text: admin}
      - {fill: textbox "Password*", text: potting-shed-42}
      - click: button "Sign in"
      - goto: /admin/documents/multiple/add/
      - checkpoint: page
  - name: look-admin-documents-usage/1
    steps:
      - flow: sign in as admin
      - goto: /admin/documents/usage/1/
      - checkpoint: page
  - name: look-admin-forms/1
    steps:
      - flow: sign in as admin
      - goto: /admin/forms/
      - checkpoint: page
  - name: look-admin-forms-submissions/1
    steps:
      - flow: sign in as admin
      - goto: /admin/forms/submissions/20/
      - checkpoint: page
  - name: look-admin-groups/1
    steps:
      - flow: sign in as admin
      - goto: /admin/groups/
      - checkpoint: page
  - name: look-admin-groups-edit/1
    viewport: phone
    steps:
      - goto: /admin/login/
      - {fill: textbox "Username*", text: admin}
      - {fill: textbox "Password*", text: potting-shed-42}
      - click: button "Sign in"
      - goto: /admin/groups/edit/2/
      - checkpoint: page
  - name: look-admin-groups-history/1
    viewport: phone
    steps:
      - goto: /admin/login/
      - {fill: textbox "Username*", text: admin}
      - {fill: textbox "Password*", text: potting-shed-42}
      - click: button "Sign in"
      - goto: /admin/groups/history/2/
      - checkpoint: page
  - name: look-admin-groups-new/1
    viewport: phone
    steps:
      - goto: /admin/login/
      - {fill: textbox "Username*", text: admin}
      - {fill: textbox "Password*", text: potting-shed-42}
      - click: button "Sign in"
      - goto: /admin/groups/new/
      - checkpoint: page
  - name: look-admin-images/1
    steps:
      - flow: sign in as admin
      - goto: /admin/images/
      - checkpoint: page
  - name: look-admin-images-multiple/1
    viewport: phone
    steps:
      - goto: /admin/login/
      - {fill: textbox "Username*", text: admin}
      - {fill: textbox "Password*", text: potting-shed-42}
      - click: button "Sign in"
      - goto: /admin/images/multiple/add/
      - checkpoint: page
  - name: look-admin-login/1
    steps:
      - goto: /admin/
      - checkpoint: page
  - name: look-admin-pages/1
    viewport: phone
    steps:
      - goto: /admin/login/
      - {fill: textbox "Username*", text: admin}
      - {fill: textbox "Password*", text: potting-shed-42}
      - click: button "Sign in"
      - goto: /admin/pages/3/
      - checkpoint: page
  - name: look-admin-pages-add/1
    viewport: phone
    steps:
      - goto: /admin/login/
      - {fill: textbox "Username*", text: admin}
      - {fill: textbox "Password*", text: potting-shed-42}
      - click: button "Sign in"
      - goto: /admin/pages/3/add_subpage/
      - checkpoint: page
  - name: look-admin-pages-copy/1
    steps:
      - flow: sign in as admin
      - goto: '/admin/pages/3/copy/?next=%2Fadmin%2Fpages%2F3%2F'
      - checkpoint: page
  - name: look-admin-pages-create/1
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/create/project/article
      - checkpoint: page
  - name: look-admin-pages-delete/1
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/3/delete/
      - checkpoint: page
  - name: look-admin-pages-edit/1
    viewport: phone
    steps:
      - goto: /admin/login/
      - {fill: textbox "Username*", text: admin}
      - {fill: textbox "Password*", text: potting-shed-42}
      - click: button "Sign in"
      - goto: /admin/pages/20/edit/
      - checkpoint: page
  - name: look-admin-pages-history/1
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/3/history/
      - checkpoint: page
  - name: look-admin-pages-move/1
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/3/move/
      - checkpoint: page
  - name: look-admin-pages-unpublish/1
    viewport: phone
    steps:
      - goto: /admin/login/
      - {fill: textbox "Username*", text: admin}
      - {fill: textbox "Password*", text: potting-shed-42}
      - click: button "Sign in"
      - goto: '/admin/pages/3/unpublish/?next=%2Fadmin%2Fpages%2F3%2F'
      - checkpoint: page
  - name: look-admin-pages-usage/1
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/usage/project/article/
      - checkpoint: page
  - name: look-admin-password-reset/1
    steps:
      - goto: /admin/password_reset/
      - checkpoint: page
  - name: look-admin-redirects/1
    steps:
      - flow: sign in as admin
      - goto: /admin/redirects/
      - checkpoint: page
  - name: look-admin-redirects-add/1
    viewport: phone
    steps:
      - goto: /admin/login/
      - {fill: textbox "Username*", text: admin}
      - {fill: textbox "Password*", text: potting-shed-42}
      - click: button "Sign in"
      - goto: /admin/redirects/add/
      - checkpoint: page
  - name: look-admin-reports-aging/1
    viewport: phone
    steps:
      - goto: /admin/login/
      - {fill: textbox "Username*", text: admin}
      - {fill: textbox "Password*", text: potting-shed-42}
      - click: button "Sign in"
      - goto: /admin/reports/aging-pages/
      - checkpoint: page
  - name: look-admin-reports-locked/1
    steps:
      - flow: sign in as admin
      - goto: /admin/reports/locked/
      - checkpoint: page
  - name: look-admin-reports-page/1
    steps:
      - flow: sign in as admin
      - goto: /admin/reports/page-types-usage/
      - checkpoint: page
  - name: look-admin-reports-site/1
    steps:
      - flow: sign in as admin
      - goto: /admin/reports/site-history/
      - checkpoint: page
  - name: look-admin-reports-workflow/1
    viewport: phone
    steps:
      - goto: /admin/login/
      - {fill: textbox "Username*", text: admin}
      - {fill: textbox "Password*", text: potting-shed-42}
      - click: button "Sign in"
      - goto: /admin/reports/workflow/
      - checkpoint: page
  - name: look-admin-sites/1
    steps:
      - flow: sign in as admin
      - goto: /admin/sites/
      - checkpoint: page
  - name: look-admin-sites-edit/1
    steps:
      - flow: sign in as admin
      - goto: /admin/sites/edit/1/
      - checkpoint: page
  - name: look-admin-sites-new/1
    steps:
      - flow: sign in as admin
      - goto: /admin/sites/new/
      - checkpoint: page
  - name: look-admin-snippets/1
    steps:
      - flow: sign in as admin
      - goto: /admin/snippets/
      - checkpoint: page
  - name: look-admin-snippets-choose/1
    steps:
      - flow: sign in as admin
      - goto: '/admin/snippets/choose/project/writer/results/?p=1'
      - checkpoint: page
  - name: look-admin-snippets-project/1
    steps:
      - flow: sign in as admin
      - goto: /admin/snippets/project/writer/
      - checkpoint: page
  - name: look-admin-users/1
    steps:
      - flow: sign in as admin
      - goto: /admin/users/
      - checkpoint: page
  - name: look-admin-users-edit/1
    steps:
      - flow: sign in as admin
      - goto: /admin/users/edit/1/
      - checkpoint: page
  - name: look-admin-users-history/1
    steps:
      - flow: sign in as admin
      - goto: /admin/users/history/1/
      - checkpoint: page
  - name: look-admin-users-new/1
    steps:
      - flow: sign in as admin
      - goto: /admin/users/new/
      - checkpoint: page
  - name: look-admin-workflows-add/1
    viewport: phone
    steps:
      - goto: /admin/login/
      - {fill: textbox "Username*", text: admin}
      - {fill: textbox "Password*", text: potting-shed-42}
      - click: button "Sign in"
      - goto: /admin/workflows/add/
      - checkpoint: page
  - name: look-admin-workflows-edit/1
    viewport: phone
    steps:
      - goto: /admin/login/
      - {fill: textbox "Username*", text: admin}
      - {fill: textbox "Password*", text: potting-shed-42}
      - click: button "Sign in"
      - goto: /admin/workflows/edit/1/
      - checkpoint: page
  - name: look-admin-workflows-list/1
    steps:
      - flow: sign in as admin
      - goto: /admin/workflows/list/
      - checkpoint: page
  - name: look-admin-workflows-tasks/1
    steps:
      - flow: sign in as admin
      - goto: /admin/workflows/tasks/index/
      - checkpoint: page
  - name: look-admin-workflows-usage/1
    steps:
      - flow: sign in as admin
      - goto: /admin/workflows/usage/1/
      - checkpoint: page
  - name: look-ask-us/1
    steps:
      - goto: /ask-us/
      - checkpoint: page
  - name: look-fruit/1
    steps:
      - goto: /fruit/
      - checkpoint: page
  - name: look-fruit/2
    viewport: phone
    steps:
      - goto: /fruit/
      - checkpoint: page
  - name: look-fruit-gooseberries-in/1
    viewport: phone
    steps:
      - goto: /fruit/gooseberries-in-the-shade/
      - checkpoint: page
  - name: look-fruit-pruning-apples/1
    viewport: phone
    steps:
      - goto: /fruit/pruning-apples-in-january/
      - checkpoint: page
  - name: look-fruit-rhubarb-under/1
    viewport: phone
    steps:
      - goto: /fruit/rhubarb-under-a-bucket/
      - checkpoint: page
  - name: look-home/1
    steps:
      - goto: /
      - checkpoint: page
  - name: look-home/2
    viewport: phone
    steps:
      - goto: /
      - checkpoint: page
  - name: look-soil/1
    viewport: phone
    steps:
      - goto: /soil/
      - checkpoint: page
  - name: look-soil-compost-without/1
    viewport: phone
    steps:
      - goto: /soil/compost-without-turning/
      - checkpoint: page
  - name: look-soil-green-manures/1
    steps:
      - goto: /soil/green-manures/
      - checkpoint: page
  - name: look-soil-what-clay/1
    steps:
      - goto: /soil/what-clay-is-good-for/
      - checkpoint: page
  - name: look-vegetables/1
    viewport: phone
    steps:
      - goto: /vegetables/
      - checkpoint: page
  - name: look-vegetables/2
    steps:
      - goto: /vegetables/
      - checkpoint: page
  - name: look-vegetables-garlic-by/1
    viewport: phone
    steps:
      - goto: /vegetables/garlic-by-the-shortest-day/
      - checkpoint: page
  - name: look-vegetables-leeks-for/1
    viewport: phone
    steps:
      - goto: /vegetables/leeks-for-a-long-winter/
      - checkpoint: page
  - name: look-vegetables-saving-bean/1
    steps:
      - goto: /vegetables/saving-bean-seed/
      - checkpoint: page
  - name: look-wildlife/1
    steps:
      - goto: /wildlife/
      - checkpoint: page
  - name: look-wildlife-a-hedge/1
    steps:
      - goto: /wildlife/a-hedge-for-sparrows/
      - checkpoint: page
  - name: look-wildlife-a-pond/1
    steps:
      - goto: /wildlife/a-pond-in-a-barrel/
      - checkpoint: page
  - name: look-wildlife-leave-the/1
    viewport: phone
    steps:
      - goto: /wildlife/leave-the-ivy-alone/
      - checkpoint: page
  - name: page-admin/1
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-account/1
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: link "Edit account avatar"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-documents/1
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: link "Documents"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-documents-edit/1
    steps:
      - flow: sign in as admin
      - goto: /admin/documents/
      - click: link "Crop rotation"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-documents-multiple/1
    steps:
      - flow: sign in as admin
      - goto: /admin/documents/
      - click: link "Add a document"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-documents-usage/1
    steps:
      - flow: sign in as admin
      - goto: /admin/documents/
      - click: link "Used 0 times"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-forms/1
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: link "Forms"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-forms-submissions/1
    steps:
      - flow: sign in as admin
      - goto: /admin/forms/
      - click: link "Ask us"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-groups/1
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: button "Settings"
      - click: link "Groups"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-images/1
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: link "Images"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-login/1
    steps:
      - goto: /
      - click: link "For editors"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-pages/1
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: link "18 Pages created in Plot Nineteen"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main, ignore: ['''Vegetables''\s*\d+(?:\.\d+)?']}
  - name: page-admin-pages-add/1
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/3/
      - click: link "Add child page"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-pages-copy/1
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/3/
      - click: button "Actions"
      - click: link "Copy"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-pages-create/1
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/usage/project/article/
      - click: link "Add article"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-pages-edit/1
    steps:
      - flow: sign in as admin
      - goto: /admin/forms/
      - click: link "Contact (project.contact)"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-pages-history/1
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/3/
      - click: link "History"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main, ignore: ['admin\s*\d+(?:\.\d+)?']}
  - name: page-admin-pages-move/1
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/3/
      - click: button "Actions"
      - click: link "Move"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-pages-usage/1
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/3/add_subpage/
      - click: link "Pages using Article"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-password-reset/1
    steps:
      - goto: /admin/
      - click: 'link "Forgotten password?"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-reports-aging/1
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: button "Reports"
      - click: link "Aging pages"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-reports-locked/1
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: button "Reports"
      - click: link "Locked pages"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-reports-page/1
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: button "Reports"
      - click: link "Page types usage"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-reports-workflow/1
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: button "Reports"
      - click: link "Workflows"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-snippets/1
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: link "Snippets"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-snippets-choose/1
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/add/project/article/3/
      - click: button "Choose writer"
      - click: link "1"
      - read: url
      - {read: text, of: page}
  - name: page-admin-snippets-project/1
    steps:
      - flow: sign in as admin
      - goto: /admin/snippets/
      - click: link "Writers"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-users/1
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: button "Settings"
      - click: link "Users"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-users-edit/1
    steps:
      - flow: sign in as admin
      - goto: /admin/users/
      - click: link "admin"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-users-history/1
    steps:
      - flow: sign in as admin
      - goto: /admin/users/edit/1/
      - click: link "History"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-users-new/1
    steps:
      - flow: sign in as admin
      - goto: /admin/users/
      - click: link "Add a user"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-workflows-add/1
    steps:
      - flow: sign in as admin
      - goto: /admin/workflows/list/
      - click: link "Add a workflow"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-workflows-edit/1
    steps:
      - flow: sign in as admin
      - goto: /admin/workflows/list/
      - click: link "Moderators approval"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-workflows-list/1
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: button "Settings"
      - click: link "Workflows"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-workflows-tasks/1
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: button "Settings"
      - click: link "Workflow tasks"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-workflows-usage/1
    steps:
      - flow: sign in as admin
      - goto: /admin/workflows/list/
      - click: link "19 pages"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-ask-us/1
    steps:
      - goto: /
      - click: link "Ask us"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-fruit/1
    steps:
      - goto: /
      - click: link "Fruit"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-fruit-gooseberries-in/1
    steps:
      - goto: /
      - click: link "Gooseberries in the shade"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-fruit-pruning-apples/1
    steps:
      - goto: /
      - click: link "Pruning apples in January"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-fruit-rhubarb-under/1
    steps:
      - goto: /
      - click: link "Rhubarb under a bucket"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-home/1
    steps:
      - goto: /
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-soil/1
    steps:
      - goto: /
      - click: link "Soil"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-soil-compost-without/1
    steps:
      - goto: /
      - click: link "Compost without turning"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-soil-green-manures/1
    steps:
      - goto: /
      - click: link "Green manures"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-soil-what-clay/1
    steps:
      - goto: /
      - click: link "What clay is good for"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-vegetables/1
    steps:
      - goto: /
      - click: link "Vegetables"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-vegetables-garlic-by/1
    steps:
      - goto: /
      - click: link "Garlic by the shortest day"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-vegetables-leeks-for/1
    steps:
      - goto: /
      - click: link "Leeks for a long winter"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-vegetables-saving-bean/1
    steps:
      - goto: /
      - click: link "Saving bean seed"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-wildlife/1
    steps:
      - goto: /
      - click: link "Wildlife"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-wildlife-a-hedge/1
    steps:
      - goto: /
      - click: link "A hedge for sparrows"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-wildlife-a-pond/1
    steps:
      - goto: /
      - click: link "A pond in a barrel"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-wildlife-leave-the/1
    steps:
      - goto: /
      - click: link "Leave the ivy alone"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: press-admin/1
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: button "Toggle sidebar"
      - {read: text, of: page}
      - checkpoint: page
  - name: press-admin/2
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: button "Pages"
      - {read: text, of: page}
      - checkpoint: page
  - name: press-admin/3
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: button "Reports"
      - {read: text, of: page}
      - checkpoint: page
  - name: press-admin-account/1
    steps:
      - flow: sign in as admin
      - goto: /admin/account/
      - click: tab "Notifications"
      - {read: text, of: page}
      - checkpoint: page
  - name: press-admin-account/2
    steps:
      - flow: sign in as admin
      - goto: /admin/account/
      - click: button "Toggle section"
      - {read: text, of: page}
      - checkpoint: page
  - name: press-admin-documents/1
    steps:
      - flow: sign in as admin
      - goto: /admin/documents/
      - click: button "2 days ago"
      - {read: text, of: page}
      - checkpoint: page
  - name: press-admin-images/1
    steps:
      - flow: sign in as admin
      - goto: /admin/images/
      - click: button "Toggle breadcrumbs"
      - {read: text, of: page}
      - checkpoint: page
  - name: press-admin-images/2
    steps:
      - flow: sign in as admin
      - goto: /admin/images/
      - click: button "Show filters"
      - {read: text, of: page}
      - checkpoint: page
  - name: press-admin-pages/1
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/3/
      - click: button "Actions"
      - {read: text, of: page, ignore: ['''Vegetables''\s*\d+(?:\.\d+)?']}
      - checkpoint: page
  - name: press-admin-pages/2
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/3/
      - click: button "Toggle status"
      - {read: text, of: page, ignore: ['''Vegetables''\s*\d+(?:\.\d+)?']}
      - checkpoint: page
  - name: press-admin-pages-add/1
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/add/project/article/3/
      - click: button "Choose writer"
      - {read: text, of: page}
      - checkpoint: page
  - name: search-admin/1
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - {fill: textbox "Search", text: Images}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-admin/2
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: button "Toggle sidebar"
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-admin/3
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: button "Pages"
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-admin/4
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - {fill: textbox "Search", text: Search}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-admin-documents/1
    steps:
      - flow: sign in as admin
      - goto: /admin/documents/
      - {fill: textbox "Search term", text: Created}
      - press: Enter
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-admin-documents/2
    steps:
      - flow: sign in as admin
      - goto: /admin/documents/
      - {fill: textbox "Search", text: zzyzx}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-admin-documents/3
    steps:
      - flow: sign in as admin
      - goto: /admin/documents/
      - {fill: textbox "Search term", text: Usage}
      - press: Enter
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-admin-documents/4
    steps:
      - flow: sign in as admin
      - goto: /admin/documents/
      - {fill: textbox "Search", text: <i>"a"</i>}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-admin-documents/5
    steps:
      - flow: sign in as admin
      - goto: /admin/documents/
      - click: button "2 days ago"
      - {fill: textbox "Search term", text: times}
      - press: Enter
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-admin-forms/1
    steps:
      - flow: sign in as admin
      - goto: /admin/forms/
      - {fill: textbox "Search term", text: Contact}
      - press: Enter
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-admin-images/1
    steps:
      - flow: sign in as admin
      - goto: /admin/images/
      - {fill: textbox "Search term", text: filters}
      - press: Enter
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-admin-images/2
    steps:
      - flow: sign in as admin
      - goto: /admin/images/
      - {fill: textbox "Search", text: Title}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-admin-images/3
    steps:
      - flow: sign in as admin
      - goto: /admin/images/
      - click: button "Toggle breadcrumbs"
      - {select: combobox "Sort by", option: Oldest}
      - press: Enter
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-admin-images/4
    steps:
      - flow: sign in as admin
      - goto: /admin/images/
      - click: button "Show filters"
      - {fill: textbox "Search term", text: Usage}
      - {select: combobox "Sort by", option: 'Title: (A -> Z)'}
      - press: Enter
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-admin-images/5
    steps:
      - flow: sign in as admin
      - goto: /admin/images/
      - click: button "Toggle breadcrumbs"
      - {fill: textbox "Search term", text: Newest}
      - {select: combobox "Sort by", option: 'Title: (A -> Z)'}
      - press: Enter
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-admin-images/6
    steps:
      - flow: sign in as admin
      - goto: /admin/images/
      - click: button "Show filters"
      - {fill: textbox "Search term", text: Oldest}
      - press: Enter
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-admin-pages/1
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/3/
      - {fill: textbox "Search term", text: child}
      - press: Enter
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-admin-pages/2
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/3/
      - {fill: textbox "Search", text: ''}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-admin-pages/3
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/3/
      - click: button "Toggle status"
      - {fill: textbox "Search term", text: ''}
      - press: Enter
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main, ignore: ['''Vegetables''\s*\d+(?:\.\d+)?']}
  - name: search-admin-pages/4
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/3/
      - {fill: textbox "Search term", text: Vegetables}
      - press: Enter
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main, ignore: ['''Vegetables''\s*\d+(?:\.\d+)?']}
  - name: search-ask-us/1
    steps:
      - goto: /ask-us/
      - {fill: searchbox "Search the journal", text: zzyzx}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-fruit/1
    steps:
      - goto: /fruit/
      - {fill: searchbox "Search the journal", text: fruit}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-fruit/2
    steps:
      - goto: /fruit/
      - {fill: searchbox "Search the journal", text: bucket}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-home/1
    steps:
      - goto: /
      - {fill: searchbox "Search the journal", text: Gooseberries}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-home/2
    steps:
      - goto: /
      - {fill: searchbox "Search the journal", text: rattle}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-soil/1
    steps:
      - goto: /soil/
      - {fill: searchbox "Search the journal", text: ''}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-soil/2
    steps:
      - goto: /soil/
      - {fill: searchbox "Search the journal", text: Green}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-vegetables/1
    steps:
      - goto: /vegetables/
      - {fill: searchbox "Search the journal", text: needs}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-vegetables/2
    steps:
      - goto: /vegetables/
      - {fill: searchbox "Search the journal", text: cloves}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-wildlife/1
    steps:
      - goto: /wildlife/
      - {fill: searchbox "Search the journal", text: close}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: sign-in-admin-login/1
    steps:
      - goto: /admin/login/
      - {fill: textbox "Username*", text: admin}
      - {fill: textbox "Password*", text: not-the-password}
      - click: button "Sign in"
      - read: url
      - {read: text, of: page}
  - name: sign-in-admin-login/2
    steps:
      - goto: /admin/login/
      - {fill: textbox "Username*", text: admin}
      - {fill: textbox "Password*", text: ''}
      - click: button "Sign in"
      - read: url
      - {read: text, of: page}
  - name: sign-in-admin-login/3
    level: T3
    kind: cicd
    steps:
      - goto: /admin/login/
      - {fill: textbox "Username*", text: admin}
      - {fill: textbox "Password*", text: potting-shed-42}
      - click: button "Sign in"
      - cookie: issued
      - see: button "Toggle sidebar"
  - name: sign-in-admin-login/4
    level: T3
    kind: cicd
    steps:
      - flow: sign in as admin
      - restart: same data
      - goto: /admin/
      - see: button "Toggle sidebar"
      - {read: text, of: page}
  - name: sign-in-admin-login/5
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: button "admin"
      - click: button "Log out"
      - {read: text, of: page}
      - goto: /admin/
      - read: url
      - {read: text, of: page}
  - name: store-admin-account/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/account/
      - {fill: textbox "First Name*", text: larkspur@example.com}
      - {fill: textbox "Last Name*", text: quillon@example.com}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/account/
      - {read: value, of: textbox "First Name*"}
  - name: store-admin-account/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/account/
      - {fill: textbox "Last Name*", text: kestrel@example.com}
      - {fill: textbox "First Name*", text: nimbus@example.com}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/account/
      - {read: value, of: textbox "First Name*"}
  - name: store-admin-account/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/account/
      - {fill: textbox "First Name*", text: paprika@example.com}
      - {fill: textbox "Last Name*", text: rhubarb@example.com}
      - {select: combobox "Preferred language", option: norsk (bokmål)}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/account/
      - {read: value, of: textbox "First Name*"}
  - name: store-admin-collections-add/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/collections/add/
      - {fill: textbox "Name*", text: Larkspur}
      - {select: combobox "Parent*", option: Root}
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/collections/add/
      - {read: text, of: main}
  - name: store-admin-collections-add/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/collections/add/
      - {select: combobox "Parent*", option: Root}
      - {fill: textbox "Name*", text: Tamarisk <b>&</b> "Café"}
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/collections/add/
      - {read: text, of: main}
  - name: store-admin-collections-add/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/collections/add/
      - {select: combobox "Parent*", option: Root}
      - {fill: textbox "Name*", text: Fennec}
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/collections/add/
      - {read: text, of: main}
  - name: store-admin-collections-add/4
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/collections/add/
      - {fill: textbox "Name*", text: Vellum}
      - {select: combobox "Parent*", option: Root}
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/collections/add/
      - {read: text, of: main}
  - name: store-admin-documents-edit/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/documents/edit/1/?next=%2Fadmin%2Fdocuments%2F'
      - {fill: textbox "Title*", text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/admin/documents/edit/1/?next=%2Fadmin%2Fdocuments%2F'
      - {read: text, of: main}
  - name: store-admin-documents-edit/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/documents/edit/1/
      - {upload: button "File*", name: Gossamer.txt, content: QWJvdXQgR29zc2FtZXIuCg==}
      - {fill: textbox number 3, text: Halcyon}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/documents/edit/1/
      - {read: text, of: main}
  - name: store-admin-documents-edit/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/documents/edit/1/?next=%2Fadmin%2Fdocuments%2F'
      - {upload: button "File*", name: Quillon.txt, content: QWJvdXQgUXVpbGxvbi4K}
      - {fill: textbox number 3, text: Marzipan}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/admin/documents/edit/1/?next=%2Fadmin%2Fdocuments%2F'
      - {read: text, of: main}
  - name: store-admin-documents-edit/4
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/documents/edit/1/
      - {fill: textbox "Title*", text: Kestrel <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/documents/edit/1/
      - {read: text, of: main}
  - name: store-admin-documents-edit/5
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/documents/edit/1/?next=%2Fadmin%2Fdocuments%2F'
      - {fill: textbox "Title*", text: Tamarisk <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/admin/documents/edit/1/?next=%2Fadmin%2Fdocuments%2F'
      - {read: text, of: main}
  - name: store-admin-documents-edit/6
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/documents/edit/1/
      - {fill: textbox "Title*", text: Nimbus}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/documents/edit/1/
      - {read: text, of: main}
  - name: store-admin-documents-edit/7
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/documents/edit/1/?next=%2Fadmin%2Fdocuments%2F'
      - {fill: textbox "Title*", text: Obsidian}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/admin/documents/edit/1/?next=%2Fadmin%2Fdocuments%2F'
      - {read: text, of: main}
  - name: store-admin-documents-multiple/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/documents/multiple/add/
      - {upload: button number 10, name: Juniper.txt, content: QWJvdXQgSnVuaXBlci4K}
      - click: button "Or choose from your computer"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/documents/
      - {read: text, of: main}
  - name: store-admin-documents-multiple/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/documents/multiple/add/
      - {upload: button number 10, name: Juniper.txt, content: QWJvdXQgSnVuaXBlci4K}
      - click: button "Or choose from your computer"
      - {fill: textbox "Title*", text: Larkspur}
      - click: button "Update"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/documents/
      - {read: text, of: main}
  - name: store-admin-documents-multiple/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/documents/multiple/add/
      - {upload: button number 10, name: Juniper.txt, content: QWJvdXQgSnVuaXBlci4K}
      - click: button "Or choose from your computer"
      - {upload: button number 10, name: Sorrel.txt, content: QWJvdXQgU29ycmVsLgo=}
      - click: button "Or choose from your computer"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/documents/
      - {read: text, of: main}
  - name: store-admin-documents-multiple/4
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/documents/multiple/add/
      - {upload: button number 10, name: Juniper.txt, content: QWJvdXQgSnVuaXBlci4K}
      - click: button "Or choose from your computer"
      - {fill: textbox number 3, text: Quillon}
      - click: button "Update"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/documents/
      - {read: text, of: main}
  - name: store-admin-documents-multiple/5
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/documents/multiple/add/
      - {upload: button number 10, name: Juniper.txt, content: QWJvdXQgSnVuaXBlci4K}
      - click: button "Or choose from your computer"
      - {upload: button number 10, name: Topaz.txt, content: QWJvdXQgVG9wYXouCg==}
      - click: button "Or choose from your computer"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/documents/
      - {read: text, of: main}
  - name: store-admin-documents-multiple/6
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/documents/multiple/add/
      - {upload: button number 10, name: Juniper.txt, content: QWJvdXQgSnVuaXBlci4K}
      - click: button "Or choose from your computer"
      - {fill: textbox "Title*", text: Marzipan <b>&</b> "Café"}
      - click: button "Update"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/documents/
      - {read: text, of: main}
  - name: store-admin-groups-edit/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/groups/edit/2/
      - {fill: textbox "Name*", text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/groups/edit/2/
      - {read: text, of: main}
  - name: store-admin-groups-edit/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/groups/edit/1/
      - {fill: textbox "Name*", text: Gossamer <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/groups/edit/1/
      - {read: text, of: main}
  - name: store-admin-groups-edit/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/groups/edit/2/
      - {fill: textbox "Name*", text: Quillon <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/groups/edit/2/
      - {read: text, of: main}
  - name: store-admin-groups-edit/4
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/groups/edit/1/
      - {fill: textbox "Name*", text: Kestrel}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/groups/edit/1/
      - {read: text, of: main}
  - name: store-admin-groups-edit/5
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/groups/edit/2/
      - {fill: textbox "Name*", text: Tamarisk}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/groups/edit/2/
      - {read: text, of: main}
  - name: store-admin-groups-edit/6
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/groups/edit/1/
      - {fill: textbox "Name*", text: Nimbus}
      - click: checkbox "Can add group"
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/groups/edit/1/
      - {read: text, of: main}
  - name: store-admin-groups-new/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/groups/new/
      - {fill: textbox "Name*", text: Larkspur}
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/groups/
      - {read: text, of: main}
  - name: store-admin-groups-new/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/groups/new/
      - {fill: textbox "Name*", text: Quillon <b>&</b> "Café"}
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/groups/
      - {read: text, of: main}
  - name: store-admin-groups-new/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/groups/new/
      - {fill: textbox "Name*", text: Marzipan}
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/groups/
      - {read: text, of: main}
  - name: store-admin-groups-new/4
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/groups/new/
      - {fill: textbox "Name*", text: Tamarisk}
      - click: checkbox "Can add group"
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/groups/
      - {read: text, of: main}
  - name: store-admin-groups-new/5
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/groups/new/
      - {fill: textbox "Name*", text: Fennec}
      - click: checkbox "Can change group"
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/groups/
      - {read: text, of: main}
  - name: store-admin-groups-new/6
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/groups/new/
      - {fill: textbox "Name*", text: Juniper}
      - click: checkbox "Can delete group"
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/groups/
      - {read: text, of: main}
  - name: store-admin-groups-new/7
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/groups/new/
      - {fill: textbox "Name*", text: Halcyon}
      - click: checkbox "Can add user"
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/groups/
      - {read: text, of: main}
  - name: store-admin-images-multiple/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/images/multiple/add/
      - {upload: button number 10, name: Larkspur.png, content: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAI0lEQVQIHW3BAQEAAAABIF433wFV5CnyFHmKPEWeIk+Rp8gz36gLSeWvGa8AAAAASUVORK5CYII=}
      - click: button "Or choose from your computer"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/images/
      - {read: text, of: main}
  - name: store-admin-images-multiple/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/images/multiple/add/
      - {upload: button number 10, name: Quillon.png, content: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAI0lEQVQIHW3BAQEAAAABIF433wFV5CnyFHmKPEWeIk+Rp8gz36gLSeWvGa8AAAAASUVORK5CYII=}
      - click: button "Or choose from your computer"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/images/
      - {read: text, of: main}
  - name: store-admin-pages-copy/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/pages/3/copy/?next=%2Fadmin%2Fpages%2F3%2F'
      - {fill: textbox "New title*", text: Larkspur}
      - click: button "Copy this page"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/pages/3/
      - {read: text, of: main}
  - name: store-admin-pages-copy/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/pages/3/copy/?next=%2Fadmin%2Fpages%2F3%2F'
      - {fill: textbox "New title*", text: Quillon <b>&</b> "Café"}
      - click: button "Copy this page"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/pages/3/
      - {read: text, of: main, ignore: ['''Vegetables''\s*\d+(?:\.\d+)?']}
  - name: store-admin-pages-copy/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/pages/3/copy/?next=%2Fadmin%2Fpages%2F3%2F'
      - {fill: textbox "New title*", text: Marzipan}
      - {fill: textbox "New slug*", text: 'tamarisk ?/'}
      - click: button "Copy this page"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main, ignore: ['''Vegetables''\s*\d+(?:\.\d+)?']}
      - goto: /admin/pages/3/
      - {read: text, of: main, ignore: ['''Vegetables''\s*\d+(?:\.\d+)?']}
  - name: store-admin-pages-copy/4
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/pages/3/copy/?next=%2Fadmin%2Fpages%2F3%2F'
      - {fill: textbox "New title*", text: ''}
      - click: button "Copy this page"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/pages/3/
      - {read: text, of: main, ignore: ['''Vegetables''\s*\d+(?:\.\d+)?']}
  - name: store-admin-pages-create/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/create/project/article
      - click: button "Create a new article"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/pages/usage/project/article/
      - {read: text, of: main}
  - name: store-admin-pages-create/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/create/project/section
      - click: button "Create a new section"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/pages/usage/project/section/
      - {read: text, of: main}
  - name: store-admin-pages-delete/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/3/delete/
      - {fill: textbox "Please type Plot Nineteen to confirm.", text: Larkspur}
      - click: 'button "Yes, delete it"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/pages/3/
      - {read: text, of: main}
  - name: store-admin-pages-delete/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/3/delete/
      - {fill: textbox "Please type Plot Nineteen to confirm.", text: Quillon <b>&</b> "Café"}
      - click: 'button "Yes, delete it"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/pages/3/
      - {read: text, of: main, ignore: ['''Vegetables''\s*\d+(?:\.\d+)?']}
  - name: store-admin-pages-move/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/3/move/
      - click: button "Confirm"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/pages/3/
      - {read: text, of: main}
  - name: store-admin-pages-move/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/3/move/
      - click: button "Confirm"
      - click: 'button "Yes, move this page"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/pages/3/
      - {read: text, of: main, ignore: ['''Vegetables''\s*\d+(?:\.\d+)?']}
  - name: store-admin-pages-unpublish/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/pages/3/unpublish/?next=%2Fadmin%2Fpages%2F3%2F'
      - click: 'button "Yes, unpublish it"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/admin/pages/3/unpublish/?next=%2Fadmin%2Fpages%2F3%2F'
      - {read: text, of: main}
  - name: store-admin-pages-unpublish/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/pages/3/unpublish/
      - click: checkbox "This page has 17 subpages. Unpublish these too"
      - click: 'button "Yes, unpublish it"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/pages/3/unpublish/
      - {read: text, of: main}
  - name: store-admin-pages-unpublish/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/pages/3/unpublish/?next=%2Fadmin%2Fpages%2F3%2F'
      - click: checkbox "This page has 17 subpages. Unpublish these too"
      - click: 'button "Yes, unpublish it"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main, ignore: ['''Vegetables''\s*\d+(?:\.\d+)?']}
      - goto: '/admin/pages/3/unpublish/?next=%2Fadmin%2Fpages%2F3%2F'
      - {read: text, of: main}
  - name: store-admin-redirects/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/redirects/1/
      - {fill: textbox "Redirect from*", text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/redirects/1/
      - {read: text, of: main}
  - name: store-admin-redirects/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/redirects/1/
      - {select: combobox "From site", option: 'wagtail.localhost [default]'}
      - {fill: textbox "Redirect to any URL", text: 'https://example.com/marzipan'}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/redirects/1/
      - {read: value, of: combobox "From site"}
  - name: store-admin-redirects/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/redirects/1/
      - {fill: textbox "Redirect from*", text: Tamarisk <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/redirects/1/
      - {read: text, of: main}
  - name: store-admin-redirects/4
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/redirects/1/
      - {fill: textbox "Redirect from*", text: Obsidian}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/redirects/1/
      - {read: text, of: main}
  - name: store-admin-redirects/5
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/redirects/1/
      - {fill: textbox "Redirect from*", text: Vellum}
      - {select: combobox "From site", option: 'wagtail.localhost [default]'}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/redirects/1/
      - {read: text, of: main}
  - name: store-admin-redirects-add/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/redirects/add/
      - {fill: textbox "Redirect from*", text: Larkspur}
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/redirects/
      - {read: text, of: main}
  - name: store-admin-redirects-add/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/redirects/add/
      - {fill: textbox "Redirect from*", text: Quillon}
      - {select: combobox "From site", option: 'wagtail.localhost [default]'}
      - {fill: textbox "Redirect to any URL", text: 'https://example.com/tamarisk'}
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/redirects/
      - {read: text, of: main}
  - name: store-admin-redirects-add/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/redirects/add/
      - {fill: textbox "Redirect from*", text: Obsidian <b>&</b> "Café"}
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/redirects/
      - {read: text, of: main}
  - name: store-admin-redirects-add/4
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/redirects/add/
      - {fill: textbox "Redirect from*", text: Fennec}
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/redirects/
      - {read: text, of: main}
  - name: store-admin-redirects-add/5
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/redirects/add/
      - {fill: textbox "Redirect from*", text: Gossamer}
      - {select: combobox "From site", option: 'wagtail.localhost [default]'}
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/redirects/
      - {read: text, of: main}
  - name: store-admin-redirects-add/6
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/redirects/add/
      - {fill: textbox "Redirect from*", text: Kestrel}
      - click: checkbox "Permanent"
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/redirects/
      - {read: text, of: main}
  - name: store-admin-sites-edit/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/sites/edit/1/
      - {fill: textbox "Hostname*", text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/sites/edit/1/
      - {read: text, of: main}
  - name: store-admin-sites-edit/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/sites/edit/1/
      - {fill: textbox "Site name", text: Quillon}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/sites/edit/1/
      - {read: text, of: main}
  - name: store-admin-sites-edit/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/sites/edit/1/
      - {fill: textbox "Hostname*", text: Marzipan <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/sites/edit/1/
      - {read: text, of: main}
  - name: store-admin-sites-edit/4
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/sites/edit/1/
      - {fill: textbox "Hostname*", text: Tamarisk}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/sites/edit/1/
      - {read: text, of: main}
  - name: store-admin-sites-edit/5
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/sites/edit/1/
      - {fill: textbox "Hostname*", text: Fennec}
      - click: checkbox "Is default site"
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/sites/edit/1/
      - {read: text, of: main}
  - name: store-admin-sites-edit/6
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/sites/edit/1/
      - {fill: textbox "Hostname*", text: Juniper}
      - {fill: spinbutton "Port*", text: '-2'}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/sites/edit/1/
      - {read: text, of: main}
  - name: store-admin-snippets-project/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/snippets/project/writer/add/
      - {fill: textbox "Name*", text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/snippets/project/writer/
      - {read: text, of: main}
  - name: store-admin-snippets-project/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/snippets/project/writer/add/
      - {fill: textbox "Name*", text: Quillon}
      - {fill: textbox "Email", text: marzipan@example.com}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/snippets/project/writer/
      - {read: text, of: main}
  - name: store-admin-snippets-project/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/snippets/project/writer/add/
      - {fill: textbox "Name*", text: Tamarisk <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/snippets/project/writer/
      - {read: text, of: main}
  - name: store-admin-users-edit/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/users/edit/1/
      - {fill: textbox "First Name*", text: Larkspur}
      - {fill: textbox "Last Name*", text: Quillon}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/users/edit/1/
      - {read: text, of: main}
  - name: store-admin-users-edit/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/users/edit/5/
      - {fill: textbox "First Name*", text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/users/edit/5/
      - {read: text, of: main}
  - name: store-admin-users-edit/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/users/edit/1/
      - {fill: textbox "First Name*", text: Marzipan}
      - {fill: textbox "Last Name*", text: Tamarisk}
      - {fill: textbox "Password", text: Tall-heron-4821}
      - {fill: textbox "Password confirmation", text: Tall-heron-4821}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/users/edit/1/
      - {read: text, of: main}
  - name: store-admin-users-edit/4
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/users/edit/1/
      - {fill: textbox "Last Name*", text: Vellum}
      - {fill: textbox "First Name*", text: Juniper <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/users/edit/1/
      - {read: text, of: main}
  - name: store-admin-users-edit/5
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/users/edit/5/
      - {fill: textbox "First Name*", text: Tamarisk <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/users/edit/5/
      - {read: text, of: main}
  - name: store-admin-users-edit/6
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/users/edit/1/
      - {fill: textbox "First Name*", text: Gossamer}
      - {fill: textbox "Last Name*", text: Halcyon}
      - {fill: textbox "Username*", text: kestrel}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/users/edit/1/
      - {read: text, of: main}
  - name: store-admin-users-edit/7
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/users/edit/5/
      - {fill: textbox "First Name*", text: Obsidian}
      - {fill: textbox "Username*", text: fennec}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/users/edit/5/
      - {read: text, of: main}
  - name: store-admin-users-new/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/users/new/
      - {fill: textbox "Username*", text: larkspur}
      - {fill: textbox "Email*", text: quillon@example.com}
      - {fill: textbox "First Name*", text: Marzipan}
      - {fill: textbox "Last Name*", text: Tamarisk}
      - {fill: textbox "Password*", text: Tall-heron-4821}
      - {fill: textbox "Password confirmation*", text: Tall-heron-4821}
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/users/
      - {read: text, of: main}
  - name: store-admin-users-new/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/users/new/
      - {fill: textbox "Username*", text: vellum}
      - {fill: textbox "Email*", text: juniper@example.com}
      - {fill: textbox "Last Name*", text: Gossamer}
      - {fill: textbox "Password*", text: Tall-heron-4821}
      - {fill: textbox "Password confirmation*", text: Tall-heron-4821}
      - {fill: textbox "First Name*", text: Nimbus <b>&</b> "Café"}
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/users/
      - {read: text, of: main}
  - name: store-admin-users-new/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/users/new/
      - {fill: textbox "Email*", text: paprika@example.com}
      - {fill: textbox "First Name*", text: Rhubarb}
      - {fill: textbox "Last Name*", text: Sorrel}
      - {fill: textbox "Password*", text: Tall-heron-4821}
      - {fill: textbox "Password confirmation*", text: Tall-heron-4821}
      - {fill: textbox "Username*", text: wisteria}
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/users/
      - {read: text, of: main}
  - name: store-admin-users-new/4
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/users/new/
      - {fill: textbox "Username*", text: flint}
      - {fill: textbox "First Name*", text: Garnet}
      - {fill: textbox "Last Name*", text: Larkspur}
      - {fill: textbox "Password*", text: Tall-heron-4821}
      - {fill: textbox "Password confirmation*", text: Tall-heron-4821}
      - {fill: textbox "Email*", text: tamarisk@example.com}
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/users/
      - {read: text, of: main}
  - name: store-admin-users-new/5
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/users/new/
      - {fill: textbox "Username*", text: kestrel}
      - {fill: textbox "Email*", text: nimbus@example.com}
      - {fill: textbox "Last Name*", text: Paprika}
      - {fill: textbox "Password*", text: Tall-heron-4821}
      - {fill: textbox "Password confirmation*", text: Tall-heron-4821}
      - {fill: textbox "First Name*", text: Topaz}
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/users/
      - {read: text, of: main}
  - name: store-admin-users-new/6
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/users/new/
      - {fill: textbox "Username*", text: umber}
      - {fill: textbox "Email*", text: wisteria@example.com}
      - {fill: textbox "First Name*", text: Yarrow}
      - {fill: textbox "Password*", text: Tall-heron-4821}
      - {fill: textbox "Password confirmation*", text: Tall-heron-4821}
      - {fill: textbox "Last Name*", text: Cinder}
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/users/
      - {read: text, of: main}
  - name: store-admin-workflows-add/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/workflows/add/
      - {fill: textbox "Give your workflow a name*", text: Larkspur}
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/workflows/list/
      - {read: text, of: main}
  - name: store-admin-workflows-add/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/workflows/add/
      - {fill: textbox "Give your workflow a name*", text: Quillon <b>&</b> "Café"}
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/workflows/list/
      - {read: text, of: main}
  - name: store-admin-workflows-add/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/workflows/add/
      - {fill: textbox "Give your workflow a name*", text: Marzipan}
      - click: button "Create"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/workflows/list/
      - {read: text, of: main}
  - name: store-admin-workflows-edit/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/workflows/edit/1/
      - {fill: textbox "Give your workflow a name*", text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/workflows/edit/1/
      - {read: text, of: main}
  - name: store-admin-workflows-edit/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/workflows/edit/1/
      - {fill: textbox "Give your workflow a name*", text: Quillon <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/workflows/edit/1/
      - {read: text, of: main}
  - name: store-admin-workflows-edit/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/workflows/edit/1/
      - {fill: textbox "Give your workflow a name*", text: Tamarisk}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/workflows/edit/1/
      - {read: text, of: main}
  - name: store-admin-workflows-tasks/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/workflows/tasks/edit/1/
      - click: checkbox "Editors"
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/workflows/tasks/edit/1/
      - {read: checked, of: checkbox "Editors"}

# Dropped:
#   store at /admin/pages/20/delete/?next=%2Fadmin%2Fpages%2F3%2F: the text of main varies in step 12
#   page at /admin/reports/site-history/: the text of main varies in step 11

# Not reached:
#   admin: /admin/documents/: the field 'Select all' is in no form
#   admin: /admin/documents/: the field 'Select' is in no form
#   admin: /admin/pages/3/: the field 'Side panel width' is in no form
#   admin: /admin/documents/?ordering&p, and 1 more with its path: past the limit on pages or time
#   admin: /admin/forms/?ordering&p, and 1 more with its path: past the limit on pages or time
#   admin: /admin/groups/?ordering&p, and 1 more with its path: past the limit on pages or time
#   admin: /admin/pages/usage/project/article/?ordering&p: past the limit on pages or time
#   admin: /admin/pages/usage/project/contact/?ordering&p: past the limit on pages or time
#   admin: /admin/pages/usage/project/section/?ordering&p: past the limit on pages or time
#   admin: /admin/redirects/?ordering, and 1 more with its path: past the limit on pages or time
#   admin: /admin/sites/?ordering&p, and 1 more with its path: past the limit on pages or time
#   admin: /admin/snippets/project/writer/?ordering&p: past the limit on pages or time
#   admin: /admin/users/?group, and 2 more with its path: past the limit on pages or time
#   admin: /admin/workflows/list/?ordering&p: past the limit on pages or time
#   admin: /admin/workflows/tasks/index/?ordering&p: past the limit on pages or time
#   /admin/: the form sent by button named 'Help (2 new items in this menu)': it shows nothing new
#   /admin/account/: the form sent by button named 'Save': it shows nothing new
#   /admin/pages/*/: the form sent by Enter: no try changed a page that was read back
#   /admin/pages/*/edit/: the form sent by Enter: it shows nothing new
#   /admin/pages/*/edit/: the form sent by button named 'Add Question': no try changed a page that was read back
#   /admin/pages/*/edit/: the form sent by button named 'Add comment': no try changed a page that was read back
#   /admin/pages/*/edit/: the form sent by button named 'Collapse all': no try changed a page that was read back
#   /admin/pages/*/edit/: the form sent by button named 'Comment': no try changed a page that was read back
#   /admin/pages/*/edit/: the form sent by button named 'Delete': no try changed a page that was read back
#   /admin/pages/*/edit/: the form sent by button named 'Drag': it shows nothing new
#   /admin/pages/*/edit/: the form sent by button named 'More actions': no try changed a page that was read back
#   /admin/pages/*/edit/: the form sent by button named 'Move down': no try changed a page that was read back
#   /admin/pages/*/edit/: the form sent by button named 'Move up' in the region named 'Question 2': it shows nothing new
#   /admin/pages/*/edit/: the form sent by button named 'Reply': past the limit on cases or time
#   /admin/pages/*/edit/: the form sent by button named 'Save draft': it shows nothing new
#   /admin/pages/*/edit/: the form sent by button named 'Save draft': no try changed a page that was read back
#   /admin/pages/*/edit/: the form sent by button named 'Toggle comments': no try changed a page that was read back
#   /admin/pages/*/edit/: the form sent by button named 'Toggle side panel': no try changed a page that was read back
#   /admin/pages/*/edit/: the form sent by tab named 'Content': it shows nothing new
#   /admin/pages/*/edit/: the form sent by tab named 'Promote': no try changed a page that was read back
#   /admin/pages/add/project/article/*/: the form sent by button named 'Save draft': the textbox named 'Date*' is covered by another
#   /admin/pages/add/project/contact/*/: the form sent by button named 'Save draft': it shows nothing new
#   /admin/pages/add/project/section/*/: the form sent by button named 'Save draft': no try changed a page that was read back
#   /admin/pages/create/project/contact: the form sent by button named 'Create a new contact': no try changed a page that was read back
#   /admin/password_reset/: the form sent by button named 'Reset password': no try changed a page that was read back
#   /admin/sites/new/: the form sent by button named 'Create': no try changed a page that was read back
#   /admin/workflows/tasks/add/wagtailcore/groupapprovaltask/: the form sent by button named 'Create': no try changed a page that was read back
#   /ask-us/: the form sent by button named 'Send': no try changed a page that was read back
