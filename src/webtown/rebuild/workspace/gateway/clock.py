"""`browse wait DAYS`: move the reference's clock, as a case that restarts it later does."""

import re
from collections.abc import Sequence
from datetime import timedelta

from webtown.browser.errors import ActionError
from webtown.kit.web.templating import counted
from webtown.kit.world.clock import EPOCH
from webtown.rebuild.candidate.deployment import Deployment
from webtown.rebuild.workspace.gateway.browsers import Browsers

_UNITS = {"day": timedelta(days=1), "hour": timedelta(hours=1), "minute": timedelta(minutes=1)}
_FURTHEST = timedelta(days=3650)


def duration_in(words: str) -> timedelta:
    """Such as `3`, `1.5 days`, `2h` or `30 min`, to the nearest minute."""
    if found := re.fullmatch(r"([0-9]{1,7}(?:\.[0-9]+)?) ?(?:([a-z]+?)s?)?", words.strip().lower()):
        amount, said = found.groups("day")
        unit = next((_UNITS[name] for name in _UNITS if name.startswith(said)), None)
        if unit and (minutes := round(float(amount) * (unit / _UNITS["minute"]))):
            return timedelta(minutes=minutes)
    raise ActionError(f"{words!r} is not a time to wait. Say 3 (days), 2 hours or 30 minutes")


async def advance(reference: Deployment, sides: Sequence[Browsers], later: timedelta) -> None:
    """The copy's browsers move too, or the two could no longer be compared."""
    if reference.now + later - EPOCH > _FURTHEST:
        raise ActionError(f"the clock goes no further than {_FURTHEST.days} days from the start")
    windows = [(name, window) for side in sides for name, window in side.windows.items()]
    for name, window in windows:
        if window.has_a_dialog:  # a page that waits for an answer cannot be told the time
            raise ActionError(f"the visitor {name!r} has a dialog open; answer it first")
    await reference.restart(later)
    for _, window in windows:
        await window.set_clock(reference.now)


def time_of(reference: Deployment) -> str:
    left, parts = reference.now - EPOCH, []
    for name, unit in _UNITS.items():
        count, left = divmod(left, unit)
        parts += [counted(count, name)] if count else []
    since = f"{', '.join(parts)} after the start" if parts else "the start"
    return f"WEBTOWN_NOW={reference.now.isoformat()} ({reference.now:%A}; {since})"
