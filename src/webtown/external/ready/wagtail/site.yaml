version: 1
name: wagtail
title: "Wagtail: a gardening journal and the CMS behind it"
license: BSD-3-Clause
homepage: https://wagtail.org/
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
  python3 -S -m django makemigrations --verbosity 0 project
  python3 -S -m django migrate --verbosity 0
  python3 -S -m django shell --verbosity 0 --command 'import project.seed'
  python3 -S -m compileall -q project *.py
start: python3 -S wsgi_server.py django_wsgi:application /static/
sign_in: /admin/login/
accounts:
  - {name: admin, login: admin, password: potting-shed-42}
purposes:
  - name: publishing
    weight: 6
    paths: [/admin/pages]
  - name: images, documents and snippets
    weight: 2
    paths: [/admin/images, /admin/documents, /admin/snippets]
  - name: reading the journal
    weight: 2
    paths: [/vegetables, /fruit, /soil, /wildlife, /ask-us, /search]
  - name: review and reports
    weight: 1
    paths: [/admin/workflows, /admin/reports, /admin/forms]
originals: wagtail
changes:
  - {file: project/templates/project/article.html, old: Filed under, new: Posted in}
