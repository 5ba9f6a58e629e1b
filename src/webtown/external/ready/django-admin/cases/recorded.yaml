version: 1
flows:
  sign in as admin:
    - goto: /admin/login/
    - {fill: 'textbox "Username:"', text: admin}
    - {fill: 'textbox "Password:"', text: shelf-ladder-42}
    - click: button "Log in"
    - see: button "Log out"
  sign in as clerk:
    - goto: /admin/login/
    - {fill: 'textbox "Username:"', text: hana}
    - {fill: 'textbox "Password:"', text: date-stamp-17}
    - click: button "Log in"
    - see: button "Log out"
cases:
  - name: form-admin-auth-group/1
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/group/
      - {select: 'combobox "Action:"', option: Delete selected groups}
      - click: button "Go"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-auth-group/2
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/group/1/change/
      - {fill: textbox "Type into this box to filter down the list of available", text: Gossamer}
      - {select: listbox "Available permissions Choose permissions by selecting them", option: Authentication and Authorization | permission | Can change permission}
      - {fill: textbox "Type into this box to filter down the list of selected", text: Kestrel}
      - {select: listbox "Chosen permissions Remove permissions by selecting them and", option: Library | loan | Can change loan}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-auth-group/3
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/group/
      - {fill: textbox "Search", text: Books}
      - click: button "Search"
      - {select: 'combobox "Action:"', option: Delete selected groups}
      - click: button "Go"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-auth-group/4
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/group/add/
      - click: button "Choose all permissions"
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-auth-user/1
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/add/
      - {fill: 'textbox "Username:"', text: larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-auth-user/2
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/1/password/
      - click: button "Change password"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-auth-user/3
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/1/delete/
      - click: 'button "Yes, I’m sure"'
      - read: url
      - {read: text, of: main}
  - name: form-admin-auth-user/4
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/
      - {select: 'combobox "Action:"', option: Delete selected users}
      - click: checkbox "Select this object for an action - admin"
      - click: button "Go"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-auth-user/5
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/
      - {select: 'combobox "Action:"', option: Delete selected users}
      - click: checkbox "Select this object for an action - admin"
      - click: button "Go"
      - click: 'button "Yes, I’m sure"'
      - read: url
      - {read: text, of: main}
  - name: form-admin-library-author/1
    steps:
      - flow: sign in as admin
      - goto: /admin/library/author/
      - click: button "Go"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-library-author/2
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/author/5/change/?_to_field=id&_popup=1'
      - click: button "Save"
      - read: url
      - {read: text, of: page}
  - name: form-admin-library-author/3
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/author/add/?_to_field=id&_popup=1'
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-library-author/4
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/author/add/?_changelist_filters=o%3D-1'
      - {fill: 'textbox "Name:"', text: Umber}
      - {fill: 'textbox "Website:"', text: not a wisteria}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-library-author/5
    steps:
      - flow: sign in as admin
      - goto: /admin/library/author/4/change/
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-library-book/1
    steps:
      - flow: sign in as admin
      - goto: /admin/library/book/
      - {select: 'combobox "Action:"', option: Delete selected books}
      - click: checkbox "Select this object for an action - Lamps of the North Sea"
      - click: button "Go"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-library-book/2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/book/18/change/
      - {fill: 'textbox "Name:"', text: Halcyon}
      - {fill: 'spinbutton "Year:"', text: '-1'}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-library-book/3
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/book/add/?_to_field=id&_popup=1'
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-library-book/4
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/book/21/change/?_to_field=id&_popup=1'
      - {fill: 'textbox "Name:"', text: ''}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-library-book/5
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/book/21/change/?_to_field=id'
      - {fill: 'textbox "Name:"', text: ''}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-library-book/6
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/book/add/?_changelist_filters=o%3D-1'
      - {fill: 'textbox "Name:"', text: Obsidian}
      - {select: 'combobox "Author:"', option: Maren Okafor}
      - {select: 'combobox "Genre:"', option: Nature}
      - {fill: 'spinbutton "Year:"', text: '-1'}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-library-genre/1
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/genre/add/?_to_field=id&_popup=1'
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-library-genre/2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/genre/3/change/
      - {fill: 'textbox "Name:"', text: ''}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-library-genre/3
    steps:
      - flow: sign in as admin
      - goto: /admin/library/genre/add/
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-library-loan/1
    steps:
      - flow: sign in as admin
      - goto: /admin/library/loan/add/
      - click: link "Today"
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-library-loan/2
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/loan/add/?_changelist_filters=due__year%3D2025'
      - {select: 'combobox "Book:"', option: Beyond the Last Bus Stop}
      - {select: 'combobox "Member:"', option: Samir Haddad}
      - {fill: 'textbox "Due:"', text: '2026-02-17'}
      - click: button "Save and add another"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-library-loan/3
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/loan/add/?_changelist_filters=o%3D1'
      - {select: 'combobox "Book:"', option: Wool Towns}
      - {select: 'combobox "Member:"', option: Samir Haddad}
      - {fill: 'textbox "Due:"', text: 31 Smarch}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-library-loan/4
    steps:
      - flow: sign in as admin
      - goto: /admin/library/loan/10/change/
      - {fill: 'textbox "Due:"', text: 31 Smarch}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-library-loan/5
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/loan/add/?_changelist_filters=due__year%3D2025'
      - {select: 'combobox "Book:"', option: Islands at Low Tide}
      - {select: 'combobox "Member:"', option: Ines Carvalho}
      - {fill: 'textbox "Due:"', text: '2026-02-12'}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-library-loan/6
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/loan/8/change/?_changelist_filters=due__year%3D2025'
      - {fill: 'textbox "Due:"', text: ''}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-library-member/1
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/member/?card__exact=adult'
      - {select: 'combobox "Action:"', option: Delete selected members}
      - click: button "Go"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-library-member/2
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/member/add/?_to_field=id&_popup=1'
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-library-member/3
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/member/add/?_changelist_filters=o%3D-1'
      - {fill: 'textbox "Name:"', text: Cinder}
      - {select: 'combobox "Card:"', option: Adult}
      - {fill: 'textbox "Email:"', text: eider.example}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-library-member/4
    steps:
      - flow: sign in as admin
      - goto: /admin/library/member/1/change/
      - {fill: 'textbox "Name:"', text: Halcyon}
      - {fill: 'textbox "Email:"', text: kestrel.example}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-library-member/5
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/member/4/change/?_to_field=id&_popup=1'
      - {fill: 'textbox "Name:"', text: ''}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-library-member/6
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/member/4/change/?_to_field=id'
      - {fill: 'textbox "Name:"', text: ''}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-admin-password-change/1
    steps:
      - flow: sign in as admin
      - goto: /admin/password_change/
      - {fill: 'textbox "Old password:"', text: Tall-heron-4821}
      - {fill: 'textbox "New password:"', text: Tall-heron-4821}
      - {fill: 'textbox "New password confirmation:"', text: Tall-heron-4821}
      - click: button "Change my password"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: http-admin/1
    level: T1
    kind: http
    steps:
      - {request: /admin/, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: keep-admin-auth-group/1
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/group/add/
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
      - actor: second
      - flow: sign in as admin
      - goto: /admin/
      - {read: text, of: main}
  - name: keep-admin-auth-group/2
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/group/add/
      - click: button "Choose all permissions"
      - {fill: 'textbox "Name:"', text: Zephyr <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
      - actor: second
      - flow: sign in as admin
      - goto: /admin/
      - {read: text, of: main}
  - name: keep-admin-auth-group/3
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/group/1/change/
      - click: button "Remove all permissions"
      - {fill: 'textbox "Name:"', text: Juniper}
      - click: button "Save and add another"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/auth/group/1/change/
      - {read: text, of: main}
      - restart: same data
      - goto: /admin/auth/group/1/change/
      - {read: text, of: main}
  - name: keep-admin-auth-group/4
    level: T3
    kind: cicd
    steps:
      - flow: sign in as admin
      - goto: '/admin/auth/group/add/?_to_field=id&_popup=1'
      - {fill: 'textbox "Name:"', text: Umber}
      - {select: listbox "Available permissions Choose permissions by selecting them", option: Sessions | session | Can view session}
      - click: button "Save"
      - read: url
      - {read: text, of: page}
      - goto: /admin/auth/user/1/change/
      - {read: text, of: main, ignore: ['hash:\s*\b[0-9a-f]{4,}\b\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*']}
      - restart: fresh data
      - actor: second
      - flow: sign in as admin
      - goto: /admin/auth/user/1/change/
      - {read: text, of: page, ignore: ['hash:\s*\b[0-9a-f]{4,}\b\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*']}
  - name: keep-admin-auth-group/5
    level: T3
    kind: cicd
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/group/add/
      - {fill: 'textbox "Name:"', text: Quillon}
      - {fill: textbox "Type into this box to filter down the list of available", text: Marzipan}
      - {select: listbox "Available permissions Choose permissions by selecting them", option: Administration | log entry | Can view log entry}
      - {fill: textbox "Type into this box to filter down the list of selected", text: Obsidian}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
      - restart: fresh data
      - actor: second
      - flow: sign in as admin
      - goto: /admin/
      - {read: text, of: page}
  - name: keep-admin-auth-user/1
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/1/change/
      - {fill: 'textbox "First name:"', text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/auth/user/1/change/
      - {read: value, of: 'textbox "First name:"'}
      - actor: second
      - flow: sign in as admin
      - goto: /admin/auth/user/1/change/
      - {read: value, of: 'textbox "First name:"'}
  - name: keep-admin-auth-user/2
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/1/change/
      - click: button "Choose all groups"
      - {fill: 'textbox "First name:"', text: Gossamer}
      - {fill: 'textbox "Last name:"', text: Halcyon}
      - {fill: textbox "Type into this box to filter down the list of available", text: Kestrel}
      - {fill: textbox "Type into this box to filter down the list of selected", text: Nimbus}
      - {select: listbox "Chosen groups Remove groups by selecting them and then", option: Front desk}
      - {fill: textbox "Type into this box to filter down the list of available" number 2, text: Rhubarb}
      - {select: listbox "Available user permissions Choose user permissions by", option: Authentication and Authorization | user | Can delete user}
      - {fill: textbox "Type into this box to filter down the list of selected user", text: Topaz}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/auth/user/1/change/
      - {read: value, of: 'textbox "First name:"'}
      - restart: same data
      - goto: /admin/auth/user/1/change/
      - {read: value, of: 'textbox "First name:"'}
  - name: keep-admin-library-author/1
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/library/author/add/
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
      - restart: same data
      - goto: /admin/
      - {read: text, of: main}
  - name: keep-admin-library-author/2
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/library/author/4/change/
      - {fill: 'textbox "Biography:"', text: 'A note about Gossamer, to read again later.'}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/library/author/4/change/
      - {read: value, of: 'textbox "Biography:"'}
      - actor: second
      - flow: sign in as admin
      - goto: /admin/library/author/4/change/
      - {read: value, of: 'textbox "Biography:"'}
  - name: keep-admin-library-author/3
    level: L3
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/author/add/?_to_field=id&_popup=1'
      - {fill: 'textbox "Name:"', text: Yarrow <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: text, of: page}
      - goto: /admin/library/book/add/
      - {read: text, of: main}
      - restart: same data
      - goto: /admin/library/book/add/
      - {read: text, of: main}
  - name: keep-admin-library-author/4
    level: T3
    kind: cicd
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/author/5/change/?_to_field=id'
      - {fill: 'textbox "Name:"', text: Fennec}
      - click: button "Save and add another"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/admin/library/author/5/change/?_to_field=id'
      - {read: text, of: main}
      - restart: fresh data
      - actor: second
      - flow: sign in as admin
      - goto: '/admin/library/author/5/change/?_to_field=id'
      - {read: text, of: page}
  - name: keep-admin-library-author/5
    level: L3
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/author/add/?_changelist_filters=o%3D-1'
      - {fill: 'textbox "Name:"', text: Topaz}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/admin/library/author/?o=-1'
      - {read: text, of: main}
      - actor: second
      - flow: sign in as admin
      - goto: '/admin/library/author/?o=-1'
      - {read: text, of: main}
  - name: keep-admin-library-book/1
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/library/book/add/
      - {fill: 'textbox "Name:"', text: Larkspur}
      - {select: 'combobox "Author:"', option: Hana Novak}
      - {select: 'combobox "Genre:"', option: History}
      - {fill: 'spinbutton "Year:"', text: '2025'}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
      - actor: second
      - flow: sign in as admin
      - goto: /admin/
      - {read: text, of: main}
  - name: keep-admin-library-book/2
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/library/book/18/change/
      - {fill: 'textbox "Name:"', text: Gossamer <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/library/book/18/change/
      - {read: text, of: main}
      - restart: same data
      - goto: /admin/library/book/18/change/
      - {read: text, of: main}
  - name: keep-admin-library-book/3
    level: L3
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/book/add/?_to_field=id&_popup=1'
      - {select: 'combobox "Author:"', option: Priya Raman}
      - {select: 'combobox "Genre:"', option: Cooking}
      - {fill: 'spinbutton "Year:"', text: '2023'}
      - {fill: 'textbox "Name:"', text: Larkspur <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: text, of: page}
      - goto: /admin/library/loan/add/
      - {read: text, of: main}
      - actor: second
      - flow: sign in as admin
      - goto: /admin/library/loan/add/
      - {read: text, of: main}
  - name: keep-admin-library-book/4
    level: L3
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/book/21/change/?_to_field=id&_popup=1'
      - {fill: 'textbox "Name:"', text: Garnet}
      - click: button "Save"
      - read: url
      - {read: text, of: page}
      - goto: '/admin/library/book/21/change/?_to_field=id&_popup=1'
      - {read: text, of: main}
      - actor: second
      - flow: sign in as admin
      - goto: '/admin/library/book/21/change/?_to_field=id&_popup=1'
      - {read: text, of: main}
  - name: keep-admin-library-book/5
    level: L3
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/book/21/change/?_to_field=id'
      - {fill: 'textbox "Name:"', text: Juniper}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/admin/library/book/21/change/?_to_field=id'
      - {read: text, of: main}
      - actor: second
      - flow: sign in as admin
      - goto: '/admin/library/book/21/change/?_to_field=id'
      - {read: text, of: main}
  - name: keep-admin-library-genre/1
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/library/genre/add/
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
      - restart: same data
      - goto: /admin/
      - {read: text, of: main}
  - name: keep-admin-library-genre/2
    level: T3
    kind: cicd
    steps:
      - flow: sign in as admin
      - goto: /admin/library/genre/3/change/
      - {fill: 'textbox "Name:"', text: Gossamer <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/library/genre/3/change/
      - {read: text, of: main}
      - restart: fresh data
      - actor: second
      - flow: sign in as admin
      - goto: /admin/library/genre/3/change/
      - {read: text, of: page}
  - name: keep-admin-library-genre/3
    level: L3
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/genre/6/change/?_to_field=id&_popup=1'
      - {fill: 'textbox "Name:"', text: Flint}
      - click: button "Save"
      - read: url
      - {read: text, of: page}
      - goto: '/admin/library/genre/6/change/?_to_field=id&_popup=1'
      - {read: text, of: main}
      - restart: same data
      - goto: '/admin/library/genre/6/change/?_to_field=id&_popup=1'
      - {read: text, of: main}
  - name: keep-admin-library-genre/4
    level: L3
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/genre/6/change/?_to_field=id'
      - {fill: 'textbox "Name:"', text: Vellum}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/admin/library/genre/6/change/?_to_field=id'
      - {read: text, of: main}
      - restart: same data
      - goto: '/admin/library/genre/6/change/?_to_field=id'
      - {read: text, of: main}
  - name: keep-admin-library-member/1
    level: T3
    kind: cicd
    steps:
      - flow: sign in as admin
      - goto: /admin/library/member/add/
      - {fill: 'textbox "Name:"', text: Larkspur}
      - {fill: 'textbox "Email:"', text: quillon@example.com}
      - {select: 'combobox "Card:"', option: Adult}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
      - restart: fresh data
      - actor: second
      - flow: sign in as admin
      - goto: /admin/
      - {read: text, of: page}
  - name: keep-admin-library-member/2
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/library/member/1/change/
      - {fill: 'textbox "Name:"', text: Gossamer <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/library/member/1/change/
      - {read: text, of: main}
      - actor: second
      - flow: sign in as admin
      - goto: /admin/library/member/1/change/
      - {read: text, of: main}
  - name: keep-admin-library-member/3
    level: L3
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/member/4/change/?_to_field=id&_popup=1'
      - {fill: 'textbox "Name:"', text: Garnet}
      - click: button "Save"
      - read: url
      - {read: text, of: page}
      - goto: '/admin/library/member/4/change/?_to_field=id&_popup=1'
      - {read: text, of: main}
      - actor: second
      - flow: sign in as admin
      - goto: '/admin/library/member/4/change/?_to_field=id&_popup=1'
      - {read: text, of: main}
  - name: keep-admin-library-member/4
    level: L3
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/member/4/change/?_to_field=id'
      - {fill: 'textbox "Name:"', text: Juniper}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/admin/library/member/4/change/?_to_field=id'
      - {read: text, of: main}
      - actor: second
      - flow: sign in as admin
      - goto: '/admin/library/member/4/change/?_to_field=id'
      - {read: text, of: main}
  - name: look-admin/1
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - checkpoint: page
  - name: look-admin/2
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - checkpoint: page
  - name: look-admin-auth/1
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/
      - checkpoint: page
  - name: look-admin-auth/2
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/
      - checkpoint: page
  - name: look-admin-auth-group/1
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/group/
      - checkpoint: page
  - name: look-admin-auth-group/2
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/group/
      - checkpoint: page
  - name: look-admin-auth-group/3
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/group/add/
      - checkpoint: page
      - scroll: 720
      - checkpoint: page
  - name: look-admin-auth-group/4
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/group/add/
      - checkpoint: page
      - scroll: 720
      - checkpoint: page
  - name: look-admin-auth-group/5
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/group/1/change/
      - checkpoint: page
      - scroll: 720
      - checkpoint: page
  - name: look-admin-auth-group/6
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/group/1/change/
      - checkpoint: page
      - scroll: 720
      - checkpoint: page
  - name: look-admin-auth-group/7
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/group/1/history/
      - checkpoint: page
  - name: look-admin-auth-group/8
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/group/1/history/
      - checkpoint: page
  - name: look-admin-auth-group/9
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/group/1/delete/
      - checkpoint: page
  - name: look-admin-auth-group/10
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/group/1/delete/
      - checkpoint: page
  - name: look-admin-auth-user/1
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/
      - checkpoint: page
  - name: look-admin-auth-user/2
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/
      - checkpoint: page
  - name: look-admin-auth-user/3
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/add/
      - checkpoint: page
  - name: look-admin-auth-user/4
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/add/
      - checkpoint: page
  - name: look-admin-auth-user/5
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/1/change/
      - checkpoint: page
      - scroll: 720
      - checkpoint: page
  - name: look-admin-auth-user/6
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/1/change/
      - checkpoint: page
      - scroll: 720
      - checkpoint: page
  - name: look-admin-auth-user/7
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/1/history/
      - checkpoint: page
  - name: look-admin-auth-user/8
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/1/history/
      - checkpoint: page
  - name: look-admin-auth-user/9
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/1/password/
      - checkpoint: page
  - name: look-admin-library/1
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/library/
      - checkpoint: page
  - name: look-admin-library/2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/
      - checkpoint: page
  - name: look-admin-library/3
    viewport: phone
    steps:
      - flow: sign in as clerk
      - goto: /admin/library/
      - checkpoint: page
  - name: look-admin-library/4
    steps:
      - flow: sign in as clerk
      - goto: /admin/library/
      - checkpoint: page
  - name: look-admin-library-author/1
    steps:
      - flow: sign in as admin
      - goto: /admin/library/author/
      - checkpoint: page
  - name: look-admin-library-author/2
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/library/author/
      - checkpoint: page
  - name: look-admin-library-author/3
    steps:
      - flow: sign in as admin
      - goto: /admin/library/author/add/
      - checkpoint: page
  - name: look-admin-library-author/4
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/library/author/add/
      - checkpoint: page
  - name: look-admin-library-author/5
    steps:
      - flow: sign in as admin
      - goto: /admin/library/author/4/change/
      - checkpoint: page
  - name: look-admin-library-author/6
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/library/author/4/change/
      - checkpoint: page
  - name: look-admin-library-author/7
    steps:
      - flow: sign in as admin
      - goto: /admin/library/author/4/history/
      - checkpoint: page
  - name: look-admin-library-author/8
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/library/author/4/history/
      - checkpoint: page
  - name: look-admin-library-author/9
    steps:
      - flow: sign in as admin
      - goto: /admin/library/author/4/delete/
      - checkpoint: page
  - name: look-admin-library-book/1
    steps:
      - flow: sign in as admin
      - goto: /admin/library/book/
      - checkpoint: page
  - name: look-admin-library-book/2
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/library/book/
      - checkpoint: page
  - name: look-admin-library-book/3
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/library/book/add/
      - checkpoint: page
  - name: look-admin-library-book/4
    steps:
      - flow: sign in as admin
      - goto: /admin/library/book/add/
      - checkpoint: page
  - name: look-admin-library-book/5
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/library/book/18/change/
      - checkpoint: page
  - name: look-admin-library-book/6
    steps:
      - flow: sign in as admin
      - goto: /admin/library/book/18/change/
      - checkpoint: page
  - name: look-admin-library-book/7
    steps:
      - flow: sign in as admin
      - goto: /admin/library/book/18/history/
      - checkpoint: page
  - name: look-admin-library-book/8
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/library/book/18/history/
      - checkpoint: page
  - name: look-admin-library-book/9
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/library/book/18/delete/
      - checkpoint: page
  - name: look-admin-library-genre/1
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/library/genre/
      - checkpoint: page
  - name: look-admin-library-genre/2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/genre/
      - checkpoint: page
  - name: look-admin-library-genre/3
    steps:
      - flow: sign in as admin
      - goto: /admin/library/genre/add/
      - checkpoint: page
  - name: look-admin-library-genre/4
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/library/genre/add/
      - checkpoint: page
  - name: look-admin-library-genre/5
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/library/genre/3/change/
      - checkpoint: page
  - name: look-admin-library-genre/6
    steps:
      - flow: sign in as admin
      - goto: /admin/library/genre/3/change/
      - checkpoint: page
  - name: look-admin-library-genre/7
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/genre/6/delete/?_to_field=id&_popup=1'
      - checkpoint: page
  - name: look-admin-library-genre/8
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/genre/6/delete/?_to_field=id&_popup=1'
      - checkpoint: page
  - name: look-admin-library-genre/9
    steps:
      - flow: sign in as admin
      - goto: /admin/library/genre/3/history/
      - checkpoint: page
  - name: look-admin-library-loan/1
    steps:
      - flow: sign in as admin
      - goto: /admin/library/loan/
      - checkpoint: page
  - name: look-admin-library-loan/2
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/library/loan/
      - checkpoint: page
  - name: look-admin-library-loan/3
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/library/loan/add/
      - checkpoint: page
  - name: look-admin-library-loan/4
    steps:
      - flow: sign in as admin
      - goto: /admin/library/loan/add/
      - checkpoint: page
  - name: look-admin-library-loan/5
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/library/loan/10/change/
      - checkpoint: page
  - name: look-admin-library-loan/6
    steps:
      - flow: sign in as admin
      - goto: /admin/library/loan/10/change/
      - checkpoint: page
  - name: look-admin-library-loan/7
    steps:
      - flow: sign in as admin
      - goto: /admin/library/loan/10/history/
      - checkpoint: page
  - name: look-admin-library-loan/8
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/library/loan/10/history/
      - checkpoint: page
  - name: look-admin-library-loan/9
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/library/loan/10/delete/
      - checkpoint: page
  - name: look-admin-library-member/1
    steps:
      - flow: sign in as admin
      - goto: /admin/library/member/
      - checkpoint: page
  - name: look-admin-library-member/2
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/library/member/
      - checkpoint: page
  - name: look-admin-library-member/3
    steps:
      - flow: sign in as admin
      - goto: /admin/library/member/add/
      - checkpoint: page
  - name: look-admin-library-member/4
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/library/member/add/
      - checkpoint: page
  - name: look-admin-library-member/5
    steps:
      - flow: sign in as admin
      - goto: /admin/library/member/1/change/
      - checkpoint: page
  - name: look-admin-library-member/6
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/library/member/1/change/
      - checkpoint: page
  - name: look-admin-library-member/7
    steps:
      - flow: sign in as admin
      - goto: /admin/library/member/1/history/
      - checkpoint: page
  - name: look-admin-library-member/8
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/library/member/1/history/
      - checkpoint: page
  - name: look-admin-library-member/9
    steps:
      - flow: sign in as admin
      - goto: /admin/library/member/1/delete/
      - checkpoint: page
  - name: look-admin-login/1
    steps:
      - goto: /admin/
      - checkpoint: page
  - name: look-admin-login/2
    viewport: phone
    steps:
      - goto: /admin/
      - checkpoint: page
  - name: look-admin-password-change/1
    steps:
      - flow: sign in as admin
      - goto: /admin/password_change/
      - checkpoint: page
  - name: look-admin-password-change/2
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /admin/password_change/
      - checkpoint: page
  - name: page-admin/1
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin/2
    steps:
      - flow: sign in as clerk
      - goto: /admin/
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-auth/1
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: link "Authentication and Authorization"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-auth-group/1
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: link "Groups"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-auth-group/2
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: link "Add"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-auth-group/3
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/group/
      - click: link "Front desk"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-auth-group/4
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/group/1/change/
      - click: link "History"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-auth-group/5
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/group/1/change/
      - click: link "Delete"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-auth-group/6
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/group/
      - click: link "Group"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-auth-group/7
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/1/change/
      - click: link "Add another group"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-auth-user/1
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: link "Users"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-auth-user/2
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: link "Add" in row with "Users"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-auth-user/3
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/
      - click: link "admin"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main, ignore: ['hash:\s*\b[0-9a-f]{4,}\b\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*']}
  - name: page-admin-auth-user/4
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/1/change/
      - click: link "History"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-auth-user/5
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/1/change/
      - click: link "Reset password"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-auth-user/6
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/1/change/
      - click: link "Delete"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-auth-user/7
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/
      - click: link "Toggle sorting"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-auth-user/8
    steps:
      - flow: sign in as admin
      - goto: '/admin/auth/user/?o=-1'
      - click: link "hana"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main, ignore: ['hash:\s*\b[0-9a-f]{4,}\b\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*']}
  - name: page-admin-library/1
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: link "Library"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library/2
    steps:
      - flow: sign in as clerk
      - goto: /admin/
      - click: link "Library"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-author/1
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: link "Authors"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-author/2
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: link "Add" in row with "Authors"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-author/3
    steps:
      - flow: sign in as admin
      - goto: /admin/library/author/
      - click: link "Diego Ferreira"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-author/4
    steps:
      - flow: sign in as admin
      - goto: /admin/library/author/4/change/
      - click: link "History"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-author/5
    steps:
      - flow: sign in as admin
      - goto: /admin/library/author/4/change/
      - click: link "Delete"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-author/6
    steps:
      - flow: sign in as admin
      - goto: /admin/library/author/
      - click: link "Toggle sorting"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-author/7
    steps:
      - flow: sign in as admin
      - goto: /admin/library/book/add/
      - click: link "Add another author"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-author/8
    steps:
      - flow: sign in as admin
      - goto: /admin/library/book/18/change/
      - click: link "Change selected author"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-book/1
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: link "Books"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-book/2
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: link "Add" in row with "Books"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-book/3
    steps:
      - flow: sign in as admin
      - goto: /admin/library/book/
      - click: link "A Quiet Word"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-book/4
    steps:
      - flow: sign in as admin
      - goto: /admin/library/book/18/change/
      - click: link "History"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-book/5
    steps:
      - flow: sign in as admin
      - goto: /admin/library/book/18/change/
      - click: link "Delete"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-book/6
    steps:
      - flow: sign in as admin
      - goto: /admin/library/loan/add/
      - click: link "Add another book"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-book/7
    steps:
      - flow: sign in as admin
      - goto: /admin/library/loan/10/change/
      - click: link "Change selected book"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-book/8
    steps:
      - flow: sign in as admin
      - goto: /admin/library/book/
      - click: link "Toggle sorting"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-genre/1
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: link "Genres"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-genre/2
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: link "Add" in row with "Genres"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-genre/3
    steps:
      - flow: sign in as admin
      - goto: /admin/library/genre/
      - click: link "Cooking"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-genre/4
    steps:
      - flow: sign in as admin
      - goto: /admin/library/book/18/change/
      - click: link "Delete selected genre"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-genre/5
    steps:
      - flow: sign in as admin
      - goto: /admin/library/genre/3/change/
      - click: link "History"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-genre/6
    steps:
      - flow: sign in as admin
      - goto: /admin/library/book/add/
      - click: link "Add another genre"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-genre/7
    steps:
      - flow: sign in as admin
      - goto: /admin/library/book/18/change/
      - click: link "Change selected genre"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-genre/8
    steps:
      - flow: sign in as admin
      - goto: /admin/library/genre/3/change/
      - click: link "Delete"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-loan/1
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: link "Loans"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-loan/2
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: link "Add" in row with "Loans"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-loan/3
    steps:
      - flow: sign in as admin
      - goto: /admin/library/loan/
      - click: link "Pastry Without Fear"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-loan/4
    steps:
      - flow: sign in as admin
      - goto: /admin/library/loan/10/change/
      - click: link "History"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-loan/5
    steps:
      - flow: sign in as admin
      - goto: /admin/library/loan/10/change/
      - click: link "Delete"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-loan/6
    steps:
      - flow: sign in as admin
      - goto: /admin/library/loan/
      - click: link "2025"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-loan/7
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/loan/?due__year=2025'
      - click: link "Owls by Ear"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-loan/8
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/loan/8/change/?_changelist_filters=due__year%3D2025'
      - click: link "History"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-member/1
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: link "Members"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-member/2
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: link "Add" in row with "Members"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-member/3
    steps:
      - flow: sign in as admin
      - goto: /admin/library/member/
      - click: link "Callum Adeyemi"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-member/4
    steps:
      - flow: sign in as admin
      - goto: /admin/library/member/1/change/
      - click: link "History"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-member/5
    steps:
      - flow: sign in as admin
      - goto: /admin/library/member/1/change/
      - click: link "Delete"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-member/6
    steps:
      - flow: sign in as admin
      - goto: /admin/library/loan/add/
      - click: link "Add another member"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-library-member/7
    steps:
      - flow: sign in as admin
      - goto: /admin/library/loan/10/change/
      - click: link "Change selected member"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-admin-login/1
    steps:
      - goto: /admin/
      - {read: text, of: main}
  - name: page-admin-password-change/1
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: link "Change password"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: press-admin/1
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: 'button "Toggle theme (current theme: auto)"'
      - {read: text, of: page}
      - checkpoint: page
  - name: press-admin/2
    steps:
      - flow: sign in as clerk
      - goto: /admin/
      - click: 'button "Toggle theme (current theme: auto)"'
      - {read: text, of: page}
      - checkpoint: page
  - name: press-admin-auth-group/1
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/group/add/
      - click: button "Choose all permissions"
      - {read: text, of: page}
      - checkpoint: page
  - name: press-admin-auth-user/1
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/
      - click: button "By staff status"
      - {read: text, of: page}
      - checkpoint: page
  - name: press-admin-library-book/1
    steps:
      - flow: sign in as admin
      - goto: /admin/library/book/
      - click: button "By genre"
      - {read: text, of: page}
      - checkpoint: page
  - name: press-admin-library-loan/1
    steps:
      - flow: sign in as admin
      - goto: /admin/library/loan/
      - click: button "By returned"
      - {read: text, of: page}
      - checkpoint: page
  - name: press-admin-library-member/1
    steps:
      - flow: sign in as admin
      - goto: /admin/library/member/
      - click: button "By card"
      - {read: text, of: page}
      - checkpoint: page
  - name: press-admin-login/1
    steps:
      - goto: /admin/
      - click: 'button "Toggle theme (current theme: auto)"'
      - {read: text, of: page}
      - checkpoint: page
  - name: press-admin-password-change/1
    steps:
      - flow: sign in as admin
      - goto: /admin/password_change/
      - click: button "Toggle navigation"
      - {read: text, of: page}
      - checkpoint: page
  - name: press-admin-password-change/2
    steps:
      - flow: sign in as clerk
      - goto: /admin/password_change/
      - click: button "Toggle navigation"
      - {read: text, of: page}
      - checkpoint: page
  - name: search-admin-auth-group/1
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/group/
      - {fill: textbox "Search", text: Books}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-admin-auth-user/1
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/
      - {fill: textbox "Search", text: Toggle}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-admin-auth-user/2
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/
      - click: button "By staff status"
      - {fill: textbox "Search", text: ''}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-admin-auth-user/3
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/
      - click: button "By staff status"
      - {fill: textbox "Search", text: Staff}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-admin-library-author/1
    steps:
      - flow: sign in as admin
      - goto: /admin/library/author/
      - {fill: textbox "Search", text: Maren}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-admin-library-author/2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/author/
      - {fill: textbox "Search", text: priya}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-admin-library-author/3
    steps:
      - flow: sign in as admin
      - goto: /admin/library/author/
      - {fill: textbox "Search", text: zzyzx}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-admin-library-author/4
    steps:
      - flow: sign in as admin
      - goto: /admin/library/author/
      - {fill: textbox "Search", text: Ferreira}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-admin-library-book/1
    steps:
      - flow: sign in as admin
      - goto: /admin/library/book/
      - {fill: textbox "Search", text: Ferry}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-admin-library-book/2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/book/
      - {fill: textbox "Search", text: zzyzx}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-admin-library-book/3
    steps:
      - flow: sign in as admin
      - goto: /admin/library/book/
      - {fill: textbox "Search", text: Tobias}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-admin-library-member/1
    steps:
      - flow: sign in as admin
      - goto: /admin/library/member/
      - {fill: textbox "Search", text: zzyzx}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-admin-library-member/2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/member/
      - {fill: textbox "Search", text: callum}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-admin-library-member/3
    steps:
      - flow: sign in as admin
      - goto: /admin/library/member/
      - {fill: textbox "Search", text: Odile}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: sign-in-admin-login/1
    steps:
      - goto: /admin/login/
      - {fill: 'textbox "Username:"', text: admin}
      - {fill: 'textbox "Password:"', text: not-the-password}
      - click: button "Log in"
      - read: url
      - {read: text, of: page}
  - name: sign-in-admin-login/2
    steps:
      - goto: /admin/login/
      - {fill: 'textbox "Username:"', text: admin}
      - {fill: 'textbox "Password:"', text: ''}
      - click: button "Log in"
      - read: url
      - {read: text, of: page}
  - name: sign-in-admin-login/3
    level: T3
    kind: cicd
    steps:
      - goto: /admin/login/
      - {fill: 'textbox "Username:"', text: admin}
      - {fill: 'textbox "Password:"', text: shelf-ladder-42}
      - click: button "Log in"
      - cookie: issued
      - see: button "Log out"
  - name: sign-in-admin-login/4
    level: T3
    kind: cicd
    steps:
      - flow: sign in as admin
      - restart: same data
      - goto: /admin/
      - see: button "Log out"
      - {read: text, of: page}
  - name: sign-in-admin-login/5
    steps:
      - flow: sign in as admin
      - goto: /admin/
      - click: button "Log out"
      - {read: text, of: page}
      - goto: /admin/
      - read: url
      - {read: text, of: page}
  - name: sign-in-admin-login/6
    level: T3
    kind: cicd
    steps:
      - goto: /admin/login/
      - {fill: 'textbox "Username:"', text: hana}
      - {fill: 'textbox "Password:"', text: date-stamp-17}
      - click: button "Log in"
      - cookie: issued
      - see: button "Log out"
  - name: store-admin-auth-group/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/group/add/
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-auth-group/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/group/1/delete/
      - click: 'button "Yes, I’m sure"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-auth-group/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/group/add/
      - click: button "Choose all permissions"
      - {fill: 'textbox "Name:"', text: Zephyr <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-auth-group/4
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/group/1/change/
      - click: button "Remove all permissions"
      - {fill: 'textbox "Name:"', text: Juniper}
      - click: button "Save and add another"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/auth/group/1/change/
      - {read: text, of: main}
  - name: store-admin-auth-group/5
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/auth/group/add/?_to_field=id&_popup=1'
      - {fill: 'textbox "Name:"', text: Umber}
      - {select: listbox "Available permissions Choose permissions by selecting them", option: Sessions | session | Can view session}
      - click: button "Save"
      - read: url
      - {read: text, of: page}
      - goto: /admin/auth/user/1/change/
      - {read: text, of: main, ignore: ['hash:\s*\b[0-9a-f]{4,}\b\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*']}
  - name: store-admin-auth-group/6
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/group/add/
      - {fill: 'textbox "Name:"', text: Quillon}
      - {fill: textbox "Type into this box to filter down the list of available", text: Marzipan}
      - {select: listbox "Available permissions Choose permissions by selecting them", option: Administration | log entry | Can view log entry}
      - {fill: textbox "Type into this box to filter down the list of selected", text: Obsidian}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-auth-group/7
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/group/1/change/
      - {fill: 'textbox "Name:"', text: Paprika <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/auth/group/1/change/
      - {read: text, of: main}
  - name: store-admin-auth-group/8
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/group/1/change/
      - click: button "Remove all permissions"
      - {fill: 'textbox "Name:"', text: Gossamer}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/auth/group/1/change/
      - {read: text, of: main}
  - name: store-admin-auth-group/9
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/auth/group/add/?_to_field=id&_popup=1'
      - {fill: 'textbox "Name:"', text: Yarrow}
      - {fill: textbox "Type into this box to filter down the list of available", text: Zephyr}
      - click: button "Save"
      - read: url
      - {read: text, of: page}
      - goto: /admin/auth/user/1/change/
      - {read: text, of: main, ignore: ['hash:\s*\b[0-9a-f]{4,}\b\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*']}
  - name: store-admin-auth-group/10
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/group/add/
      - {fill: 'textbox "Name:"', text: Fennec <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-auth-group/11
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/group/add/
      - click: button "Choose all permissions"
      - {fill: 'textbox "Name:"', text: Bramble}
      - click: button "Save and add another"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-auth-user/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/1/change/
      - {fill: 'textbox "First name:"', text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/auth/user/1/change/
      - {read: value, of: 'textbox "First name:"'}
  - name: store-admin-auth-user/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/1/change/
      - click: button "Choose all groups"
      - {fill: 'textbox "First name:"', text: Gossamer}
      - {fill: 'textbox "Last name:"', text: Halcyon}
      - {fill: textbox "Type into this box to filter down the list of available", text: Kestrel}
      - {fill: textbox "Type into this box to filter down the list of selected", text: Nimbus}
      - {select: listbox "Chosen groups Remove groups by selecting them and then", option: Front desk}
      - {fill: textbox "Type into this box to filter down the list of available" number 2, text: Rhubarb}
      - {select: listbox "Available user permissions Choose user permissions by", option: Authentication and Authorization | user | Can delete user}
      - {fill: textbox "Type into this box to filter down the list of selected user", text: Topaz}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/auth/user/1/change/
      - {read: value, of: 'textbox "First name:"'}
  - name: store-admin-auth-user/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/auth/user/2/delete/?_changelist_filters=o%3D-1'
      - click: 'button "Yes, I’m sure"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-auth-user/4
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/1/change/
      - click: button "Choose all user permissions"
      - {fill: 'textbox "First name:"', text: Eider <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/auth/user/1/change/
      - {read: value, of: 'textbox "First name:"'}
  - name: store-admin-auth-user/5
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/1/change/
      - click: link "Now"
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/auth/user/1/change/
      - {read: value, of: textbox number 11}
  - name: store-admin-auth-user/6
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/auth/user/2/change/?_changelist_filters=o%3D-1'
      - {fill: 'textbox "First name:"', text: Sorrel}
      - click: button "Save and add another"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/admin/auth/user/2/change/?_changelist_filters=o%3D-1'
      - {read: value, of: 'textbox "First name:"'}
  - name: store-admin-auth-user/7
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/auth/user/2/change/?_changelist_filters=o%3D-1'
      - click: button "Remove all groups"
      - {fill: 'textbox "First name:"', text: Damson}
      - {fill: 'textbox "Username:"', text: eider}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/admin/auth/user/2/change/?_changelist_filters=o%3D-1'
      - {read: text, of: main, ignore: ['hash:\s*\b[0-9a-f]{4,}\b\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*']}
  - name: store-admin-auth-user/8
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/1/change/
      - {fill: 'textbox "First name:"', text: Quillon}
      - {fill: 'textbox "Last name:"', text: Marzipan}
      - {fill: textbox "Type into this box to filter down the list of available", text: Tamarisk}
      - {select: listbox "Available groups Choose groups by selecting them and then", option: Front desk}
      - {fill: textbox "Type into this box to filter down the list of selected", text: Fennec}
      - {fill: textbox "Type into this box to filter down the list of available" number 2, text: Vellum}
      - {select: listbox "Available user permissions Choose user permissions by", option: Authentication and Authorization | group | Can view group}
      - {fill: textbox "Type into this box to filter down the list of selected user", text: Gossamer}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/auth/user/1/change/
      - {read: value, of: 'textbox "First name:"'}
  - name: store-admin-auth-user/9
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/1/change/
      - click: button "Choose all groups"
      - {fill: 'textbox "First name:"', text: Umber <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/auth/user/1/change/
      - {read: value, of: 'textbox "First name:"'}
  - name: store-admin-auth-user/10
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/1/change/
      - click: button "Choose all user permissions"
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/auth/user/1/change/
      - {read: text, of: main, ignore: ['hash:\s*\b[0-9a-f]{4,}\b\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*']}
  - name: store-admin-auth-user/11
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/1/change/
      - click: link "Now"
      - {fill: 'textbox "First name:"', text: Fennec}
      - click: button "Save and add another"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/auth/user/1/change/
      - {read: value, of: 'textbox "First name:"'}
  - name: store-admin-auth-user/12
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/auth/user/2/change/?_changelist_filters=o%3D-1'
      - {fill: 'textbox "First name:"', text: Topaz}
      - {fill: 'textbox "Username:"', text: umber}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/admin/auth/user/2/change/?_changelist_filters=o%3D-1'
      - {read: text, of: main, ignore: ['hash:\s*\b[0-9a-f]{4,}\b\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*']}
  - name: store-admin-auth-user/13
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/1/change/
      - {fill: 'textbox "First name:"', text: Halcyon <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/auth/user/1/change/
      - {read: value, of: 'textbox "First name:"'}
  - name: store-admin-auth-user/14
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/auth/user/1/change/
      - click: button "Choose all groups"
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/auth/user/1/change/
      - {read: text, of: main, ignore: ['hash:\s*\b[0-9a-f]{4,}\b\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*\*']}
  - name: store-admin-library-author/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/author/add/
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-library-author/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/author/4/delete/
      - click: 'button "Yes, I’m sure"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-library-author/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/author/4/change/
      - {fill: 'textbox "Biography:"', text: 'A note about Gossamer, to read again later.'}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/library/author/4/change/
      - {read: value, of: 'textbox "Biography:"'}
  - name: store-admin-library-author/4
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/author/2/delete/?_changelist_filters=o%3D-1'
      - click: 'button "Yes, I’m sure"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-library-author/5
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/author/add/?_to_field=id&_popup=1'
      - {fill: 'textbox "Name:"', text: Yarrow <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: text, of: page}
      - goto: /admin/library/book/add/
      - {read: text, of: main}
  - name: store-admin-library-author/6
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/author/5/delete/
      - click: 'button "Yes, I’m sure"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-library-author/7
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/author/5/change/?_to_field=id'
      - {fill: 'textbox "Name:"', text: Fennec}
      - click: button "Save and add another"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/admin/library/author/5/change/?_to_field=id'
      - {read: text, of: main}
  - name: store-admin-library-author/8
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/author/add/?_changelist_filters=o%3D-1'
      - {fill: 'textbox "Name:"', text: Topaz}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/admin/library/author/?o=-1'
      - {read: text, of: main}
  - name: store-admin-library-author/9
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/author/add/
      - {fill: 'textbox "Name:"', text: Quillon}
      - {fill: 'textbox "Website:"', text: 'https://example.com/marzipan'}
      - {fill: 'textbox "Biography:"', text: 'A note about Tamarisk, to read again later.'}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-library-author/10
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/author/4/change/
      - {fill: 'textbox "Name:"', text: Halcyon <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/library/author/4/change/
      - {read: text, of: main}
  - name: store-admin-library-author/11
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/author/5/change/?_to_field=id&_popup=1'
      - {fill: 'textbox "Name:"', text: Flint}
      - click: button "Save"
      - read: url
      - {read: text, of: page}
      - goto: '/admin/library/author/5/change/?_to_field=id&_popup=1'
      - {read: text, of: main}
  - name: store-admin-library-author/12
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/author/5/change/?_to_field=id'
      - {fill: 'textbox "Name:"', text: Vellum}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/admin/library/author/5/change/?_to_field=id'
      - {read: text, of: main}
  - name: store-admin-library-author/13
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/author/add/
      - {fill: 'textbox "Name:"', text: Obsidian <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-library-author/14
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/author/add/?_to_field=id&_popup=1'
      - {fill: 'textbox "Name:"', text: Zephyr}
      - click: button "Save"
      - read: url
      - {read: text, of: page}
      - goto: /admin/library/book/add/
      - {read: text, of: main}
  - name: store-admin-library-book/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/book/add/
      - {fill: 'textbox "Name:"', text: Larkspur}
      - {select: 'combobox "Author:"', option: Hana Novak}
      - {select: 'combobox "Genre:"', option: History}
      - {fill: 'spinbutton "Year:"', text: '2025'}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-library-book/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/book/18/delete/
      - click: 'button "Yes, I’m sure"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-library-book/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/book/18/change/
      - {fill: 'textbox "Name:"', text: Gossamer <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/library/book/18/change/
      - {read: text, of: main}
  - name: store-admin-library-book/4
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/book/22/delete/?_changelist_filters=o%3D-1'
      - click: 'button "Yes, I’m sure"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-library-book/5
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/book/add/?_to_field=id&_popup=1'
      - {select: 'combobox "Author:"', option: Priya Raman}
      - {select: 'combobox "Genre:"', option: Cooking}
      - {fill: 'spinbutton "Year:"', text: '2023'}
      - {fill: 'textbox "Name:"', text: Larkspur <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: text, of: page}
      - goto: /admin/library/loan/add/
      - {read: text, of: main}
  - name: store-admin-library-book/6
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/book/21/delete/
      - click: 'button "Yes, I’m sure"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-library-book/7
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/book/21/change/?_to_field=id&_popup=1'
      - {fill: 'textbox "Name:"', text: Garnet}
      - click: button "Save"
      - read: url
      - {read: text, of: page}
      - goto: '/admin/library/book/21/change/?_to_field=id&_popup=1'
      - {read: text, of: main}
  - name: store-admin-library-book/8
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/book/21/change/?_to_field=id'
      - {fill: 'textbox "Name:"', text: Juniper}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/admin/library/book/21/change/?_to_field=id'
      - {read: text, of: main}
  - name: store-admin-library-book/9
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/book/add/?_changelist_filters=o%3D-1'
      - {select: 'combobox "Author:"', option: Maren Okafor}
      - {select: 'combobox "Genre:"', option: Travel}
      - {fill: 'spinbutton "Year:"', text: '2028'}
      - {fill: 'textbox "Name:"', text: Tamarisk}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/admin/library/book/?o=-1'
      - {read: text, of: main}
  - name: store-admin-library-book/10
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/book/add/
      - {fill: 'textbox "Name:"', text: Obsidian}
      - {select: 'combobox "Author:"', option: Diego Ferreira}
      - {select: 'combobox "Genre:"', option: Cooking}
      - {fill: 'spinbutton "Year:"', text: '2029'}
      - {fill: 'textbox "Summary:"', text: 'A note about Gossamer, to read again later.'}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-library-book/11
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/book/add/
      - {select: 'combobox "Author:"', option: Tobias Lindqvist}
      - {select: 'combobox "Genre:"', option: Nature}
      - {fill: 'spinbutton "Year:"', text: '2025'}
      - {fill: 'textbox "Name:"', text: Paprika <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-library-book/12
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/book/18/change/
      - {fill: 'textbox "Name:"', text: Nimbus}
      - click: button "Save and add another"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/library/book/18/change/
      - {read: text, of: main}
  - name: store-admin-library-book/13
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/book/add/?_to_field=id&_popup=1'
      - {select: 'combobox "Author:"', option: Maren Okafor}
      - {select: 'combobox "Genre:"', option: Nature}
      - {fill: 'spinbutton "Year:"', text: '2027'}
      - {fill: 'textbox "Name:"', text: Obsidian}
      - click: button "Save"
      - read: url
      - {read: text, of: page}
      - goto: /admin/library/loan/add/
      - {read: text, of: main}
  - name: store-admin-library-genre/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/genre/add/
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-library-genre/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/genre/3/change/
      - {fill: 'textbox "Name:"', text: Gossamer <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/library/genre/3/change/
      - {read: text, of: main}
  - name: store-admin-library-genre/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/genre/6/change/?_to_field=id&_popup=1'
      - {fill: 'textbox "Name:"', text: Flint}
      - click: button "Save"
      - read: url
      - {read: text, of: page}
      - goto: '/admin/library/genre/6/change/?_to_field=id&_popup=1'
      - {read: text, of: main}
  - name: store-admin-library-genre/4
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/genre/6/change/?_to_field=id'
      - {fill: 'textbox "Name:"', text: Vellum}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/admin/library/genre/6/change/?_to_field=id'
      - {read: text, of: main}
  - name: store-admin-library-genre/5
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/genre/add/?_changelist_filters=o%3D1'
      - {fill: 'textbox "Name:"', text: Rhubarb}
      - click: button "Save and continue editing"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/admin/library/genre/?o=1'
      - {read: text, of: main}
  - name: store-admin-library-genre/6
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/genre/add/
      - {fill: 'textbox "Name:"', text: Quillon <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-library-genre/7
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/genre/add/?_to_field=id&_popup=1'
      - {fill: 'textbox "Name:"', text: Umber}
      - click: button "Save"
      - read: url
      - {read: text, of: page}
      - goto: /admin/library/book/add/
      - {read: text, of: main}
  - name: store-admin-library-genre/8
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/genre/6/change/?_to_field=id&_popup=1'
      - {fill: 'textbox "Name:"', text: Cinder}
      - click: button "Save"
      - read: url
      - {read: text, of: page}
      - goto: '/admin/library/genre/6/change/?_to_field=id&_popup=1'
      - {read: text, of: main}
  - name: store-admin-library-genre/9
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/genre/6/change/?_to_field=id'
      - {fill: 'textbox "Name:"', text: Juniper}
      - click: button "Save and continue editing"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/admin/library/genre/6/change/?_to_field=id'
      - {read: text, of: main}
  - name: store-admin-library-genre/10
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/genre/add/?_changelist_filters=o%3D1'
      - {fill: 'textbox "Name:"', text: Halcyon}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/admin/library/genre/?o=1'
      - {read: text, of: main}
  - name: store-admin-library-genre/11
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/genre/3/change/
      - {fill: 'textbox "Name:"', text: Kestrel}
      - click: button "Save and add another"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/library/genre/3/change/
      - {read: text, of: main}
  - name: store-admin-library-genre/12
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/genre/add/?_to_field=id&_popup=1'
      - {fill: 'textbox "Name:"', text: Sorrel}
      - click: button "Save"
      - read: url
      - {read: text, of: page}
      - goto: /admin/library/book/add/
      - {read: text, of: main}
  - name: store-admin-library-loan/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/loan/add/
      - {select: 'combobox "Book:"', option: A Quiet Word}
      - {select: 'combobox "Member:"', option: Ines Carvalho}
      - {fill: 'textbox "Due:"', text: '2026-02-14'}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-library-loan/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/loan/10/delete/
      - click: 'button "Yes, I’m sure"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-library-loan/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/loan/10/change/
      - {select: 'combobox "Book:"', option: Lamps of the North Sea}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/library/loan/10/change/
      - {read: value, of: 'combobox "Book:"'}
  - name: store-admin-library-loan/4
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/loan/8/delete/?_changelist_filters=due__year%3D2025'
      - click: 'button "Yes, I’m sure"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-library-loan/5
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/loan/9/delete/
      - click: 'button "Yes, I’m sure"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-library-loan/6
    level: L2
    steps:
      - flow: sign in as clerk
      - goto: /admin/library/loan/10/delete/
      - click: 'button "Yes, I’m sure"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-library-loan/7
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/loan/8/change/?_changelist_filters=due__year%3D2025'
      - {fill: 'textbox "Due:"', text: '2026-02-18'}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/admin/library/loan/8/change/?_changelist_filters=due__year%3D2025'
      - {read: value, of: 'textbox "Due:"'}
  - name: store-admin-library-loan/8
    level: L2
    steps:
      - flow: sign in as clerk
      - goto: '/admin/library/loan/8/delete/?_changelist_filters=due__year%3D2025'
      - click: 'button "Yes, I’m sure"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-library-loan/9
    level: L2
    steps:
      - flow: sign in as clerk
      - goto: /admin/library/loan/9/delete/
      - click: 'button "Yes, I’m sure"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-library-loan/10
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/loan/add/
      - {select: 'combobox "Member:"', option: Samir Haddad}
      - {fill: 'textbox "Due:"', text: '2026-02-16'}
      - {select: 'combobox "Book:"', option: Iron and Ink}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-library-loan/11
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/loan/add/
      - click: link "Today"
      - {select: 'combobox "Book:"', option: The Patient Garden}
      - {select: 'combobox "Member:"', option: Wei Tanaka}
      - click: button "Save and add another"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-library-loan/12
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/loan/add/?_changelist_filters=o%3D1'
      - {select: 'combobox "Book:"', option: Ash Wednesday Alibi}
      - {select: 'combobox "Member:"', option: Ines Carvalho}
      - {fill: 'textbox "Due:"', text: '2026-02-16'}
      - click: button "Save and continue editing"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/admin/library/loan/?o=1'
      - {read: text, of: main}
  - name: store-admin-library-loan/13
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/loan/10/change/
      - click: checkbox "Returned"
      - click: button "Save and add another"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/library/loan/10/change/
      - {read: checked, of: checkbox "Returned"}
  - name: store-admin-library-loan/14
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/loan/add/
      - click: link "Today"
      - {select: 'combobox "Book:"', option: The Second Key}
      - {select: 'combobox "Member:"', option: Ines Carvalho}
      - {fill: 'textbox "Due:"', text: '2026-02-18'}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-library-member/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/member/add/
      - {fill: 'textbox "Name:"', text: Larkspur}
      - {fill: 'textbox "Email:"', text: quillon@example.com}
      - {select: 'combobox "Card:"', option: Adult}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-library-member/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/member/1/delete/
      - click: 'button "Yes, I’m sure"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-library-member/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/member/1/change/
      - {fill: 'textbox "Name:"', text: Gossamer <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/library/member/1/change/
      - {read: text, of: main}
  - name: store-admin-library-member/4
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/member/3/delete/?_changelist_filters=o%3D-1'
      - click: 'button "Yes, I’m sure"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-library-member/5
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/member/4/change/?_to_field=id&_popup=1'
      - {fill: 'textbox "Name:"', text: Garnet}
      - click: button "Save"
      - read: url
      - {read: text, of: page}
      - goto: '/admin/library/member/4/change/?_to_field=id&_popup=1'
      - {read: text, of: main}
  - name: store-admin-library-member/6
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/member/4/delete/
      - click: 'button "Yes, I’m sure"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-library-member/7
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/member/4/change/?_to_field=id'
      - {fill: 'textbox "Name:"', text: Juniper}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/admin/library/member/4/change/?_to_field=id'
      - {read: text, of: main}
  - name: store-admin-library-member/8
    level: L2
    steps:
      - flow: sign in as clerk
      - goto: /admin/library/member/1/delete/
      - click: 'button "Yes, I’m sure"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-library-member/9
    level: L2
    steps:
      - flow: sign in as clerk
      - goto: '/admin/library/member/3/delete/?_changelist_filters=o%3D-1'
      - click: 'button "Yes, I’m sure"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-library-member/10
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/member/add/
      - {fill: 'textbox "Email:"', text: tamarisk@example.com}
      - {select: 'combobox "Card:"', option: Adult}
      - {fill: 'textbox "Name:"', text: Fennec <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/
      - {read: text, of: main}
  - name: store-admin-library-member/11
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/member/add/?_to_field=id&_popup=1'
      - {fill: 'textbox "Email:"', text: bramble@example.com}
      - {select: 'combobox "Card:"', option: Child}
      - {fill: 'textbox "Name:"', text: Damson}
      - click: button "Save"
      - read: url
      - {read: text, of: page}
      - goto: /admin/library/loan/add/
      - {read: text, of: main}
  - name: store-admin-library-member/12
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/admin/library/member/add/?_changelist_filters=o%3D-1'
      - {fill: 'textbox "Name:"', text: Flint}
      - {fill: 'textbox "Email:"', text: garnet@example.com}
      - {select: 'combobox "Card:"', option: Adult}
      - click: button "Save and continue editing"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/admin/library/member/?o=-1'
      - {read: text, of: main}
  - name: store-admin-library-member/13
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/library/member/1/change/
      - {fill: 'textbox "Name:"', text: Nimbus}
      - click: button "Save and add another"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /admin/library/member/1/change/
      - {read: text, of: main}

# Dropped:
#   store at /admin/auth/user/add/?_changelist_filters=o%3D-1: the text of main varies in step 13
#   store at /admin/auth/user/2/password/: the text of main varies in step 12
#   store at /admin/auth/user/add/: the text of main varies in step 14
#   keep at /admin/auth/user/add/?_changelist_filters=o%3D-1: the text of main varies in step 13
#   store at /admin/auth/user/1/password/: the text of main varies in step 13
#   store at /admin/auth/user/add/: the text of main varies in step 15
#   store at /admin/auth/user/1/password/: the text of main varies in step 14
#   store at /admin/auth/user/add/: the text of main varies in step 16
#   store at /admin/auth/user/1/password/: the text of main varies in step 15
#   store at /admin/auth/user/1/password/: the text of main varies in step 12
#   keep at /admin/auth/user/add/: the text of main varies in step 14
#   store at /admin/auth/user/add/: the text of main varies in step 13
#   press at /admin/auth/group/1/change/: run 1 failed: no button named 'Toggle theme (current theme: dark)'

# Not reached:
#   admin: /admin/password_change/: the field 'Filter navigation items' is in no form
#   admin: /admin/auth/user/?_facets&is_staff__exact: past the limit on pages or time
#   admin: /admin/auth/user/?_facets&is_superuser__exact: past the limit on pages or time
#   admin: /admin/auth/user/?_facets&o: past the limit on pages or time
#   admin: /admin/auth/user/?groups__id__exact: past the limit on pages or time
#   admin: /admin/auth/user/?groups__isnull: past the limit on pages or time
#   admin: /admin/auth/user/?is_active__exact: past the limit on pages or time
#   admin: /admin/auth/user/?is_staff__exact&o: past the limit on pages or time
#   admin: /admin/auth/user/?is_superuser__exact&o: past the limit on pages or time
#   admin: /admin/library/book/?_facets: past the limit on pages or time
#   admin: /admin/library/book/?_facets&all: past the limit on pages or time
#   admin: /admin/library/book/?_facets&o: past the limit on pages or time
#   admin: /admin/library/book/?all&o: past the limit on pages or time
#   admin: /admin/library/book/?genre__id__exact: past the limit on pages or time
#   admin: /admin/library/book/?lendable__exact: past the limit on pages or time
#   admin: /admin/library/book/?o&p: past the limit on pages or time
#   admin: /admin/library/loan/?_facets&due__year: past the limit on pages or time
#   admin: /admin/library/loan/?_facets&o: past the limit on pages or time
#   admin: /admin/library/loan/?due__month&due__year: past the limit on pages or time
#   admin: /admin/library/loan/?due__year&o: past the limit on pages or time
#   admin: /admin/library/loan/?returned__exact: past the limit on pages or time
#   admin: /admin/library/member/?_facets&card__exact: past the limit on pages or time
#   admin: /admin/library/member/?_facets&o: past the limit on pages or time
#   admin: /admin/library/member/?newsletter__exact: past the limit on pages or time
#   clerk: /admin/password_change/: the field 'Filter navigation items' is in no form
#   clerk: /admin/library/book/?_facets&all&o: past the limit on pages or time
#   clerk: /admin/library/book/?_facets&genre__id__exact: past the limit on pages or time
#   clerk: /admin/library/book/?_facets&lendable__exact: past the limit on pages or time
#   clerk: /admin/library/book/?_facets&o&p: past the limit on pages or time
#   clerk: /admin/library/book/?_facets&p: past the limit on pages or time
#   clerk: /admin/library/book/?all&lendable__exact: past the limit on pages or time
#   clerk: /admin/library/book/?genre__id__exact&o: past the limit on pages or time
#   clerk: /admin/library/book/?lendable__exact&o: past the limit on pages or time
#   clerk: /admin/library/book/?lendable__exact&p: past the limit on pages or time
#   clerk: /admin/library/loan/?_facets&due__month&due__year: past the limit on pages or time
#   clerk: /admin/library/loan/?_facets&due__year&o: past the limit on pages or time
#   clerk: /admin/library/loan/?_facets&due__year&returned__exact: past the limit on pages or time
#   clerk: /admin/library/loan/?_facets&o&returned__exact: past the limit on pages or time
#   clerk: /admin/library/loan/?_facets&returned__exact: past the limit on pages or time
#   clerk: /admin/library/loan/?due__day&due__month&due__year: past the limit on pages or time
#   clerk: /admin/library/loan/?due__gte&due__lt: past the limit on pages or time
#   clerk: /admin/library/loan/?due__month&due__year&o: past the limit on pages or time
#   clerk: /admin/library/loan/?due__month&due__year&returned__exact: past the limit on pages or time
#   clerk: /admin/library/loan/?due__year&o&returned__exact: past the limit on pages or time
#   clerk: /admin/library/member/?_facets&card__exact&o: past the limit on pages or time
#   /admin/auth/group/: the form sent by button named 'Go': it shows nothing new
#   /admin/auth/user/: the form sent by button named 'Yes, I’m sure': no try changed a page that was read back
#   /admin/library/book/: the form sent by button named 'Go': no try changed a page that was read back
#   /admin/password_change/: the form sent by button named 'Change my password': it shows nothing new
