"""What a person does with the mouse and the keyboard for each kind of step."""

import time
from collections.abc import Callable, Iterator
from urllib.parse import urljoin

from webtown.agents.pixels.scrolling import scroll_to
from webtown.agents.pixels.view import View
from webtown.browser import actions, steps
from webtown.browser.errors import ActionError
from webtown.browser.targets import Target
from webtown.browser.tree import Node

Actions = Iterator[actions.Action]
_SHORTCUTS = {"reload": "F5", "back": "alt+Left", "close_tab": "ctrl+w"}
_MOST_PRESSES = 100  # in one action
_CHOOSER = Target("dialog", "File chooser")
# By the type of a field: how its value is written, and the keys that enter it part by part.
_PARTS = {
    "date": ("%Y-%m-%d", "%m%d%Y"),
    "time": ("%H:%M", "%I%M%p"),
    "datetime-local": ("%Y-%m-%dT%H:%M", "%m%d%Y\t%I%M%p"),
    "month": ("%Y-%m", "%B\t%Y"),
    "week": ("%G-W%V-%u", "%V%G"),
}


class Gestures:
    """Each action is taken, and `view` brought up to date, before the next is asked for."""

    def __init__(self, view: Callable[[], View]) -> None:
        self._view = view

    def take(self, step: steps.Step, captured: dict[str, str]) -> Actions:
        match step:
            case steps.Do():
                yield from self._do(step, steps.with_captured(step.text, captured))
            case steps.Upload(target=field, name=name):
                yield from self._upload(field, name)
            case steps.Drag(target=target, onto=onto):
                yield from self._drag(target, onto)
            case _:  # it only looks
                steps.interpret(step, self._view().page, captured)

    def _do(self, step: steps.Do, text: str) -> Actions:
        match step.verb, step.target:
            case "click", Target() as target:
                yield from self._click(target)
            case "hover", Target() as target:
                x, y = yield from scroll_to(target, self._view)
                yield actions.Hover(x=x, y=y)
            case "select", Target() as target:
                yield from self._select(target, text)
            case "fill", Target() as target:
                yield from self._fill(target, text)
            case "goto", _:
                address = urljoin(self._view().url, text)
                yield actions.Press(key="ctrl+l")
                yield actions.Type(text=address)
                yield actions.Press(key="Enter")
            case "type", _:
                yield actions.Type(text=text)
            case "press", _:
                yield actions.Press(key=text)
            case "scroll", _:
                yield actions.Scroll(dy=int(text))
            case verb, _:
                yield actions.Press(key=_SHORTCUTS[verb])

    def _node(self, target: Target) -> Node:
        return target.one_in(self._view().page)

    def _click(self, target: Target) -> Actions:
        x, y = yield from scroll_to(target, self._view)
        yield actions.Click(x=x, y=y)

    def _fill(self, field: Target, text: str) -> Actions:
        node = self._node(field)
        if node.role == "slider":
            yield from self._slide(field, float(text))
        elif (kind := node.states.get("type")) in _PARTS:
            yield from self._type_a_date(field, kind, text)
        else:
            yield from self._type_over(field, text)

    def _type_a_date(self, field: Target, kind: str, text: str) -> Actions:
        """Or a time. The click is on its first part."""
        written, typed = _PARTS[kind]
        _, y = yield from scroll_to(field, self._view)
        yield actions.Click(x=self._view().boxes[self._node(field).ref][0] + 16, y=y)
        if text:
            day = f"{text}-1" if kind == "week" else text
            yield actions.Type(text=time.strftime(typed, time.strptime(day, written)))
        else:
            yield actions.Press(key="Delete")

    def _type_over(self, field: Target, text: str) -> Actions:
        node = self._node(field)
        yield from self._click(field)
        if node.states.get("value") or node.children:
            yield actions.Press(key="ctrl+a")
        yield actions.Type(text=text) if text else actions.Press(key="Delete")
        if node.states.get("type") == "color":  # the keys went to its picker
            yield actions.Press(key="Enter")

    def _select(self, field: Target, label: str) -> Actions:
        option = field.find("option", label)
        if "selected" in self._node(option).states:
            return
        if self._node(field).role == "combobox":  # a listbox is always open
            yield from self._click(field)
        yield from self._click(option)

    def _upload(self, field: Target, name: str) -> Actions:
        yield from self._click(field)
        yield from self._click(_CHOOSER.find("option", name))
        if _CHOOSER.all_in(self._view().page):  # it takes several files
            yield from self._click(_CHOOSER.find("button", "Open"))

    def _slide(self, slider: Target, wanted: float) -> Actions:
        """A click on the track comes near, and the arrow keys do the rest."""

        def value() -> float:
            return float(self._node(slider).states["value"])

        _, y = yield from scroll_to(slider, self._view)
        node = self._node(slider)
        least, most = float(node.states.get("min", 0)), float(node.states.get("max", 100))
        left, _, width, _ = self._view().boxes[node.ref]
        yield actions.Click(
            x=left + 1 + round((width - 2) * (wanted - least) / (most - least)), y=y
        )
        presses = 1
        while (before := value()) != wanted:
            yield actions.Press(key="ArrowRight" if before < wanted else "ArrowLeft", count=presses)
            if abs(wanted - value()) >= abs(wanted - before):
                raise ActionError(f"the arrow keys do not bring the {slider} to {wanted:g}")
            each = abs(value() - before) / presses
            presses = max(1, min(_MOST_PRESSES, round(abs(wanted - value()) / each)))

    def _drag(self, target: Target, onto: Target) -> Actions:
        x, y = yield from scroll_to(target, self._view)
        if self._view().shows(self._node(onto)):
            to_x, to_y = self._view().middle_of(self._node(onto))
            yield actions.Drag(path=(actions.Pointing(x=x, y=y), actions.Pointing(x=to_x, y=to_y)))
        else:  # the wheel turns while the button is held
            yield actions.MouseButton(type="mouse_down", x=x, y=y)
            yield actions.Hover(x=x + 10, y=y)
            to_x, to_y = yield from scroll_to(onto, self._view)
            yield actions.MouseButton(type="mouse_up", x=to_x, y=to_y)
