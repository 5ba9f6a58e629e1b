version: 1
flows:
  sign in as admin:
    - goto: /
    - {fill: textbox number 3, text: admin}
    - {fill: textbox number 4, text: trail-marker-42}
    - click: button "Login"
    - see: link "Logout"
  sign in as member:
    - goto: /
    - {fill: textbox number 3, text: maren}
    - {fill: textbox number 4, text: trail-marker-42}
    - click: button "Login"
    - see: link "Logout"
cases:
  - name: form-issue/1
    steps:
      - flow: sign in as admin
      - goto: '/issue?@template=item&@note=Copy%20of%20issue%2018&assignedto=&keyword=1&priority=critical&status=chatting&title=Print%20a%20route%20on%20one%20page&nosy=6%2C7&superseder='
      - {fill: textbox in row with "Superseder", text: '2'}
      - {upload: button in row with "File", name: Halcyon.txt, content: QWJvdXQgSGFsY3lvbi4K}
      - click: button "Submit New Entry"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-issue/2
    steps:
      - flow: sign in as admin
      - goto: '/issue?@template=item&@note=Copy%20of%20issue%207&assignedto=tobias&keyword=2&priority=critical&status=in-progress&title=Offline%20areas%20cannot%20be%20renamed&nosy=4%2C5&superseder='
      - {fill: textbox in row with "Title", text: Wisteria <b>&</b> "Café"}
      - click: button "Submit New Entry"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-issue/3
    steps:
      - flow: sign in as admin
      - goto: '/issue?@template=item&@note=Copy%20of%20issue%201&assignedto=hana&keyword=2&priority=urgent&status=need-eg&title=Map%20tiles%20stay%20blank%20after%20waking%20the%20phone&nosy=3%2C7&superseder='
      - click: button "Submit New Entry"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-issue/4
    steps:
      - flow: sign in as admin
      - goto: '/issue?@template=item&@note=Copy%20of%20issue%208&assignedto=tobias&keyword=4&priority=urgent&status=done-cbb&title=Battery%20drains%20while%20paused&nosy=4%2C6%2C7&superseder='
      - {fill: textbox in row with "Title", text: Vellum}
      - click: button "Submit New Entry"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-issue/5
    steps:
      - flow: sign in as admin
      - goto: '/issue?@template=item&@note=Copy%20of%20issue%2016&assignedto=tobias&keyword=6&priority=bug&status=unread&title=Shared%20links%20expire%20too%20soon&nosy=4%2C5%2C7&superseder='
      - {fill: textbox in row with "Title", text: Sorrel}
      - {select: combobox in row with "Priority", option: critical}
      - click: button "Submit New Entry"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-issue/6
    steps:
      - flow: sign in as admin
      - goto: '/issue?@template=item&@note=Copy%20of%20issue%2018&assignedto=&keyword=1&priority=critical&status=chatting&title=Print%20a%20route%20on%20one%20page&nosy=6%2C7&superseder='
      - {fill: textbox in row with "Title", text: Kestrel <b>&</b> "Café"}
      - click: button "Submit New Entry"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-issue/7
    steps:
      - flow: sign in as admin
      - goto: '/issue?@template=item&@note=Copy%20of%20issue%2016&assignedto=tobias&keyword=6&priority=bug&status=unread&title=Shared%20links%20expire%20too%20soon&nosy=4%2C5%2C7&superseder='
      - {fill: textbox in row with "Title", text: Umber}
      - {fill: textbox in row with "Superseder", text: '2'}
      - click: button "Submit New Entry"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-issue/8
    steps:
      - flow: sign in as admin
      - goto: '/issue?@template=item&@note=Copy%20of%20issue%208&assignedto=tobias&keyword=4&priority=urgent&status=done-cbb&title=Battery%20drains%20while%20paused&nosy=4%2C6%2C7&superseder='
      - {fill: textbox in row with "Title", text: Halcyon}
      - {fill: textbox in row with "Superseder", text: '2'}
      - click: button "Submit New Entry"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-issue/9
    steps:
      - flow: sign in as admin
      - goto: '/issue?@template=item&@note=Copy%20of%20issue%207&assignedto=tobias&keyword=2&priority=critical&status=in-progress&title=Offline%20areas%20cannot%20be%20renamed&nosy=4%2C5&superseder='
      - {fill: textbox in row with "Title", text: Zephyr}
      - {select: combobox in row with "Priority", option: '- no selection -'}
      - click: button "Submit New Entry"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-issue/10
    steps:
      - flow: sign in as admin
      - goto: '/issue?@template=item&@note=Copy%20of%20issue%201&assignedto=hana&keyword=2&priority=urgent&status=need-eg&title=Map%20tiles%20stay%20blank%20after%20waking%20the%20phone&nosy=3%2C7&superseder='
      - {fill: textbox in row with "Title", text: Marzipan}
      - {fill: textbox in row with "Superseder", text: '2'}
      - click: button "Submit New Entry"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-issue/11
    steps:
      - flow: sign in as admin
      - goto: '/issue?@template=item&@note=Copy%20of%20issue%207&assignedto=tobias&keyword=2&priority=critical&status=in-progress&title=Offline%20areas%20cannot%20be%20renamed&nosy=4%2C5&superseder='
      - {fill: textbox in row with "Title", text: Cinder}
      - {fill: textbox in row with "Superseder", text: '2'}
      - click: button "Submit New Entry"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-issue/12
    steps:
      - flow: sign in as admin
      - goto: '/issue?@template=item&@note=Copy%20of%20issue%2018&assignedto=&keyword=1&priority=critical&status=chatting&title=Print%20a%20route%20on%20one%20page&nosy=6%2C7&superseder='
      - {fill: textbox in row with "Title", text: Sorrel}
      - {fill: textbox in row with "Superseder", text: '2'}
      - click: button "Submit New Entry"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-keyword/1
    steps:
      - flow: sign in as admin
      - goto: '/keyword?@template=item'
      - click: button "Submit New Entry"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-keyword/2
    steps:
      - flow: sign in as admin
      - goto: /keyword1
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-keyword/3
    steps:
      - flow: sign in as member
      - goto: '/keyword?@template=item'
      - {fill: textbox in row with "Continue adding keywords.", text: Maps}
      - click: button "Submit New Entry"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-keyword/4
    steps:
      - flow: sign in as admin
      - goto: /keyword2
      - {fill: textbox in main, text: Maps}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-keyword/5
    steps:
      - flow: sign in as admin
      - goto: /keyword3
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-keyword/6
    steps:
      - flow: sign in as admin
      - goto: /keyword4
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-query/1
    steps:
      - flow: sign in as admin
      - goto: '/query?@template=edit'
      - click: button "Save Selection"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-query/2
    steps:
      - flow: sign in as admin
      - goto: /query
      - {fill: textbox in main, text: 'A note about Umber, to read again later.'}
      - click: button "Edit Items"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-user/1
    steps:
      - goto: '/user?@template=register'
      - {fill: textbox in row with "Name", text: Larkspur}
      - click: button "Register"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-user/2
    steps:
      - goto: '/user?@template=forgotten'
      - click: button "Request password reset"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-user/3
    steps:
      - flow: sign in as admin
      - goto: /user
      - click: button "retire"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-user/4
    steps:
      - flow: sign in as admin
      - goto: '/user?@template=item'
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Submit New Entry"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-user/5
    steps:
      - goto: '/user?@template=forgotten'
      - {fill: 'textbox in row with "Email Address:"', text: larkspur@example.com}
      - {fill: 'textbox in row with "Username:"', text: quillon}
      - click: button "Request password reset"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-user/6
    steps:
      - flow: sign in as admin
      - goto: '/user?@template=item'
      - {fill: textbox "Name", text: Quillon}
      - {fill: textbox "Login Name", text: marzipan}
      - {fill: textbox "Login Password Confirm Password", text: Tall-heron-4821}
      - {fill: textbox number 6, text: Tall-heron-4821}
      - {fill: textbox "Phone", text: +1 415 555 0127}
      - {fill: textbox "Organisation", text: Vellum}
      - {fill: textbox "Timezone", text: UTC}
      - {fill: textbox "E-mail address", text: gossamer@example.com}
      - {fill: textbox "Alternate E-mail addresses One address per line", text: halcyon@example.com}
      - click: button "Submit New Entry"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-user/7
    steps:
      - flow: sign in as admin
      - goto: /user4
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-user/8
    steps:
      - flow: sign in as member
      - goto: /user3
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-user/9
    steps:
      - flow: sign in as admin
      - goto: /user6
      - {fill: textbox "Name", text: Yarrow}
      - {fill: textbox "Login Name", text: 'zephyr ?/'}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-user/10
    steps:
      - flow: sign in as member
      - goto: /user3
      - {fill: textbox "Name", text: Halcyon}
      - {fill: textbox "Login Name", text: 'kestrel ?/'}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-user/11
    steps:
      - flow: sign in as admin
      - goto: /user2
      - {fill: textbox "Name", text: Umber <b>&</b> "Café"}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-user/12
    steps:
      - flow: sign in as admin
      - goto: /user5
      - {fill: textbox "Name", text: Nimbus}
      - {fill: textbox "Login Name", text: 'paprika ?/'}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-user/13
    steps:
      - flow: sign in as admin
      - goto: /user4
      - {fill: textbox "Name", text: Obsidian}
      - {fill: textbox "Login Name", text: 'fennec ?/'}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-user/14
    steps:
      - flow: sign in as admin
      - goto: /user3
      - {fill: textbox "Name", text: Eider}
      - {fill: textbox "Login Name", text: 'flint ?/'}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: form-user/15
    steps:
      - flow: sign in as admin
      - goto: /user1
      - {fill: textbox "Name", text: Kestrel}
      - {fill: textbox "Login Name", text: 'nimbus ?/'}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: http-file/1
    level: T1
    kind: http
    steps:
      - {request: /file, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-home/1
    level: T1
    kind: http
    steps:
      - {request: '/home?@template=classlist', compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-home/2
    level: T1
    kind: http
    steps:
      - {request: /, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-issue/1
    level: T1
    kind: http
    steps:
      - {request: '/issue?@action=export_csv&@columns=id,activity,title,creator,assignedto,status&@sort=-activity&@group=priority&@filter=status&@pagesize=50&@startwith=0&status=-1,1,2,3,4,5,6,7', compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-issue/2
    level: T1
    kind: http
    steps:
      - {request: '/issue?@sort=-activity&@group=priority&@filter=status&@columns=id%2Cactivity%2Ctitle%2Ccreator%2Cassignedto%2Cstatus&@search_text=&status=-1%2C1%2C2%2C3%2C4%2C5%2C6%2C7&@dispname=Show%20All&@pagesize=50&@startwith=0&assignedto=-1', compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-issue/3
    level: T1
    kind: http
    steps:
      - {request: /issue12, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-keyword/1
    level: T1
    kind: http
    steps:
      - {request: '/keyword?@template=item', compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-keyword/2
    level: T1
    kind: http
    steps:
      - {request: /keyword6, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-msg/1
    level: T1
    kind: http
    steps:
      - {request: /msg, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-msg/2
    level: T1
    kind: http
    steps:
      - {request: /msg17, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-priority/1
    level: T1
    kind: http
    steps:
      - {request: /priority, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-query/1
    level: T1
    kind: http
    steps:
      - {request: '/query?@template=edit', compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-status/1
    level: T1
    kind: http
    steps:
      - {request: /status, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-user/1
    level: T1
    kind: http
    steps:
      - {request: '/user?@template=forgotten', compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-user/2
    level: T1
    kind: http
    steps:
      - {request: /user3, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: keep-issue/1
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /issue18
      - {fill: textbox in row with "Title", text: Larkspur}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue18
      - {read: text, of: main}
      - restart: same data
      - goto: /issue18
      - {read: text, of: main}
  - name: keep-issue/2
    level: T3
    kind: cicd
    steps:
      - flow: sign in as admin
      - goto: /issue7
      - {fill: textbox in row with "Superseder", text: '2'}
      - {fill: textbox in row with "Change Note", text: 'A note about Halcyon, to read again later.'}
      - {upload: button in row with "File", name: Kestrel.txt, content: QWJvdXQgS2VzdHJlbC4K}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue7
      - {read: text, of: main}
      - restart: fresh data
      - actor: second
      - goto: /issue7
      - {read: text, of: page}
  - name: keep-issue/3
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /issue1
      - {fill: textbox in row with "Title", text: Yarrow <b>&</b> "Café"}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue1
      - {read: text, of: main}
      - actor: second
      - goto: /issue1
      - {read: text, of: main}
  - name: keep-issue/4
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /issue16
      - {fill: textbox in row with "Title", text: Juniper}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue16
      - {read: text, of: main}
      - actor: second
      - goto: /issue16
      - {read: text, of: main}
  - name: keep-issue/5
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /issue17
      - {fill: textbox in row with "Title", text: Topaz}
      - {select: combobox in row with "Priority", option: urgent}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue17
      - {read: text, of: main}
      - actor: second
      - goto: /issue17
      - {read: text, of: main}
  - name: keep-issue/6
    level: T3
    kind: cicd
    steps:
      - flow: sign in as admin
      - goto: /issue18
      - {fill: textbox in row with "Superseder", text: '2'}
      - {fill: textbox in row with "Change Note", text: 'A note about Marzipan, to read again later.'}
      - {upload: button in row with "File", name: Tamarisk.txt, content: QWJvdXQgVGFtYXJpc2suCg==}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue18
      - {read: text, of: main}
      - restart: fresh data
      - actor: second
      - goto: /issue18
      - {read: text, of: page}
  - name: keep-issue/7
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /issue7
      - {fill: textbox in row with "Title", text: Nimbus <b>&</b> "Café"}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue7
      - {read: text, of: main}
      - actor: second
      - goto: /issue7
      - {read: text, of: main}
  - name: keep-issue/8
    level: T3
    kind: cicd
    steps:
      - flow: sign in as admin
      - goto: /issue8
      - {fill: textbox in row with "Title", text: Larkspur}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue8
      - {read: text, of: main}
      - restart: fresh data
      - actor: second
      - goto: /issue8
      - {read: text, of: page}
  - name: keep-issue/9
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /issue17
      - {fill: textbox in row with "Title", text: Wisteria}
      - {fill: textbox in row with "Superseder", text: '2'}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue17
      - {read: text, of: main}
      - restart: same data
      - goto: /issue17
      - {read: text, of: main}
  - name: keep-issue/10
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /issue18
      - {fill: textbox in row with "Title", text: Obsidian <b>&</b> "Café"}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue18
      - {read: text, of: main}
      - restart: same data
      - goto: /issue18
      - {read: text, of: main}
  - name: keep-issue/11
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /issue1
      - {fill: textbox in row with "Title", text: Zephyr}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue1
      - {read: text, of: main}
      - restart: same data
      - goto: /issue1
      - {read: text, of: main}
  - name: keep-issue/12
    level: T3
    kind: cicd
    steps:
      - flow: sign in as admin
      - goto: /issue8
      - {fill: textbox in row with "Title", text: Quillon}
      - {select: combobox in row with "Priority", option: feature}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue8
      - {read: text, of: main}
      - restart: fresh data
      - actor: second
      - goto: /issue8
      - {read: text, of: page}
  - name: keep-issue/13
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /issue16
      - {fill: textbox in row with "Title", text: Kestrel}
      - {fill: textbox in row with "Superseder", text: '2'}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue16
      - {read: text, of: main}
      - restart: same data
      - goto: /issue16
      - {read: text, of: main}
  - name: keep-issue/14
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /issue17
      - {fill: textbox in row with "Title", text: Zephyr}
      - {select: combobox number 5, option: done-cbb}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue17
      - {read: text, of: main}
      - restart: same data
      - goto: /issue17
      - {read: text, of: main}
  - name: keep-issue/15
    level: T3
    kind: cicd
    steps:
      - flow: sign in as admin
      - goto: /issue7
      - {fill: textbox in row with "Title", text: Paprika}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue7
      - {read: text, of: main}
      - restart: fresh data
      - actor: second
      - goto: /issue7
      - {read: text, of: page}
  - name: keep-issue/16
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /issue1
      - {fill: textbox in row with "Title", text: Bramble}
      - {select: combobox in row with "Priority", option: critical}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue1
      - {read: text, of: main}
      - actor: second
      - goto: /issue1
      - {read: text, of: main}
  - name: keep-issue/17
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /issue8
      - {fill: textbox in row with "Title", text: Tamarisk}
      - {fill: textbox in row with "Superseder", text: '2'}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue8
      - {read: text, of: main}
      - actor: second
      - goto: /issue8
      - {read: text, of: main}
  - name: keep-user/1
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /user1
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user1
      - {read: text, of: main}
      - actor: second
      - flow: sign in as admin
      - goto: /user1
      - {read: text, of: main}
  - name: keep-user/2
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /user2
      - {fill: textbox "Name", text: Gossamer}
      - {fill: textbox "Login Password Confirm Password", text: Tall-heron-4821}
      - {fill: textbox number 6, text: Tall-heron-4821}
      - {fill: textbox "Phone", text: +1 415 555 0125}
      - {fill: textbox "Organisation", text: Paprika}
      - {fill: textbox "Timezone", text: UTC}
      - {fill: textbox "E-mail address", text: sorrel@example.com}
      - {fill: textbox "Alternate E-mail addresses One address per line", text: topaz@example.com}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user2
      - {read: text, of: main}
      - restart: same data
      - goto: /user2
      - {read: text, of: main}
  - name: keep-user/3
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /user3
      - {fill: textbox "Name", text: Cinder <b>&</b> "Café"}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user3
      - {read: text, of: main}
      - restart: same data
      - goto: /user3
      - {read: text, of: main}
  - name: keep-user/4
    level: L3
    steps:
      - flow: sign in as member
      - goto: /user3
      - {fill: textbox "Name", text: Juniper <b>&</b> "Café"}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user3
      - {read: text, of: main}
      - restart: same data
      - goto: /user3
      - {read: text, of: main}
  - name: keep-user/5
    level: T3
    kind: cicd
    steps:
      - flow: sign in as admin
      - goto: /user5
      - {fill: textbox "Name", text: Kestrel}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user5
      - {read: text, of: main}
      - restart: fresh data
      - actor: second
      - goto: /user5
      - {read: text, of: page}
  - name: keep-user/6
    level: L3
    steps:
      - flow: sign in as member
      - goto: /user3
      - {fill: textbox "Name", text: Gossamer}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user3
      - {read: text, of: main}
      - restart: same data
      - goto: /user3
      - {read: text, of: main}
  - name: keep-user/7
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /user1
      - {fill: textbox "Name", text: Quillon}
      - {fill: textbox "Login Password Confirm Password", text: Tall-heron-4821}
      - {fill: textbox number 6, text: Tall-heron-4821}
      - {fill: textbox "Phone", text: +1 415 555 0126}
      - {fill: textbox "Organisation", text: Fennec}
      - {fill: textbox "Timezone", text: UTC}
      - {fill: textbox "Alternate E-mail addresses One address per line", text: juniper@example.com}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user1
      - {read: text, of: main}
      - restart: same data
      - goto: /user1
      - {read: text, of: main}
  - name: keep-user/8
    level: L3
    steps:
      - flow: sign in as member
      - goto: /user3
      - {fill: textbox "Name", text: Rhubarb}
      - {fill: textbox "Phone", text: call me}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user3
      - {read: text, of: main}
      - restart: same data
      - goto: /user3
      - {read: text, of: main}
  - name: keep-user/9
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /user4
      - {fill: textbox "Name", text: Tamarisk}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user4
      - {read: text, of: main}
      - restart: same data
      - goto: /user4
      - {read: text, of: main}
  - name: keep-user/10
    level: L3
    steps:
      - flow: sign in as member
      - goto: /user3
      - {fill: textbox "Name", text: Zephyr}
      - {fill: textbox "Organisation", text: Bramble}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user3
      - {read: text, of: main}
      - restart: same data
      - goto: /user3
      - {read: text, of: main}
  - name: keep-user/11
    level: T3
    kind: cicd
    steps:
      - flow: sign in as member
      - goto: /user3
      - {fill: textbox "Name", text: Cinder}
      - {fill: textbox "Alternate E-mail addresses One address per line", text: damson.example}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user3
      - {read: text, of: main}
      - restart: fresh data
      - actor: second
      - goto: /user3
      - {read: text, of: page}
  - name: keep-user/12
    level: L3
    steps:
      - flow: sign in as admin
      - goto: /user1
      - {fill: textbox "Name", text: Gossamer <b>&</b> "Café"}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user1
      - {read: text, of: main}
      - actor: second
      - flow: sign in as admin
      - goto: /user1
      - {read: text, of: main}
  - name: look-file/1
    steps:
      - flow: sign in as admin
      - goto: /file
      - checkpoint: page
  - name: look-file/2
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /file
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
  - name: look-home/3
    steps:
      - flow: sign in as admin
      - goto: '/?%40ok_message=Welcome+admin%21'
      - checkpoint: page
  - name: look-home/4
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: '/?%40ok_message=Welcome+admin%21'
      - checkpoint: page
  - name: look-home/5
    steps:
      - flow: sign in as admin
      - goto: '/home?@template=classlist'
      - checkpoint: page
      - scroll: 720
      - checkpoint: page
  - name: look-home/6
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: '/home?@template=classlist'
      - checkpoint: page
      - scroll: 720
      - checkpoint: page
  - name: look-home/7
    steps:
      - flow: sign in as admin
      - goto: /
      - checkpoint: page
  - name: look-home/8
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /
      - checkpoint: page
  - name: look-home/9
    steps:
      - flow: sign in as member
      - goto: '/?%40ok_message=Welcome+maren%21'
      - checkpoint: page
  - name: look-home/10
    viewport: phone
    steps:
      - flow: sign in as member
      - goto: '/?%40ok_message=Welcome+maren%21'
      - checkpoint: page
  - name: look-issue/1
    steps:
      - goto: '/issue?@sort=-activity&@group=priority&@filter=status%2Cassignedto&@columns=id%2Cactivity%2Ctitle%2Ccreator%2Cstatus&@search_text=&status=-1%2C1%2C2%2C3%2C4%2C5%2C6%2C7&assignedto=-1&@dispname=Show%20Unassigned&@pagesize=50&@startwith=0'
      - checkpoint: page
  - name: look-issue/2
    viewport: phone
    steps:
      - goto: '/issue?@sort=-activity&@group=priority&@filter=status%2Cassignedto&@columns=id%2Cactivity%2Ctitle%2Ccreator%2Cstatus&@search_text=&status=-1%2C1%2C2%2C3%2C4%2C5%2C6%2C7&assignedto=-1&@dispname=Show%20Unassigned&@pagesize=50&@startwith=0'
      - checkpoint: page
  - name: look-issue/3
    steps:
      - goto: /issue18
      - checkpoint: page
  - name: look-issue/4
    viewport: phone
    steps:
      - goto: /issue18
      - checkpoint: page
  - name: look-issue/5
    steps:
      - goto: '/issue?@template=search'
      - checkpoint: page
  - name: look-issue/6
    viewport: phone
    steps:
      - goto: '/issue?@template=search'
      - checkpoint: page
  - name: look-issue/7
    steps:
      - goto: /issue7
      - checkpoint: page
  - name: look-issue/8
    viewport: phone
    steps:
      - goto: /issue7
      - checkpoint: page
  - name: look-issue/9
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: '/issue?@template=item'
      - checkpoint: page
  - name: look-issue/10
    steps:
      - flow: sign in as admin
      - goto: '/issue?@template=item'
      - checkpoint: page
  - name: look-issue/11
    steps:
      - flow: sign in as admin
      - goto: '/issue?@sort=-activity&@group=priority&@filter=status%2Cassignedto&@columns=id%2Cactivity%2Ctitle%2Ccreator%2Cstatus&@search_text=&status=-1%2C1%2C2%2C3%2C4%2C5%2C6%2C7&assignedto=-1&@dispname=Show%20Unassigned&@pagesize=50&@startwith=0'
      - checkpoint: page
  - name: look-issue/12
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: '/issue?@sort=-activity&@group=priority&@filter=status%2Cassignedto&@columns=id%2Cactivity%2Ctitle%2Ccreator%2Cstatus&@search_text=&status=-1%2C1%2C2%2C3%2C4%2C5%2C6%2C7&assignedto=-1&@dispname=Show%20Unassigned&@pagesize=50&@startwith=0'
      - checkpoint: page
  - name: look-issue/13
    steps:
      - flow: sign in as admin
      - goto: '/issue?@startwith=0&@template=help&properties=id,title&property=superseder&form=itemSynopsis&type=checkbox&@sort=title&@pagesize=50'
      - checkpoint: page
  - name: look-issue/14
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: '/issue?@startwith=0&@template=help&properties=id,title&property=superseder&form=itemSynopsis&type=checkbox&@sort=title&@pagesize=50'
      - checkpoint: page
  - name: look-issue/15
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /issue
      - checkpoint: page
      - scroll: 720
      - checkpoint: page
  - name: look-issue/16
    steps:
      - flow: sign in as admin
      - goto: /issue
      - checkpoint: page
      - scroll: 720
      - checkpoint: page
  - name: look-keyword/1
    steps:
      - flow: sign in as admin
      - goto: '/keyword?@template=item'
      - checkpoint: page
  - name: look-keyword/2
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: '/keyword?@template=item'
      - checkpoint: page
  - name: look-keyword/3
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /keyword1
      - checkpoint: page
  - name: look-keyword/4
    steps:
      - flow: sign in as admin
      - goto: /keyword1
      - checkpoint: page
  - name: look-keyword/5
    steps:
      - flow: sign in as admin
      - goto: '/keyword?@startwith=0&@template=help&properties=name&property=keyword&form=itemSynopsis&type=checkbox&@sort=name&@pagesize=50'
      - checkpoint: page
  - name: look-keyword/6
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: '/keyword?@startwith=0&@template=help&properties=name&property=keyword&form=itemSynopsis&type=checkbox&@sort=name&@pagesize=50'
      - checkpoint: page
  - name: look-keyword/7
    steps:
      - flow: sign in as admin
      - goto: /keyword
      - checkpoint: page
  - name: look-keyword/8
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /keyword
      - checkpoint: page
  - name: look-msg/1
    viewport: phone
    steps:
      - goto: /msg27
      - checkpoint: page
  - name: look-msg/2
    steps:
      - goto: /msg27
      - checkpoint: page
  - name: look-msg/3
    viewport: phone
    steps:
      - goto: /msg26
      - checkpoint: page
  - name: look-msg/4
    steps:
      - goto: /msg26
      - checkpoint: page
  - name: look-msg/5
    steps:
      - flow: sign in as admin
      - goto: /msg
      - checkpoint: page
      - scroll: 720
      - checkpoint: page
  - name: look-msg/6
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /msg
      - checkpoint: page
      - scroll: 720
      - checkpoint: page
  - name: look-priority/1
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /priority
      - checkpoint: page
  - name: look-priority/2
    steps:
      - flow: sign in as admin
      - goto: /priority
      - checkpoint: page
  - name: look-query/1
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: '/query?@template=edit'
      - checkpoint: page
  - name: look-query/2
    steps:
      - flow: sign in as admin
      - goto: '/query?@template=edit'
      - checkpoint: page
  - name: look-query/3
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /query
      - checkpoint: page
  - name: look-query/4
    steps:
      - flow: sign in as admin
      - goto: /query
      - checkpoint: page
  - name: look-status/1
    steps:
      - flow: sign in as admin
      - goto: /status
      - checkpoint: page
  - name: look-status/2
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /status
      - checkpoint: page
  - name: look-user/1
    viewport: phone
    steps:
      - goto: '/user?@template=register'
      - checkpoint: page
  - name: look-user/2
    steps:
      - goto: '/user?@template=register'
      - checkpoint: page
  - name: look-user/3
    viewport: phone
    steps:
      - goto: /user6
      - checkpoint: page
  - name: look-user/4
    steps:
      - goto: /user6
      - checkpoint: page
  - name: look-user/5
    steps:
      - goto: '/user?@template=forgotten'
      - checkpoint: page
  - name: look-user/6
    viewport: phone
    steps:
      - goto: '/user?@template=forgotten'
      - checkpoint: page
  - name: look-user/7
    steps:
      - flow: sign in as admin
      - goto: /user
      - checkpoint: page
  - name: look-user/8
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /user
      - checkpoint: page
  - name: look-user/9
    viewport: phone
    steps:
      - flow: sign in as admin
      - goto: /user1
      - checkpoint: page
  - name: look-user/10
    steps:
      - flow: sign in as admin
      - goto: /user1
      - checkpoint: page
  - name: look-user/13
    steps:
      - flow: sign in as member
      - goto: /user
      - checkpoint: page
  - name: look-user/14
    viewport: phone
    steps:
      - flow: sign in as member
      - goto: /user
      - checkpoint: page
  - name: page-file/1
    steps:
      - flow: sign in as admin
      - goto: '/home?@template=classlist'
      - click: link "File"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-home/1
    steps:
      - goto: /
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-home/2
    steps:
      - flow: sign in as admin
      - goto: '/?%40ok_message=Welcome+admin%21'
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-home/3
    steps:
      - flow: sign in as admin
      - goto: '/?%40ok_message=Welcome+admin%21'
      - click: link "Class List"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-home/4
    steps:
      - flow: sign in as member
      - goto: '/?%40ok_message=Welcome+maren%21'
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-issue/1
    steps:
      - goto: /
      - click: link "Show Unassigned"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-issue/2
    steps:
      - goto: /
      - click: link "Print a route on one page"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-issue/3
    steps:
      - goto: /
      - click: link "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-issue/4
    steps:
      - goto: /
      - click: link "Offline areas cannot be renamed"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-issue/5
    steps:
      - goto: /
      - click: link "Map tiles stay blank after waking the phone"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-issue/6
    steps:
      - goto: /
      - click: link "Battery drains while paused"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-issue/7
    steps:
      - goto: /
      - click: link "Shared links expire too soon"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-issue/8
    steps:
      - goto: /
      - click: link "Pace is wrong for the first minute"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-issue/9
    steps:
      - goto: /
      - click: link "Undo removes two points at once"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-issue/10
    steps:
      - goto: /
      - click: link "Export drops the last waypoint"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-issue/11
    steps:
      - goto: /
      - click: link "Distance jumps in tunnels"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-issue/12
    steps:
      - goto: /
      - click: link "Add a dark style for the map"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-issue/13
    steps:
      - goto: /
      - click: link "Recent searches cannot be cleared"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-issue/14
    steps:
      - goto: /
      - click: link "Show sunrise and sunset on the route page"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-issue/15
    steps:
      - goto: /
      - click: link "Sync runs twice on a slow connection"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-issue/16
    steps:
      - goto: /
      - click: link "Elevation chart ignores the choice of feet"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-issue/17
    steps:
      - goto: /
      - click: link "Search finds no place with an accent"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-issue/18
    steps:
      - goto: /
      - click: link "Photos lose their order after import"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-issue/19
    steps:
      - goto: /
      - click: link "Huts are missing from the results"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-issue/20
    steps:
      - goto: /
      - click: link "Let a route be reversed"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-issue/21
    steps:
      - goto: /
      - click: link "Compass points the wrong way on tablets"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-issue/22
    steps:
      - goto: /
      - click: link "Sign-in forgets the email after an error"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-issue/23
    steps:
      - flow: sign in as admin
      - goto: '/?%40ok_message=Welcome+admin%21'
      - click: link "Create New"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-keyword/1
    steps:
      - flow: sign in as admin
      - goto: '/?%40ok_message=Welcome+admin%21'
      - click: link "Create New" number 2
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-keyword/2
    steps:
      - flow: sign in as admin
      - goto: '/issue?@template=item'
      - click: link "(list)" in row with "Assigned To"
      - read: url
      - {read: text, of: page}
  - name: page-keyword/3
    steps:
      - flow: sign in as admin
      - goto: '/home?@template=classlist'
      - click: link "Keyword"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-msg/1
    steps:
      - goto: /issue18
      - click: link "msg27 (view)"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-msg/2
    steps:
      - goto: /issue18
      - click: link "msg26 (view)"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-msg/3
    steps:
      - goto: /issue7
      - click: link "msg10 (view)"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-msg/4
    steps:
      - goto: /issue1
      - click: link "msg1 (view)"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-msg/5
    steps:
      - goto: /issue8
      - click: link "msg12 (view)"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-msg/6
    steps:
      - goto: /issue8
      - click: link "msg11 (view)"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-msg/7
    steps:
      - goto: /issue16
      - click: link "msg24 (view)"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-msg/8
    steps:
      - goto: /issue16
      - click: link "msg23 (view)"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-msg/9
    steps:
      - goto: /issue17
      - click: link "msg25 (view)"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-msg/10
    steps:
      - goto: /issue20
      - click: link "msg30 (view)"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-msg/11
    steps:
      - goto: /issue20
      - click: link "msg29 (view)"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-msg/12
    steps:
      - goto: /issue2
      - click: link "msg3 (view)"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-msg/13
    steps:
      - goto: /issue2
      - click: link "msg2 (view)"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-msg/14
    steps:
      - goto: /issue13
      - click: link "msg19 (view)"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-msg/15
    steps:
      - goto: /issue14
      - click: link "msg21 (view)"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-msg/16
    steps:
      - goto: /issue14
      - click: link "msg20 (view)"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-msg/17
    steps:
      - goto: /issue15
      - click: link "msg22 (view)"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-msg/18
    steps:
      - goto: /issue3
      - click: link "msg4 (view)"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-msg/19
    steps:
      - goto: /issue4
      - click: link "msg6 (view)"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-msg/20
    steps:
      - goto: /issue4
      - click: link "msg5 (view)"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-msg/21
    steps:
      - goto: /issue5
      - click: link "msg7 (view)"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-msg/22
    steps:
      - goto: /issue6
      - click: link "msg9 (view)"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-priority/1
    steps:
      - flow: sign in as admin
      - goto: '/home?@template=classlist'
      - click: link "Priority"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-query/1
    steps:
      - flow: sign in as admin
      - goto: '/home?@template=classlist'
      - click: link "Query"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-status/1
    steps:
      - flow: sign in as admin
      - goto: '/home?@template=classlist'
      - click: link "Status"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-user/1
    steps:
      - goto: /
      - click: link "Register"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-user/2
    steps:
      - goto: /msg27
      - click: link "diego"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-user/3
    steps:
      - goto: /
      - click: 'link "Lost your login?"'
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-user/4
    steps:
      - flow: sign in as admin
      - goto: '/?%40ok_message=Welcome+admin%21'
      - click: link "User List"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-user/5
    steps:
      - flow: sign in as admin
      - goto: '/?%40ok_message=Welcome+admin%21'
      - click: link "Your Details"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-user/6
    steps:
      - flow: sign in as admin
      - goto: '/issue?@template=item'
      - click: link "(list)" number 2
      - read: url
      - {read: text, of: page}
  - name: page-user/7
    steps:
      - flow: sign in as admin
      - goto: /user
      - click: link "maren"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-user/8
    steps:
      - flow: sign in as admin
      - goto: /user
      - click: link "priya"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-user/9
    steps:
      - flow: sign in as admin
      - goto: /user
      - click: link "diego"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-user/10
    steps:
      - flow: sign in as admin
      - goto: /user
      - click: link "hana"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-user/11
    steps:
      - flow: sign in as member
      - goto: '/?%40ok_message=Welcome+maren%21'
      - click: link "User List"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-user/12
    steps:
      - flow: sign in as member
      - goto: /user
      - click: link "admin"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-user/13
    steps:
      - flow: sign in as member
      - goto: /user
      - click: link "tobias"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-user/14
    steps:
      - flow: sign in as member
      - goto: /user
      - click: link "priya"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-user/15
    steps:
      - flow: sign in as member
      - goto: /user
      - click: link "diego"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: page-user/16
    steps:
      - flow: sign in as member
      - goto: /user
      - click: link "hana"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-home/1
    steps:
      - goto: /
      - {fill: textbox, text: unread}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-home/2
    steps:
      - goto: /
      - {fill: textbox in navigation "Main", text: unread}
      - click: 'button "Show issue:"'
      - read: url
      - {read: text, of: page}
  - name: search-home/3
    steps:
      - goto: /
      - {select: 'combobox in row with "Sort on:"', option: actor}
      - click: button "Redisplay"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-home/4
    steps:
      - flow: sign in as admin
      - goto: '/?%40ok_message=Welcome+admin%21'
      - {select: 'combobox in row with "Group on:"', option: id}
      - click: button "Redisplay"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-home/5
    steps:
      - flow: sign in as admin
      - goto: /
      - click: 'checkbox in row with "Group on:"'
      - click: button "Redisplay"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-issue/1
    steps:
      - goto: '/issue?@template=search'
      - {fill: 'textbox in row with "All text*:"', text: Creation}
      - click: button "Search" in main
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-issue/2
    steps:
      - flow: sign in as admin
      - goto: '/issue?@template=search'
      - {fill: 'textbox in row with "All text*:"', text: maren}
      - click: button "Search" in main
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-issue/3
    steps:
      - goto: '/issue?@sort=-activity&@group=priority&@filter=status%2Cassignedto&@columns=id%2Cactivity%2Ctitle%2Ccreator%2Cstatus&@search_text=&status=-1%2C1%2C2%2C3%2C4%2C5%2C6%2C7&assignedto=-1&@dispname=Show%20Unassigned&@pagesize=50&@startwith=0'
      - {fill: textbox, text: missing}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-issue/4
    steps:
      - goto: '/issue?@sort=-activity&@group=priority&@filter=status%2Cassignedto&@columns=id%2Cactivity%2Ctitle%2Ccreator%2Cstatus&@search_text=&status=-1%2C1%2C2%2C3%2C4%2C5%2C6%2C7&assignedto=-1&@dispname=Show%20Unassigned&@pagesize=50&@startwith=0'
      - click: 'checkbox in row with "Sort on:"'
      - click: button "Redisplay"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-issue/5
    steps:
      - goto: '/issue?@sort=-activity&@group=priority&@filter=status%2Cassignedto&@columns=id%2Cactivity%2Ctitle%2Ccreator%2Cstatus&@search_text=&status=-1%2C1%2C2%2C3%2C4%2C5%2C6%2C7&assignedto=-1&@dispname=Show%20Unassigned&@pagesize=50&@startwith=0'
      - {fill: textbox in navigation "Main", text: missing}
      - click: 'button "Show issue:"'
      - read: url
      - {read: text, of: page}
  - name: search-issue/6
    steps:
      - goto: '/issue?@template=search'
      - click: 'checkbox in row with "Title:"'
      - click: button "Search" in main
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-issue/7
    steps:
      - flow: sign in as admin
      - goto: '/issue?@startwith=0&@template=help&properties=id,title&property=superseder&form=itemSynopsis&type=checkbox&@sort=title&@pagesize=50'
      - click: checkbox "14 Add a dark style for the map"
      - press: Enter
      - read: url
      - {read: text, of: page}
  - name: search-issue/8
    steps:
      - flow: sign in as member
      - goto: '/issue?@template=search'
      - click: 'checkbox in row with "Title:"'
      - click: button "Search" in main
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-issue/9
    steps:
      - goto: '/issue?@template=search'
      - {fill: 'textbox in row with "All text*:"', text: Creation}
      - click: 'checkbox in row with "Title:"'
      - click: button "Search" in main
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-issue/10
    steps:
      - goto: '/issue?@sort=-activity&@group=priority&@filter=status&@columns=id%2Cactivity%2Ctitle%2Ccreator%2Cassignedto%2Cstatus&@search_text=&status=-1%2C1%2C2%2C3%2C4%2C5%2C6%2C7&@dispname=Show%20All&@pagesize=50&@startwith=0'
      - {select: combobox number 6, option: assignedto}
      - click: button "Redisplay"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-issue/11
    steps:
      - goto: /issue18
      - {fill: textbox in navigation "Main", text: Action}
      - click: 'button "Show issue:"'
      - read: url
      - {read: text, of: page}
  - name: search-issue/12
    steps:
      - goto: '/issue?@template=search'
      - {fill: 'textbox in row with "Start With:"', text: feature}
      - click: button "Search" in main
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-issue/13
    steps:
      - flow: sign in as member
      - goto: '/issue?@template=search'
      - {fill: 'textbox in row with "All text*:"', text: priya}
      - click: 'checkbox in row with "Title:"'
      - click: button "Search" in main
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-issue/14
    steps:
      - goto: '/issue?@template=search'
      - click: 'radio in row with "Title:"'
      - click: button "Search" in main
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-keyword/1
    steps:
      - flow: sign in as admin
      - goto: '/keyword?@startwith=0&@template=help&properties=name&property=keyword&form=itemSynopsis&type=checkbox&@sort=name&@pagesize=50'
      - {fill: textbox, text: Planner}
      - press: Enter
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-keyword/2
    steps:
      - flow: sign in as member
      - goto: '/keyword?@startwith=0&@template=help&properties=name&property=keyword&form=itemSynopsis&type=checkbox&@sort=name&@pagesize=50'
      - {fill: textbox, text: Search}
      - click: checkbox "Export"
      - press: Enter
      - read: url
      - {read: text, of: page}
  - name: search-msg/1
    steps:
      - goto: /msg27
      - {fill: textbox in navigation "Main", text: <i>"a"</i>}
      - click: 'button "Show issue:"'
      - read: url
      - {read: text, of: page}
  - name: search-user/1
    steps:
      - flow: sign in as admin
      - goto: /user
      - {fill: textbox in row with "Username", text: Retire}
      - click: button "Search" in row with "Username"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-user/2
    steps:
      - flow: sign in as member
      - goto: /user
      - {fill: textbox number 4, text: Maren}
      - click: button "Search" in row with "Username"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-user/3
    steps:
      - goto: '/user?@template=register'
      - {fill: textbox in navigation "Main", text: fields}
      - click: 'button "Show issue:"'
      - read: url
      - {read: text, of: page}
  - name: search-user/4
    steps:
      - flow: sign in as member
      - goto: /user
      - {fill: textbox in row with "Username", text: Tobias}
      - click: button "Search" in row with "Username"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: search-user/5
    steps:
      - goto: /user6
      - {fill: textbox in navigation "Main", text: zzyzx}
      - click: 'button "Show issue:"'
      - read: url
      - {read: text, of: page}
  - name: search-user/6
    steps:
      - flow: sign in as member
      - goto: /user
      - {fill: textbox number 4, text: Raman}
      - click: button "Search" in row with "Username"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
  - name: sign-in-home/1
    steps:
      - goto: /
      - {fill: textbox number 3, text: admin}
      - {fill: textbox number 4, text: not-the-password}
      - click: button "Login"
      - read: url
      - {read: text, of: page}
  - name: sign-in-home/2
    steps:
      - goto: /
      - {fill: textbox number 3, text: admin}
      - {fill: textbox number 4, text: ''}
      - click: button "Login"
      - read: url
      - {read: text, of: page}
  - name: sign-in-home/3
    level: T3
    kind: cicd
    steps:
      - goto: /
      - {fill: textbox number 3, text: admin}
      - {fill: textbox number 4, text: trail-marker-42}
      - click: button "Login"
      - cookie: issued
      - see: link "Logout"
  - name: sign-in-home/4
    level: T3
    kind: cicd
    steps:
      - flow: sign in as admin
      - restart: same data
      - goto: '/?%40ok_message=Welcome+admin%21'
      - see: link "Logout"
      - {read: text, of: page}
  - name: sign-in-home/5
    level: T3
    kind: cicd
    steps:
      - goto: /
      - {fill: textbox number 3, text: maren}
      - {fill: textbox number 4, text: trail-marker-42}
      - click: button "Login"
      - cookie: issued
      - see: link "Logout"
  - name: sign-in-home/6
    level: T3
    kind: cicd
    steps:
      - flow: sign in as member
      - restart: same data
      - goto: '/?%40ok_message=Welcome+maren%21'
      - see: link "Logout"
      - {read: text, of: page}
  - name: sign-in-home/7
    steps:
      - flow: sign in as member
      - goto: '/?%40ok_message=Welcome+maren%21'
      - click: link "Logout"
      - {read: text, of: page}
      - goto: '/?%40ok_message=Welcome+maren%21'
      - read: url
      - {read: text, of: page}
  - name: store-issue/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/issue?@template=item'
      - {fill: textbox in row with "Title", text: Larkspur}
      - click: button "Submit New Entry"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/?%40ok_message=Welcome+admin%21'
      - {read: text, of: main}
  - name: store-issue/2
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /issue18
      - {fill: textbox in row with "Title", text: Larkspur}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue18
      - {read: text, of: main}
  - name: store-issue/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /issue18
      - click: button "remove"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue18
      - {read: text, of: main}
  - name: store-issue/4
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /issue7
      - {fill: textbox in row with "Superseder", text: '2'}
      - {fill: textbox in row with "Change Note", text: 'A note about Halcyon, to read again later.'}
      - {upload: button in row with "File", name: Kestrel.txt, content: QWJvdXQgS2VzdHJlbC4K}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue7
      - {read: text, of: main}
  - name: store-issue/5
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /issue7
      - click: button "remove"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue7
      - {read: text, of: main}
  - name: store-issue/6
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /issue1
      - {fill: textbox in row with "Title", text: Yarrow <b>&</b> "Café"}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue1
      - {read: text, of: main}
  - name: store-issue/7
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /issue1
      - click: button "remove"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue1
      - {read: text, of: main}
  - name: store-issue/8
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /issue8
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/?%40ok_message=Welcome+admin%21'
      - {read: text, of: main}
  - name: store-issue/9
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /issue8
      - click: button "remove"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue8
      - {read: value, of: combobox number 5}
  - name: store-issue/10
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /issue16
      - {fill: textbox in row with "Title", text: Juniper}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue16
      - {read: text, of: main}
  - name: store-issue/11
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /issue16
      - click: button "remove"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue16
      - {read: value, of: combobox number 5}
  - name: store-issue/12
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /issue17
      - {fill: textbox in row with "Title", text: Topaz}
      - {select: combobox in row with "Priority", option: urgent}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue17
      - {read: text, of: main}
  - name: store-issue/13
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /issue17
      - click: button "remove"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue17
      - {read: text, of: main}
  - name: store-issue/14
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/issue?@template=item'
      - {fill: textbox in row with "Title", text: Quillon}
      - {fill: textbox in row with "Superseder", text: '2'}
      - {fill: textbox number 7, text: tobias}
      - {fill: textbox number 9, text: Maps}
      - {fill: textbox in row with "Change Note", text: 'A note about Fennec, to read again later.'}
      - {upload: button in row with "File", name: Vellum.txt, content: QWJvdXQgVmVsbHVtLgo=}
      - click: button "Submit New Entry"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/?%40ok_message=Welcome+admin%21'
      - {read: text, of: main}
  - name: store-issue/15
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /issue18
      - {fill: textbox in row with "Superseder", text: '2'}
      - {fill: textbox in row with "Change Note", text: 'A note about Marzipan, to read again later.'}
      - {upload: button in row with "File", name: Tamarisk.txt, content: QWJvdXQgVGFtYXJpc2suCg==}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue18
      - {read: text, of: main}
  - name: store-issue/16
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /issue7
      - {fill: textbox in row with "Title", text: Nimbus <b>&</b> "Café"}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue7
      - {read: text, of: main}
  - name: store-issue/17
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /issue1
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/?%40ok_message=Welcome+admin%21'
      - {read: text, of: main}
  - name: store-issue/18
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /issue8
      - {fill: textbox in row with "Title", text: Larkspur}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue8
      - {read: text, of: main}
  - name: store-issue/19
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /issue16
      - {fill: textbox in row with "Title", text: Gossamer}
      - {select: combobox in row with "Priority", option: '- no selection -'}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/?%40ok_message=Welcome+admin%21'
      - {read: text, of: main}
  - name: store-issue/20
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /issue17
      - {fill: textbox in row with "Title", text: Wisteria}
      - {fill: textbox in row with "Superseder", text: '2'}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue17
      - {read: text, of: main}
  - name: store-issue/21
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /issue18
      - {fill: textbox in row with "Title", text: Obsidian <b>&</b> "Café"}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue18
      - {read: text, of: main}
  - name: store-issue/22
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /issue7
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/?%40ok_message=Welcome+admin%21'
      - {read: text, of: main}
  - name: store-issue/23
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /issue1
      - {fill: textbox in row with "Title", text: Zephyr}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue1
      - {read: text, of: main}
  - name: store-issue/24
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /issue8
      - {fill: textbox in row with "Title", text: Quillon}
      - {select: combobox in row with "Priority", option: feature}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue8
      - {read: text, of: main}
  - name: store-issue/25
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /issue16
      - {fill: textbox in row with "Title", text: Kestrel}
      - {fill: textbox in row with "Superseder", text: '2'}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue16
      - {read: text, of: main}
  - name: store-issue/26
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /issue17
      - {fill: textbox in row with "Title", text: Zephyr}
      - {select: combobox number 5, option: done-cbb}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue17
      - {read: text, of: main}
  - name: store-issue/27
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/issue?@template=item'
      - click: button "Submit New Entry"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/?%40ok_message=Welcome+admin%21'
      - {read: text, of: main}
  - name: store-issue/28
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /issue18
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/?%40ok_message=Welcome+admin%21'
      - {read: text, of: main}
  - name: store-issue/29
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /issue7
      - {fill: textbox in row with "Title", text: Paprika}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue7
      - {read: text, of: main}
  - name: store-issue/30
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /issue1
      - {fill: textbox in row with "Title", text: Bramble}
      - {select: combobox in row with "Priority", option: critical}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue1
      - {read: text, of: main}
  - name: store-issue/31
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /issue8
      - {fill: textbox in row with "Title", text: Tamarisk}
      - {fill: textbox in row with "Superseder", text: '2'}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue8
      - {read: text, of: main}
  - name: store-issue/32
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /issue16
      - {fill: textbox in row with "Title", text: Paprika}
      - {select: combobox number 5, option: resolved}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /issue16
      - {read: text, of: main}
  - name: store-keyword/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: '/keyword?@template=item'
      - {fill: textbox in row with "Continue adding keywords.", text: Maps}
      - click: button "Submit New Entry"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/?%40ok_message=Welcome+admin%21'
      - {read: text, of: main}
  - name: store-keyword/2
    level: L2
    steps:
      - flow: sign in as member
      - goto: '/keyword?@template=item'
      - {fill: textbox in row with "Continue adding keywords.", text: Maps}
      - click: button "Submit New Entry"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/?%40ok_message=Welcome+maren%21'
      - {read: text, of: main}
  - name: store-keyword/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /keyword
      - {fill: textbox in main, text: 'A note about Cinder, to read again later.'}
      - click: button "Edit Items"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /keyword
      - {read: value, of: textbox in main}
  - name: store-keyword/4
    level: L2
    steps:
      - flow: sign in as member
      - goto: '/keyword?@template=item'
      - click: checkbox "Continue adding keywords."
      - click: button "Submit New Entry"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: '/?%40ok_message=Welcome+maren%21'
      - {read: text, of: main}
  - name: store-priority/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /priority
      - {fill: textbox in main, text: 'A note about Larkspur, to read again later.'}
      - click: button "Edit Items"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /priority
      - {read: value, of: textbox in main}
  - name: store-status/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /status
      - {fill: textbox in main, text: Gossamer <b>&</b> "Café"}
      - click: button "Edit Items"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /status
      - {read: value, of: textbox in main}
  - name: store-user/1
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /user1
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user1
      - {read: text, of: main}
  - name: store-user/2
    level: L2
    steps:
      - flow: sign in as member
      - goto: /user3
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user3
      - {read: text, of: main}
  - name: store-user/3
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /user2
      - {fill: textbox "Name", text: Gossamer}
      - {fill: textbox "Login Password Confirm Password", text: Tall-heron-4821}
      - {fill: textbox number 6, text: Tall-heron-4821}
      - {fill: textbox "Phone", text: +1 415 555 0125}
      - {fill: textbox "Organisation", text: Paprika}
      - {fill: textbox "Timezone", text: UTC}
      - {fill: textbox "E-mail address", text: sorrel@example.com}
      - {fill: textbox "Alternate E-mail addresses One address per line", text: topaz@example.com}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user2
      - {read: text, of: main}
  - name: store-user/4
    level: L2
    steps:
      - flow: sign in as member
      - goto: /user3
      - {fill: textbox "Login Password Confirm Password", text: Tall-heron-4821}
      - {fill: textbox number 6, text: Tall-heron-4821}
      - {fill: textbox "Phone", text: +1 415 555 0125}
      - {fill: textbox "Organisation", text: Obsidian}
      - {fill: textbox "Timezone", text: UTC}
      - {fill: textbox "Alternate E-mail addresses One address per line", text: vellum@example.com}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user3
      - {read: text, of: main}
  - name: store-user/5
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /user3
      - {fill: textbox "Name", text: Cinder <b>&</b> "Café"}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user3
      - {read: text, of: main}
  - name: store-user/6
    level: L2
    steps:
      - flow: sign in as member
      - goto: /user3
      - {fill: textbox "Name", text: Juniper <b>&</b> "Café"}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user3
      - {read: text, of: main}
  - name: store-user/7
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /user5
      - {fill: textbox "Name", text: Kestrel}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user5
      - {read: text, of: main}
  - name: store-user/8
    level: L2
    steps:
      - flow: sign in as member
      - goto: /user3
      - {fill: textbox "Name", text: Gossamer}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user3
      - {read: text, of: main}
  - name: store-user/9
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /user1
      - {fill: textbox "Name", text: Quillon}
      - {fill: textbox "Login Password Confirm Password", text: Tall-heron-4821}
      - {fill: textbox number 6, text: Tall-heron-4821}
      - {fill: textbox "Phone", text: +1 415 555 0126}
      - {fill: textbox "Organisation", text: Fennec}
      - {fill: textbox "Timezone", text: UTC}
      - {fill: textbox "Alternate E-mail addresses One address per line", text: juniper@example.com}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user1
      - {read: text, of: main}
  - name: store-user/10
    level: L2
    steps:
      - flow: sign in as member
      - goto: /user3
      - {fill: textbox "Name", text: Nimbus}
      - {fill: textbox "Login Name", text: paprika}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user3
      - {read: text, of: main}
  - name: store-user/11
    level: L2
    steps:
      - flow: sign in as member
      - goto: /user3
      - {fill: textbox "Name", text: Rhubarb}
      - {fill: textbox "Phone", text: call me}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user3
      - {read: text, of: main}
  - name: store-user/12
    level: L2
    steps:
      - flow: sign in as member
      - goto: /user3
      - {fill: textbox "Name", text: Topaz}
      - {fill: textbox "Phone", text: +1 415 555 0122}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user3
      - {read: text, of: main}
  - name: store-user/13
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /user4
      - {fill: textbox "Name", text: Tamarisk}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user4
      - {read: text, of: main}
  - name: store-user/14
    level: L2
    steps:
      - flow: sign in as member
      - goto: /user3
      - {fill: textbox "Name", text: Wisteria}
      - {fill: textbox "E-mail address", text: yarrow.example}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user3
      - {read: text, of: main}
  - name: store-user/15
    level: L2
    steps:
      - flow: sign in as member
      - goto: /user3
      - {fill: textbox "Name", text: Zephyr}
      - {fill: textbox "Organisation", text: Bramble}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user3
      - {read: text, of: main}
  - name: store-user/16
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /user6
      - {fill: textbox "Name", text: Bramble}
      - {fill: textbox "Login Name", text: cinder}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user6
      - {read: text, of: main}
  - name: store-user/17
    level: L2
    steps:
      - flow: sign in as member
      - goto: /user3
      - {fill: textbox "Name", text: Cinder}
      - {fill: textbox "Alternate E-mail addresses One address per line", text: damson.example}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user3
      - {read: text, of: main}
  - name: store-user/18
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /user1
      - {fill: textbox "Name", text: Gossamer <b>&</b> "Café"}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user1
      - {read: text, of: main}
  - name: store-user/19
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /user3
      - {fill: textbox "Name", text: Damson}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user3
      - {read: text, of: main}
  - name: store-user/20
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /user5
      - {fill: textbox "Name", text: Rhubarb}
      - {fill: textbox "Login Name", text: sorrel}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user5
      - {read: text, of: main}
  - name: store-user/21
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /user6
      - {fill: textbox "Name", text: Damson}
      - {fill: textbox "Phone", text: call me}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user6
      - {read: text, of: main}
  - name: store-user/22
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /user4
      - {fill: textbox "Name", text: Vellum}
      - {fill: textbox "Login Name", text: juniper}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user4
      - {read: text, of: main}
  - name: store-user/23
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /user5
      - {fill: textbox "Name", text: Topaz}
      - {fill: textbox "Phone", text: call me}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user5
      - {read: text, of: main}
  - name: store-user/24
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /user6
      - {fill: textbox "Name", text: Flint}
      - {fill: textbox "Roles", text: User}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user6
      - {read: text, of: main}
  - name: store-user/25
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /user1
      - {fill: textbox "Name", text: Halcyon}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user1
      - {read: text, of: main}
  - name: store-user/26
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /user3
      - {fill: textbox "Name", text: Garnet}
      - {fill: textbox "Login Name", text: larkspur}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user3
      - {read: text, of: main}
  - name: store-user/27
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /user4
      - {fill: textbox "Name", text: Gossamer}
      - {fill: textbox "Phone", text: call me}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user4
      - {read: text, of: main}
  - name: store-user/28
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /user5
      - {fill: textbox "Name", text: Wisteria}
      - {fill: textbox "Roles", text: User}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user5
      - {read: text, of: main}
  - name: store-user/29
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /user6
      - {fill: textbox "Name", text: Larkspur}
      - {fill: textbox "E-mail address", text: quillon.example}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user6
      - {read: text, of: main}
  - name: store-user/30
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /user3
      - {fill: textbox "Name", text: Quillon}
      - {fill: textbox "Phone", text: call me}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user3
      - {read: text, of: main}
  - name: store-user/31
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /user4
      - {fill: textbox "Name", text: Kestrel}
      - {fill: textbox "Roles", text: User}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user4
      - {read: text, of: main}
  - name: store-user/32
    level: L2
    steps:
      - flow: sign in as admin
      - goto: /user5
      - {fill: textbox "Name", text: Zephyr}
      - {fill: textbox "E-mail address", text: bramble.example}
      - click: button "Submit Changes"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: main}
      - goto: /user5
      - {read: text, of: main}

# Dropped:
#   look at /user?@template=help, at both widths: its frames race for the focus
#   keep at /user3: its last page does not show what it should
#   keep at /user3: its last page does not show what it should
#   sign-in at /: the text of page varies in step 11
#   keep at /user3: its last page does not show what it should
#   search at /issue?@sort=-activity&@group=priority&@filter=status&@columns=id%2Cactivity%2Ctitle%2Ccreator%2Cassignedto%2Cstatus&@search_text=&status=-1%2C1%2C2%2C3%2C4%2C5%2C6%2C7&@dispname=Show%20All&
#   keep at /user3: its last page does not show what it should
#   keep at /user6: its last page does not show what it should

# Not reached:
#   /keyword*: the form sent by button named 'Submit Changes': no try changed a page that was read back
#   /query: the form sent by button named 'Save Selection': it shows nothing new
#   /user: the form sent by button named 'Register': it shows nothing new
#   /user: the form sent by button named 'Request password reset': it shows nothing new
#   /user: the form sent by button named 'Submit New Entry': it shows nothing new
#   /user: the form sent by button named 'retire': no try changed a page that was read back
