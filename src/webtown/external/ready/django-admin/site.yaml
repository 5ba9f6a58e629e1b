version: 1
name: django-admin
title: "Django's admin: the back office of a lending library"
license: BSD-3-Clause
homepage: https://www.djangoproject.com/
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
  python3 -S -m django makemigrations --verbosity 0 library
  python3 -S -m django migrate --verbosity 0
  python3 -S -m django shell --verbosity 0 --command 'import project.seed'
  python3 -S -m compileall -q project *.py
start: python3 -S wsgi_server.py django_wsgi:application /static/
ready: /admin/login/
pages: /admin/
sign_in: /admin/login/
accounts:
  - {name: admin, login: admin, password: shelf-ladder-42}
  - {name: clerk, login: hana, password: date-stamp-17}
purposes:
  - name: lending
    weight: 3
    paths: [/admin/library/loan, /admin/library/member]
  - name: the catalogue
    weight: 3
    paths: [/admin/library/]
  - name: staff and their rights
    weight: 1
    paths: [/admin/auth/]
originals: django.contrib.admin
changes:
  - {file: project/admin.py, old: Fernhill Library, new: Brookside Library}
