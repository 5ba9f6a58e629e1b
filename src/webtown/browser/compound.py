"""Actions that are made of several simple ones, or that become one once the page is known."""

import math

from webtown.browser import actions as a
from webtown.browser.errors import ActionError
from webtown.browser.key_names import key_named
from webtown.browser.keys import chords_of
from webtown.browser.page_scripts import STEP_MS
from webtown.browser.tree import parse_tree
from webtown.browser.window import Window

_MAX_PRESSES = 200
_TRUTH = {"true": True, "on": True, "false": False, "off": False}


async def carry_out(window: Window, action: a.Action, tree: str) -> list[str]:
    """As `Window.act`, for any action but a look. `tree` is the page's as it is now."""
    match action:
        case a.Wait(seconds=seconds):
            return await _in_turn(window, _waits(seconds))
        case a.Press(key=key, ref=ref, count=count) if len(chords := chords_of(key)) > 1:
            if len(chords) * count > _MAX_PRESSES:
                raise ActionError(f"one action may press {_MAX_PRESSES} keys at most")
            first, *others = chords * count
            presses = [a.Press(key=first, ref=ref), *(a.Press(key=each) for each in others)]
            return await _in_turn(window, [*presses])
        case a.Press(key=key) if (named := key_named(key)) and named.key.endswith("Lock"):
            notes = await window.act(action)
            return [*notes, f"{named.key} does not change what other keys type here"]
        case a.HoldKey(key=key, seconds=seconds):
            # Time passes after the key goes down, as after any action.
            notes = await _holding(window, key, _waits(seconds)[1:])
            return [*notes, "a key that is held does not repeat; press it several times for that"]
        case a.Hover(modifiers=keys) if keys:
            move = a.Hover(ref=action.ref, x=action.x, y=action.y)
            return await _holding(window, "+".join(keys), [move])
        case a.Fill(ref=ref, text=text, by_keys=True):
            return await _in_turn(window, [a.Fill(ref=ref, text=""), a.Type(text=text)])
        case a.SetValue():
            return await window.act(_by_kind_of_field(action, tree))
    return await window.act(action)


def _waits(seconds: float | None) -> list[a.Action]:
    return [a.Wait()] * max(math.ceil(1000 * (seconds or 0) / STEP_MS), 1)


async def _in_turn(window: Window, parts: list[a.Action]) -> list[str]:
    return [note for part in parts for note in await window.act(part)]


async def _holding(window: Window, chord: str, parts: list[a.Action]) -> list[str]:
    notes = await window.act(a.Key(type="key_down", key=chord))
    try:
        notes += await _in_turn(window, parts)
    finally:
        notes += await window.act(a.Key(type="key_up", key=chord))
    return notes


def _by_kind_of_field(action: a.SetValue, tree: str) -> a.Action:
    ref, value = action.ref, action.value
    node = next((each for each in parse_tree(tree).descendants() if each.ref == ref), None)
    if node is None:
        raise ActionError(f"there is no element [{ref}] on this page")
    if node.role in ("checkbox", "radio", "switch", "menuitemcheckbox", "menuitemradio"):
        if (checked := _TRUTH.get(str(value).lower())) is None:
            raise ActionError(f"the value of the {node.role} [{ref}] is true or false")
        return a.Check(ref=ref, checked=checked)
    if isinstance(value, bool):
        raise ActionError(f"the value of the {node.role} [{ref}] is text, not true or false")
    # A list has its options with it, and one is chosen. Suggestions under a field have none chosen.
    options = [each for each in node.descendants() if each.role == "option"]
    if node.role == "listbox" or any("selected" in each.states for each in options):
        return a.Select(ref=ref, option=value)
    return a.Fill(ref=ref, text=value)
