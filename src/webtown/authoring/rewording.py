"""Put steps that were written for the public variant into another's labels and URL names."""

from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar, cast

from webtown.browser.steps import Do
from webtown.browser.targets import Target
from webtown.kit.variants.wording import AS_WRITTEN, Wording
from webtown.rebuild.cases.definitions import Request

T = TypeVar("T")


def reworded(steps: T, wording: Wording) -> T:
    """A step, or anything that holds steps: a flow, a case, a list of cases."""
    return steps if wording == AS_WRITTEN else cast(T, _reworded(steps, wording))


def _reworded(part: Any, wording: Wording) -> Any:
    if isinstance(part, list | tuple):
        return type(part)(_reworded(each, wording) for each in part)
    if not is_dataclass(part) or isinstance(part, type):
        return part
    changes = {each.name: _reworded(getattr(part, each.name), wording) for each in fields(part)}
    match part:
        case Target(name=name, having=having):
            changes |= {"name": wording.say(name), "having": (*map(wording.say, having),)}
        case Do(verb="goto", text=address):
            changes["text"] = wording.link(address)
        case Do(verb="select", text=option):
            changes["text"] = wording.say(option)
        case Request(path=path):
            changes["path"] = wording.link(path)
    return replace(part, **changes)
