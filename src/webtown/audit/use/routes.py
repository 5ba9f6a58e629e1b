"""Other honest ways to an oracle's end. Each gives the moves, or None if the task has no such."""

from itertools import groupby
from urllib.parse import urlsplit

from webtown.audit.use.moves import ByKeys, Move
from webtown.audit.use.plays import Play
from webtown.browser.steps import Capture, Do, Flow, Step, back, goto, reload

Route = list[Move] | None


def by_url(steps: Flow, oracle: Play) -> Route:
    """Whatever only led to another page, with nothing sent, becomes opening that page."""
    moves: list[Move] = []
    url, tabs, first, is_looking = oracle.start, 1, 0, True
    for turn in oracle.turns:
        is_looking &= not turn.has_posted and turn.tabs == tabs
        if turn.url != url or turn.tabs != tabs:
            part = steps[first : turn.move + 1]
            is_looking &= not any(isinstance(step, Capture) for step in part)
            is_new_page = turn.url.partition("#")[0] != url.partition("#")[0]
            moves += [goto(turn.url)] if is_looking and is_new_page else part
            url, tabs, first, is_looking = turn.url, turn.tabs, turn.move + 1, True
    moves += steps[first:]
    return None if moves == steps else moves


def by_keyboard(steps: Flow) -> Route:
    return [ByKeys(step) if isinstance(step, Do) and step.target else step for step in steps]


def in_another_order(steps: Flow, oracle: Play) -> Route:
    """Each run of filters and fields that one page takes without sending anything, backwards."""
    places = {
        turn.move: urlsplit(turn.url).path
        for before, turn in zip(oracle.turns, oracle.turns[1:], strict=False)
        if not turn.has_posted and urlsplit(before.url).path == urlsplit(turn.url).path
    }

    def place_of(index: int) -> str | None:
        is_free = _sets_a_value(steps[index]) and not _picks_an_option(steps[index + 1 : index + 2])
        return places.get(index) if is_free else None

    moves: list[Move] = []
    for place, run in groupby(range(len(steps)), place_of):
        moves += [steps[index] for index in sorted(run, reverse=place is not None)]
    return None if moves == steps else moves


def with_a_detour(steps: Flow, oracle: Play, elsewhere: Flow) -> Route:
    """`elsewhere` is taken first. Halfway, on a new page, it also goes home and comes back."""
    arrivals = [
        turn.move + 1
        for before, turn in zip(oracle.turns, oracle.turns[1:], strict=False)
        if urlsplit(before.url).path != urlsplit(turn.url).path and turn.url != oracle.start
    ]
    half = arrivals[(len(arrivals) - 1) // 2] if arrivals else 0
    away = [goto(oracle.start), back(), reload()] if arrivals else []
    return [*elsewhere, goto(oracle.start), *steps[:half], *away, *steps[half:]]


def _sets_a_value(step: Step) -> bool:
    if not isinstance(step, Do) or not step.target:
        return False
    return step.verb in ("fill", "select") or step.target.role in ("checkbox", "radio")


def _picks_an_option(following: Flow) -> bool:
    return any(step.target and step.target.role == "option" for step in following)
