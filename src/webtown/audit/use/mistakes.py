"""The oracle with one thing wrong: in a step, in what the world recorded, or in its answer."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from webtown.audit.use.moves import Beside, Move
from webtown.audit.use.plays import Play
from webtown.audit.use.wording import leaves, says
from webtown.browser.steps import Do, Flow, Step
from webtown.kit.domains.payments import GOOD_CARDS
from webtown.kit.world.events import ROW_CHANGED
from webtown.use.history import History

Fact = tuple[str, str, Any]  # a table or a kind of event, a key, and its value
_COUNTS_UP = re.compile(r"(?i)add (?!a )|increase|one more")


def outcome_of(played: Play, may_change: list[str]) -> Counter[Fact]:
    """What its rows now hold that is new. If no row changed, its last event of each kind."""
    history = History()
    for event in played.events:
        history.add(event)
    facts = Counter[Fact]()
    for change in (each for each in history.changes if each.table not in may_change):
        now = Counter(leaves(change.after or {"removed": change.id}))
        new = now - Counter(leaves(change.before or {}))
        new["id", change.id] += bool(change.before)  # which row it is, and not only what it holds
        facts.update((change.table, *each) for each in new.elements())
    last = {} if facts else {event.kind: event.data for event in history.events}
    return facts + Counter((kind, *each) for kind, data in last.items() for each in leaves(data))


def wrong_steps(steps: Flow, words: str) -> Iterator[tuple[str, list[Move]]]:
    """For each step that enters or picks something that the words ask for."""
    for index, step in enumerate(steps):
        if not _signs_in(steps[index : index + 2]) and (instead := _wrongly(step, words)):
            yield f"the {step.target}", [*steps[:index], *instead, *steps[index + 1 :]]


def with_a_value_put_right(steps: Flow, words: str) -> list[Move] | None:
    for index, step in reversed(list(enumerate(steps))):
        is_a_field = isinstance(step, Do) and step.verb == "fill"
        if is_a_field and (instead := _wrongly(step, words)):
            return [*steps[:index], *instead, *steps[index:]]
    return None


def wrong_records(
    played: Play, facts: Counter[Fact], words: str
) -> Iterator[tuple[list[str], Play]]:
    """For each text of the outcome that the words give: where it is, and the play with another."""
    for value in sorted({v for _, _, v in facts if isinstance(v, str) and len(v) > 2}):
        if says(words, value):
            turns = [
                replace(t, events=[_with_other(e, value) for e in t.events]) for t in played.turns
            ]
            places = sorted(f"{table}.{key}" for table, key, each in facts if each == value)
            yield places, replace(played, turns=turns)


def without_its_last_step(played: Play, may_change: list[str]) -> Play:
    """The last that had a part in the outcome."""
    whole, turns = outcome_of(played, may_change), played.turns
    while turns and outcome_of(replace(played, turns=turns), may_change) == whole:
        turns = turns[:-1]
    return replace(played, turns=turns)


def other_text(text: str) -> str:
    """One that a form would still take."""
    cards = [card for card in GOOD_CARDS if card != text]
    if len(cards) < len(GOOD_CARDS):
        return cards[0]
    if day := re.fullmatch(r"(\d\d/|\d{4}-\d\d-)(\d\d)(/\d{4})?", text):
        return f"{day[1]}{int(day[2]) + (1 if int(day[2]) < 28 else -1):02}{day[3] or ''}"
    if "@" not in text and (digit := re.search(r"\d(?!.*\d)", text)):
        other = int(digit[0]) + (1 if digit[0] != "9" else -1)
        return f"{text[: digit.start()]}{other}{text[digit.end() :]}"
    return f"{text[:1]}x{text[1:]}"


def _wrongly(step: Step, words: str) -> list[Move] | None:
    if not isinstance(step, Do) or not step.target:
        return None
    name, role = step.target.name, step.target.role
    if step.verb == "fill" and role not in ("combobox", "searchbox") and says(words, step.text):
        return [replace(step, text=other_text(step.text))]
    if step.verb == "select" and says(words, step.text):
        return [Beside(step)]
    if step.verb == "click" and role == "button" and _COUNTS_UP.match(name):
        return [step, step]
    is_a_choice = role in ("radio", "option", "checkbox") or len(name.split()) > 2
    return [Beside(step)] if step.verb == "click" and is_a_choice and says(words, name) else None


def _signs_in(steps: Flow) -> bool:
    """A site itself refuses a wrong login, so that would test no goal."""
    return any(step.target and step.target.name == "Password" for step in steps)


def _with_other(event: dict[str, Any], value: str) -> dict[str, Any]:
    def changed(part: Any) -> Any:
        if isinstance(part, dict):
            return {key: changed(inner) for key, inner in part.items()}
        if isinstance(part, list):
            return [*map(changed, part)]
        return other_text(value) if part == value else part

    data = event["data"]
    is_row = event["kind"] == ROW_CHANGED
    return {**event, "data": {**data, "after": changed(data["after"])} if is_row else changed(data)}
