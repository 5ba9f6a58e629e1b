"""Copy the openly licensed fonts, icons, drawings and data that we ship out of their packages.

The results are committed, so that a new release of a source changes no page. Run this only to add
something, after `npm install` of its package:

    extract_assets.py icons NAME…            lucide-static
    extract_assets.py fonts FAMILY…          @fontsource-variable/FAMILY
    extract_assets.py drawings SITE NAME…    @iconify-json/fluent-emoji
    extract_assets.py browser-fonts          @fontsource/{arimo,tinos,cousine}
    extract_assets.py airports

The last two need `pip install 'fonttools[woff]' airportsdata`.
"""

import argparse
import asyncio
import csv
import io
import json
import re
import shutil
from pathlib import Path

import numpy as np
from PIL import Image

from webtown.browser.tab import Viewport
from webtown.browser.window import open_window
from webtown.kit.web.static_files import KIT_STATIC
from webtown.sites.market.app.paint import MIDDLE_GRAY

PACKAGE = Path(__file__).parent.parent / "src" / "webtown"
DRAWING_PIXELS = 400
# The npm package names this licence but does not hold its text.
MIT = Path(__file__).parent / "fluent-emoji.LICENSE"


def airports() -> None:
    import airportsdata

    known, data = airportsdata.load("IATA"), PACKAGE / "kit/domains/data"
    with (PACKAGE / "kit/domains/air/data" / "places.csv").open(encoding="utf-8") as places:
        served = [known[place["code"]] for place in csv.DictReader(places)]
    with (data / "airports.csv").open("w", encoding="utf-8") as out:
        writer = csv.writer(out, lineterminator="\n")
        writer.writerow(["code", "name", "latitude", "longitude", "zone"])
        writer.writerows([a["iata"], a["name"], a["lat"], a["lon"], a["tz"]] for a in served)


def browser_fonts(modules: Path) -> None:
    from fontTools.ttLib import TTFont

    for family in ("arimo", "tinos", "cousine"):
        source, target = modules / "@fontsource" / family, PACKAGE / "browser" / "fonts"
        shutil.copy(source / "LICENSE", target / f"{family}.LICENSE")
        for weight in (400, 700):
            font = TTFont(source / f"files/{family}-latin-{weight}-normal.woff2")
            font.flavor = None  # fontconfig cannot be relied on to read WOFF2
            font.save(target / f"{family}-{weight}.ttf")


def icons(modules: Path, names: list[str]) -> None:
    """Adds to those that the kit has."""
    source, index = modules / "lucide-static", PACKAGE / "kit/ui/icons.json"
    found = json.loads(index.read_text())
    for name in names:
        shapes = re.split(r"<svg[^>]*>|</svg>", (source / "icons" / f"{name}.svg").read_text())[1]
        found[name] = re.sub(r"\s*\n\s*", "", shapes).replace('"', "'")
    index.write_text(json.dumps(found, indent=2, sort_keys=True) + "\n")
    shutil.copy(source / "LICENSE", index.with_suffix(".LICENSE"))


def fonts(modules: Path, families: list[str]) -> None:
    for family in families:
        source, target = modules / "@fontsource-variable" / family, KIT_STATIC / "fonts"
        shutil.copy(source / f"files/{family}-latin-wght-normal.woff2", target / f"{family}.woff2")
        shutil.copy(source / "LICENSE", target / f"{family}.LICENSE")


async def drawings(modules: Path, app: Path, names: list[str], gray: bool) -> None:
    """As WebP, since the filters in their SVG are slow to paint."""
    emoji = json.loads((modules / "@iconify-json" / "fluent-emoji" / "icons.json").read_bytes())
    target = app / "data" / "drawings"
    target.mkdir(parents=True, exist_ok=True)
    shutil.copy(MIT, target / "LICENSE")
    async with open_window() as window:
        await window.reset({}, Viewport(DRAWING_PIXELS, DRAWING_PIXELS), scrollbars=False)
        tab, clear = window.tab, dict.fromkeys("rgba", 0)
        await tab.send("Emulation.setDefaultBackgroundColorOverride", color=clear)
        for name in names:
            svg = f'<svg viewBox="0 0 32 32">{emoji["icons"][name]["body"]}</svg>'
            page = f'<body style="margin: 0; overflow: hidden">{svg}'
            await tab.send("Page.setDocumentContent", frameId=tab.target, html=page)
            picture = Image.open(io.BytesIO(await tab.screen.screenshot())).convert("RGBA")
            image = np.array(picture)
            if gray:
                light = np.array(picture.convert("L"), float)
                light += 255 * MIDDLE_GRAY - np.median(light[image[..., 3] > 200])
                image[..., :3] = light.clip(0, 255)[..., None]
            Image.fromarray(image).save(target / f"{name}.webp", quality=85)


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--modules", type=Path, default=Path("node_modules"))
    parser.add_argument("--gray", action="store_true", help="drawings that `paint` can color")
    parser.add_argument("kind", choices=["icons", "fonts", "drawings", "browser-fonts", "airports"])
    parser.add_argument("names", nargs="*")
    given = parser.parse_args()
    match given.kind:
        case "icons":
            icons(given.modules, given.names)
        case "fonts":
            fonts(given.modules, given.names)
        case "drawings":
            site, *names = given.names
            asyncio.run(
                drawings(given.modules, PACKAGE / "sites" / site / "app", names, given.gray)
            )
        case "browser-fonts":
            browser_fonts(given.modules)
        case "airports":
            airports()


if __name__ == "__main__":
    main()
