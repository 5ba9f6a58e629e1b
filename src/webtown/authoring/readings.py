"""What cases look at on any site.

A site shows each error as an alert in `main`, and its latest notice as the first status there.
"""

from collections.abc import Iterator

from webtown.browser.steps import click, goto, reload, scroll
from webtown.browser.tab import DESKTOP, PHONE
from webtown.browser.targets import Target
from webtown.rebuild.cases.definitions import Case, CaseStep, Checkpoint, Read, Request, case, read

MAIN = Target("main")
HEADING = read("text", MAIN.find("heading"))
ERRORS = read("list", MAIN.find("alert"))
TOAST = read("text", MAIN.find("status"))
JSON = ("status", "type", "json")
_STICKY_PIXELS = 100  # room for a header that stays


def rows_of(table: str) -> Read:
    return read("list", Target("table", table).find("row"))


def entries_of(listing: str) -> Read:
    return read("list", Target("list", listing).find("listitem"))


def at_both_widths(*steps: CaseStep, checkpoint: Checkpoint | None = None) -> Iterator[Case]:
    """The page's first three screens.

    Each case also reads the first heading, so that an empty page does not count as working.
    """
    look = checkpoint or Checkpoint()
    for viewport in (DESKTOP, PHONE):
        lower = scroll(viewport.height - _STICKY_PIXELS), look
        yield case(*steps, read("text", "heading"), look, *lower, *lower, viewport=viewport)


def close_up(target: Target, *steps: CaseStep) -> Case:
    """For what is too small to change a whole screen's score, such as a logo."""
    return case(*steps, read("text", target), Checkpoint(regions=(target,)))


def route(real: str, unreal: str) -> Case:
    """A path with one that does not exist, so that a server that always says yes fails."""
    return case(Request(real), Request(unreal, read=("status",)))


def redirect(path: str) -> Case:
    """Where a path leads a visitor who has not signed in."""
    return case(Request(path, read=("status", "path")))


def cookie_notice(answer: str) -> Case:
    """It stays away once it has been answered."""
    notice = Target("region", "Cookies")
    answered = click(notice.find("button", answer))
    return case(goto("/"), read("text", notice), answered, reload(), read("visible", notice))
