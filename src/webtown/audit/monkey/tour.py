"""One short visit by the monkey, on fresh data, up to its first fault."""

import re
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from webtown.audit.monkey.monkey import Monkey, monkeys_files
from webtown.audit.monkey.starts import Start, Starts
from webtown.base.dice import Dice
from webtown.browser.actions import Action
from webtown.browser.errors import ActionError, BrowserError, StallError
from webtown.browser.proxy import Overheard
from webtown.browser.steps import Upload, interpret
from webtown.browser.tree import parse_tree
from webtown.browser.window import PageState, Window

# An action may well be refused. These say instead that one of our own scripts or commands broke.
_OUR_BUG = re.compile(r"\b([A-Z][a-z]+)*Error: |DOMException|the browser refused")


class _FaultError(Exception):
    pass


@dataclass
class Tour:
    actions: list[Action] = field(default_factory=list)
    refused: int = 0  # such as typing into a checkbox, which is no fault
    slowest_seconds: float = 0
    url: str = ""  # before the last action
    fault: str | None = None


async def take_tour(starts: Starts, start: Start, dice: Dice, length: int) -> Tour:
    captured: dict[str, str] = {}
    monkey = Monkey(dice, start.steps[start.taken :], captured)
    return await _tour(starts, start, captured, monkey.act, length)


async def repeat_tour(starts: Starts, start: Start, actions: Sequence[Action]) -> Tour:
    waiting = iter(actions)
    return await _tour(starts, start, {}, lambda state: next(waiting), len(actions))


async def _tour(
    starts: Starts,
    start: Start,
    captured: dict[str, str],
    choose: Callable[[PageState], Action],
    length: int,
) -> Tour:
    tour, heard = Tour(), list[Overheard]()
    try:
        async with starts.window(start, heard) as window:
            await _lead_in(window, start, captured)
            state = await _look(window, heard)
            for _ in range(length):
                tour.url, began = state.url, time.monotonic()
                tour.actions.append(choose(state))
                tour.refused += not await _act(window, tour.actions[-1])
                state = await _look(window, heard)
                tour.slowest_seconds = max(tour.slowest_seconds, time.monotonic() - began)
    except StallError as error:
        tour.fault = f"a stall: {error}"
    except (ActionError, BrowserError, _FaultError) as error:
        tour.fault = str(error).partition("\n")[0]
    tour.fault = await starts.death() or tour.fault
    return tour


async def _lead_in(window: Window, start: Start, captured: dict[str, str]) -> None:
    window.files = monkeys_files()
    for step in start.steps:
        if isinstance(step, Upload) and step.content is None:  # a file that the task would give
            window.files.add(step.name, window.files.read("photo.png"))
    for step in start.steps[: start.taken]:
        page = parse_tree((await window.observe(screenshot=False)).tree)
        if action := interpret(step, page, captured):
            await window.act(action)


async def _act(window: Window, action: Action) -> bool:
    """Returns whether it could be done."""
    try:
        notes = await window.act(action)
    except ActionError as error:
        if isinstance(error, StallError) or _OUR_BUG.search(str(error)):
            raise
        return False
    if bug := next(filter(_OUR_BUG.search, notes), None):
        raise _FaultError(bug)
    return True


async def _look(window: Window, heard: list[Overheard]) -> PageState:
    """With a screenshot, since drawing is what stalls."""
    if any(tab.crashed for tab in window.tabs):
        raise _FaultError("a tab crashed")
    state = await window.observe(boxes=True)
    for each in heard:
        if each.reply and each.reply.status >= 500:
            path = urlsplit(each.request.target).path
            raise _FaultError(f"{each.request.method} {path} answered {each.reply.status}")
    heard[:] = [each for each in heard if not each.reply]
    if window.tab.status >= 500:  # from our proxy
        raise _FaultError(f"the server gave no answer for {urlsplit(state.url).path}")
    return state
