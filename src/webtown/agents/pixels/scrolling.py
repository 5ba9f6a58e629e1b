"""Turn the wheel until an element is in view, knowing only what is in view now."""

from collections.abc import Callable, Generator

from webtown.agents.pixels.view import Point, View
from webtown.browser.actions import Scroll
from webtown.browser.errors import ActionError
from webtown.browser.tab import DESKTOP
from webtown.browser.targets import Target

_TURN = 500  # pixels: a screen, less what a fixed header and footer may cover
_SMALLEST_TURN = 50
_MOST_TURNS = 60
_MIDDLE = (DESKTOP.width // 2, DESKTOP.height // 2)
_DOWN, _UP, _RIGHT, _LEFT, _STILL = (0, 1), (0, -1), (1, 0), (-1, 0), (0, 0)


def scroll_to(target: Target, view: Callable[[], View]) -> Generator[Scroll, None, Point]:
    """Returns its middle. The order of the tree tells which way it probably is."""
    turn, last_way, dead_ends = _TURN, _STILL, set[Point]()
    trusts_the_tree = True
    for _ in range(_MOST_TURNS):
        before = view()
        node = target.one_in(before.page)
        if before.shows(node):
            return before.middle_of(node)
        neighbor = before.visible_neighbor(node)
        is_later = before.comes_before(neighbor, node) if neighbor else last_way != _UP
        ways = [_DOWN, _RIGHT, _UP, _LEFT] if is_later else [_UP, _LEFT, _DOWN, _RIGHT]
        if not trusts_the_tree:
            ways = [_RIGHT, _LEFT, _UP, _DOWN]
        way = next((each for each in ways if each not in dead_ends), None)
        if way is None:
            break
        if trusts_the_tree and way == (-last_way[0], -last_way[1]):
            turn //= 2  # it went past, as in a short list
        if turn < _SMALLEST_TURN:  # it is in a carousel, or at the top of another column
            turn, trusts_the_tree = _TURN, False
            continue
        x, y = before.middle_of(neighbor) if neighbor else _MIDDLE
        yield Scroll(x=x, y=y, dx=way[0] * turn, dy=way[1] * turn)
        last_way = way
        if view().notes and view().boxes == before.boxes:  # the note says that this is the end
            dead_ends.add(way)
            last_way = _STILL
    raise ActionError(f"scrolling does not bring the {target} into view")
