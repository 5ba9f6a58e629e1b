"""Write each site's frozen list of published tasks again.

A task that is listed keeps its dice, and so its errand. Delete its line to have it drawn anew.
"""

import json
import sys

from webtown.base.variant import PUBLIC
from webtown.catalog.dataset import drawn_item
from webtown.catalog.drawing import published_drawing
from webtown.catalog.published import FILE, SITES, Published
from webtown.catalog.registry import site_named

for name in sys.argv[1:] or sorted(path.parent.name for path in SITES.glob("*/site.py")):
    site, lines = site_named(name), []
    for family in site.families:
        for number in range(family.count):
            item = drawn_item(site, family, number, PUBLIC)
            dice = published_drawing(site, family, number, PUBLIC).dice
            words = item.generate_task_config().task
            row = Published(item.task_id, family.difficulty, family.split(number), dice, words)
            lines.append(json.dumps(row._asdict(), ensure_ascii=False) + "\n")
    (SITES / name / FILE).write_text("".join(lines), encoding="utf-8")
    print(f"{name}: {len(lines)} tasks")
