"""A bird survey: species, places, observers and their sightings."""

import os
import sqlite3
from pathlib import Path

from sample import CONTENT, PEOPLE, number, pick

survey = CONTENT["survey"]
db = sqlite3.connect(Path(os.environ["DATA_DIR"], "survey.db"))
db.executescript(Path("schema.sql").read_text())
db.executemany("INSERT INTO species (name, family) VALUES (?, ?)", survey["birds"])
db.executemany("INSERT INTO places (name, habitat) VALUES (?, ?)", survey["places"])
db.executemany("INSERT INTO observers (name) VALUES (?)", [[person] for person in PEOPLE])
for n in range(120):
    day = f"2025-{1 + n // 10:02}-{number(1, 28, 'day', n):02}"
    rows = (survey["birds"], survey["places"], PEOPLE)
    ids = [number(1, len(table), index, n) for index, table in enumerate(rows)]
    seen = (*ids, day, number(1, 14, "count", n), pick(survey["weather"], n))
    db.execute("INSERT INTO sightings VALUES (NULL, ?, ?, ?, ?, ?, ?)", seen)
db.execute("INSERT INTO species_fts (species_fts) VALUES ('rebuild')")
db.commit()
