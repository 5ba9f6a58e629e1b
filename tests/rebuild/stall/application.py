"""A tiny site of the kit's, with a data file and a mail each day."""

from pathlib import Path

from starlette.responses import HTMLResponse

from webtown.kit import Application, DataFile, Pages

pages = Pages()


def draw_wares(variant, unseen):
    dice = variant.dice("wares", unseen)
    return "\n".join(dice.text(8) for _ in range(30 if unseen else 3))


def populate(world):
    for name in world.data_file.splitlines():
        world.insert("wares", name=name)


def each_day(day):
    day.mail("ada@example.com", "mail/open.txt", count=len(day.world.all("wares")))


@pages.get("/")
def wares(visit):
    return HTMLResponse("".join(f"<li>{row['name']}" for row in visit.world.all("wares")))


application = Application(
    "stall",
    Path(__file__).parent,
    pages,
    populate,
    lambda variant: {},
    each_day=each_day,
    data_file=DataFile("wares.txt", draw_wares),
)
