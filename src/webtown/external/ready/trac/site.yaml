version: 1
name: trac
title: "Trac: a project's wiki, tickets, roadmap and reports"
license: BSD-3-Clause
homepage: https://trac.edgewall.org/
files:
  - requirements.txt
  - seed.py
  - ../parts/wsgi_server.py
  - ../parts/sample.py
  - ../parts/sample.toml
install: python3 -m pip install --quiet --no-deps --disable-pip-version-check --target vendor -r requirements.txt
environment: {PYTHONPATH: vendor, PYTHONWARNINGS: ignore}
seed: python3 -S seed.py
start: TRAC_ENV="$DATA_DIR/project" python3 -S wsgi_server.py trac.web.main:dispatch_request /chrome/
sign_in: /login
accounts:
  - {name: admin, login: admin, password: trail-marker-42}
  - {name: member, login: maren, password: trail-marker-42}
# These show the machine, or change how the application runs, or are the manual that the seed leaves out.
avoid: [/about, /admin/general/plugin, /admin/general/logging, /admin/accounts, /wiki/Trac, /wiki/WikiFormatting]
purposes:
  - name: tickets
    weight: 5
    paths: [/ticket, /newticket, /query, /report]
  - name: the wiki
    weight: 3
    paths: [/wiki]
  - name: planning
    weight: 2
    paths: [/roadmap, /milestone, /timeline, /search]
originals: trac
changes:
  - {file: vendor/trac/ticket/templates/roadmap.html, old: Roadmap, new: Schedule}
