version: 1
flows:
  sign in as customer:
    - goto: /accounts/login/
    - {fill: textbox "Email address", text: maren@example.com}
    - {fill: textbox "Password", text: second-steep-42}
    - click: button "Log In"
    - see: link "Logout"
  sign in as staff:
    - goto: /accounts/login/
    - {fill: textbox "Email address", text: staff@example.com}
    - {fill: textbox "Password", text: stock-room-42}
    - click: button "Log In"
    - see: button "Log out"
cases:
  - name: form-accounts-addresses-add/1
    steps:
      - flow: sign in as staff
      - goto: /accounts/addresses/add/
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-accounts-change-password/1
    steps:
      - flow: sign in as customer
      - goto: /accounts/change-password/
      - {fill: textbox "Old password", text: Tall-heron-4821}
      - {fill: textbox "New password", text: Tall-heron-4821}
      - {fill: textbox "New password confirmation", text: Tall-heron-4821}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-accounts-change-password/2
    steps:
      - flow: sign in as staff
      - goto: /accounts/change-password/
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-accounts-profile-edit/1
    steps:
      - flow: sign in as staff
      - goto: /accounts/profile/edit/
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-catalogue/1
    steps:
      - goto: /catalogue/spring-rain_6/
      - {fill: textbox "Send notification to", text: larkspur@example.com}
      - click: button "Notify me"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-catalogue/2
    steps:
      - goto: /catalogue/toasted-rice_7/
      - {fill: textbox "Send notification to", text: gossamer@example.com}
      - click: button "Notify me"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-catalogue/3
    steps:
      - flow: sign in as customer
      - goto: /catalogue/harbor-breakfast_1/
      - click: button "Add to wish list"
      - click: button "Remove"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-catalogue-reviews-add/1
    steps:
      - goto: /catalogue/harbor-breakfast_1/reviews/add/
      - {fill: textbox "Title", text: Larkspur}
      - {fill: textbox "Body", text: 'A note about Quillon, to read again later.'}
      - {fill: textbox "Name", text: Marzipan}
      - {fill: textbox "Email", text: tamarisk@example.com}
      - click: button "Save review"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-catalogue-reviews-add/2
    steps:
      - goto: /catalogue/spring-rain_6/reviews/add/
      - click: button "Notify me"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-catalogue-reviews-add/3
    steps:
      - flow: sign in as customer
      - goto: /catalogue/harbor-breakfast_1/reviews/add/
      - {fill: textbox "Title", text: Larkspur}
      - {fill: textbox "Body", text: 'A note about Quillon, to read again later.'}
      - click: button "Save review"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-dashboard-catalogue/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/
      - click: button "Go"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-dashboard-catalogue-attribute/1
    steps:
      - flow: sign in as staff
      - goto: '/dashboard/catalogue/attribute-option-group/create/?sort=name'
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-dashboard-catalogue-categories/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/categories/
      - click: button "Go!"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-dashboard-catalogue-categories/2
    steps:
      - flow: sign in as staff
      - goto: '/dashboard/catalogue/categories/?sort=name'
      - click: radio "Make public"
      - click: button "Go!"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-dashboard-catalogue-categories/3
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/categories/
      - {fill: 'textbox "Name:"', text: categories}
      - click: button "Search"
      - click: button "Go!"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-dashboard-catalogue-option/1
    steps:
      - flow: sign in as staff
      - goto: '/dashboard/catalogue/option/create/?_to_field=id&_popup=1'
      - {fill: textbox "Name", text: Gossamer}
      - {fill: spinbutton "Ordering", text: '3'}
      - {fill: textbox "Help text", text: Kestrel}
      - click: button "Save"
      - read: url
      - {read: text, of: page}
  - name: form-dashboard-catalogue-option/2
    steps:
      - flow: sign in as staff
      - goto: '/dashboard/catalogue/option/create/?_to_field=id&_popup=1'
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-dashboard-catalogue-product/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/product-type/1/update/
      - {fill: searchbox number 3, text: Gossamer}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-dashboard-catalogue-product/2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/product-type/create/
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-dashboard-offers-new/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/offers/new/metadata/
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Continue to step 2"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-dashboard-pages-create/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/pages/create/
      - {fill: textbox "Title", text: Quillon}
      - {fill: textbox "URL", text: 'https://example.com/marzipan'}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-dashboard-partners/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/partners/1/
      - {fill: textbox "First line of address", text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-dashboard-partners-create/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/partners/create/
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-dashboard-partners-users/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/partners/1/users/add/
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-dashboard-ranges/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/ranges/1/
      - {fill: searchbox number 4, text: Gossamer}
      - {fill: searchbox number 6, text: Halcyon}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-dashboard-ranges-create/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/ranges/create/
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-dashboard-users/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/users/
      - click: button "Go!"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-dashboard-users/2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/users/2/
      - click: button "Send password reset email"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-dashboard-vouchers-create/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/vouchers/create/
      - {fill: textbox "Name", text: Larkspur}
      - {fill: textbox "Code", text: quillon}
      - {fill: textbox "End datetime", text: Marzipan}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-dashboard-vouchers-sets/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/vouchers/sets/create/
      - {fill: textbox "Name", text: Larkspur}
      - {fill: textbox "Description", text: 'A note about Quillon, to read again later.'}
      - {fill: textbox "End datetime", text: Marzipan}
      - {fill: spinbutton "Number of vouchers", text: '5'}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: form-password-reset/1
    steps:
      - goto: /password-reset/
      - {fill: textbox "Email", text: larkspur@example.com}
      - click: button "Send reset email"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: http-accounts-profile/1
    level: T1
    kind: http
    steps:
      - {request: /accounts/profile/, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: http-dashboard/1
    level: T1
    kind: http
    steps:
      - {request: /dashboard/, compare: [status, type, path]}
      - {request: /no-such-page/0, compare: [status]}
  - name: keep-accounts-addresses/1
    level: L3
    steps:
      - flow: sign in as customer
      - goto: /accounts/addresses/1/
      - {fill: textbox "First name", text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /accounts/addresses/1/
      - {read: value, of: textbox "First name"}
      - actor: second
      - flow: sign in as customer
      - goto: /accounts/addresses/1/
      - {read: value, of: textbox "First name"}
  - name: keep-accounts-addresses/2
    level: T3
    kind: cicd
    steps:
      - flow: sign in as customer
      - goto: /accounts/addresses/1/
      - {fill: textbox "Second line of address", text: Quillon}
      - {fill: textbox "Third line of address", text: Marzipan}
      - {fill: textbox "State/County", text: CA}
      - {fill: textbox "Phone number", text: +1 415 555 0126}
      - {fill: textbox "Instructions", text: 'A note about Fennec, to read again later.'}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /accounts/addresses/1/
      - {read: value, of: textbox "Second line of address"}
      - restart: fresh data
      - actor: second
      - flow: sign in as customer
      - goto: /accounts/addresses/1/
      - {read: text, of: page}
  - name: keep-accounts-addresses-add/1
    level: T3
    kind: cicd
    steps:
      - flow: sign in as customer
      - goto: /accounts/addresses/add/
      - {fill: textbox "First name", text: Rhubarb}
      - {fill: textbox "Last name", text: Sorrel}
      - {fill: textbox "First line of address", text: Topaz}
      - {fill: textbox "Second line of address", text: Umber}
      - {fill: textbox "Third line of address", text: Wisteria}
      - {fill: textbox "City", text: Yarrow}
      - {fill: textbox "State/County", text: CA}
      - {fill: textbox "Post/Zip-code", text: '94106'}
      - {select: combobox "Country", option: United States}
      - {fill: textbox "Phone number", text: +1 415 555 0128}
      - {fill: textbox "Instructions", text: 'A note about Eider, to read again later.'}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /accounts/addresses/
      - {read: text, of: page}
      - restart: fresh data
      - actor: second
      - flow: sign in as customer
      - goto: /accounts/addresses/
      - {read: text, of: page}
  - name: keep-accounts-profile-edit/1
    level: L3
    steps:
      - flow: sign in as customer
      - goto: /accounts/profile/edit/
      - {fill: textbox "First name", text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /accounts/profile/edit/
      - {read: value, of: textbox "First name"}
      - restart: same data
      - goto: /accounts/profile/edit/
      - {read: value, of: textbox "First name"}
  - name: keep-accounts-profile-edit/2
    level: L3
    steps:
      - flow: sign in as staff
      - goto: /accounts/profile/edit/
      - {fill: textbox "First name", text: Gossamer}
      - {fill: textbox "Last name", text: Halcyon}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /accounts/profile/edit/
      - {read: value, of: textbox "First name"}
      - restart: same data
      - goto: /accounts/profile/edit/
      - {read: value, of: textbox "First name"}
  - name: keep-accounts-wishlists-create/1
    level: L3
    steps:
      - flow: sign in as customer
      - goto: /accounts/wishlists/create/
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Save"
      - {read: url, ignore: ['/accounts/wishlists/[\w-]{6,}']}
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /accounts/wishlists/
      - {read: text, of: page}
      - restart: same data
      - goto: /accounts/wishlists/
      - {read: text, of: page}
  - name: keep-accounts-wishlists-create/2
    level: L3
    steps:
      - flow: sign in as staff
      - goto: /accounts/wishlists/create/
      - {fill: textbox "Name", text: Yarrow <b>&</b> "Café"}
      - click: button "Save"
      - {read: url, ignore: ['/accounts/wishlists/[\w-]{6,}']}
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /accounts/wishlists/
      - {read: text, of: page}
      - actor: second
      - flow: sign in as staff
      - goto: /accounts/wishlists/
      - {read: text, of: page}
  - name: keep-dashboard-catalogue-attribute/1
    level: T3
    kind: cicd
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/attribute-option-group/create/
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/attribute-option-group/
      - {read: text, of: page}
      - restart: fresh data
      - actor: second
      - flow: sign in as staff
      - goto: /dashboard/catalogue/attribute-option-group/
      - {read: text, of: page}
  - name: keep-dashboard-catalogue-attribute/2
    level: L3
    steps:
      - flow: sign in as staff
      - goto: '/dashboard/catalogue/attribute-option-group/create/?sort=-name'
      - {fill: textbox "Name", text: Eider}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: '/dashboard/catalogue/attribute-option-group/?sort=-name'
      - {read: text, of: page}
      - restart: same data
      - goto: '/dashboard/catalogue/attribute-option-group/?sort=-name'
      - {read: text, of: page}
  - name: keep-dashboard-catalogue-categories/1
    level: L3
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/categories/1/update/
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Save and continue editing"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/categories/1/update/
      - {read: text, of: page}
      - actor: second
      - flow: sign in as staff
      - goto: /dashboard/catalogue/categories/1/update/
      - {read: text, of: page}
  - name: keep-dashboard-catalogue-categories/2
    level: L3
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/categories/create/
      - {fill: textbox "Name", text: Gossamer}
      - {upload: button "Image", name: Halcyon.png, content: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAI0lEQVQIHW3BAQEAAAABIF433wFV5CnyFHmKPEWeIk+Rp8gz36gLSeWvGa8AAAAASUVORK5CYII=}
      - click: button "Save and continue editing"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/categories/
      - {read: text, of: page}
      - restart: same data
      - goto: /dashboard/catalogue/categories/
      - {read: text, of: page}
  - name: keep-dashboard-catalogue-option/1
    level: L3
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/option/create/
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/option/
      - {read: text, of: page}
      - restart: same data
      - goto: /dashboard/catalogue/option/
      - {read: text, of: page}
  - name: keep-dashboard-catalogue-option/2
    level: L3
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/option/create/
      - {fill: textbox "Name", text: Quillon}
      - {fill: spinbutton "Ordering", text: '4'}
      - {fill: textbox "Help text", text: Tamarisk}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/option/
      - {read: text, of: page}
      - actor: second
      - flow: sign in as staff
      - goto: /dashboard/catalogue/option/
      - {read: text, of: page}
  - name: keep-dashboard-catalogue-product/1
    level: L3
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/product-type/create/
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/product-types/
      - {read: text, of: page}
      - restart: same data
      - goto: /dashboard/catalogue/product-types/
      - {read: text, of: page}
  - name: keep-dashboard-catalogue-product/2
    level: L3
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/product-type/create/
      - {fill: textbox "Name", text: Quillon}
      - {fill: searchbox number 3, text: Marzipan}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/product-types/
      - {read: text, of: page}
      - actor: second
      - flow: sign in as staff
      - goto: /dashboard/catalogue/product-types/
      - {read: text, of: page}
  - name: keep-dashboard-catalogue-products/1
    level: T3
    kind: cicd
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/products/16/
      - {fill: textbox "Title", text: Larkspur}
      - click: button "Save and continue editing"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/products/16/
      - {read: text, of: page}
      - restart: fresh data
      - actor: second
      - flow: sign in as staff
      - goto: /dashboard/catalogue/products/16/
      - {read: text, of: page}
  - name: keep-dashboard-catalogue-products/2
    level: L3
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/products/15/
      - {fill: textbox "Title", text: Gossamer <b>&</b> "Café"}
      - click: button "Save and continue editing"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/products/15/
      - {read: text, of: page}
      - actor: second
      - flow: sign in as staff
      - goto: /dashboard/catalogue/products/15/
      - {read: text, of: page}
  - name: keep-dashboard-pages-create/1
    level: L3
    steps:
      - flow: sign in as staff
      - goto: /dashboard/pages/create/
      - {fill: textbox "Title", text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/pages/
      - {read: text, of: page}
      - restart: same data
      - goto: /dashboard/pages/
      - {read: text, of: page}
  - name: keep-dashboard-partners-create/1
    level: L3
    steps:
      - flow: sign in as staff
      - goto: /dashboard/partners/create/
      - {fill: textbox "Name", text: Gossamer <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/partners/
      - {read: text, of: page}
      - actor: second
      - flow: sign in as staff
      - goto: /dashboard/partners/
      - {read: text, of: page}
  - name: keep-dashboard-partners-users/1
    level: L3
    steps:
      - flow: sign in as staff
      - goto: /dashboard/partners/1/users/add/
      - {fill: textbox "Email address", text: larkspur@example.com}
      - {fill: textbox "Password", text: Tall-heron-4821}
      - {fill: textbox "Confirm password", text: Tall-heron-4821}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/partners/1/
      - {read: text, of: page}
      - actor: second
      - flow: sign in as staff
      - goto: /dashboard/partners/1/
      - {read: text, of: page}
  - name: keep-dashboard-partners-users/2
    level: L3
    steps:
      - flow: sign in as staff
      - goto: /dashboard/partners/1/users/add/
      - {fill: textbox "First name", text: Tamarisk}
      - {fill: textbox "Last name", text: Obsidian}
      - {fill: textbox "Email address", text: fennec@example.com}
      - {fill: textbox "Password", text: Tall-heron-4821}
      - {fill: textbox "Confirm password", text: Tall-heron-4821}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/partners/1/
      - {read: text, of: page}
      - restart: same data
      - goto: /dashboard/partners/1/
      - {read: text, of: page}
  - name: keep-dashboard-ranges/1
    level: L3
    steps:
      - flow: sign in as staff
      - goto: /dashboard/ranges/1/
      - {fill: textbox "Name", text: Kestrel <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/ranges/1/
      - {read: text, of: page}
      - actor: second
      - flow: sign in as staff
      - goto: /dashboard/ranges/1/
      - {read: text, of: page}
  - name: keep-dashboard-ranges-create/1
    level: L3
    steps:
      - flow: sign in as staff
      - goto: /dashboard/ranges/create/
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/ranges/
      - {read: text, of: page}
      - actor: second
      - flow: sign in as staff
      - goto: /dashboard/ranges/
      - {read: text, of: page}
  - name: keep-dashboard-ranges-create/2
    level: L3
    steps:
      - flow: sign in as staff
      - goto: /dashboard/ranges/create/
      - {fill: textbox "Name", text: Quillon}
      - {fill: searchbox number 4, text: Marzipan}
      - {fill: searchbox number 6, text: Tamarisk}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/ranges/
      - {read: text, of: page}
      - restart: same data
      - goto: /dashboard/ranges/
      - {read: text, of: page}
  - name: look-accounts-addresses/1
    steps:
      - flow: sign in as customer
      - goto: /accounts/addresses/
      - checkpoint: page
  - name: look-accounts-addresses/2
    viewport: phone
    steps:
      - goto: /accounts/login/
      - {fill: textbox "Email address", text: maren@example.com}
      - {fill: textbox "Password", text: second-steep-42}
      - click: button "Log In"
      - goto: /accounts/addresses/
      - checkpoint: page
  - name: look-accounts-addresses-add/1
    viewport: phone
    steps:
      - goto: /accounts/login/
      - {fill: textbox "Email address", text: maren@example.com}
      - {fill: textbox "Password", text: second-steep-42}
      - click: button "Log In"
      - goto: /accounts/addresses/add/
      - checkpoint: page
  - name: look-accounts-addresses-add/2
    steps:
      - flow: sign in as customer
      - goto: /accounts/addresses/add/
      - checkpoint: page
  - name: look-accounts-alerts/1
    steps:
      - flow: sign in as customer
      - goto: /accounts/alerts/
      - checkpoint: page
  - name: look-accounts-alerts/2
    viewport: phone
    steps:
      - goto: /accounts/login/
      - {fill: textbox "Email address", text: maren@example.com}
      - {fill: textbox "Password", text: second-steep-42}
      - click: button "Log In"
      - goto: /accounts/alerts/
      - checkpoint: page
  - name: look-accounts-change-password/1
    steps:
      - flow: sign in as customer
      - goto: /accounts/change-password/
      - checkpoint: page
  - name: look-accounts-change-password/2
    viewport: phone
    steps:
      - goto: /accounts/login/
      - {fill: textbox "Email address", text: maren@example.com}
      - {fill: textbox "Password", text: second-steep-42}
      - click: button "Log In"
      - goto: /accounts/change-password/
      - checkpoint: page
  - name: look-accounts-emails/1
    steps:
      - flow: sign in as customer
      - goto: /accounts/emails/
      - checkpoint: page
  - name: look-accounts-emails/2
    viewport: phone
    steps:
      - goto: /accounts/login/
      - {fill: textbox "Email address", text: maren@example.com}
      - {fill: textbox "Password", text: second-steep-42}
      - click: button "Log In"
      - goto: /accounts/emails/
      - checkpoint: page
  - name: look-accounts-login/1
    steps:
      - goto: /accounts/login/
      - checkpoint: page
  - name: look-accounts-login/2
    viewport: phone
    steps:
      - goto: /accounts/login/
      - checkpoint: page
  - name: look-accounts-notifications-inbox/1
    viewport: phone
    steps:
      - goto: /accounts/login/
      - {fill: textbox "Email address", text: maren@example.com}
      - {fill: textbox "Password", text: second-steep-42}
      - click: button "Log In"
      - goto: /accounts/notifications/inbox/
      - checkpoint: page
  - name: look-accounts-notifications-inbox/2
    steps:
      - flow: sign in as customer
      - goto: /accounts/notifications/inbox/
      - checkpoint: page
  - name: look-accounts-orders/1
    steps:
      - flow: sign in as customer
      - goto: /accounts/orders/
      - checkpoint: page
  - name: look-accounts-orders/2
    viewport: phone
    steps:
      - goto: /accounts/login/
      - {fill: textbox "Email address", text: maren@example.com}
      - {fill: textbox "Password", text: second-steep-42}
      - click: button "Log In"
      - goto: /accounts/orders/
      - checkpoint: page
  - name: look-accounts-profile/1
    viewport: phone
    steps:
      - goto: /accounts/login/
      - {fill: textbox "Email address", text: maren@example.com}
      - {fill: textbox "Password", text: second-steep-42}
      - click: button "Log In"
      - goto: /accounts/profile/
      - checkpoint: page
  - name: look-accounts-profile/2
    steps:
      - flow: sign in as customer
      - goto: /accounts/profile/
      - checkpoint: page
  - name: look-accounts-profile-delete/1
    steps:
      - flow: sign in as customer
      - goto: /accounts/profile/delete/
      - checkpoint: page
  - name: look-accounts-profile-delete/2
    viewport: phone
    steps:
      - goto: /accounts/login/
      - {fill: textbox "Email address", text: maren@example.com}
      - {fill: textbox "Password", text: second-steep-42}
      - click: button "Log In"
      - goto: /accounts/profile/delete/
      - checkpoint: page
  - name: look-accounts-profile-edit/1
    steps:
      - flow: sign in as customer
      - goto: /accounts/profile/edit/
      - checkpoint: page
  - name: look-accounts-profile-edit/2
    viewport: phone
    steps:
      - goto: /accounts/login/
      - {fill: textbox "Email address", text: maren@example.com}
      - {fill: textbox "Password", text: second-steep-42}
      - click: button "Log In"
      - goto: /accounts/profile/edit/
      - checkpoint: page
  - name: look-accounts-wishlists/1
    steps:
      - flow: sign in as customer
      - goto: /accounts/wishlists/
      - checkpoint: page
  - name: look-accounts-wishlists/2
    viewport: phone
    steps:
      - goto: /accounts/login/
      - {fill: textbox "Email address", text: maren@example.com}
      - {fill: textbox "Password", text: second-steep-42}
      - click: button "Log In"
      - goto: /accounts/wishlists/
      - checkpoint: page
  - name: look-accounts-wishlists-create/1
    viewport: phone
    steps:
      - goto: /accounts/login/
      - {fill: textbox "Email address", text: maren@example.com}
      - {fill: textbox "Password", text: second-steep-42}
      - click: button "Log In"
      - goto: /accounts/wishlists/create/
      - checkpoint: page
  - name: look-accounts-wishlists-create/2
    steps:
      - flow: sign in as customer
      - goto: /accounts/wishlists/create/
      - checkpoint: page
  - name: look-basket/1
    steps:
      - goto: /basket/
      - checkpoint: page
  - name: look-basket/2
    viewport: phone
    steps:
      - goto: /basket/
      - checkpoint: page
  - name: look-catalogue/1
    steps:
      - goto: /catalogue/
      - checkpoint: page
  - name: look-catalogue/2
    viewport: phone
    steps:
      - goto: /catalogue/
      - checkpoint: page
  - name: look-catalogue-category/1
    steps:
      - goto: /catalogue/category/black-tea_1/
      - checkpoint: page
  - name: look-catalogue-category/2
    viewport: phone
    steps:
      - goto: /catalogue/category/black-tea_1/
      - checkpoint: page
  - name: look-catalogue-reviews-add/1
    viewport: phone
    steps:
      - goto: /catalogue/harbor-breakfast_1/reviews/add/
      - checkpoint: page
  - name: look-catalogue-reviews-add/2
    steps:
      - goto: /catalogue/harbor-breakfast_1/reviews/add/
      - checkpoint: page
  - name: look-dashboard/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/
      - checkpoint: page
  - name: look-dashboard/2
    viewport: phone
    steps:
      - goto: /accounts/login/
      - {fill: textbox "Email address", text: staff@example.com}
      - {fill: textbox "Password", text: stock-room-42}
      - click: button "Log In"
      - goto: /dashboard/
      - checkpoint: page
  - name: look-dashboard-catalogue/1
    viewport: phone
    steps:
      - goto: /accounts/login/
      - {fill: textbox "Email address", text: staff@example.com}
      - {fill: textbox "Password", text: stock-room-42}
      - click: button "Log In"
      - goto: /dashboard/catalogue/
      - checkpoint: page
  - name: look-dashboard-catalogue/2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/
      - checkpoint: page
  - name: look-dashboard-catalogue-attribute/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/attribute-option-group/
      - checkpoint: page
  - name: look-dashboard-catalogue-categories/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/categories/
      - checkpoint: page
  - name: look-dashboard-catalogue-categories/2
    viewport: phone
    steps:
      - goto: /accounts/login/
      - {fill: textbox "Email address", text: staff@example.com}
      - {fill: textbox "Password", text: stock-room-42}
      - click: button "Log In"
      - goto: /dashboard/catalogue/categories/
      - checkpoint: page
  - name: look-dashboard-catalogue-option/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/option/
      - checkpoint: page
  - name: look-dashboard-catalogue-option/2
    viewport: phone
    steps:
      - goto: /accounts/login/
      - {fill: textbox "Email address", text: staff@example.com}
      - {fill: textbox "Password", text: stock-room-42}
      - click: button "Log In"
      - goto: /dashboard/catalogue/option/
      - checkpoint: page
  - name: look-dashboard-catalogue-product/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/product-types/
      - checkpoint: page
  - name: look-dashboard-catalogue-product/2
    viewport: phone
    steps:
      - goto: /accounts/login/
      - {fill: textbox "Email address", text: staff@example.com}
      - {fill: textbox "Password", text: stock-room-42}
      - click: button "Log In"
      - goto: /dashboard/catalogue/product-types/
      - checkpoint: page
  - name: look-dashboard-catalogue-products/1
    viewport: phone
    steps:
      - goto: /accounts/login/
      - {fill: textbox "Email address", text: staff@example.com}
      - {fill: textbox "Password", text: stock-room-42}
      - click: button "Log In"
      - goto: /dashboard/catalogue/products/16/
      - checkpoint: page
  - name: look-dashboard-catalogue-products/2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/products/16/
      - checkpoint: page
  - name: look-dashboard-catalogue-stock/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/stock-alerts/
      - checkpoint: page
  - name: look-dashboard-catalogue-stock/2
    viewport: phone
    steps:
      - goto: /accounts/login/
      - {fill: textbox "Email address", text: staff@example.com}
      - {fill: textbox "Password", text: stock-room-42}
      - click: button "Log In"
      - goto: /dashboard/catalogue/stock-alerts/
      - checkpoint: page
  - name: look-dashboard-comms/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/comms/
      - checkpoint: page
  - name: look-dashboard-offers/1
    viewport: phone
    steps:
      - goto: /accounts/login/
      - {fill: textbox "Email address", text: staff@example.com}
      - {fill: textbox "Password", text: stock-room-42}
      - click: button "Log In"
      - goto: /dashboard/offers/
      - checkpoint: page
  - name: look-dashboard-offers-new/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/offers/new/metadata/
      - checkpoint: page
  - name: look-dashboard-orders/1
    viewport: phone
    steps:
      - goto: /accounts/login/
      - {fill: textbox "Email address", text: staff@example.com}
      - {fill: textbox "Password", text: stock-room-42}
      - click: button "Log In"
      - goto: /dashboard/orders/
      - checkpoint: page
  - name: look-dashboard-orders/2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/orders/
      - checkpoint: page
  - name: look-dashboard-orders-statistics/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/orders/statistics/
      - checkpoint: page
  - name: look-dashboard-pages/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/pages/
      - checkpoint: page
  - name: look-dashboard-pages-create/1
    viewport: phone
    steps:
      - goto: /accounts/login/
      - {fill: textbox "Email address", text: staff@example.com}
      - {fill: textbox "Password", text: stock-room-42}
      - click: button "Log In"
      - goto: /dashboard/pages/create/
      - checkpoint: page
  - name: look-dashboard-partners/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/partners/
      - checkpoint: page
  - name: look-dashboard-partners-create/1
    viewport: phone
    steps:
      - goto: /accounts/login/
      - {fill: textbox "Email address", text: staff@example.com}
      - {fill: textbox "Password", text: stock-room-42}
      - click: button "Log In"
      - goto: /dashboard/partners/create/
      - checkpoint: page
  - name: look-dashboard-partners-users/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/partners/1/users/add/
      - checkpoint: page
  - name: look-dashboard-ranges/1
    viewport: phone
    steps:
      - goto: /accounts/login/
      - {fill: textbox "Email address", text: staff@example.com}
      - {fill: textbox "Password", text: stock-room-42}
      - click: button "Log In"
      - goto: /dashboard/ranges/
      - checkpoint: page
  - name: look-dashboard-ranges/2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/ranges/
      - checkpoint: page
  - name: look-dashboard-ranges-create/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/ranges/create/
      - checkpoint: page
  - name: look-dashboard-reports/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/reports/
      - checkpoint: page
  - name: look-dashboard-reports/2
    viewport: phone
    steps:
      - goto: /accounts/login/
      - {fill: textbox "Email address", text: staff@example.com}
      - {fill: textbox "Password", text: stock-room-42}
      - click: button "Log In"
      - goto: /dashboard/reports/
      - checkpoint: page
  - name: look-dashboard-reviews/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/reviews/
      - checkpoint: page
  - name: look-dashboard-users/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/users/
      - checkpoint: page
  - name: look-dashboard-users-alerts/1
    viewport: phone
    steps:
      - goto: /accounts/login/
      - {fill: textbox "Email address", text: staff@example.com}
      - {fill: textbox "Password", text: stock-room-42}
      - click: button "Log In"
      - goto: /dashboard/users/alerts/
      - checkpoint: page
  - name: look-dashboard-vouchers/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/vouchers/
      - checkpoint: page
  - name: look-dashboard-vouchers-create/1
    viewport: phone
    steps:
      - goto: /accounts/login/
      - {fill: textbox "Email address", text: staff@example.com}
      - {fill: textbox "Password", text: stock-room-42}
      - click: button "Log In"
      - goto: /dashboard/vouchers/create/
      - checkpoint: page
  - name: look-dashboard-vouchers-sets/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/vouchers/sets/
      - checkpoint: page
  - name: look-offers/1
    steps:
      - goto: /offers/
      - checkpoint: page
  - name: look-offers/2
    viewport: phone
    steps:
      - goto: /offers/
      - checkpoint: page
  - name: look-password-reset/1
    steps:
      - goto: /password-reset/
      - checkpoint: page
  - name: look-password-reset/2
    viewport: phone
    steps:
      - goto: /password-reset/
      - checkpoint: page
  - name: page-accounts-addresses/1
    steps:
      - flow: sign in as customer
      - goto: /accounts/profile/
      - click: link "Address Book"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-accounts-addresses/2
    steps:
      - flow: sign in as customer
      - goto: /accounts/addresses/
      - click: link "Edit"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-accounts-addresses-add/1
    steps:
      - flow: sign in as customer
      - goto: /accounts/addresses/
      - click: link "Add a new address"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-accounts-alerts/1
    steps:
      - flow: sign in as customer
      - goto: /accounts/profile/
      - click: link "Product Alerts"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-accounts-alerts/2
    steps:
      - flow: sign in as staff
      - goto: /accounts/
      - click: link "Product Alerts"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-accounts-change-password/1
    steps:
      - flow: sign in as customer
      - goto: /accounts/profile/
      - click: link "Change password"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-accounts-emails/1
    steps:
      - flow: sign in as customer
      - goto: /accounts/profile/
      - click: link "Email History"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-accounts-emails/2
    steps:
      - flow: sign in as staff
      - goto: /accounts/
      - click: link "Email History"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-accounts-login/1
    steps:
      - goto: /catalogue/
      - click: link "Login or register"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-accounts-notifications-inbox/1
    steps:
      - flow: sign in as customer
      - goto: /accounts/profile/
      - click: link "Notifications"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-accounts-notifications-inbox/2
    steps:
      - flow: sign in as staff
      - goto: /accounts/
      - click: link "Notifications"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-accounts-orders/1
    steps:
      - flow: sign in as customer
      - goto: /accounts/profile/
      - click: link "Order History"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-accounts-orders/2
    steps:
      - flow: sign in as staff
      - goto: /accounts/
      - click: link "Order History"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-accounts-profile/1
    steps:
      - flow: sign in as customer
      - goto: /accounts/profile/
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-accounts-profile/2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/
      - click: link "Account"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-accounts-profile-delete/1
    steps:
      - flow: sign in as customer
      - goto: /accounts/profile/
      - click: link "Delete profile"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-accounts-profile-delete/2
    steps:
      - flow: sign in as staff
      - goto: /accounts/
      - click: link "Delete profile"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-accounts-profile-edit/1
    steps:
      - flow: sign in as customer
      - goto: /accounts/profile/
      - click: link "Edit profile"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-accounts-profile-edit/2
    steps:
      - flow: sign in as staff
      - goto: /accounts/
      - click: link "Edit profile"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-accounts-wishlists/1
    steps:
      - flow: sign in as customer
      - goto: /accounts/profile/
      - click: link "Wish Lists"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-accounts-wishlists/2
    steps:
      - flow: sign in as staff
      - goto: /accounts/
      - click: link "Wish Lists"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-accounts-wishlists-create/1
    steps:
      - flow: sign in as customer
      - goto: /accounts/wishlists/
      - click: link "Create a new wish list"
      - {read: url, ignore: ['/accounts/wishlists/[\w-]{6,}']}
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-basket/1
    steps:
      - goto: /basket/
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-basket/2
    steps:
      - flow: sign in as customer
      - goto: /basket/
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-catalogue/1
    steps:
      - goto: /catalogue/
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-catalogue/2
    steps:
      - goto: /catalogue/
      - click: link "Harbor Breakfast"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-catalogue-category/1
    steps:
      - goto: /catalogue/
      - click: link "Black tea"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-catalogue-category/2
    steps:
      - goto: /catalogue/
      - click: link "Green tea"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-catalogue-reviews-add/1
    steps:
      - goto: /catalogue/smoked-pine_2/
      - click: link "Write a review"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-dashboard/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-dashboard-catalogue/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/
      - click: link "Manage" number 2
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-dashboard-catalogue-attribute/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/
      - click: button "Catalogue"
      - click: link "Attribute Option Groups"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-dashboard-catalogue-categories/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/
      - click: button "Catalogue"
      - click: link "Categories"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-dashboard-catalogue-option/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/
      - click: button "Catalogue"
      - click: link "Options"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-dashboard-catalogue-product/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/
      - click: button "Catalogue"
      - click: link "Product Types"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-dashboard-catalogue-products/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/
      - click: link "Amber Twist"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-dashboard-catalogue-stock/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/
      - click: link "View Stock Alerts"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-dashboard-comms/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/
      - click: button "Content"
      - click: link "Email templates"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-dashboard-offers/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/
      - click: button "Offers"
      - click: link "Offers"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-dashboard-orders/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/
      - click: link "Manage"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-dashboard-pages/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/
      - click: button "Content"
      - click: link "Pages"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-dashboard-pages-create/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/pages/
      - click: link "Create new page"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-dashboard-partners/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/
      - click: button "Fulfilment"
      - click: link "Partners"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-dashboard-ranges/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/
      - click: button "Catalogue"
      - click: link "Ranges"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-dashboard-reports/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/
      - click: link "Reports"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-dashboard-users/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/
      - click: button "Customers"
      - click: link "Customers"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-dashboard-users-alerts/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/
      - click: button "Customers"
      - click: link "Stock alert requests"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-dashboard-vouchers/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/
      - click: button "Offers"
      - click: link "Vouchers"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-dashboard-vouchers-sets/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/
      - click: button "Offers"
      - click: link "Voucher Sets"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-offers/1
    steps:
      - goto: /catalogue/
      - click: button "Browse store"
      - click: link "Offers"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-offers/2
    steps:
      - flow: sign in as customer
      - goto: /accounts/profile/
      - click: button "Browse store"
      - click: link "Offers"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: page-password-reset/1
    steps:
      - goto: /accounts/login/
      - click: link "I've forgotten my password"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: press-accounts-profile/1
    steps:
      - flow: sign in as customer
      - goto: /accounts/profile/
      - click: button "Toggle Dropdown"
      - {read: text, of: page}
      - checkpoint: page
  - name: press-accounts-profile/2
    steps:
      - flow: sign in as customer
      - goto: /accounts/profile/
      - click: button "Browse store"
      - {read: text, of: page}
      - checkpoint: page
  - name: press-catalogue/1
    steps:
      - goto: /catalogue/
      - click: button "Toggle Dropdown"
      - {read: text, of: page}
      - checkpoint: page
  - name: press-catalogue/2
    steps:
      - goto: /catalogue/
      - click: button "Browse store"
      - {read: text, of: page}
      - checkpoint: page
  - name: press-catalogue/3
    steps:
      - flow: sign in as staff
      - goto: /catalogue/
      - click: button "Toggle Dropdown"
      - {read: text, of: page}
      - checkpoint: page
  - name: press-dashboard/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/
      - click: link "Kettle Lane"
      - {read: text, of: page}
      - checkpoint: page
  - name: press-dashboard/2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/
      - click: button "Catalogue"
      - {read: text, of: page}
      - checkpoint: page
  - name: press-dashboard-catalogue/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/
      - click: link "Amber Twist" number 2
      - {read: text, of: page}
      - checkpoint: page
  - name: press-dashboard-catalogue/2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/
      - click: button "Actions"
      - {read: text, of: page}
      - checkpoint: page
  - name: press-dashboard-catalogue-stock/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/stock-alerts/
      - click: button "Filter"
      - {read: text, of: page}
      - checkpoint: page
  - name: press-dashboard-orders/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/orders/
      - click: link "Advanced Search"
      - {read: text, of: page}
      - checkpoint: page
  - name: search-basket/1
    steps:
      - goto: /basket/
      - {fill: textbox "Search", text: Basket}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-catalogue/1
    steps:
      - goto: /catalogue/
      - {fill: textbox "Search", text: Evening}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-catalogue/2
    steps:
      - goto: /catalogue/
      - {select: combobox "Sort by", option: Customer rating}
      - press: Enter
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-catalogue-category/1
    steps:
      - goto: /catalogue/category/black-tea_1/
      - {select: combobox "Sort by", option: Newest}
      - press: Enter
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-dashboard-catalogue/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/
      - click: button "New Product"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-dashboard-catalogue/2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/
      - {fill: 'textbox "UPC:"', text: Twist}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-dashboard-catalogue/3
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/
      - click: link "Amber Twist" number 2
      - click: button "New Product"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-dashboard-catalogue-categories/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/categories/
      - {fill: 'textbox "Name:"', text: categories}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-dashboard-orders/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/orders/
      - {fill: 'textbox "Order number: Order number"', text: orders}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-dashboard-orders/2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/orders/
      - {fill: 'textbox "Order number: Order number"', text: orders}
      - click: button "Search"
      - {fill: 'textbox "Order number: Order number"', text: zzyzx}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-dashboard-orders/3
    steps:
      - flow: sign in as staff
      - goto: /dashboard/orders/
      - click: link "Advanced Search"
      - {fill: textbox in dialog, text: orders}
      - click: button "Search" in dialog
      - {fill: 'textbox "Order number: Order number"', text: <i>"a"</i>}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-dashboard-orders-statistics/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/orders/statistics/
      - {fill: 'textbox "From:"', text: orders}
      - click: button "Filter result"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-dashboard-pages/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/pages/
      - {fill: 'textbox "Title:"', text: pages}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-dashboard-pages/2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/pages/
      - {fill: 'textbox "Title:"', text: found}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-dashboard-pages/3
    steps:
      - flow: sign in as staff
      - goto: /dashboard/pages/create/
      - {fill: textbox "Title", text: Larkspur}
      - click: button "Save"
      - {fill: 'textbox "Title:"', text: zzyzx}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-dashboard-pages/4
    steps:
      - flow: sign in as staff
      - goto: /dashboard/pages/create/
      - {fill: textbox "Title", text: Larkspur}
      - click: button "Save"
      - {fill: 'textbox "Title:"', text: zzyzx}
      - click: button "Search"
      - {fill: 'textbox "Title:"', text: <i>"a"</i>}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-dashboard-partners/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/partners/
      - {fill: 'textbox "Name:"', text: users}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-dashboard-partners-users/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/partners/1/users/select/
      - {fill: 'textbox "Email address:"', text: Fulfilment}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-dashboard-reports/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/reports/
      - {fill: 'textbox "Date from:"', text: Dashboard}
      - click: button "Generate report"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-dashboard-reviews/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/reviews/
      - {fill: 'textbox "Keyword:"', text: reviews}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-dashboard-users/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/users/
      - {fill: 'textbox "Email:"', text: status}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-dashboard-users-alerts/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/users/alerts/
      - {fill: 'textbox "Name:"', text: zzyzx}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-dashboard-vouchers/1
    steps:
      - flow: sign in as staff
      - goto: /dashboard/vouchers/
      - {fill: 'textbox "Name:"', text: vouchers}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-dashboard-vouchers/2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/vouchers/
      - {fill: 'textbox "Code:"', text: found}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-dashboard-vouchers/3
    steps:
      - flow: sign in as staff
      - goto: /dashboard/vouchers/
      - {fill: 'textbox "Name:"', text: vouchers}
      - click: button "Search"
      - {fill: 'textbox "Name:"', text: found}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-dashboard-vouchers/4
    steps:
      - flow: sign in as staff
      - goto: /dashboard/vouchers/
      - {fill: 'textbox "Code:"', text: found}
      - click: button "Search"
      - {fill: 'textbox "Code:"', text: <i>"a"</i>}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: search-dashboard-vouchers/5
    steps:
      - flow: sign in as staff
      - goto: /dashboard/vouchers/
      - {fill: 'textbox "Name:"', text: vouchers}
      - click: button "Search"
      - {fill: 'textbox "Name:"', text: found}
      - click: button "Search"
      - {fill: 'textbox "Name:"', text: zzyzx}
      - click: button "Search"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
  - name: sign-in-accounts-login/1
    steps:
      - goto: /accounts/login/
      - {fill: textbox "Email address", text: maren@example.com}
      - {fill: textbox "Password", text: not-the-password}
      - click: button "Log In"
      - read: url
      - {read: text, of: page}
  - name: sign-in-accounts-login/2
    steps:
      - goto: /accounts/login/
      - {fill: textbox "Email address", text: maren@example.com}
      - {fill: textbox "Password", text: ''}
      - click: button "Log In"
      - read: url
      - {read: text, of: page}
  - name: sign-in-accounts-login/3
    level: T3
    kind: cicd
    steps:
      - goto: /accounts/login/
      - {fill: textbox "Email address", text: maren@example.com}
      - {fill: textbox "Password", text: second-steep-42}
      - click: button "Log In"
      - cookie: issued
      - see: link "Logout"
  - name: sign-in-accounts-login/4
    level: T3
    kind: cicd
    steps:
      - flow: sign in as customer
      - restart: same data
      - goto: /accounts/profile/
      - see: link "Logout"
      - {read: text, of: page}
  - name: sign-in-accounts-login/5
    steps:
      - flow: sign in as customer
      - goto: /accounts/profile/
      - click: link "Logout"
      - {read: text, of: page}
      - goto: /accounts/profile/
      - read: url
      - {read: text, of: page}
  - name: sign-in-accounts-login/6
    level: T3
    kind: cicd
    steps:
      - goto: /accounts/login/
      - {fill: textbox "Email address", text: staff@example.com}
      - {fill: textbox "Password", text: stock-room-42}
      - click: button "Log In"
      - cookie: issued
      - see: button "Log out"
  - name: store-accounts-addresses/1
    level: L2
    steps:
      - flow: sign in as customer
      - goto: /accounts/addresses/1/
      - {fill: textbox "First name", text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /accounts/addresses/1/
      - {read: value, of: textbox "First name"}
  - name: store-accounts-addresses/2
    level: L2
    steps:
      - flow: sign in as customer
      - goto: /accounts/addresses/1/
      - {fill: textbox "Second line of address", text: Quillon}
      - {fill: textbox "Third line of address", text: Marzipan}
      - {fill: textbox "State/County", text: CA}
      - {fill: textbox "Phone number", text: +1 415 555 0126}
      - {fill: textbox "Instructions", text: 'A note about Fennec, to read again later.'}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /accounts/addresses/1/
      - {read: value, of: textbox "Second line of address"}
  - name: store-accounts-addresses/3
    level: L2
    steps:
      - flow: sign in as customer
      - goto: /accounts/addresses/1/
      - {fill: textbox "First name", text: Vellum <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /accounts/addresses/1/
      - {read: value, of: textbox "First name"}
  - name: store-accounts-addresses-add/1
    level: L2
    steps:
      - flow: sign in as customer
      - goto: /accounts/addresses/add/
      - {fill: textbox "First name", text: Rhubarb}
      - {fill: textbox "Last name", text: Sorrel}
      - {fill: textbox "First line of address", text: Topaz}
      - {fill: textbox "Second line of address", text: Umber}
      - {fill: textbox "Third line of address", text: Wisteria}
      - {fill: textbox "City", text: Yarrow}
      - {fill: textbox "State/County", text: CA}
      - {fill: textbox "Post/Zip-code", text: '94106'}
      - {select: combobox "Country", option: United States}
      - {fill: textbox "Phone number", text: +1 415 555 0128}
      - {fill: textbox "Instructions", text: 'A note about Eider, to read again later.'}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /accounts/addresses/
      - {read: text, of: page}
  - name: store-accounts-addresses-add/2
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /accounts/addresses/add/
      - {fill: textbox "Last name", text: Fennec}
      - {fill: textbox "First line of address", text: Vellum}
      - {fill: textbox "City", text: Juniper}
      - {fill: textbox "Post/Zip-code", text: '94104'}
      - {select: combobox "Country", option: United States}
      - {fill: textbox "First name", text: Kestrel <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /accounts/addresses/
      - {read: text, of: page}
  - name: store-accounts-addresses-add/3
    level: L2
    steps:
      - flow: sign in as customer
      - goto: /accounts/addresses/add/
      - {fill: textbox "Last name", text: Flint}
      - {fill: textbox "First line of address", text: Garnet}
      - {fill: textbox "City", text: Larkspur}
      - {fill: textbox "Post/Zip-code", text: '94105'}
      - {select: combobox "Country", option: United States}
      - {fill: textbox "First name", text: Tamarisk <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /accounts/addresses/
      - {read: text, of: page}
  - name: store-accounts-addresses-add/4
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /accounts/addresses/add/
      - {fill: textbox "Last name", text: Nimbus}
      - {fill: textbox "First line of address", text: Paprika}
      - {fill: textbox "City", text: Rhubarb}
      - {fill: textbox "Post/Zip-code", text: '94102'}
      - {select: combobox "Country", option: United States}
      - {fill: textbox "First name", text: Umber}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /accounts/addresses/
      - {read: text, of: page}
  - name: store-accounts-login/1
    level: L2
    steps:
      - goto: /accounts/login/
      - {fill: textbox "Email address" number 2, text: larkspur@example.com}
      - {fill: textbox "Password" number 2, text: Tall-heron-4821}
      - {fill: textbox "Confirm password", text: Tall-heron-4821}
      - click: button "Register"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /accounts/login/
      - {read: text, of: page}
  - name: store-accounts-login/2
    level: L2
    steps:
      - goto: /accounts/login/
      - {fill: textbox "Password" number 2, text: Tall-heron-4821}
      - {fill: textbox "Confirm password", text: Tall-heron-4821}
      - {fill: textbox "Email address" number 2, text: fennec@example.com}
      - click: button "Register"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /accounts/login/
      - {read: text, of: page}
  - name: store-accounts-profile-edit/1
    level: L2
    steps:
      - flow: sign in as customer
      - goto: /accounts/profile/edit/
      - {fill: textbox "First name", text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /accounts/profile/edit/
      - {read: value, of: textbox "First name"}
  - name: store-accounts-profile-edit/2
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /accounts/profile/edit/
      - {fill: textbox "First name", text: Gossamer}
      - {fill: textbox "Last name", text: Halcyon}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /accounts/profile/edit/
      - {read: value, of: textbox "First name"}
  - name: store-accounts-profile-edit/3
    level: L2
    steps:
      - flow: sign in as customer
      - goto: /accounts/profile/edit/
      - {fill: textbox "First name", text: Quillon <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /accounts/profile/edit/
      - {read: value, of: textbox "First name"}
  - name: store-accounts-profile-edit/4
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /accounts/profile/edit/
      - {fill: textbox "First name", text: Kestrel <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /accounts/profile/edit/
      - {read: value, of: textbox "First name"}
  - name: store-accounts-profile-edit/5
    level: L2
    steps:
      - flow: sign in as customer
      - goto: /accounts/profile/edit/
      - {fill: textbox "First name", text: Obsidian}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /accounts/profile/edit/
      - {read: value, of: textbox "First name"}
  - name: store-accounts-profile-edit/6
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /accounts/profile/edit/
      - {fill: textbox "First name", text: Nimbus}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /accounts/profile/edit/
      - {read: value, of: textbox "First name"}
  - name: store-accounts-wishlists-create/1
    level: L2
    steps:
      - flow: sign in as customer
      - goto: /accounts/wishlists/create/
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Save"
      - {read: url, ignore: ['/accounts/wishlists/[\w-]{6,}']}
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /accounts/wishlists/
      - {read: text, of: page}
  - name: store-accounts-wishlists-create/2
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /accounts/wishlists/create/
      - {fill: textbox "Name", text: Yarrow <b>&</b> "Café"}
      - click: button "Save"
      - {read: url, ignore: ['/accounts/wishlists/[\w-]{6,}']}
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /accounts/wishlists/
      - {read: text, of: page}
  - name: store-accounts-wishlists-create/3
    level: L2
    steps:
      - flow: sign in as customer
      - goto: /accounts/wishlists/create/
      - {fill: textbox "Email", text: quillon@example.com}
      - {fill: textbox "Email" number 2, text: marzipan@example.com}
      - {fill: textbox "Email" number 3, text: tamarisk@example.com}
      - click: button "Save"
      - {read: url, ignore: ['/accounts/wishlists/[\w-]{6,}']}
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /accounts/wishlists/
      - {read: text, of: page}
  - name: store-accounts-wishlists-create/4
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /accounts/wishlists/create/
      - click: button "Save"
      - {read: url, ignore: ['/accounts/wishlists/[\w-]{6,}']}
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /accounts/wishlists/
      - {read: text, of: page}
  - name: store-accounts-wishlists-create/5
    level: L2
    steps:
      - flow: sign in as customer
      - goto: /accounts/wishlists/create/
      - {fill: textbox "Name", text: Obsidian <b>&</b> "Café"}
      - click: button "Save"
      - {read: url, ignore: ['/accounts/wishlists/[\w-]{6,}']}
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /accounts/wishlists/
      - {read: text, of: page}
  - name: store-catalogue/1
    level: L2
    steps:
      - goto: /catalogue/
      - click: button "Add to basket"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /catalogue/
      - {read: text, of: page}
  - name: store-catalogue/2
    level: L2
    steps:
      - flow: sign in as customer
      - goto: /catalogue/harbor-breakfast_1/
      - click: button "Add to wish list"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /catalogue/harbor-breakfast_1/
      - {read: text, of: page}
  - name: store-catalogue/3
    level: L2
    steps:
      - goto: /catalogue/harbor-breakfast_1/
      - click: button "Add to basket"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /catalogue/harbor-breakfast_1/
      - {read: text, of: page}
  - name: store-catalogue/4
    level: L2
    steps:
      - flow: sign in as customer
      - goto: /catalogue/smoked-pine_2/
      - click: button "Add to wish list"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /catalogue/smoked-pine_2/
      - {read: text, of: page}
  - name: store-catalogue/5
    level: L2
    steps:
      - flow: sign in as customer
      - goto: /catalogue/bergamot-evening_3/
      - click: button "Add to wish list"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /catalogue/bergamot-evening_3/
      - {read: text, of: page}
  - name: store-catalogue-category/1
    level: L2
    steps:
      - goto: /catalogue/category/black-tea_1/
      - click: button "Add to basket"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /catalogue/category/black-tea_1/
      - {read: text, of: page}
  - name: store-catalogue-reviews-add/1
    level: L2
    steps:
      - flow: sign in as customer
      - goto: /catalogue/harbor-breakfast_1/reviews/add/
      - click: button "Add to wish list"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /catalogue/harbor-breakfast_1/reviews/add/
      - {read: text, of: page}
  - name: store-catalogue-reviews-add/2
    level: L2
    steps:
      - flow: sign in as customer
      - goto: /catalogue/smoked-pine_2/reviews/add/
      - click: button "Add to wish list"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /catalogue/smoked-pine_2/reviews/add/
      - {read: text, of: page}
  - name: store-catalogue-reviews-add/3
    level: L2
    steps:
      - goto: /catalogue/harbor-breakfast_1/reviews/add/
      - click: button "Add to basket"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /catalogue/harbor-breakfast_1/reviews/add/
      - {read: text, of: page}
  - name: store-catalogue-reviews-add/4
    level: L2
    steps:
      - flow: sign in as customer
      - goto: /catalogue/bergamot-evening_3/reviews/add/
      - click: button "Add to wish list"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /catalogue/bergamot-evening_3/reviews/add/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-attribute/1
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/attribute-option-group/create/
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/attribute-option-group/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-attribute/2
    level: L2
    steps:
      - flow: sign in as staff
      - goto: '/dashboard/catalogue/attribute-option-group/create/?sort=-name'
      - {fill: textbox "Name", text: Eider}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: '/dashboard/catalogue/attribute-option-group/?sort=-name'
      - {read: text, of: page}
  - name: store-dashboard-catalogue-attribute/3
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/attribute-option-group/create/
      - {fill: textbox "Name", text: Quillon <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/attribute-option-group/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-attribute/4
    level: L2
    steps:
      - flow: sign in as staff
      - goto: '/dashboard/catalogue/attribute-option-group/create/?sort=name'
      - {fill: textbox "Name", text: Umber}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: '/dashboard/catalogue/attribute-option-group/?sort=name'
      - {read: text, of: page}
  - name: store-dashboard-catalogue-attribute/5
    level: L2
    steps:
      - flow: sign in as staff
      - goto: '/dashboard/catalogue/attribute-option-group/create/?sort=-name'
      - {fill: textbox "Name", text: Cinder}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: '/dashboard/catalogue/attribute-option-group/?sort=-name'
      - {read: text, of: page}
  - name: store-dashboard-catalogue-categories/1
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/categories/1/update/
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Save and continue editing"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/categories/1/update/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-categories/2
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/categories/create/
      - {fill: textbox "Name", text: Gossamer}
      - {upload: button "Image", name: Halcyon.png, content: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAI0lEQVQIHW3BAQEAAAABIF433wFV5CnyFHmKPEWeIk+Rp8gz36gLSeWvGa8AAAAASUVORK5CYII=}
      - click: button "Save and continue editing"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/categories/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-categories/3
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/categories/1/update/
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Save and continue editing"
      - {fill: textbox "Name", text: Halcyon}
      - click: button "Save and continue editing"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/categories/1/update/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-categories/4
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/categories/1/update/
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Save and continue editing"
      - {upload: button "Image", name: Kestrel.png, content: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAI0lEQVQIHW3BAQEAAAABIF433wFV5CnyFHmKPEWeIk+Rp8gz36gLSeWvGa8AAAAASUVORK5CYII=}
      - click: button "Save and continue editing"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/categories/1/update/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-categories/5
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/categories/1/update/
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Save and continue editing"
      - {upload: button "Image", name: Kestrel.png, content: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAI0lEQVQIHW3BAQEAAAABIF433wFV5CnyFHmKPEWeIk+Rp8gz36gLSeWvGa8AAAAASUVORK5CYII=}
      - click: button "Save and continue editing"
      - {upload: button "Image", name: Quillon.png, content: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAI0lEQVQIHW3BAQEAAAABIF433wFV5CnyFHmKPEWeIk+Rp8gz36gLSeWvGa8AAAAASUVORK5CYII=}
      - click: button "Save and continue editing"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/categories/1/update/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-categories/6
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/categories/1/update/
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Save and continue editing"
      - {upload: button "Image", name: Kestrel.png, content: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAI0lEQVQIHW3BAQEAAAABIF433wFV5CnyFHmKPEWeIk+Rp8gz36gLSeWvGa8AAAAASUVORK5CYII=}
      - click: button "Save and continue editing"
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Save and continue editing"
      - {fill: textbox "Name", text: Juniper}
      - click: button "Save and continue editing"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/categories/1/update/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-categories/7
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/categories/1/update/
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Save and continue editing"
      - {upload: button "Image", name: Kestrel.png, content: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAI0lEQVQIHW3BAQEAAAABIF433wFV5CnyFHmKPEWeIk+Rp8gz36gLSeWvGa8AAAAASUVORK5CYII=}
      - click: button "Save and continue editing"
      - {upload: button "Image", name: Quillon.png, content: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAI0lEQVQIHW3BAQEAAAABIF433wFV5CnyFHmKPEWeIk+Rp8gz36gLSeWvGa8AAAAASUVORK5CYII=}
      - click: button "Save and continue editing"
      - {upload: button "Image", name: Topaz.png, content: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAI0lEQVQIHW3BAQEAAAABIF433wFV5CnyFHmKPEWeIk+Rp8gz36gLSeWvGa8AAAAASUVORK5CYII=}
      - click: button "Save and continue editing"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/categories/1/update/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-categories/8
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/categories/2/update/
      - {fill: textbox "Name", text: Umber <b>&</b> "Café"}
      - click: button "Save and continue editing"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/categories/2/update/
      - {read: value, of: textbox "Name"}
  - name: store-dashboard-catalogue-categories/9
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/categories/1/update/
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Save and continue editing"
      - {fill: textbox "Name", text: Nimbus <b>&</b> "Café"}
      - click: button "Save and continue editing"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/categories/1/update/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-categories/10
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/categories/1/update/
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Save and continue editing"
      - {upload: button "Image", name: Kestrel.png, content: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAI0lEQVQIHW3BAQEAAAABIF433wFV5CnyFHmKPEWeIk+Rp8gz36gLSeWvGa8AAAAASUVORK5CYII=}
      - click: button "Save and continue editing"
      - {fill: textbox "Name", text: Marzipan <b>&</b> "Café"}
      - click: button "Save and continue editing"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/categories/1/update/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-categories/11
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/categories/1/update/
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Save and continue editing"
      - {upload: button "Image", name: Kestrel.png, content: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAI0lEQVQIHW3BAQEAAAABIF433wFV5CnyFHmKPEWeIk+Rp8gz36gLSeWvGa8AAAAASUVORK5CYII=}
      - click: button "Save and continue editing"
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Save and continue editing"
      - {upload: button "Image", name: Gossamer.png, content: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAI0lEQVQIHW3BAQEAAAABIF433wFV5CnyFHmKPEWeIk+Rp8gz36gLSeWvGa8AAAAASUVORK5CYII=}
      - click: button "Save and continue editing"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/categories/1/update/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-categories/12
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/categories/1/update/
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Save and continue editing"
      - {upload: button "Image", name: Kestrel.png, content: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAI0lEQVQIHW3BAQEAAAABIF433wFV5CnyFHmKPEWeIk+Rp8gz36gLSeWvGa8AAAAASUVORK5CYII=}
      - click: button "Save and continue editing"
      - {upload: button "Image", name: Quillon.png, content: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAI0lEQVQIHW3BAQEAAAABIF433wFV5CnyFHmKPEWeIk+Rp8gz36gLSeWvGa8AAAAASUVORK5CYII=}
      - click: button "Save and continue editing"
      - {fill: textbox "Name", text: Umber <b>&</b> "Café"}
      - click: button "Save and continue editing"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/categories/1/update/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-categories/13
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/categories/4/update/
      - {fill: textbox "Name", text: Fennec}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/categories/4/update/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-categories/14
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/categories/1/update/
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Save and continue editing"
      - {fill: textbox "Name", text: Paprika}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/categories/1/update/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-categories/15
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/categories/1/update/
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Save and continue editing"
      - {upload: button "Image", name: Kestrel.png, content: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAI0lEQVQIHW3BAQEAAAABIF433wFV5CnyFHmKPEWeIk+Rp8gz36gLSeWvGa8AAAAASUVORK5CYII=}
      - click: button "Save and continue editing"
      - {fill: textbox "Name", text: Tamarisk}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/categories/1/update/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-categories/16
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/categories/1/update/
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Save and continue editing"
      - {upload: button "Image", name: Kestrel.png, content: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAI0lEQVQIHW3BAQEAAAABIF433wFV5CnyFHmKPEWeIk+Rp8gz36gLSeWvGa8AAAAASUVORK5CYII=}
      - click: button "Save and continue editing"
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Save and continue editing"
      - {fill: textbox "Name", text: Halcyon <b>&</b> "Café"}
      - click: button "Save and continue editing"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/categories/1/update/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-categories/17
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/categories/1/update/
      - {upload: button "Image", name: Quillon.png, content: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAI0lEQVQIHW3BAQEAAAABIF433wFV5CnyFHmKPEWeIk+Rp8gz36gLSeWvGa8AAAAASUVORK5CYII=}
      - click: button "Save and continue editing"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/categories/1/update/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-categories/18
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/categories/1/update/
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Save and continue editing"
      - {fill: textbox "Name", text: Rhubarb}
      - click: button "Save and continue editing"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/categories/1/update/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-categories/19
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/categories/1/update/
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Save and continue editing"
      - {upload: button "Image", name: Kestrel.png, content: iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAIAAABLbSncAAAAI0lEQVQIHW3BAQEAAAABIF433wFV5CnyFHmKPEWeIk+Rp8gz36gLSeWvGa8AAAAASUVORK5CYII=}
      - click: button "Save and continue editing"
      - {fill: textbox "Name", text: Obsidian}
      - click: button "Save and continue editing"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/categories/1/update/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-categories/20
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/categories/create/
      - {fill: textbox "Name", text: Kestrel <b>&</b> "Café"}
      - click: button "Save and continue editing"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/categories/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-categories/21
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/categories/1/update/
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Save and continue editing"
      - {fill: textbox "Name", text: Topaz}
      - click: checkbox "Is public"
      - click: button "Save and continue editing"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/categories/1/update/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-option/1
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/option/create/
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/option/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-option/2
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/option/create/
      - {fill: textbox "Name", text: Quillon}
      - {fill: spinbutton "Ordering", text: '4'}
      - {fill: textbox "Help text", text: Tamarisk}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/option/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-option/3
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/option/create/
      - {fill: textbox "Name", text: Obsidian <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/option/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-option/4
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/option/create/
      - {fill: textbox "Name", text: Fennec}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/option/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-product/1
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/product-type/create/
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/product-types/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-product/2
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/product-type/create/
      - {fill: textbox "Name", text: Quillon}
      - {fill: searchbox number 3, text: Marzipan}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/product-types/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-product/3
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/product-type/1/update/
      - {fill: textbox "Name", text: Halcyon <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/product-type/1/update/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-product/4
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/product-type/create/
      - {fill: textbox "Name", text: Tamarisk <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/product-types/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-product/5
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/product-type/1/update/
      - {fill: textbox "Name", text: Kestrel}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/product-type/1/update/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-product/6
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/product-type/create/
      - {fill: textbox "Name", text: Obsidian}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/product-types/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-products/1
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/products/16/
      - {fill: textbox "Title", text: Larkspur}
      - click: button "Save and continue editing"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/products/16/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-products/2
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/products/16/delete/
      - click: button "Delete"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-products/3
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/products/15/
      - {fill: textbox "Title", text: Gossamer <b>&</b> "Café"}
      - click: button "Save and continue editing"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/products/15/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-products/4
    level: L2
    steps:
      - flow: sign in as staff
      - goto: '/dashboard/catalogue/products/16/?sort=title'
      - {fill: textbox "Title", text: Umber}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: '/dashboard/catalogue/products/16/?sort=title'
      - {read: value, of: textbox "Title"}
  - name: store-dashboard-catalogue-products/5
    level: L2
    steps:
      - flow: sign in as staff
      - goto: '/dashboard/catalogue/products/3/?sort=title'
      - {fill: textbox "Title", text: Flint}
      - click: button "Save and continue editing"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: '/dashboard/catalogue/products/3/?sort=title'
      - {read: text, of: page}
  - name: store-dashboard-catalogue-products/6
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/products/14/
      - {fill: textbox "Title", text: Vellum}
      - click: checkbox "Is public"
      - click: button "Save and continue editing"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/products/14/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-products/7
    level: L2
    steps:
      - flow: sign in as staff
      - goto: '/dashboard/catalogue/products/11/?sort=title'
      - {fill: textbox "Title", text: Topaz}
      - {fill: textbox "UPC", text: Umber}
      - click: button "Save and continue editing"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: '/dashboard/catalogue/products/11/?sort=title'
      - {read: text, of: page}
  - name: store-dashboard-catalogue-products/8
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/products/16/
      - {fill: textbox "Title", text: Quillon <b>&</b> "Café"}
      - click: button "Save and continue editing"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/products/16/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-products/9
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/catalogue/products/15/
      - {fill: textbox "Title", text: Halcyon}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/catalogue/products/15/
      - {read: text, of: page}
  - name: store-dashboard-catalogue-products/10
    level: L2
    steps:
      - flow: sign in as staff
      - goto: '/dashboard/catalogue/products/16/?sort=title'
      - {fill: textbox "Title", text: Wisteria}
      - click: button "Save and continue editing"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: '/dashboard/catalogue/products/16/?sort=title'
      - {read: text, of: page}
  - name: store-dashboard-pages-create/1
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/pages/create/
      - {fill: textbox "Title", text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/pages/
      - {read: text, of: page}
  - name: store-dashboard-pages-create/2
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/pages/create/
      - {fill: textbox "Title", text: Tamarisk <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/pages/
      - {read: text, of: page}
  - name: store-dashboard-pages-create/3
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/pages/create/
      - {fill: textbox "Title", text: Obsidian}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/pages/
      - {read: text, of: page}
  - name: store-dashboard-partners-create/1
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/partners/create/
      - {fill: textbox "Name", text: Gossamer <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/partners/
      - {read: text, of: page}
  - name: store-dashboard-partners-users/1
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/partners/1/users/add/
      - {fill: textbox "Email address", text: larkspur@example.com}
      - {fill: textbox "Password", text: Tall-heron-4821}
      - {fill: textbox "Confirm password", text: Tall-heron-4821}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/partners/1/
      - {read: text, of: page}
  - name: store-dashboard-partners-users/2
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/partners/1/users/add/
      - {fill: textbox "First name", text: Tamarisk}
      - {fill: textbox "Last name", text: Obsidian}
      - {fill: textbox "Email address", text: fennec@example.com}
      - {fill: textbox "Password", text: Tall-heron-4821}
      - {fill: textbox "Confirm password", text: Tall-heron-4821}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/partners/1/
      - {read: text, of: page}
  - name: store-dashboard-partners-users/3
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/partners/1/users/add/
      - {fill: textbox "Email address", text: gossamer@example.com}
      - {fill: textbox "Password", text: Tall-heron-4821}
      - {fill: textbox "Confirm password", text: Tall-heron-4821}
      - {fill: textbox "First name", text: Nimbus <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/partners/1/
      - {read: text, of: page}
  - name: store-dashboard-partners-users/4
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/partners/1/users/add/
      - {fill: textbox "Email address", text: paprika@example.com}
      - {fill: textbox "Password", text: Tall-heron-4821}
      - {fill: textbox "Confirm password", text: Tall-heron-4821}
      - {fill: textbox "First name", text: Topaz}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/partners/1/
      - {read: text, of: page}
  - name: store-dashboard-partners-users/5
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/partners/1/users/add/
      - {fill: textbox "Email address", text: zephyr@example.com}
      - {fill: textbox "Password", text: Tall-heron-4821}
      - {fill: textbox "Confirm password", text: Tall-heron-4821}
      - click: radio "Full dashboard access"
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/partners/1/
      - {read: text, of: page}
  - name: store-dashboard-partners-users/6
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/partners/1/users/add/
      - {fill: textbox "Email address", text: eider@example.com}
      - {fill: textbox "Password", text: Tall-heron-4821}
      - {fill: textbox "Confirm password", text: Tall-heron-4821}
      - {fill: textbox "Last name", text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/partners/1/
      - {read: text, of: page}
  - name: store-dashboard-ranges/1
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/ranges/1/
      - {fill: textbox "Name", text: Kestrel <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/ranges/1/
      - {read: text, of: page}
  - name: store-dashboard-ranges/2
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/ranges/1/
      - {fill: textbox "Name", text: Nimbus}
      - click: button "Save and edit products"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/ranges/1/
      - {read: text, of: page}
  - name: store-dashboard-ranges-create/1
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/ranges/create/
      - {fill: textbox "Name", text: Larkspur}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/ranges/
      - {read: text, of: page}
  - name: store-dashboard-ranges-create/2
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/ranges/create/
      - {fill: textbox "Name", text: Quillon}
      - {fill: searchbox number 4, text: Marzipan}
      - {fill: searchbox number 6, text: Tamarisk}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/ranges/
      - {read: text, of: page}
  - name: store-dashboard-ranges-create/3
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/ranges/create/
      - {fill: textbox "Name", text: Obsidian <b>&</b> "Café"}
      - click: button "Save"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/ranges/
      - {read: text, of: page}
  - name: store-dashboard-ranges-create/4
    level: L2
    steps:
      - flow: sign in as staff
      - goto: /dashboard/ranges/create/
      - {fill: textbox "Name", text: Fennec}
      - click: button "Save and edit products"
      - read: url
      - {read: list, of: heading}
      - {read: text, of: page}
      - goto: /dashboard/ranges/
      - {read: text, of: page}

# Dropped:
#   keep at /accounts/login/: its last page does not show what it should
#   keep at /accounts/login/: its last page does not show what it should

# Not reached:
#   staff: /dashboard/catalogue/products/16/: the field 'Rich Text Area' is in no form
#   staff: /dashboard/catalogue/?sort=checkbox: it answers 500
#   staff: /dashboard/catalogue/categories/?sort=checkbox: it answers 500
#   /accounts/change-password/: the form sent by button named 'Save': no try changed a page that was read back
#   /catalogue/*/: the form sent by button named 'Notify me': no try changed a page that was read back
#   /catalogue/*/: the form sent by button named 'Remove': no try changed a page that was read back
#   /catalogue/*/reviews/add/: the form sent by button named 'Notify me': no try changed a page that was read back
#   /catalogue/*/reviews/add/: the form sent by button named 'Remove': no try changed a page that was read back
#   /catalogue/*/reviews/add/: the form sent by button named 'Save review': no try changed a page that was read back
#   /dashboard/catalogue/: the form sent by button named 'Go': it shows nothing new
#   /dashboard/catalogue/categories/: the form sent by button named 'Go!': it shows nothing new
#   /dashboard/catalogue/categories/: the form sent by button named 'Go!': no try changed a page that was read back
#   /dashboard/offers/new/metadata/: the form sent by button named 'Continue to step 2': it shows nothing new
#   /dashboard/partners/*/: the form sent by button named 'Save': it shows nothing new
#   /dashboard/users/*/: the form sent by button named 'Send password reset email': it shows nothing new
#   /dashboard/users/: the form sent by button named 'Go!': no try changed a page that was read back
#   /dashboard/vouchers/create/: the form sent by button named 'Save': it shows nothing new
#   /dashboard/vouchers/sets/create/: the form sent by button named 'Save': it shows nothing new
#   /password-reset/: the form sent by button named 'Send reset email': it shows nothing new
