version: 1
flows:
  sign in as admin:
    - goto: /login
    - {fill: 'textbox "Username:"', text: admin}
    - {fill: 'textbox "Password:"', text: trail-marker-42}
    - click: button "Login"
    - see: button "Logout"
  sign in as member:
    - goto: /login
    - {fill: 'textbox "Username:"', text: maren}
    - {fill: 'textbox "Password:"', text: trail-marker-42}
    - click: button "Login"
    - see: button "Logout"
cases:
  - name: form-admin-general-perm/1
    steps:
      - flow: sign in as admin
      - goto: /admin/general/perm
      - {fill: 'textbox "Subject:" in group "Copy Permissions:"', text: Larkspur}
      - click: 'button "Add" in group "Copy Permissions:"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-admin-general-perm/2
    steps:
      - flow: sign in as admin
      - goto: /admin/general/perm
      - {fill: 'textbox "Subject:" in group "Copy Permissions:"', text: Quillon}
      - {fill: 'textbox "Target:"', text: Marzipan}
      - click: 'button "Add" in group "Copy Permissions:"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-admin-general-perm/3
    steps:
      - flow: sign in as admin
      - goto: /admin/general/perm
      - {fill: 'textbox "Subject:" in group "Copy Permissions:"', text: Larkspur}
      - click: 'button "Add" in group "Copy Permissions:"'
      - {fill: 'textbox "Subject:" in group "Copy Permissions:"', text: Topaz}
      - {fill: 'textbox "Target:"', text: Umber}
      - click: 'button "Add" in group "Copy Permissions:"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-admin-ticket-components/1
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/components
      - click: button "Apply changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-admin-ticket-milestones/1
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/milestones
      - click: button "Apply changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-attachment-wiki-titleindex/1
    steps:
      - flow: sign in as admin
      - goto: /wiki/TitleIndex
      - click: button "Attach file"
      - {upload: 'button "File (size limit 256.0 KB):"', name: Gossamer.txt, content: QWJvdXQgR29zc2FtZXIuCg==}
      - {fill: 'textbox "Description of the file (optional):"', text: Halcyon}
      - click: button "Cancel"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-attachment-wiki-wikistart/1
    steps:
      - flow: sign in as admin
      - goto: /
      - click: button "Attach file"
      - {fill: 'textbox "Description of the file (optional):"', text: Larkspur}
      - click: button "Cancel"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-prefs-advanced/1
    steps:
      - goto: /prefs/advanced
      - {fill: 'textbox "Restore session:"', text: Quillon}
      - click: button "Change"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-prefs-localization/1
    steps:
      - goto: /prefs/localization
      - click: button "Save changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-prefs-notification/1
    steps:
      - goto: /prefs/notification
      - click: button "Add"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-prefs-notification/2
    steps:
      - flow: sign in as admin
      - goto: /prefs/notification
      - {select: 'combobox "Format:"', option: text/plain}
      - click: button "Add"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-prefs-notification/3
    steps:
      - flow: sign in as admin
      - goto: /prefs/notification
      - {select: 'combobox "Format:"', option: text/plain}
      - click: button "Add"
      - click: button "Add"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-prefs-notification/4
    steps:
      - flow: sign in as admin
      - goto: /prefs/notification
      - {select: 'combobox "Format:"', option: text/plain}
      - click: button "Add"
      - {select: combobox number 3, option: 'Never notify:'}
      - click: button "Add"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-prefs-userinterface/1
    steps:
      - goto: /prefs/userinterface
      - {fill: 'textbox "Auto preview timeout:"', text: Larkspur}
      - click: button "Save changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-query/1
    steps:
      - goto: '/query?reporter=priya&status=!closed'
      - {fill: textbox number 3, text: Larkspur}
      - click: button "Update"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-query/2
    steps:
      - goto: '/query?owner=tobias&status=!closed'
      - {fill: textbox number 3, text: Larkspur}
      - click: button "Update"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-query/3
    steps:
      - goto: '/query?milestone=Spring&status=accepted&status=assigned&status=new&status=reopened&group=status&order=id'
      - {select: combobox in row with "Milestone", option: is not}
      - {select: combobox "And", option: Reporter}
      - {select: combobox "Or", option: Resolution}
      - click: button "Update"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-query/4
    steps:
      - flow: sign in as admin
      - goto: '/query?group=status&milestone=Spring&status=accepted&status=assigned&status=new&status=reopened'
      - click: button "–"
      - {select: combobox "And", option: Priority}
      - {select: combobox "Or", option: Reporter}
      - click: button "Update"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-query/5
    steps:
      - goto: '/query?milestone=Spring&group=status&order=id'
      - {select: combobox in row with "Milestone", option: is not}
      - {select: combobox "And", option: Reporter}
      - {select: combobox "Or", option: Resolution}
      - click: button "Update"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-query/6
    steps:
      - flow: sign in as admin
      - goto: '/query?status=!closed&type=defect'
      - {select: combobox in row with "Status", option: is not}
      - {select: combobox "And", option: Reporter}
      - {select: combobox "Or", option: Resolution}
      - {select: combobox "Group results by", option: Owner}
      - click: button "Update"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-query/7
    steps:
      - flow: sign in as admin
      - goto: '/query?reporter=priya&status=!closed'
      - {select: combobox in row with "Reporter", option: ends with}
      - {select: combobox "And", option: Reporter}
      - {select: combobox "Or", option: Resolution}
      - {select: combobox "Group results by", option: Owner}
      - click: button "Update"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-query/8
    steps:
      - flow: sign in as member
      - goto: '/query?priority=minor&status=!closed'
      - {select: combobox in row with "Priority", option: is not}
      - {select: combobox "And", option: Reporter}
      - {select: combobox "Or", option: Resolution}
      - {select: combobox "Group results by", option: Owner}
      - click: button "Update"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-query/9
    steps:
      - flow: sign in as member
      - goto: '/query?component=Planner&status=!closed'
      - {select: combobox in row with "Component", option: is not}
      - {select: combobox "And", option: Reporter}
      - {select: combobox "Or", option: Resolution}
      - {select: combobox "Group results by", option: Owner}
      - click: button "Update"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-query/10
    steps:
      - flow: sign in as member
      - goto: '/query?component=Maps&group=status&milestone=Spring'
      - {select: combobox in row with "Component", option: is not}
      - {select: combobox number 4, option: is not}
      - {select: combobox "And", option: Resolution}
      - {select: combobox "Or", option: Status}
      - click: button "Update"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-query/11
    steps:
      - flow: sign in as member
      - goto: '/query?component=Maps&group=status&milestone=Spring&status=accepted&status=assigned&status=new&status=reopened'
      - {select: combobox in row with "Component", option: is not}
      - {select: combobox number 4, option: is not}
      - {select: combobox "And", option: Resolution}
      - {select: combobox "Or", option: Status}
      - click: button "Update"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-query/12
    steps:
      - goto: '/query?milestone=Spring&status=accepted&status=assigned&status=new&status=reopened&group=status&order=id'
      - {select: combobox in row with "Milestone", option: is not}
      - {select: combobox "And", option: Reporter}
      - {select: combobox "Or", option: Resolution}
      - click: button "Update"
      - {fill: textbox number 5, text: Larkspur}
      - click: button "Update"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-wiki-export/1
    steps:
      - flow: sign in as admin
      - goto: /wiki/Export
      - click: button "Delete this version"
      - click: button "Cancel"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-wiki-maps/1
    steps:
      - flow: sign in as admin
      - goto: /wiki/Maps
      - click: button "Delete this version"
      - click: button "Cancel"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-wiki-planner/1
    steps:
      - flow: sign in as admin
      - goto: /wiki/Planner
      - click: button "Delete this version"
      - click: button "Cancel"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-wiki-recording/1
    steps:
      - flow: sign in as admin
      - goto: /wiki/Recording
      - click: button "Delete this version"
      - click: button "Cancel"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-wiki-titleindex/1
    steps:
      - goto: '/wiki/TitleIndex?action=diff&version=1'
      - {fill: textbox "lines around each change", text: Gos}
      - click: button "Update"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-wiki-titleindex/2
    steps:
      - flow: sign in as admin
      - goto: /wiki/TitleIndex
      - click: button "Delete this version"
      - click: button "Cancel"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-wiki-wikistart/1
    steps:
      - goto: '/wiki/WikiStart?action=diff&version=2'
      - {fill: textbox "lines around each change", text: Lar}
      - click: button "Update"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-wiki-wikistart/2
    steps:
      - flow: sign in as admin
      - goto: /
      - click: button "Delete this version"
      - click: button "Cancel"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: http-admin/1
    level: T1
    kind: http
    steps:
      - {request: /admin, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-admin-general-basics/1
    level: T1
    kind: http
    steps:
      - {request: /admin/general/basics, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-admin-general-perm/1
    level: T1
    kind: http
    steps:
      - {request: /admin/general/perm, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-admin-ticket-components/1
    level: T1
    kind: http
    steps:
      - {request: /admin/ticket/components, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-admin-ticket-milestones/1
    level: T1
    kind: http
    steps:
      - {request: /admin/ticket/milestones, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-admin-ticket-priority/1
    level: T1
    kind: http
    steps:
      - {request: /admin/ticket/priority, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-admin-ticket-resolution/1
    level: T1
    kind: http
    steps:
      - {request: /admin/ticket/resolution, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-admin-ticket-severity/1
    level: T1
    kind: http
    steps:
      - {request: /admin/ticket/severity, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-admin-ticket-type/1
    level: T1
    kind: http
    steps:
      - {request: /admin/ticket/type, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-admin-ticket-versions/1
    level: T1
    kind: http
    steps:
      - {request: /admin/ticket/versions, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-home/1
    level: T1
    kind: http
    steps:
      - {request: /, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-newticket/1
    level: T1
    kind: http
    steps:
      - {request: /newticket, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-report/1
    level: T1
    kind: http
    steps:
      - {request: '/report/1?format=csv', compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-roadmap/1
    level: T1
    kind: http
    steps:
      - {request: '/roadmap?format=ics', compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-ticket/1
    level: T1
    kind: http
    steps:
      - {request: '/ticket/20?format=rss', compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-wiki-recentchanges/1
    level: T1
    kind: http
    steps:
      - {request: /wiki/RecentChanges, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-wiki-wikistart/1
    level: T1
    kind: http
    steps:
      - {request: '/wiki/WikiStart?format=txt', compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: keep-admin/1
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Apply changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin
      - {read: value, of: 'textbox "Name:"'}
      - restart: same data
      - goto: /admin
      - {read: value, of: 'textbox "Name:"'}
  - name: keep-admin-general-basics/1
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/general/basics
      - {fill: 'textbox "URL:"', text: 'https://example.com/gossamer'}
      - {select: 'combobox "Default timezone:"', option: 'GMT -4:00'}
      - {select: 'combobox "Default date format:"', option: ISO 8601 format}
      - click: button "Apply changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/general/basics
      - {read: value, of: 'textbox "URL:"'}
      - restart: same data
      - goto: /admin/general/basics
      - {read: value, of: 'textbox "URL:"'}
  - name: keep-admin-general-perm/1
    level: T3
    kind: cicd
    steps:
      - flow: sign in as admin
      - goto: /admin/general/perm
      - {fill: 'textbox "Subject:"', text: Larkspur}
      - click: button "Add"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/general/perm
      - {read: text, of: page}
      - restart: fresh data
      - actor: second
      - flow: sign in as admin
      - goto: /admin/general/perm
      - {read: text, of: page}
  - name: keep-admin-general-perm/2
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/general/perm
      - {fill: 'textbox "Subject:"', text: Quillon <b>&</b> "Café"}
      - click: button "Add"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/general/perm
      - {read: text, of: page}
      - actor: second
      - flow: sign in as admin
      - goto: /admin/general/perm
      - {read: text, of: page}
  - name: keep-admin-ticket-components/1
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/components
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Add"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/components
      - {read: text, of: page}
      - actor: second
      - flow: sign in as admin
      - goto: /admin/ticket/components
      - {read: text, of: page}
  - name: keep-admin-ticket-components/2
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/components/Export
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Submit changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/components
      - {read: text, of: page}
      - restart: same data
      - goto: /admin/ticket/components
      - {read: text, of: page}
  - name: keep-admin-ticket-milestones/1
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/milestones
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Add"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/milestones
      - {read: text, of: page}
      - restart: same data
      - goto: /admin/ticket/milestones
      - {read: text, of: page}
  - name: keep-admin-ticket-milestones/2
    level: T3
    kind: cicd
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/milestones/Spring
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Submit changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/milestones
      - {read: text, of: page}
      - restart: fresh data
      - actor: second
      - flow: sign in as admin
      - goto: /admin/ticket/milestones
      - {read: text, of: page}
  - name: keep-admin-ticket-priority/1
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/priority
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Add"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/priority
      - {read: text, of: page}
      - actor: second
      - flow: sign in as admin
      - goto: /admin/ticket/priority
      - {read: text, of: page}
  - name: keep-admin-ticket-priority/2
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/priority/blocker
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Submit changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/priority
      - {read: text, of: page}
      - actor: second
      - flow: sign in as admin
      - goto: /admin/ticket/priority
      - {read: text, of: page}
  - name: keep-admin-ticket-resolution/1
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/resolution
      - {fill: 'textbox "Name:"', text: Gossamer <b>&</b> "Café"}
      - click: button "Add"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/resolution
      - {read: text, of: page}
      - restart: same data
      - goto: /admin/ticket/resolution
      - {read: text, of: page}
  - name: keep-admin-ticket-versions/1
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/versions
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Add"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/versions
      - {read: text, of: page}
      - restart: same data
      - goto: /admin/ticket/versions
      - {read: text, of: page}
  - name: keep-admin-ticket-versions/2
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/versions/2.0
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Submit changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/versions
      - {read: text, of: page}
      - actor: second
      - flow: sign in as admin
      - goto: /admin/ticket/versions
      - {read: text, of: page}
  - name: keep-milestone/1
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /roadmap
      - click: button "Add new milestone"
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Add milestone"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /roadmap
      - {read: text, of: page}
      - restart: same data
      - goto: /roadmap
      - {read: text, of: page}
  - name: keep-milestone-spring/1
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /milestone/Spring
      - click: button "Edit milestone"
      - {fill: 'textbox "Description: You may use WikiFormatting here."', text: 'A note about Damson, to read again later.'}
      - click: button "Submit changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /milestone/Spring
      - {read: text, of: page}
      - restart: same data
      - goto: /milestone/Spring
      - {read: text, of: page}
  - name: keep-prefs/1
    level: T3
    kind: cicd
    steps:
      - flow: sign in as admin
      - goto: /prefs
      - {fill: 'textbox "Full name:"', text: Gossamer}
      - {fill: 'textbox "Email address:"', text: halcyon@example.com}
      - click: button "Save changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /prefs
      - {read: text, of: page}
      - restart: fresh data
      - actor: second
      - goto: /prefs
      - {read: text, of: page}
  - name: keep-prefs-advanced/1
    level: L3
    steps:
      - goto: /prefs/advanced
      - {fill: 'textbox "Session key:"', text: Larkspur}
      - click: button "Change"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /prefs/advanced
      - {read: value, of: 'textbox "Session key:"'}
      - restart: same data
      - goto: /prefs/advanced
      - {read: value, of: 'textbox "Session key:"'}
  - name: keep-report/1
    level: T3
    kind: cicd
    steps:
      - flow: sign in as admin
      - goto: /report
      - click: button "✎ Edit"
      - {fill: 'textbox "Title:"', text: Larkspur}
      - click: button "Save report"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /report
      - {read: text, of: page}
      - restart: fresh data
      - actor: second
      - goto: /report
      - {read: text, of: page}
  - name: keep-ticket/1
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /ticket/20
      - {fill: textbox "You may use WikiFormatting here.", text: 'A note about Larkspur, to read again later.'}
      - click: button "Submit changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /ticket/20
      - {read: text, of: page}
      - actor: second
      - goto: /ticket/20
      - {read: text, of: page}
  - name: keep-ticket/2
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /ticket/19
      - {fill: textbox "You may use WikiFormatting here.", text: Gossamer <b>&</b> "Café"}
      - click: button "Submit changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /ticket/19
      - {read: text, of: page}
      - actor: second
      - goto: /ticket/19
      - {read: text, of: page}
  - name: keep-wiki-export/1
    level: L3
    steps:
      - flow: sign in as admin
      - goto: '/wiki/Export?action=edit_comment&redirect_to=diff&version=1'
      - {fill: 'textbox "New comment:"', text: Gossamer <b>&</b> "Café"}
      - click: button "Submit changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: '/wiki/Export?action=edit_comment&redirect_to=diff&version=1'
      - {read: text, of: page}
      - restart: same data
      - goto: '/wiki/Export?action=edit_comment&redirect_to=diff&version=1'
      - {read: text, of: page}
  - name: keep-wiki-titleindex/1
    level: L3
    steps:
      - flow: sign in as admin
      - goto: '/wiki/TitleIndex?action=edit_comment&redirect_to=diff&version=1'
      - {fill: 'textbox "New comment:"', text: Larkspur}
      - click: button "Submit changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: '/wiki/TitleIndex?action=edit_comment&redirect_to=diff&version=1'
      - {read: text, of: page}
      - restart: same data
      - goto: '/wiki/TitleIndex?action=edit_comment&redirect_to=diff&version=1'
      - {read: text, of: page}
  - name: keep-wiki-wikistart/1
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /
      - click: button "Edit this page"
      - {fill: textbox number 3, text: 'A note about Larkspur, to read again later.'}
      - click: button "Submit changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /
      - {read: text, of: page}
      - actor: second
      - goto: /
      - {read: text, of: page}
  - name: look-admin/1
    viewport: phone
    steps:
      - goto: /login
      - {fill: 'textbox "Username:"', text: admin}
      - {fill: 'textbox "Password:"', text: trail-marker-42}
      - click: button "Login"
      - goto: /admin
      - checkpoint: page
  - name: look-admin/2
    steps:
      - flow: sign in as admin
      - goto: /admin
      - checkpoint: page
  - name: look-admin-general-perm/1
    steps:
      - flow: sign in as admin
      - goto: /admin/general/perm
      - checkpoint: page
  - name: look-admin-general-perm/2
    viewport: phone
    steps:
      - goto: /login
      - {fill: 'textbox "Username:"', text: admin}
      - {fill: 'textbox "Password:"', text: trail-marker-42}
      - click: button "Login"
      - goto: /admin/general/perm
      - checkpoint: page
  - name: look-admin-ticket-components/1
    viewport: phone
    steps:
      - goto: /login
      - {fill: 'textbox "Username:"', text: admin}
      - {fill: 'textbox "Password:"', text: trail-marker-42}
      - click: button "Login"
      - goto: /admin/ticket/components
      - checkpoint: page
  - name: look-admin-ticket-components/2
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/components
      - checkpoint: page
  - name: look-admin-ticket-milestones/1
    viewport: phone
    steps:
      - goto: /login
      - {fill: 'textbox "Username:"', text: admin}
      - {fill: 'textbox "Password:"', text: trail-marker-42}
      - click: button "Login"
      - goto: /admin/ticket/milestones
      - checkpoint: page
  - name: look-admin-ticket-milestones/2
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/milestones
      - checkpoint: page
  - name: look-admin-ticket-priority/1
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/priority
      - checkpoint: page
  - name: look-admin-ticket-priority/2
    viewport: phone
    steps:
      - goto: /login
      - {fill: 'textbox "Username:"', text: admin}
      - {fill: 'textbox "Password:"', text: trail-marker-42}
      - click: button "Login"
      - goto: /admin/ticket/priority
      - checkpoint: page
  - name: look-admin-ticket-resolution/1
    viewport: phone
    steps:
      - goto: /login
      - {fill: 'textbox "Username:"', text: admin}
      - {fill: 'textbox "Password:"', text: trail-marker-42}
      - click: button "Login"
      - goto: /admin/ticket/resolution
      - checkpoint: page
  - name: look-admin-ticket-resolution/2
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/resolution
      - checkpoint: page
  - name: look-admin-ticket-severity/1
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/severity
      - checkpoint: page
  - name: look-admin-ticket-severity/2
    viewport: phone
    steps:
      - goto: /login
      - {fill: 'textbox "Username:"', text: admin}
      - {fill: 'textbox "Password:"', text: trail-marker-42}
      - click: button "Login"
      - goto: /admin/ticket/severity
      - checkpoint: page
  - name: look-admin-ticket-type/1
    viewport: phone
    steps:
      - goto: /login
      - {fill: 'textbox "Username:"', text: admin}
      - {fill: 'textbox "Password:"', text: trail-marker-42}
      - click: button "Login"
      - goto: /admin/ticket/type
      - checkpoint: page
  - name: look-admin-ticket-type/2
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/type
      - checkpoint: page
  - name: look-admin-ticket-versions/1
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/versions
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
  - name: look-login/1
    viewport: phone
    steps:
      - goto: /login
      - checkpoint: page
  - name: look-login/2
    steps:
      - goto: /login
      - checkpoint: page
  - name: look-milestone-autumn/1
    steps:
      - goto: /milestone/Autumn
      - checkpoint: page
  - name: look-milestone-autumn/2
    viewport: phone
    steps:
      - goto: /milestone/Autumn
      - checkpoint: page
  - name: look-milestone-spring/1
    steps:
      - goto: /milestone/Spring
      - checkpoint: page
  - name: look-milestone-spring/2
    viewport: phone
    steps:
      - goto: /milestone/Spring
      - checkpoint: page
  - name: look-milestone-summer/1
    steps:
      - goto: /milestone/Summer
      - checkpoint: page
  - name: look-milestone-summer/2
    viewport: phone
    steps:
      - goto: /milestone/Summer
      - checkpoint: page
  - name: look-newticket/1
    steps:
      - flow: sign in as admin
      - goto: /newticket
      - checkpoint: page
  - name: look-newticket/2
    viewport: phone
    steps:
      - goto: /login
      - {fill: 'textbox "Username:"', text: admin}
      - {fill: 'textbox "Password:"', text: trail-marker-42}
      - click: button "Login"
      - goto: /newticket
      - checkpoint: page
  - name: look-prefs/1
    viewport: phone
    steps:
      - goto: /prefs
      - checkpoint: page
  - name: look-prefs/2
    steps:
      - goto: /prefs
      - checkpoint: page
  - name: look-prefs-localization/1
    steps:
      - goto: /prefs/localization
      - checkpoint: page
  - name: look-prefs-localization/2
    viewport: phone
    steps:
      - goto: /prefs/localization
      - checkpoint: page
  - name: look-prefs-notification/1
    steps:
      - goto: /prefs/notification
      - checkpoint: page
  - name: look-prefs-notification/2
    viewport: phone
    steps:
      - goto: /prefs/notification
      - checkpoint: page
  - name: look-prefs-userinterface/1
    steps:
      - goto: /prefs/userinterface
      - checkpoint: page
  - name: look-prefs-userinterface/2
    viewport: phone
    steps:
      - goto: /prefs/userinterface
      - checkpoint: page
  - name: look-query/1
    steps:
      - goto: '/query?group=status&milestone=Spring&status=accepted&status=assigned&status=new&status=reopened'
      - checkpoint: page
  - name: look-query/2
    viewport: phone
    steps:
      - goto: '/query?group=status&milestone=Spring&status=accepted&status=assigned&status=new&status=reopened'
      - checkpoint: page
  - name: look-report/1
    steps:
      - goto: /report
      - checkpoint: page
  - name: look-report/2
    viewport: phone
    steps:
      - goto: /report
      - checkpoint: page
  - name: look-roadmap/1
    steps:
      - goto: /roadmap
      - checkpoint: page
  - name: look-roadmap/2
    viewport: phone
    steps:
      - goto: /roadmap
      - checkpoint: page
  - name: look-search/1
    steps:
      - goto: /search
      - checkpoint: page
  - name: look-search/2
    viewport: phone
    steps:
      - goto: /search
      - checkpoint: page
  - name: look-ticket/1
    steps:
      - goto: /ticket/20
      - checkpoint: page
  - name: look-ticket/2
    viewport: phone
    steps:
      - goto: /ticket/20
      - checkpoint: page
  - name: look-timeline/1
    viewport: phone
    steps:
      - goto: /timeline
      - checkpoint: page
      - scroll: 720
      - checkpoint: page
  - name: look-timeline/2
    steps:
      - goto: /timeline
      - checkpoint: page
      - scroll: 720
      - checkpoint: page
  - name: look-wiki-export/1
    viewport: phone
    steps:
      - goto: /wiki/Export
      - checkpoint: page
  - name: look-wiki-export/2
    steps:
      - goto: /wiki/Export
      - checkpoint: page
  - name: look-wiki-maps/1
    steps:
      - goto: /wiki/Maps
      - checkpoint: page
  - name: look-wiki-maps/2
    viewport: phone
    steps:
      - goto: /wiki/Maps
      - checkpoint: page
  - name: look-wiki-planner/1
    steps:
      - goto: /wiki/Planner
      - checkpoint: page
  - name: look-wiki-planner/2
    viewport: phone
    steps:
      - goto: /wiki/Planner
      - checkpoint: page
  - name: look-wiki-recentchanges/1
    steps:
      - flow: sign in as admin
      - goto: /wiki/RecentChanges
      - checkpoint: page
  - name: look-wiki-recentchanges/2
    viewport: phone
    steps:
      - goto: /login
      - {fill: 'textbox "Username:"', text: admin}
      - {fill: 'textbox "Password:"', text: trail-marker-42}
      - click: button "Login"
      - goto: /wiki/RecentChanges
      - checkpoint: page
  - name: look-wiki-recording/1
    viewport: phone
    steps:
      - goto: /wiki/Recording
      - checkpoint: page
  - name: look-wiki-recording/2
    steps:
      - goto: /wiki/Recording
      - checkpoint: page
  - name: look-wiki-search/1
    viewport: phone
    steps:
      - goto: /wiki/Search
      - checkpoint: page
  - name: look-wiki-search/2
    steps:
      - goto: /wiki/Search
      - checkpoint: page
  - name: look-wiki-sync/1
    steps:
      - goto: /wiki/Sync
      - checkpoint: page
  - name: look-wiki-sync/2
    viewport: phone
    steps:
      - goto: /wiki/Sync
      - checkpoint: page
  - name: look-wiki-titleindex/1
    steps:
      - goto: /wiki/TitleIndex
      - checkpoint: page
  - name: look-wiki-titleindex/2
    viewport: phone
    steps:
      - goto: /wiki/TitleIndex
      - checkpoint: page
  - name: look-wiki-wikistart/1
    viewport: phone
    steps:
      - goto: '/wiki/WikiStart?action=history'
      - checkpoint: page
  - name: look-wiki-wikistart/2
    steps:
      - goto: '/wiki/WikiStart?action=history'
      - checkpoint: page
  - name: page-admin/1
    steps:
      - flow: sign in as admin
      - goto: /
      - click: link "Admin"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-admin-ticket-priority/1
    steps:
      - flow: sign in as admin
      - goto: /admin
      - click: link "Priorities"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-admin-ticket-resolution/1
    steps:
      - flow: sign in as admin
      - goto: /admin
      - click: link "Resolutions"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-admin-ticket-severity/1
    steps:
      - flow: sign in as admin
      - goto: /admin
      - click: link "Severities"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-admin-ticket-type/1
    steps:
      - flow: sign in as admin
      - goto: /admin
      - click: link "Ticket Types"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-admin-ticket-versions/1
    steps:
      - flow: sign in as admin
      - goto: /admin
      - click: link "Versions"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-home/1
    steps:
      - goto: /
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-home/2
    steps:
      - flow: sign in as admin
      - goto: /
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-login/1
    steps:
      - goto: /
      - click: link "Login"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-milestone-autumn/1
    steps:
      - goto: /roadmap
      - click: 'link "Milestone: Autumn"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-milestone-autumn/2
    steps:
      - flow: sign in as admin
      - goto: /roadmap
      - click: 'link "Milestone: Autumn"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-milestone-spring/1
    steps:
      - goto: /roadmap
      - click: 'link "Milestone: Spring"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-milestone-spring/2
    steps:
      - flow: sign in as admin
      - goto: /roadmap
      - click: 'link "Milestone: Spring"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-milestone-summer/1
    steps:
      - goto: /roadmap
      - click: 'link "Milestone: Summer"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-milestone-summer/2
    steps:
      - flow: sign in as admin
      - goto: /roadmap
      - click: 'link "Milestone: Summer"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-newticket/1
    steps:
      - flow: sign in as admin
      - goto: /
      - click: link "New Ticket"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-prefs/1
    steps:
      - goto: /
      - click: link "Preferences"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-prefs/2
    steps:
      - flow: sign in as admin
      - goto: /
      - click: link "Preferences"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-prefs-advanced/1
    steps:
      - goto: /prefs
      - click: link "Advanced"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-prefs-localization/1
    steps:
      - goto: /prefs
      - click: link "Localization"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-prefs-localization/2
    steps:
      - flow: sign in as admin
      - goto: /prefs
      - click: link "Localization"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-prefs-notification/1
    steps:
      - goto: /prefs
      - click: link "Notifications"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-prefs-notification/2
    steps:
      - flow: sign in as admin
      - goto: /prefs
      - click: link "Notifications"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-prefs-userinterface/1
    steps:
      - goto: /prefs
      - click: link "User Interface"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-prefs-userinterface/2
    steps:
      - flow: sign in as admin
      - goto: /prefs
      - click: link "User Interface"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-query/1
    steps:
      - goto: /roadmap
      - click: link "6/6 active"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-report/1
    steps:
      - goto: /
      - click: link "View Tickets"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-report/2
    steps:
      - goto: /report
      - click: 'link "{1} Active Tickets"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-roadmap/1
    steps:
      - flow: sign in as admin
      - goto: /
      - click: link "Roadmap"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-search/1
    steps:
      - goto: /
      - click: link "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-search/2
    steps:
      - flow: sign in as admin
      - goto: /
      - click: link "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-ticket/1
    steps:
      - goto: /timeline
      - click: 'link "13:30 Ticket #20 (Undo removes two points at once) closed"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-ticket/2
    steps:
      - goto: /timeline
      - click: 'link "12:30 Ticket #19 (Huts are missing from the results)"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-timeline/1
    steps:
      - goto: /
      - click: link "Timeline"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-timeline/2
    steps:
      - goto: /
      - click: link "4 weeks ago"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-wiki-export/1
    steps:
      - goto: /
      - click: link "Export"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-wiki-export/2
    steps:
      - goto: /timeline
      - click: 'link "09:30 Export created by tobias"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-wiki-maps/1
    steps:
      - goto: /
      - click: link "Maps"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-wiki-maps/2
    steps:
      - goto: /timeline
      - click: 'link "09:30 Maps created by priya"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-wiki-planner/1
    steps:
      - goto: /
      - click: link "Planner"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-wiki-planner/2
    steps:
      - goto: /timeline
      - click: 'link "09:30 Planner created by priya"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-wiki-recentchanges/1
    steps:
      - flow: sign in as admin
      - goto: /wiki/TitleIndex
      - click: link "Index by Date"
      - read: url
      - {read: text, of: page}
  - name: page-wiki-recording/1
    steps:
      - goto: /
      - click: link "Recording"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-wiki-recording/2
    steps:
      - goto: /timeline
      - click: 'link "09:30 Recording created by maren"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-wiki-search/1
    steps:
      - goto: /
      - click: link "Search" number 2
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-wiki-search/2
    steps:
      - goto: /timeline
      - click: 'link "09:30 Search created by priya"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-wiki-sync/1
    steps:
      - goto: /
      - click: link "Sync"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-wiki-sync/2
    steps:
      - goto: /timeline
      - click: 'link "09:30 Sync created by priya"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-wiki-titleindex/1
    steps:
      - goto: /
      - click: link "Index"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-wiki-titleindex/2
    steps:
      - goto: /timeline
      - click: 'link "12:00 TitleIndex created by trac"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-wiki-wikistart/1
    steps:
      - goto: /
      - click: link "History"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: press-query/1
    steps:
      - goto: '/query?group=status&milestone=Spring&status=accepted&status=assigned&status=new&status=reopened'
      - click: button "–"
      - {read: text, of: page}
      - checkpoint: page
  - name: press-query/2
    steps:
      - flow: sign in as admin
      - goto: '/query?group=status&milestone=Spring&status=accepted&status=assigned&status=new&status=reopened'
      - click: button "–"
      - {read: text, of: page}
      - checkpoint: page
  - name: press-query/3
    steps:
      - flow: sign in as member
      - goto: '/query?group=status&milestone=Spring&status=accepted&status=assigned&status=new&status=reopened'
      - click: button "–"
      - {read: text, of: page}
      - checkpoint: page
  - name: search-home/1
    steps:
      - goto: /
      - {fill: 'textbox "Search:"', text: Start}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-home/2
    steps:
      - flow: sign in as admin
      - goto: /
      - click: button "Edit this page"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-home/3
    steps:
      - flow: sign in as admin
      - goto: /
      - click: button "Attach file"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-home/4
    steps:
      - flow: sign in as admin
      - goto: /
      - click: button "Rename page"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-milestone-spring/1
    steps:
      - goto: /milestone/Spring
      - {select: combobox "Ticket status by", option: Reporter}
      - press: Enter
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-milestone-spring/2
    steps:
      - flow: sign in as admin
      - goto: /milestone/Spring
      - click: button "Edit milestone"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-milestone-spring/3
    steps:
      - flow: sign in as admin
      - goto: /milestone/Spring
      - click: button "Delete milestone"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-report/1
    steps:
      - goto: /report
      - click: checkbox "Show Descriptions"
      - press: Enter
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-report/2
    steps:
      - goto: /report/1
      - {fill: textbox "Max items per page", text: points}
      - click: button "Update"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-report/3
    steps:
      - flow: sign in as admin
      - goto: /report
      - click: button "– Delete"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-report/4
    steps:
      - flow: sign in as admin
      - goto: /report
      - click: button "✎ Edit"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-roadmap/1
    steps:
      - goto: /roadmap
      - click: checkbox "Show completed milestones"
      - click: button "Update"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-roadmap/2
    steps:
      - flow: sign in as admin
      - goto: /roadmap
      - click: button "Add new milestone"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-search/1
    steps:
      - goto: /search
      - {fill: textbox "Search", text: About}
      - click: button "Search" number 2
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-ticket/1
    steps:
      - flow: sign in as admin
      - goto: /ticket/20
      - click: button "↳ Reply"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-timeline/1
    steps:
      - goto: /timeline
      - {fill: textbox "View changes from", text: links}
      - click: button "Update"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-wiki-export/1
    steps:
      - flow: sign in as admin
      - goto: /wiki/Export
      - click: button "Attach file"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-wiki-export/2
    steps:
      - flow: sign in as admin
      - goto: /wiki/Export
      - click: button "Edit this page"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-wiki-export/3
    steps:
      - flow: sign in as admin
      - goto: /wiki/Export
      - click: button "Rename page"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-wiki-export/4
    steps:
      - flow: sign in as admin
      - goto: /wiki/Export
      - click: button "Delete this version"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-wiki-maps/1
    steps:
      - flow: sign in as admin
      - goto: /wiki/Maps
      - click: button "Edit this page"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-wiki-maps/2
    steps:
      - flow: sign in as admin
      - goto: /wiki/Maps
      - click: button "Attach file"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-wiki-maps/3
    steps:
      - flow: sign in as admin
      - goto: /wiki/Maps
      - click: button "Rename page"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-wiki-planner/1
    steps:
      - flow: sign in as admin
      - goto: /wiki/Planner
      - click: button "Attach file"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-wiki-planner/2
    steps:
      - flow: sign in as admin
      - goto: /wiki/Planner
      - click: button "Edit this page"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-wiki-planner/3
    steps:
      - flow: sign in as admin
      - goto: /wiki/Planner
      - click: button "Rename page"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-wiki-recording/1
    steps:
      - flow: sign in as admin
      - goto: /wiki/Recording
      - click: button "Edit this page"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-wiki-recording/2
    steps:
      - flow: sign in as admin
      - goto: /wiki/Recording
      - click: button "Attach file"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-wiki-recording/3
    steps:
      - flow: sign in as admin
      - goto: /wiki/Recording
      - click: button "Rename page"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-wiki-titleindex/1
    steps:
      - flow: sign in as admin
      - goto: /wiki/TitleIndex
      - click: button "Edit this page"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-wiki-titleindex/2
    steps:
      - flow: sign in as admin
      - goto: /wiki/TitleIndex
      - click: button "Attach file"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-wiki-titleindex/3
    steps:
      - flow: sign in as admin
      - goto: /wiki/TitleIndex
      - click: button "Delete this version"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-wiki-titleindex/4
    steps:
      - flow: sign in as admin
      - goto: /wiki/TitleIndex
      - click: button "Rename page"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: sign-in-login/1
    steps:
      - goto: /login
      - {fill: 'textbox "Username:"', text: admin}
      - {fill: 'textbox "Password:"', text: not-the-password}
      - click: button "Login"
      - read: url
      - {read: text, of: page}
  - name: sign-in-login/2
    level: T3
    kind: cicd
    steps:
      - flow: sign in as admin
      - restart: same data
      - goto: /
      - see: button "Logout"
      - {read: text, of: page}
  - name: sign-in-login/3
    steps:
      - flow: sign in as admin
      - goto: /
      - click: button "Logout"
      - {read: text, of: page}
      - goto: /
      - read: url
      - {read: text, of: page}
  - name: store-admin/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Apply changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin
      - {read: value, of: 'textbox "Name:"'}
  - name: store-admin-general-basics/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/general/basics
      - {fill: 'textbox "URL:"', text: 'https://example.com/gossamer'}
      - {select: 'combobox "Default timezone:"', option: 'GMT -4:00'}
      - {select: 'combobox "Default date format:"', option: ISO 8601 format}
      - click: button "Apply changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/general/basics
      - {read: value, of: 'textbox "URL:"'}
  - name: store-admin-general-basics/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Apply changes"
      - {fill: 'textbox "Name:"', text: Sorrel}
      - click: button "Apply changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin
      - {read: value, of: 'textbox "Name:"'}
  - name: store-admin-general-basics/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/general/basics
      - {fill: 'textbox "URL:"', text: 'https://example.com/gossamer'}
      - {select: 'combobox "Default timezone:"', option: 'GMT -4:00'}
      - {select: 'combobox "Default date format:"', option: ISO 8601 format}
      - click: button "Apply changes"
      - {fill: 'textbox "Name:"', text: Damson <b>&</b> "Café"}
      - click: button "Apply changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/general/basics
      - {read: value, of: 'textbox "Name:"'}
  - name: store-admin-general-basics/4
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Apply changes"
      - {fill: 'textbox "Name:"', text: Sorrel}
      - click: button "Apply changes"
      - {fill: 'textbox "Name:"', text: Marzipan}
      - click: button "Apply changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin
      - {read: value, of: 'textbox "Name:"'}
  - name: store-admin-general-basics/5
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/general/basics
      - {fill: 'textbox "URL:"', text: 'https://example.com/gossamer'}
      - {select: 'combobox "Default timezone:"', option: 'GMT -4:00'}
      - {select: 'combobox "Default date format:"', option: ISO 8601 format}
      - click: button "Apply changes"
      - {fill: 'textbox "Name:"', text: Damson <b>&</b> "Café"}
      - click: button "Apply changes"
      - {fill: 'textbox "Name:"', text: Kestrel <b>&</b> "Café"}
      - click: button "Apply changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/general/basics
      - {read: value, of: 'textbox "Name:"'}
  - name: store-admin-general-perm/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/general/perm
      - {fill: 'textbox "Subject:"', text: Larkspur}
      - click: button "Add"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/general/perm
      - {read: text, of: page}
  - name: store-admin-general-perm/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/general/perm
      - {fill: 'textbox "Subject:"', text: Quillon <b>&</b> "Café"}
      - click: button "Add"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/general/perm
      - {read: text, of: page}
  - name: store-admin-general-perm/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/general/perm
      - {fill: 'textbox "Subject:" in group "Add Subject to Group:"', text: Quillon}
      - {fill: 'textbox "Group:"', text: Marzipan}
      - click: 'button "Add" in group "Add Subject to Group:"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/general/perm
      - {read: text, of: page}
  - name: store-admin-general-perm/4
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/general/perm
      - click: checkbox "TRAC_ADMIN"
      - press: Enter
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/general/perm
      - {read: text, of: page}
  - name: store-admin-general-perm/5
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/general/perm
      - {fill: 'textbox "Subject:"', text: Larkspur}
      - click: button "Add"
      - {fill: 'textbox "Subject:"', text: Juniper}
      - click: button "Add"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/general/perm
      - {read: text, of: page}
  - name: store-admin-general-perm/6
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/general/perm
      - {fill: 'textbox "Subject:"', text: Larkspur}
      - click: button "Add"
      - {fill: 'textbox "Subject:" in group "Add Subject to Group:"', text: Juniper}
      - click: 'button "Add" in group "Add Subject to Group:"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/general/perm
      - {read: text, of: page}
  - name: store-admin-ticket-components/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/components
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Add"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/components
      - {read: text, of: page}
  - name: store-admin-ticket-components/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/components/Export
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Submit changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/components
      - {read: text, of: page}
  - name: store-admin-ticket-components/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/components
      - {fill: 'textbox "Name:"', text: Quillon}
      - {fill: 'textbox "Owner:"', text: Marzipan}
      - click: button "Add"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/components
      - {read: text, of: page}
  - name: store-admin-ticket-components/4
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/components/Maps
      - {fill: 'textbox "Description: You may use WikiFormatting here."', text: 'A note about Gossamer, to read again later.'}
      - click: button "Submit changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/components/Maps
      - {read: value, of: 'textbox "Description: You may use WikiFormatting here."'}
  - name: store-admin-ticket-components/5
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/components
      - click: button "Apply changes"
      - {fill: 'textbox "Name:"', text: Juniper}
      - click: button "Add"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/components
      - {read: text, of: page}
  - name: store-admin-ticket-components/6
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/components
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Add"
      - {fill: 'textbox "Name:"', text: Topaz}
      - {fill: 'textbox "Owner:"', text: Umber}
      - click: button "Add"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/components
      - {read: text, of: page}
  - name: store-admin-ticket-components/7
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/components
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Add"
      - click: radio in row with "Export"
      - click: button "Apply changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/components
      - {read: text, of: page}
  - name: store-admin-ticket-milestones/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/milestones
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Add"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/milestones
      - {read: text, of: page}
  - name: store-admin-ticket-milestones/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/milestones/Spring
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Submit changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/milestones
      - {read: text, of: page}
  - name: store-admin-ticket-milestones/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/milestones
      - {fill: 'textbox "Name:"', text: Quillon}
      - {fill: 'textbox "Due:"', text: '2026-02-14'}
      - click: button "Add"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/milestones
      - {read: text, of: page}
  - name: store-admin-ticket-milestones/4
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/milestones
      - click: radio in row with "Spring"
      - click: radio number 2
      - click: button "Apply changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/milestones
      - {read: checked, of: radio in row with "Spring"}
  - name: store-admin-ticket-milestones/5
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/milestones/Summer
      - {fill: 'textbox "Description: You may use WikiFormatting here."', text: 'A note about Gossamer, to read again later.'}
      - click: button "Submit changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/milestones/Summer
      - {read: value, of: 'textbox "Description: You may use WikiFormatting here."'}
  - name: store-admin-ticket-milestones/6
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/milestones
      - click: button "Apply changes"
      - {fill: 'textbox "Name:"', text: Juniper}
      - click: button "Add"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/milestones
      - {read: text, of: page}
  - name: store-admin-ticket-milestones/7
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/milestones
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Add"
      - {fill: 'textbox "Name:"', text: Topaz}
      - {fill: 'textbox "Due:"', text: '2026-02-12'}
      - click: button "Add"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/milestones
      - {read: text, of: page}
  - name: store-admin-ticket-priority/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/priority
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Add"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/priority
      - {read: text, of: page}
  - name: store-admin-ticket-priority/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/priority
      - click: button "Clear default"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/priority
      - {read: checked, of: radio in row with "major"}
  - name: store-admin-ticket-priority/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/priority/blocker
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Submit changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/priority
      - {read: text, of: page}
  - name: store-admin-ticket-priority/4
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/priority/critical
      - {fill: 'textbox "Description: You may use WikiFormatting here."', text: 'A note about Gossamer, to read again later.'}
      - click: button "Submit changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/priority/critical
      - {read: value, of: 'textbox "Description: You may use WikiFormatting here."'}
  - name: store-admin-ticket-priority/5
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/priority
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Add"
      - {fill: 'textbox "Name:"', text: Marzipan}
      - click: button "Add"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/priority
      - {read: text, of: page}
  - name: store-admin-ticket-priority/6
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/priority
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Add"
      - click: button "Clear default"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/priority
      - {read: text, of: page}
  - name: store-admin-ticket-resolution/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/resolution
      - {fill: 'textbox "Name:"', text: Gossamer <b>&</b> "Café"}
      - click: button "Add"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/resolution
      - {read: text, of: page}
  - name: store-admin-ticket-resolution/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/resolution
      - click: checkbox "Toggle group"
      - click: button "Clear default"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/resolution
      - {read: checked, of: radio in row with "fixed"}
  - name: store-admin-ticket-versions/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/versions
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Add"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/versions
      - {read: text, of: page}
  - name: store-admin-ticket-versions/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/versions/2.0
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Submit changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/versions
      - {read: text, of: page}
  - name: store-admin-ticket-versions/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/versions
      - click: radio
      - click: button "Apply changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/versions
      - {read: checked, of: radio}
  - name: store-admin-ticket-versions/4
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/versions
      - {fill: 'textbox "Name:"', text: Quillon <b>&</b> "Café"}
      - click: button "Add"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/versions
      - {read: text, of: page}
  - name: store-admin-ticket-versions/5
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/versions
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Add"
      - {fill: 'textbox "Name:"', text: Juniper}
      - click: button "Add"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/versions
      - {read: text, of: page}
  - name: store-admin-ticket-versions/6
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /admin/ticket/versions/2.0
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Submit changes"
      - {fill: 'textbox "Name:"', text: Topaz <b>&</b> "Café"}
      - click: button "Add"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /admin/ticket/versions
      - {read: text, of: page}
  - name: store-milestone/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /roadmap
      - click: button "Add new milestone"
      - {fill: 'textbox "Name:"', text: Larkspur}
      - click: button "Add milestone"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /roadmap
      - {read: text, of: page}
  - name: store-milestone/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /roadmap
      - click: button "Add new milestone"
      - {fill: 'textbox "Name:"', text: Quillon}
      - {fill: 'textbox "Description: You may use WikiFormatting here."', text: 'A note about Marzipan, to read again later.'}
      - click: button "Add milestone"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /roadmap
      - {read: text, of: page}
  - name: store-milestone-spring/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /milestone/Spring
      - click: button "Edit milestone"
      - {fill: 'textbox "Name:"', text: Cinder}
      - click: button "Submit changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /milestone/Spring
      - {read: text, of: page}
  - name: store-milestone-spring/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /milestone/Spring
      - click: button "Delete milestone"
      - click: button "Delete milestone"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /milestone/Spring
      - {read: text, of: page}
  - name: store-milestone-spring/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /milestone/Spring
      - click: button "Edit milestone"
      - {fill: 'textbox "Description: You may use WikiFormatting here."', text: 'A note about Damson, to read again later.'}
      - click: button "Submit changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /milestone/Spring
      - {read: text, of: page}
  - name: store-milestone-spring/4
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /milestone/Spring
      - click: button "Delete milestone"
      - {select: combobox "Retarget associated tickets to milestone", option: Summer}
      - click: button "Delete milestone"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /milestone/Spring
      - {read: text, of: page}
  - name: store-newticket/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /newticket
      - {fill: 'textbox "Summary:"', text: Larkspur}
      - click: button "Create ticket"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - browser: reload
      - {read: text, of: page}
  - name: store-newticket/2
    level: L2
    steps:
      - flow: sign in as member
      - goto: /newticket
      - {fill: 'textbox "Summary:"', text: Larkspur}
      - click: button "Create ticket"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - browser: reload
      - {read: text, of: page}
  - name: store-newticket/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /newticket
      - {fill: 'textbox "Summary:"', text: Quillon}
      - {fill: 'textbox "Description: You may use WikiFormatting here."', text: 'A note about Marzipan, to read again later.'}
      - {select: 'combobox "Milestone:"', option: Spring}
      - {select: 'combobox "Version:"', option: '2.0'}
      - {fill: 'textbox "Keywords:"', text: Fennec}
      - {fill: 'textbox "Cc:"', text: Vellum}
      - click: button "Create ticket"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - browser: reload
      - {read: text, of: page}
  - name: store-newticket/4
    level: L2
    steps:
      - flow: sign in as member
      - goto: /newticket
      - {fill: 'textbox "Summary:"', text: Quillon}
      - {fill: 'textbox "Description: You may use WikiFormatting here."', text: 'A note about Marzipan, to read again later.'}
      - {select: 'combobox "Milestone:"', option: Spring}
      - {select: 'combobox "Version:"', option: '2.0'}
      - {fill: 'textbox "Keywords:"', text: Fennec}
      - click: button "Create ticket"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - browser: reload
      - {read: text, of: page}
  - name: store-prefs/1
    level: L2
    steps:
      - goto: /prefs
      - {fill: 'textbox "Full name:"', text: Larkspur}
      - click: button "Save changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /prefs
      - {read: value, of: 'textbox "Full name:"'}
  - name: store-prefs/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /prefs
      - {fill: 'textbox "Full name:"', text: Gossamer}
      - {fill: 'textbox "Email address:"', text: halcyon@example.com}
      - click: button "Save changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /prefs
      - {read: text, of: page}
  - name: store-prefs/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /prefs
      - {fill: 'textbox "Full name:"', text: Gossamer}
      - {fill: 'textbox "Email address:"', text: halcyon@example.com}
      - click: button "Save changes"
      - {fill: 'textbox "Full name:"', text: Cinder}
      - click: button "Save changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /prefs
      - {read: text, of: page}
  - name: store-prefs/4
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /prefs
      - {fill: 'textbox "Full name:"', text: Gossamer}
      - {fill: 'textbox "Email address:"', text: halcyon@example.com}
      - click: button "Save changes"
      - {fill: 'textbox "Full name:"', text: Damson <b>&</b> "Café"}
      - click: button "Save changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /prefs
      - {read: text, of: page}
  - name: store-prefs/5
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /prefs
      - {fill: 'textbox "Full name:"', text: Gossamer}
      - {fill: 'textbox "Email address:"', text: halcyon@example.com}
      - click: button "Save changes"
      - {fill: 'textbox "Full name:"', text: Cinder}
      - click: button "Save changes"
      - {fill: 'textbox "Full name:"', text: Marzipan}
      - click: button "Save changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /prefs
      - {read: text, of: page}
  - name: store-prefs/6
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /prefs
      - {fill: 'textbox "Full name:"', text: Gossamer}
      - {fill: 'textbox "Email address:"', text: halcyon@example.com}
      - click: button "Save changes"
      - {fill: 'textbox "Full name:"', text: Damson <b>&</b> "Café"}
      - click: button "Save changes"
      - {fill: 'textbox "Full name:"', text: Kestrel <b>&</b> "Café"}
      - click: button "Save changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /prefs
      - {read: text, of: page}
  - name: store-prefs-advanced/1
    level: L2
    steps:
      - goto: /prefs/advanced
      - {fill: 'textbox "Session key:"', text: Larkspur}
      - click: button "Change"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /prefs/advanced
      - {read: value, of: 'textbox "Session key:"'}
  - name: store-prefs-localization/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /prefs/localization
      - {select: 'combobox "Time zone:"', option: 'GMT -6:00'}
      - {select: 'combobox "Date format:"', option: ISO 8601 format}
      - {select: 'combobox "Time format:"', option: Absolute format}
      - click: button "Save changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /prefs/localization
      - {read: value, of: 'combobox "Time zone:"'}
  - name: store-prefs-localization/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /prefs/localization
      - {select: 'combobox "Time zone:"', option: 'GMT -6:00'}
      - {select: 'combobox "Date format:"', option: ISO 8601 format}
      - {select: 'combobox "Time format:"', option: Absolute format}
      - click: button "Save changes"
      - {select: 'combobox "Time zone:"', option: 'GMT +9:00'}
      - click: button "Save changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /prefs/localization
      - {read: value, of: 'combobox "Time zone:"'}
  - name: store-prefs-localization/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /prefs/localization
      - {select: 'combobox "Time zone:"', option: 'GMT -6:00'}
      - {select: 'combobox "Date format:"', option: ISO 8601 format}
      - {select: 'combobox "Time format:"', option: Absolute format}
      - click: button "Save changes"
      - {select: 'combobox "Time zone:"', option: 'GMT +9:00'}
      - click: button "Save changes"
      - {select: 'combobox "Time zone:"', option: 'GMT -5:00'}
      - click: button "Save changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /prefs/localization
      - {read: value, of: 'combobox "Time zone:"'}
  - name: store-prefs-userinterface/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /prefs/userinterface
      - {fill: 'textbox "Auto preview timeout:"', text: Gossamer}
      - {select: 'combobox "Default handler:"', option: TimelineModule}
      - click: button "Save changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /prefs/userinterface
      - {read: value, of: 'combobox "Default handler:"'}
  - name: store-prefs-userinterface/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /prefs/userinterface
      - {fill: 'textbox "Auto preview timeout:"', text: Gossamer}
      - {select: 'combobox "Default handler:"', option: TimelineModule}
      - click: button "Save changes"
      - {fill: 'textbox "Auto preview timeout:"', text: Cinder}
      - click: button "Save changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /prefs/userinterface
      - {read: value, of: 'combobox "Default handler:"'}
  - name: store-prefs-userinterface/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /prefs/userinterface
      - {fill: 'textbox "Auto preview timeout:"', text: Gossamer}
      - {select: 'combobox "Default handler:"', option: TimelineModule}
      - click: button "Save changes"
      - {fill: 'textbox "Auto preview timeout:"', text: Damson <b>&</b> "Café"}
      - click: button "Save changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /prefs/userinterface
      - {read: value, of: 'combobox "Default handler:"'}
  - name: store-prefs-userinterface/4
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /prefs/userinterface
      - {fill: 'textbox "Auto preview timeout:"', text: Gossamer}
      - {select: 'combobox "Default handler:"', option: TimelineModule}
      - click: button "Save changes"
      - {fill: 'textbox "Auto preview timeout:"', text: Cinder}
      - click: button "Save changes"
      - {fill: 'textbox "Auto preview timeout:"', text: Marzipan}
      - click: button "Save changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /prefs/userinterface
      - {read: value, of: 'combobox "Default handler:"'}
  - name: store-prefs-userinterface/5
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /prefs/userinterface
      - {fill: 'textbox "Auto preview timeout:"', text: Gossamer}
      - {select: 'combobox "Default handler:"', option: TimelineModule}
      - click: button "Save changes"
      - {fill: 'textbox "Auto preview timeout:"', text: Damson <b>&</b> "Café"}
      - click: button "Save changes"
      - {fill: 'textbox "Auto preview timeout:"', text: Kestrel <b>&</b> "Café"}
      - click: button "Save changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /prefs/userinterface
      - {read: value, of: 'combobox "Default handler:"'}
  - name: store-query/1
    level: L2
    steps:
      - goto: /query
      - {select: combobox "And", option: Priority}
      - {select: combobox "Or", option: Reporter}
      - {select: combobox "Group results by", option: Milestone}
      - click: button "Update"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /report
      - {read: text, of: page}
  - name: store-query/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/query?resolution=fixed&status=closed'
      - {select: combobox "And", option: Priority}
      - {select: combobox "Or", option: Reporter}
      - {select: combobox "Group results by", option: Milestone}
      - click: button "Update"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /ticket/20
      - {read: text, of: page}
  - name: store-query/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /query
      - {select: combobox in row with "Owner", option: ends with}
      - {select: combobox "And", option: Reporter}
      - {select: combobox "Or", option: Resolution}
      - {select: combobox "Group results by", option: Owner}
      - click: button "Update"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /report
      - {read: text, of: page}
  - name: store-query/4
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/query?resolution=fixed&status=closed'
      - {select: combobox "And", option: Priority}
      - {select: combobox "Or", option: Reporter}
      - {select: combobox "Group results by", option: Milestone}
      - click: button "Update"
      - {fill: textbox number 6, text: Larkspur}
      - click: button "Update"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /ticket/20
      - {read: text, of: page}
  - name: store-query/5
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /query
      - {select: combobox in row with "Owner", option: ends with}
      - {select: combobox "And", option: Reporter}
      - {select: combobox "Or", option: Resolution}
      - {select: combobox "Group results by", option: Owner}
      - click: button "Update"
      - {fill: textbox number 5, text: Quillon}
      - {select: combobox "And", option: Created}
      - {select: combobox "Or", option: Description}
      - click: button "Update"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /report
      - {read: text, of: page}
  - name: store-report/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /report
      - click: button "– Delete"
      - click: button "Delete report"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /report
      - {read: text, of: page}
  - name: store-report/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /report
      - click: button "✎ Edit"
      - {fill: 'textbox "Title:"', text: Larkspur}
      - click: button "Save report"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /report
      - {read: text, of: page}
  - name: store-report/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /report
      - click: button "– Delete"
      - click: button "Cancel"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /report
      - {read: text, of: page}
  - name: store-report/4
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /report
      - click: button "Create new report"
      - {fill: 'textbox "Title:"', text: Gossamer}
      - {fill: 'textbox "Description: You may use WikiFormatting here."', text: 'A note about Halcyon, to read again later.'}
      - {fill: 'textbox "Query: Can be either SQL or, if starting with query: , a"', text: 'A note about Kestrel, to read again later.'}
      - click: button "Save report"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /report
      - {read: text, of: page}
  - name: store-ticket/1
    level: L2
    steps:
      - goto: /ticket/20
      - click: radio "Newest first"
      - press: Enter
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /ticket/20
      - {read: checked, of: radio "Oldest first"}
  - name: store-ticket/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /ticket/20
      - {fill: textbox "You may use WikiFormatting here.", text: 'A note about Larkspur, to read again later.'}
      - click: button "Submit changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /ticket/20
      - {read: text, of: page}
  - name: store-ticket/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /ticket/19
      - {fill: textbox "You may use WikiFormatting here.", text: Gossamer <b>&</b> "Café"}
      - click: button "Submit changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /ticket/19
      - {read: text, of: page}
  - name: store-wiki-export/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/wiki/Export?action=edit_comment&redirect_to=diff&version=1'
      - {fill: 'textbox "New comment:"', text: Gossamer <b>&</b> "Café"}
      - click: button "Submit changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: '/wiki/Export?action=edit_comment&redirect_to=diff&version=1'
      - {read: text, of: page}
  - name: store-wiki-export/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /wiki/Export
      - click: button "Delete this version"
      - click: button "Delete this version"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /wiki/Export
      - {read: text, of: page}
  - name: store-wiki-maps/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /wiki/Maps
      - click: button "Delete this version"
      - click: button "Delete this version"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /wiki/Maps
      - {read: text, of: page}
  - name: store-wiki-planner/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /wiki/Planner
      - click: button "Delete this version"
      - click: button "Delete this version"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /wiki/Planner
      - {read: text, of: page}
  - name: store-wiki-recording/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /wiki/Recording
      - click: button "Delete this version"
      - click: button "Delete this version"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /wiki/Recording
      - {read: text, of: page}
  - name: store-wiki-titleindex/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/wiki/TitleIndex?action=edit_comment&redirect_to=diff&version=1'
      - {fill: 'textbox "New comment:"', text: Larkspur}
      - click: button "Submit changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: '/wiki/TitleIndex?action=edit_comment&redirect_to=diff&version=1'
      - {read: text, of: page}
  - name: store-wiki-titleindex/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /wiki/TitleIndex
      - click: button "Delete this version"
      - click: button "Delete this version"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /wiki/TitleIndex
      - {read: text, of: page}
  - name: store-wiki-titleindex/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /wiki/TitleIndex
      - click: button "Edit this page"
      - {fill: 'textbox "Comment about this change (optional):"', text: Gossamer}
      - click: button "Submit changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /wiki/TitleIndex
      - {read: text, of: page}
  - name: store-wiki-titleindex/4
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /wiki/TitleIndex
      - click: button "Rename page"
      - {fill: 'textbox "New name:"', text: Gossamer <b>&</b> "Café"}
      - click: button "Rename page"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /wiki/TitleIndex
      - {read: text, of: page}
  - name: store-wiki-wikistart/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /
      - click: button "Edit this page"
      - {fill: textbox number 3, text: 'A note about Larkspur, to read again later.'}
      - click: button "Submit changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /
      - {read: text, of: page}
  - name: store-wiki-wikistart/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /
      - click: button "Rename page"
      - {fill: 'textbox "New name:"', text: Larkspur}
      - click: button "Rename page"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /
      - {read: text, of: page}
  - name: store-wiki-wikistart/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /
      - click: button "Delete this version"
      - click: button "Delete this version"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /
      - {read: text, of: page}

# Dropped:
#   keep at /prefs: its last page does not show what it should
#   look at /prefs/advanced: its look varies in step 2
#   sign-in at /login: its last page does not show what it should
#   look at /prefs/advanced: its look varies in step 2

# Not reached:
#   visitor: /query?group=status&milestone=Spring&status=accepted&status=assigned&status=new&status=reopened: the field 'Toggle group' is in no form
#   visitor: /query?group=status&milestone=Spring&status=accepted&status=assigned&status=new&status=reopened: the field 'Select ticket #6 for modification' is in no form
#   visitor: /report?format=sql&id=1: it answers 500
#   visitor: /wiki/Export?version=0: it answers 404
#   visitor: /wiki/Maps?version=0: it answers 404
#   visitor: /report?format=sql&id=2: it answers 500
#   visitor: /wiki/Planner?version=0: it answers 404
#   visitor: /wiki/Recording?version=0: it answers 404
#   visitor: /wiki/Search?version=0: it answers 404
#   visitor: /wiki/Sync?version=0: it answers 404
#   visitor: /report?format=sql&id=3: it answers 500
#   visitor: /wiki/WikiStart?version=0: it answers 404
#   visitor: /report?format=sql&id=4: it answers 500
#   visitor: /query?component&desc&group&milestone&order, and 15 more with its path: past the limit on pages or time
#   admin: /query?group=status&milestone=Spring&status=accepted&status=assigned&status=new&status=reopened: the field 'Toggle group' is in no form
#   admin: /query?group=status&milestone=Spring&status=accepted&status=assigned&status=new&status=reopened: the field 'Select ticket #6 for modification' is in no form
#   admin: /report?format=sql&id=1: it answers 500
#   admin: /login?referer=%2Froadmap%3Fformat%3Dics%26user%3Dadmin: it answers 500
#   admin: /report?format=sql&id=2: it answers 500
#   admin: /query?component&group&milestone, and 17 more with its path: past the limit on pages or time
#   admin: /wiki/WikiStart?action&redirect_to&version: past the limit on pages or time
#   member: /query?group=status&milestone=Spring&status=accepted&status=assigned&status=new&status=reopened: the field 'Toggle group' is in no form
#   member: /query?group=status&milestone=Spring&status=accepted&status=assigned&status=new&status=reopened: the field 'Select ticket #6 for modification' is in no form
#   member: /report?format=sql&id=1: it answers 500
#   member: /login?referer=%2Froadmap%3Fformat%3Dics%26user%3Dmaren: it answers 500
#   member: /report?format=sql&id=2: it answers 500
#   member: /report?format=sql&id=3: it answers 500
#   member: /report?format=sql&id=4: it answers 500
#   member: /query?component&desc&group&milestone&order, and 16 more with its path: past the limit on pages or time
#   /attachment/wiki/TitleIndex/: the form sent by button named 'Cancel': no try changed a page that was read back
#   /milestone/Autumn: the form sent by button named 'Attach file': past the limit on cases or time
#   /milestone/Autumn: the form sent by button named 'Delete milestone': past the limit on cases or time
#   /milestone/Autumn: the form sent by button named 'Edit milestone': past the limit on cases or time
#   /milestone/Cinder: the form sent by button named 'Attach file': past the limit on cases or time
#   /milestone/Cinder: the form sent by button named 'Delete milestone': past the limit on cases or time
#   /milestone/Cinder: the form sent by button named 'Edit milestone': past the limit on cases or time
#   /milestone/Larkspur: the form sent by button named 'Attach file': past the limit on cases or time
#   /milestone/Larkspur: the form sent by button named 'Delete milestone': past the limit on cases or time
#   /milestone/Larkspur: the form sent by button named 'Edit milestone': past the limit on cases or time
#   /milestone/Quillon: the form sent by button named 'Attach file': past the limit on cases or time
#   /milestone/Quillon: the form sent by button named 'Delete milestone': past the limit on cases or time
#   /milestone/Quillon: the form sent by button named 'Edit milestone': past the limit on cases or time
#   /milestone/Spring: the form sent by button named 'Attach file': past the limit on cases or time
#   /milestone/Summer: the form sent by button named 'Attach file': past the limit on cases or time
#   /milestone/Summer: the form sent by button named 'Delete milestone': past the limit on cases or time
#   /milestone/Summer: the form sent by button named 'Edit milestone': past the limit on cases or time
#   /prefs/notification: the form sent by button named 'Add': no try changed a page that was read back
#   /query: the form sent by button named 'Save query': past the limit on cases or time
#   /query: the form sent by button named 'Update': no try changed a page that was read back
#   /report/*: the form sent by button named 'Copy report': past the limit on cases or time
#   /report/*: the form sent by button named 'Delete report': past the limit on cases or time
#   /report/*: the form sent by button named 'Edit report': past the limit on cases or time
#   /report: the form sent by button named 'x Clear': no button named 'x Clear'
#   /wiki/Export: the form sent by button named 'Create this page': past the limit on cases or time
#   /wiki/Export: the form sent by button named 'Delete version 1': past the limit on cases or time
#   /wiki/Gossamer%*%*Cb%*E%*%*C/b%*E%*%*Caf%C*%A*%*: the form sent by button named 'Attach file': past the limit on cases or time
#   /wiki/Gossamer%*%*Cb%*E%*%*C/b%*E%*%*Caf%C*%A*%*: the form sent by button named 'Delete this version': past the limit on cases or time
#   /wiki/Gossamer%*%*Cb%*E%*%*C/b%*E%*%*Caf%C*%A*%*: the form sent by button named 'Edit this page': past the limit on cases or time
#   /wiki/Gossamer%*%*Cb%*E%*%*C/b%*E%*%*Caf%C*%A*%*: the form sent by button named 'Rename page': past the limit on cases or time
#   /wiki/Larkspur: the form sent by button named 'Attach file': past the limit on cases or time
#   /wiki/Larkspur: the form sent by button named 'Delete this version': past the limit on cases or time
#   /wiki/Larkspur: the form sent by button named 'Edit this page': past the limit on cases or time
#   /wiki/Larkspur: the form sent by button named 'Rename page': past the limit on cases or time
#   /wiki/Maps: the form sent by button named 'Create this page': past the limit on cases or time
#   /wiki/Maps: the form sent by button named 'Delete version 1': past the limit on cases or time
#   /wiki/Planner: the form sent by button named 'Create this page': past the limit on cases or time
#   /wiki/Planner: the form sent by button named 'Delete version 1': past the limit on cases or time
#   /wiki/RecentChanges: the form sent by button named 'Create this page': past the limit on cases or time
#   /wiki/Recording: the form sent by button named 'Create this page': past the limit on cases or time
#   /wiki/Recording: the form sent by button named 'Delete version 1': past the limit on cases or time
#   /wiki/Search: the form sent by button named 'Attach file': past the limit on cases or time
#   /wiki/Search: the form sent by button named 'Create this page': past the limit on cases or time
#   /wiki/Search: the form sent by button named 'Delete this version': past the limit on cases or time
#   /wiki/Search: the form sent by button named 'Delete version 1': past the limit on cases or time
#   /wiki/Search: the form sent by button named 'Edit this page': past the limit on cases or time
#   /wiki/Search: the form sent by button named 'Rename page': past the limit on cases or time
#   /wiki/Sync: the form sent by button named 'Attach file': past the limit on cases or time
#   /wiki/Sync: the form sent by button named 'Create this page': past the limit on cases or time
#   /wiki/Sync: the form sent by button named 'Delete this version': past the limit on cases or time
#   /wiki/Sync: the form sent by button named 'Delete version 1': past the limit on cases or time
#   /wiki/Sync: the form sent by button named 'Edit this page': past the limit on cases or time
#   /wiki/Sync: the form sent by button named 'Rename page': past the limit on cases or time
#   /wiki/TitleIndex: the form sent by button named 'Create this page': past the limit on cases or time
#   /wiki/TitleIndex: the form sent by button named 'Delete version 1': past the limit on cases or time
#   /wiki/TitleIndex: the form sent by button named 'Update': no try changed a page that was read back
#   /wiki/WikiStart: the form sent by button named 'Create this page': past the limit on cases or time
#   /wiki/WikiStart: the form sent by button named 'Delete page': past the limit on cases or time
#   /wiki/WikiStart: the form sent by button named 'Delete version 2': past the limit on cases or time
#   /wiki/WikiStart: the form sent by button named 'Revert to this version': past the limit on cases or time
