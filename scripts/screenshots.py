"""Take the README's picture of each site, into docs/screenshots/."""

import asyncio
import io
from pathlib import Path

from PIL import Image

from webtown import load_tasks
from webtown.browser.steps import interpret
from webtown.browser.tree import parse_tree
from webtown.hosting.town import open_town

FOLDER = Path(__file__).parent.parent / "docs" / "screenshots"
# A task of each site, and how many steps of its solution lead to a page that shows the site well.
SCENES = {
    "flights/lowest-price/0": 99,
    "market/outfit/0": 2,
    "electronics/spec-search/0": 3,
    "superstore/cheapest-per-unit/0": 2,
    "travel/single-room-search/0": 99,
    "mail/file-one/0": 4,
    "tracker/move-card/0": -1,
    "forum/save-top-post/0": -1,
    "bank/category-spending/0": 99,
    "magazine/fact-in-story/0": 99,
    "calendar/add-appointment/0": 4,
    "permits/building-permit/0": -5,
}


async def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    async with open_town() as town:
        for task_id, steps in SCENES.items():
            (item,) = load_tasks(task_id)
            application = item.site.application
            with application.new_world() as world:
                async with town.visit({application: world}) as window:
                    await window.start_at(item.site.url)
                    for step in item.solution().steps[:steps]:
                        page = parse_tree((await window.observe(screenshot=False)).tree)
                        if action := interpret(step, page, {}):
                            await window.act(action)
                    png = (await window.observe()).screenshot
            path = FOLDER / f"{application.name}.webp"
            Image.open(io.BytesIO(png)).convert("RGB").save(path, quality=88)
            print(path.relative_to(FOLDER.parent.parent))


if __name__ == "__main__":
    asyncio.run(main())
