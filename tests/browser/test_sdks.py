"""Every action and field in the makers' own libraries is carried out, or is refused by name."""

from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

import anthropic.types
import anthropic.types.beta
import pytest
from openai.types.responses import ComputerAction, ResponseComputerToolCall
from pydantic import BaseModel

from webtown.browser.actions import Unread
from webtown.browser.dialects import read_actions

REFUSED = {"javascript_exec", "read_console", "read_network"}
# Two values for each field whose type does not say enough.
SAMPLES = {
    **dict.fromkeys(("coordinate", "start_coordinate"), ([10, 20], [30, 40])),
    **dict.fromkeys(("text", "modifiers"), ("shift", "ctrl")),
    **dict.fromkeys(("paths", "document_ids"), (["a.pdf"], ["b.pdf", "c.pdf"])),
    "region": ([0, 0, 10, 10], [5, 5, 20, 20]),
    "keys": (["SHIFT"], ["CTRL"]),
    "path": ([{"x": 1, "y": 2}, {"x": 3, "y": 4}], [{"x": 5, "y": 6}, {"x": 7, "y": 8}]),
    "ref": ("ref_1", "ref_2"),
    "tab_id": ("0", "1"),
}
PLAIN = {int: (2, 4), float: (1.5, 2.5), str: ("one", "two"), bool: (True, False)}


def members(kind):
    if get_origin(kind) is Annotated:
        return members(get_args(kind)[0])
    if get_origin(kind) in (Union, UnionType):
        return [each for part in get_args(kind) for each in members(part)]
    return [] if kind is NoneType else [kind]


def values_of(name, annotation):
    if name in SAMPLES:
        return list(SAMPLES[name])
    values = []
    for kind in members(annotation):
        if get_origin(kind) is Literal:
            values += get_args(kind)
        elif issubclass(kind, BaseModel):
            values += inputs_of(kind)
        else:
            values += PLAIN[kind]
    return values


def fields_of(model):
    model.model_rebuild()
    return {
        f.alias or name: values_of(name, f.annotation) for name, f in model.model_fields.items()
    }


def inputs_of(model):
    """One with the fields that it must have, then one for each other value of any field."""
    fields = fields_of(model)
    required = [f.alias or name for name, f in model.model_fields.items() if f.is_required()]
    least = {name: fields[name][0] for name in required}
    if "paths" in fields:  # it needs this or document_ids
        least["paths"] = fields["paths"][0]
    if "filter" in fields:  # with none we show all too, and say so
        least["filter"] = "all"
    others = (least | {name: value} for name, values in fields.items() for value in values)
    return [least, *(each for each in others if each != least)]


def check(model, send):
    """A field that is ignored would make two inputs into the same actions."""
    inputs, results = inputs_of(model), []
    for given in inputs:
        actions = send(given)
        if isinstance(actions[0], Unread):
            # The one value that we refuse is a key other than Shift, held while scrolling.
            assert "'ctrl' cannot be held while scrolling" in actions[0].reason.lower(), given
        if given.get("text") == "shift" and given.get("scroll_direction") == "up":
            assert actions == send({"scroll_amount": 2, "scroll_direction": "left"})
        else:
            assert actions not in results, f"{given} is read as {inputs[results.index(actions)]}"
        results.append(actions)


def only(model, field):
    (value,) = get_args(model.model_fields[field].annotation)
    return value


BLOCKS = [
    block
    for union in (
        anthropic.types.BrowserToolUseBlock,
        anthropic.types.ComputerToolUseBlock,
        anthropic.types.beta.BetaBrowserToolUseBlock,
        anthropic.types.beta.BetaComputerToolUseBlock,
    )
    for block in members(union)
]


def test_the_walk_finds_the_actions():
    assert {"zoom", "form_input", "cursor_position", *REFUSED} < {only(b, "name") for b in BLOCKS}


@pytest.mark.parametrize("block", BLOCKS, ids=lambda block: block.__name__)
def test_anthropics_toolsets(block):
    name, model = only(block, "name"), block.model_fields["input"].annotation
    envelope = {"type": "tool_use", "id": "1", "name": name, "caller": {"type": "direct"}}
    envelope["toolset_name"] = only(block, "toolset_name")

    def send(given):
        actions = read_actions(block.model_validate(envelope | {"input": given}))
        as_one_tool = {"type": "tool_use", "name": "computer", "input": {"action": name, **given}}
        for form in (envelope | {"input": given}, as_one_tool):
            assert [each.type for each in read_actions(form)] == [each.type for each in actions]
        return actions

    if name in REFUSED:
        assert f"{name} is refused: " in send(inputs_of(model)[0])[0].reason
    else:
        check(model, send)
        assert "no argument 'force'" in send(inputs_of(model)[0] | {"force": True})[0].reason


@pytest.mark.parametrize("model", members(ComputerAction), ids=lambda model: model.__name__)
def test_openais_tool(model):
    envelope = {"type": "computer_call", "id": "1", "call_id": "1", "status": "completed"}
    envelope["pending_safety_checks"] = []

    def send(given):
        if given.get("button") in ("back", "forward"):
            assert "keys: there is no" in read_actions(given | {"keys": ["SHIFT"]})[0].reason
        one, batch = (
            read_actions(ResponseComputerToolCall.model_validate(envelope | form))
            for form in ({"action": given}, {"actions": [given]})
        )
        assert [each.type for each in one] == [each.type for each in batch]
        return one

    check(model, send)
    assert "force: there is no such" in send(inputs_of(model)[0] | {"force": True})[0].reason
