"""Copy the openly licensed fonts, icons and data that webtown ships out of their packages.

The results are committed, so that a new release of a source changes no page. Run this only
to add something:

    pip install airportsdata tzdata 'fonttools[woff]'
    npm install lucide-static @fontsource/{arimo,tinos,cousine} \\
        @fontsource-variable/{figtree,outfit,plus-jakarta-sans}
    python scripts/extract_assets.py node_modules
"""

import csv
import json
import re
import shutil
import sys
from importlib.resources import files
from pathlib import Path

import airportsdata
from fontTools.ttLib import TTFont

PACKAGE = Path(__file__).parent.parent / "src" / "webtown"
KIT_DATA = PACKAGE / "kit" / "data"
FLIGHTS = PACKAGE / "sites" / "flights" / "app"


def extract_airports() -> None:
    known = airportsdata.load("IATA")
    with (FLIGHTS / "data" / "places.csv").open(encoding="utf-8") as places:
        airports = [known[place["code"]] for place in csv.DictReader(places)]
    with (KIT_DATA / "airports.csv").open("w", encoding="utf-8") as out:
        writer = csv.writer(out, lineterminator="\n")
        writer.writerow(["code", "name", "latitude", "longitude", "zone"])
        writer.writerows([a["iata"], a["name"], a["lat"], a["lon"], a["tz"]] for a in airports)
    for zone in {airport["tz"] for airport in airports}:
        rules = files("tzdata.zoneinfo").joinpath(zone).read_bytes()
        (KIT_DATA / "zones" / zone.replace("/", "-")).write_bytes(rules)


def extract_icons(modules: Path) -> None:
    """Refresh every icon named in icons.json; add a name there to get a new one."""
    index = KIT_DATA / "icons.json"
    icons = {}
    for name in sorted(json.loads(index.read_text())):
        svg = (modules / "lucide-static" / "icons" / f"{name}.svg").read_text()
        shapes = re.split(r"<svg[^>]*>|</svg>", svg)[1]
        icons[name] = re.sub(r"\s*\n\s*", "", shapes).replace('"', "'")
    index.write_text(json.dumps(icons, indent=2) + "\n")


def extract_fonts(modules: Path) -> None:
    for family in ("figtree", "outfit", "plus-jakarta-sans"):
        source = modules / "@fontsource-variable" / family
        target = FLIGHTS / "static" / "fonts"
        shutil.copy(source / f"files/{family}-latin-wght-normal.woff2", target / f"{family}.woff2")
        shutil.copy(source / "LICENSE", target / f"{family}.LICENSE")
    for family in ("arimo", "tinos", "cousine"):
        source = modules / "@fontsource" / family
        target = PACKAGE / "browser" / "fonts"
        shutil.copy(source / "LICENSE", target / f"{family}.LICENSE")
        for weight in (400, 700):
            font = TTFont(source / f"files/{family}-latin-{weight}-normal.woff2")
            font.flavor = None  # fontconfig cannot be relied on to read WOFF2
            font.save(target / f"{family}-{weight}.ttf")


if __name__ == "__main__":
    extract_airports()
    extract_icons(Path(sys.argv[1]))
    extract_fonts(Path(sys.argv[1]))
