version: 1
name: oscar
title: "Oscar: a tea shop, with a basket, accounts and a dashboard"
license: BSD-3-Clause
homepage: https://github.com/django-oscar/django-oscar
files:
  - requirements.txt
  - project
  - ../parts/django_base.py
  - ../parts/django_wsgi.py
  - ../parts/wsgi_server.py
  - ../parts/sample.py
  - ../parts/sample.toml
install: python3 -m pip install --quiet --no-deps --disable-pip-version-check --target vendor -r requirements.txt
environment: {PYTHONPATH: 'vendor:.', DJANGO_SETTINGS_MODULE: project.settings}
seed: |
  python3 -S -m django migrate --verbosity 0
  python3 -S -m django shell --verbosity 0 --command 'import project.seed'
  python3 -S -m django rebuild_index --noinput --verbosity 0
  python3 -S -m compileall -q project *.py
start: python3 -S wsgi_server.py django_wsgi:application /static/
ready: /catalogue/
pages: [/catalogue/, /basket/]
sign_in: /accounts/login/
accounts:
  - {name: customer, login: maren@example.com, password: second-steep-42}
  - {name: staff, login: staff@example.com, password: stock-room-42, pages: /dashboard/}
values:
  state: CA
purposes:
  - name: buying
    weight: 4
    paths: [/basket, /checkout, /accounts/orders]
  - name: finding and reviewing products
    weight: 4
    paths: [/catalogue, /search, /offers]
  - name: running the shop
    weight: 3
    paths: [/dashboard/orders, /dashboard/catalogue, /dashboard/offers, /dashboard/vouchers]
  - name: a customer's account
    weight: 2
    paths: [/accounts]
originals: [django-oscar, oscar]
changes:
  - {file: vendor/oscar/templates/oscar/catalogue/detail.html, old: Product Information, new: Product Facts}
