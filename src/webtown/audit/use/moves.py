"""An oracle's step, taken in another way: without the mouse, or wrongly."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from webtown.browser import actions
from webtown.browser.errors import ActionError
from webtown.browser.steps import Do, Step, interpret
from webtown.browser.tree import FIELDS, Node

_MOST_OPTIONS = 30


@dataclass(frozen=True)
class ByKeys:
    step: Do


@dataclass(frozen=True)
class Beside:
    """Choose the nearest other option, or click the nearest other thing of its kind."""

    step: Do


Move = Step | ByKeys | Beside


def actions_of(
    move: Move, page: Callable[[], Node], captured: dict[str, str]
) -> Iterator[actions.Action]:
    """Each is taken before the next is asked for."""
    step = move.step if isinstance(move, ByKeys | Beside) else move
    action = interpret(step, page(), captured)
    target = step.target
    if action and target and isinstance(move, ByKeys):
        yield from _by_keys(action, lambda: target.one_in(page()))
    elif action and target and isinstance(move, Beside):
        now = page()
        yield _beside(action, target.one_in(now), now)
    elif action:
        yield action


def _by_keys(action: actions.Action, target: Callable[[], Node]) -> Iterator[actions.Action]:
    if isinstance(action, actions.Select | actions.Scroll):
        yield action  # neither uses the mouse
    elif (node := target()).role == "option":  # of the field that has the focus
        for _ in range(_MOST_OPTIONS):
            if "selected" in target().states:
                break
            yield actions.Press(key="ArrowDown")
        else:
            raise ActionError(f"the arrow keys do not reach the option {node.name!r}")
        yield actions.Press(key="Enter")
    elif isinstance(action, actions.Fill) and node.role in FIELDS:
        yield actions.Press(key="Control+a", ref=node.ref)
        yield actions.Type(text=action.text) if action.text else actions.Press(key="Delete")
    elif isinstance(action, actions.Click) and node.role not in FIELDS:
        is_ticked = node.role in ("checkbox", "radio", "switch")
        yield actions.Press(key="Space" if is_ticked else "Enter", ref=node.ref)
    elif isinstance(action, actions.Click):
        yield actions.Press(key="ArrowDown", ref=node.ref)  # which opens a field's picker
    else:
        yield actions.Focus(ref=node.ref) if isinstance(action, actions.Hover) else action


def _beside(action: actions.Action, node: Node, page: Node) -> actions.Action:
    def is_free(other: Node) -> bool:
        return not other.states.keys() & {"disabled", "selected", "checked"}

    if isinstance(action, actions.Select):
        options = [o.name for o in node.children if is_free(o) and o.name != action.option]
        if options:
            return actions.Select(ref=node.ref, option=options[-1])
    else:
        nodes = list(page.descendants())
        here = next(index for index, each in enumerate(nodes) if each is node)
        alike = [
            (-len(_words(each) & _words(node)) * (node.role == "link"), abs(index - here), each.ref)
            for index, each in enumerate(nodes)
            if each.role == node.role and each.name != node.name and is_free(each)
        ]
        if alike:
            return actions.Click(ref=min(alike)[2])
    raise ActionError("there is nothing else to choose")


def _words(node: Node) -> set[str]:
    return set(re.findall(r"\w+", node.name))
