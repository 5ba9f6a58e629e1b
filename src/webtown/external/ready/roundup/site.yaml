version: 1
name: roundup
title: "Roundup: the issue tracker of a hiking app"
license: MIT AND ZPL-2.0 AND PSF-2.0
homepage: https://www.roundup-tracker.org/
files:
  - requirements.txt
  - seed.py
  - tracker_wsgi.py
  - ../parts/wsgi_server.py
  - ../parts/sample.py
  - ../parts/sample.toml
install: python3 -m pip install --quiet --no-deps --disable-pip-version-check --target vendor -r requirements.txt
environment: {PYTHONPATH: vendor}
seed: python3 -S seed.py
start: python3 -S wsgi_server.py tracker_wsgi:application /@@file/
sign_in: /
accounts:
  - {name: admin, login: admin, password: trail-marker-42}
  - {name: member, login: maren, password: trail-marker-42}
# Two of this page's frames race for the focus, so its look varies.
avoid: /user?*@template=help
values:
  roles: User
  timezone: UTC
  nosy: tobias
  keyword: Maps
  superseder: "2"
purposes:
  - name: tracking issues
    weight: 7
    paths: [/issue, /msg, /file]
  - name: queries and keywords
    weight: 1
    paths: [/query, /keyword]
  - name: people
    weight: 1
    paths: [/user]
originals: roundup
changes:
  - {file: html/issue.index.html, old: List of issues, new: Table of issues}
