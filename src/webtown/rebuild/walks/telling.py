"""A walk in words."""

from webtown.base.files import Json
from webtown.browser.steps import Capture, Do, Drag, See, Upload
from webtown.rebuild.cases.definitions import (
    Actor,
    Case,
    CaseStep,
    EmptyMailbox,
    IfThere,
    Restart,
)


def told(walk: Case) -> list[Json]:
    return [
        {
            "actor": move.walker,
            "operation": move.operation,
            "steps": [_words(s) for s in move.steps if not isinstance(s, Actor | EmptyMailbox)],
        }
        for move in walk.moves
    ]


def _words(step: CaseStep) -> str:
    match step:
        case Do(verb=verb, target=target, text=text):
            words = verb.replace("_", " ") + (f" the {target}" if target else "")
            return f"{words} {text!r}" if text or verb == "fill" else words
        case IfThere(step=wanted):
            return f"{_words(wanted)}, if it is there"
        case Upload(target=target, name=name):
            return f"give the {target} the file {name!r}"
        case Drag(target=target, onto=onto):
            return f"drag the {target} onto the {onto}"
        case See(target=target):
            return f"see the {target}"
        case Capture(name=name, target=target):
            return f"keep {{{name}}} from the {target}"
        case Restart(later=later):
            return f"restart the server {later} later" if later else "restart the server"
    return f"read {step}"
