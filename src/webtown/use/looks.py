"""Answer an action that only looks: at the screen, at the page's tree or at the user's files."""

import asyncio
from dataclasses import dataclass
from io import BytesIO

from webtown.browser import actions, reading
from webtown.browser.errors import ActionError
from webtown.browser.tab import DESKTOP
from webtown.browser.window import Window
from webtown.use.file_views import view_of
from webtown.use.page_text import tabs_in_words
from webtown.use.trajectory import Observation

_NAMES_SHOWN = 20
_NO_PICTURES = "this episode is run without screenshots"


@dataclass(frozen=True)
class Sight:
    notes: tuple[str, ...] = ()
    picture: bytes = b""  # a PNG, if the look is one that shows a picture


def files_note(names: tuple[str, ...], *, tree: bool) -> str:
    """For the first observation."""
    shown = ", ".join(map(repr, names[:_NAMES_SHOWN]))
    more = f" and {len(names) - _NAMES_SHOWN} more" if len(names) > _NAMES_SHOWN else ""
    by_ref = ", or use upload_file('12', 'name') with the field's number" if tree else ""
    return (
        f"the user has files: {shown}{more}. list_files() lists them and read_file('name') shows"
        " one, and neither uses a step. To upload one, click the page's file field and pick it in"
        f" the chooser that opens{by_ref}"
    )


async def sight_of(
    look: actions.Action, page: Observation, window: Window, *, pictures: bool, tree: bool
) -> Sight:
    """A run that withholds `pictures` or the `tree` withholds them here too. Raises ActionError."""
    match look:
        case actions.Screenshot() | actions.Zoom() if not pictures:
            raise ActionError(_NO_PICTURES)
        case actions.ReadPage() | actions.PageText() | actions.Find() if not tree:
            raise ActionError("this episode is run without the page's tree; read the screenshot")
        case actions.Screenshot():
            return Sight(picture=page.screenshot)
        case actions.Zoom():
            return await asyncio.to_thread(_zoomed, page.screenshot, look)
        case actions.ReadFile(name=name, page=number):
            name = window.files.find(name)
            view = await asyncio.to_thread(view_of, name, window.files.read(name), number)
            if view.png and not pictures:
                return Sight((view.text, f"its picture is not shown, since {_NO_PICTURES}"))
            return Sight((view.text,), view.png)
        case actions.ListFiles():
            files = window.files
            lines = [f"{name!r} ({len(files.read(name)):,} bytes)" for name in files.names()]
            text = "\n".join(["the user's files:", *lines]) if lines else "the user has no files"
        case actions.ReadPage(ref=ref, depth=depth, controls_only=controls_only):
            text = reading.branch(page.tree, ref, depth, controls_only=controls_only)
            text = f"the page's elements, with those that are scrolled out of view:\n{text}"
        case actions.PageText():
            text = reading.page_text(page.tree)
        case actions.Find(query=query):
            text = reading.matches(page.tree, query)
        case actions.ListTabs():
            text = "\n".join(tabs_in_words(page))
        case _:  # FindMouse
            text = "the mouse is at x={:.0f}, y={:.0f}".format(*window.tab.mouse)
    return Sight((text,))


def _zoomed(png: bytes, zoom: actions.Zoom) -> Sight:
    from PIL import Image  # slow to import, and most episodes never zoom

    width, height = DESKTOP.width, DESKTOP.height
    left, top = max(round(zoom.x0), 0), max(round(zoom.y0), 0)
    right, bottom = min(round(zoom.x1), width), min(round(zoom.y1), height)
    if left >= right or top >= bottom:
        shape = f"x0 < x1 and y0 < y1, on a screen of {width}x{height}"
        raise ActionError(f"the region is empty; give x0, y0, x1 and y1 with {shape}")
    if not png:
        raise ActionError("there is no page to show")
    region = Image.open(BytesIO(png)).convert("RGB").crop((left, top, right, bottom))
    scale = min(width / region.width, height / region.height)
    size = max(round(region.width * scale), 1), max(round(region.height * scale), 1)
    picture, out = Image.new("RGB", (width, height), "gray"), BytesIO()
    picture.paste(region.resize(size, Image.Resampling.LANCZOS))
    picture.save(out, "PNG", compress_level=1)
    note = (
        f"the picture is the screen from ({left}, {top}) to ({right}, {bottom}), enlarged"
        f" {scale:.1f} times; actions still take the coordinates of the whole screen"
    )
    return Sight((note,), out.getvalue())
