"""The steps that flows, oracles and cases share: plain data, located in the agent's own tree.

A step's text may hold `{name}`, which stands for a value that an earlier step captured.
"""

import re
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from webtown.browser import actions
from webtown.browser.errors import ActionError
from webtown.browser.targets import Target
from webtown.browser.tree import Node


@dataclass(frozen=True)
class Do:
    """A step that becomes one action."""

    verb: (
        Literal["click", "double_click", "hover", "fill", "select", "type", "press", "scroll"]
        | Literal["goto", "reload", "back", "new_tab", "close_tab"]
    )
    target: Target | None = None
    text: str = ""


@dataclass(frozen=True)
class Upload:
    """Give a file field a file: with no `content`, the one of that name in the user's folder."""

    target: Target
    name: str
    content: bytes | None = None


@dataclass(frozen=True)
class Drag:
    """Drop one element on the middle of another. Both must fit on the screen together."""

    target: Target
    onto: Target


@dataclass(frozen=True)
class See:
    """Go on only if the settled page has this."""

    target: Target


@dataclass(frozen=True)
class Capture:
    """Keep the first group of a pattern, found in an element's text, for later steps."""

    name: str
    target: Target
    pattern: str


Step = Do | Upload | Drag | See | Capture
Flow = list[Step]


def goto(address: str) -> Do:
    return Do("goto", text=address)


def click(role: str | Target, name: str = "") -> Do:
    return Do("click", _target(role, name))


def double_click(role: str | Target, name: str = "") -> Do:
    """Both clicks land on this page, however soon the server answers the first."""
    return Do("double_click", _target(role, name))


def hover(role: str | Target, name: str = "") -> Do:
    return Do("hover", _target(role, name))


def fill(field: str | Target, text: str) -> Do:
    return Do("fill", field if isinstance(field, Target) else Target("textbox", field), text)


def select(field: str | Target, option: str) -> Do:
    return Do("select", field if isinstance(field, Target) else Target("combobox", field), option)


def type_text(text: str) -> Do:
    return Do("type", text=text)


def press(key: str) -> Do:
    return Do("press", text=key)


def scroll(pixels: int) -> Do:
    """Down, or up if negative, where the mouse is."""
    return Do("scroll", text=str(pixels))


def new_tab() -> Do:
    """An empty one of the same visitor, so go on with a `goto`."""
    return Do("new_tab")


def close_tab() -> Do:
    """A tab that a page opens becomes the current one. This goes back to the one before."""
    return Do("close_tab")


def reload() -> Do:
    return Do("reload")


def back() -> Do:
    return Do("back")


def see(role: str | Target, name: str = "") -> See:
    return See(_target(role, name))


def _target(role: str | Target, name: str) -> Target:
    return role if isinstance(role, Target) else Target(role, name)


def with_captured(text: str, captured: Mapping[str, str]) -> str:
    return re.sub(r"\{(\w+)\}", lambda found: captured.get(found[1], found[0]), text)


def interpret(step: Step, page: Node, captured: dict[str, str]) -> actions.Action | None:
    """The action that a step means on this page; None for a step that only looks."""
    if isinstance(step, Do):
        return _action(step, page, with_captured(step.text, captured))
    node = step.target.one_in(page)
    if isinstance(step, Upload):
        content = None if step.content is None else b64encode(step.content).decode()
        return actions.Upload(ref=node.ref, name=step.name, base64=content)
    if isinstance(step, Drag):
        ends = (node, step.onto.one_in(page))
        return actions.Drag(path=tuple(actions.Pointing(ref=end.ref) for end in ends))
    if isinstance(step, Capture):
        found = re.search(step.pattern, node.text)
        if not found:
            raise ActionError(f"nothing like /{step.pattern}/ in the {step.target}")
        captured[step.name] = found[1]
    return None


def _action(step: Do, page: Node, text: str) -> actions.Action:
    ref = step.target.one_in(page).ref if step.target else 0
    match step.verb:
        case "goto":
            return actions.Goto(url=text)
        case "click":
            return actions.Click(ref=ref)
        case "double_click":
            return actions.Click(ref=ref, count=2)
        case "hover":
            return actions.Hover(ref=ref)
        case "fill":
            return actions.Fill(ref=ref, text=text)
        case "select":
            return actions.Select(ref=ref, option=text)
        case "type":
            return actions.Type(text=text)
        case "press":
            return actions.Press(key=text)
        case "scroll":
            return actions.Scroll(dy=int(text))
        case "new_tab" | "close_tab":
            return actions.ChangeTabs(type=step.verb)
        case "reload" | "back":
            return actions.Navigate(type=step.verb)
