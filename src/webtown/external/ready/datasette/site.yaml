version: 1
name: datasette
title: "Datasette: explore, filter and query the tables of a bird survey"
license: Apache-2.0
homepage: https://datasette.io/
files: [requirements.txt, seed.py, schema.sql, ../parts/sample.py, ../parts/sample.toml]
install: python3 -m pip install --quiet --no-deps --disable-pip-version-check --target vendor -r requirements.txt
environment: {PYTHONPATH: vendor}
seed: python3 -S seed.py
start: >-
  python3 -S -m datasette "$DATA_DIR/survey.db" --host "$HOST" --port "$PORT"
  --setting default_page_size 20 --setting sql_time_limit_ms 8000
  --setting facet_time_limit_ms 8000 --setting facet_suggest_time_limit_ms 8000
avoid: [/-/, /survey/species_fts]
values:
  sql: select name, family from species order by name
purposes:
  - name: reading and filtering tables
    weight: 6
    paths: [/survey/]
  - name: writing queries
    weight: 2
    paths: ['/survey?']
originals: datasette
changes:
  - {file: vendor/datasette/templates/_suggested_facets.html, old: Suggested facets, new: Possible groupings}
