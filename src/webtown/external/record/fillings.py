"""The ways in which a form is tried: what is filled in, and which button sends it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from webtown.browser.steps import Step, Upload, click, fill, press
from webtown.browser.tree import Node
from webtown.external.record.survey import SIGNING_OUT, Field, Form, Survey
from webtown.external.record.values import CHOSEN, ValueKind, Values, word_at
from webtown.external.target_text import target_text
from webtown.external.walk_file import Fresh, LooseStep

_MOST_FIELDS = 12
_MOST_OF_A_KIND = 4
_OTHER_BUTTONS = 3
# Such a button often stands before the one that the form is for.
_ASIDE = re.compile(r"\b(preview|review|cancel|back|previous|clear)\b", re.IGNORECASE)
Entry = tuple[Field, ValueKind]


@dataclass(frozen=True)
class Filling:
    steps: tuple[Step, ...]
    words: tuple[str, ...] = ()  # the unlikely ones that it types
    loose: tuple[LooseStep, ...] = ()  # its steps as a walk takes them, if they differ


class Fillings:
    """The likeliest to change something come first. `number` varies the words."""

    def __init__(self, form: Form, page: Survey, values: Values, number: int) -> None:
        self._form = form
        self._page = page
        self._values = values
        self._numbers = count(7 * number)
        self._number = number
        self._fields = [field for field in form.fields if values.can_be(field, "valid")]
        self._typed = [field for field in self._fields if field.type not in CHOSEN]
        named = {each.name: each for each in reversed(form.submits)}
        distinct = (each for each in form.submits if named[each.name] is each)
        self._buttons = sorted(distinct, key=lambda each: bool(_ASIDE.search(each.name)))

    def __iter__(self) -> Iterator[Filling]:
        if not any(SIGNING_OUT.search(button.name) for button in self._buttons):
            yield from self._searching() if self._form.searches else self._storing()

    def _searching(self) -> Iterator[Filling]:
        boxes = [field for field in self._typed if field.type in ("text", "search")]
        listed = (each for each in self._page.page.descendants() if each.role in ("row", "article"))
        shown = " ".join(each.text for each in listed) or self._page.text
        words = [*dict.fromkeys(re.findall(r"\b[^\W\d_]{5,}\b", shown))]
        middle = words[len(words) // 3 :]
        asked = [*middle[self._number :: max(1, len(middle) // 4)][:4], "zzyzx", '<i>"a"</i>', ""]
        if not boxes:
            asked = []
        chosen = self._of_each_kind([field for field in self._fields if field.type in CHOSEN])
        if not boxes and not chosen and self._buttons:  # it stands for a link
            yield self._filling([])
        for index in range(max(len(asked), len(chosen))):
            if index < len(asked):
                target = self._page.target(boxes[index % 2 * (len(boxes) - 1)].node)
                fresh = Fresh.model_validate({"fresh": "search", "into": target_text(target)})
                sending = self._sending(None)
                yield Filling((fill(target, asked[index]), sending), loose=(fresh, sending))
            if index < len(chosen):
                yield self._filling([(chosen[index], "valid")])
            if index < min(len(chosen), len(asked)):
                *choosing, sending = self._filling([(chosen[index], "valid")]).steps
                yield Filling((fill(target, asked[index]), *choosing, sending))

    def _storing(self) -> Iterator[Filling]:
        empty = [field for field in self._fields if self._is_empty(field)]
        required = [field for field in empty if field.required]
        everything = sorted(empty, key=lambda field: not field.required)[:_MOST_FIELDS]
        free = [field for field in self._typed if self._values.can_be(field, "markup")]
        least: list[Entry] = [(field, "valid") for field in required or free[:1]]
        ticks = [field for field in self._fields if field.type == "checkbox" and not field.checked]

        def with_(field: Field, value_kind: ValueKind) -> list[Entry]:
            return [*(entry for entry in least if entry[0] is not field), (field, value_kind)]

        yield self._filling(least)
        if {*map(id, everything)} - {id(field) for field, _ in least}:
            yield self._filling([(field, "valid") for field in empty if field in everything])
        refusals = [with_(f, "invalid") for f in self._typed if self._values.can_be(f, "invalid")]
        if empty and least:
            refusals.insert(0, [])  # nothing filled in
        refusals[1:1] = [with_(f, "empty") for f in self._typed if f.required and f.value][:1]
        changes = [with_(field, "markup") for field in free[:1]]
        for field in self._of_each_kind(self._fields):
            if field.type == "select" and ticks and not self._typed:
                # It is an action on a list's ticked rows. Each try takes another of its options.
                on_a_row: list[Entry] = [*with_(field, "valid"), (ticks[len(ticks) // 2], "valid")]
                changes += [on_a_row, on_a_row]
            else:
                changes.append(with_(field, "valid"))
        others = self._buttons[1 : 1 + _OTHER_BUTTONS]
        for index in range(max(len(refusals), len(changes), len(others))):
            yield from map(self._filling, changes[index : index + 1] + refusals[index : index + 1])
            for button in others[index : index + 1]:
                yield self._filling(least or [(tick, "valid") for tick in ticks[-1:]], button)

    def _is_empty(self, field: Field) -> bool:
        if field.type == "radio":
            group = [each for each in self._form.fields if each.name == field.name]
            return group[0] is field and not any(each.checked for each in group)
        return field.required and not field.checked if field.type == "checkbox" else not field.value

    def _of_each_kind(self, fields: Sequence[Field]) -> list[Field]:
        kinds: dict[str, list[Field]] = {}
        for field in fields:
            if field.type != "password" and not (field.type == "radio" and field.checked):
                kinds.setdefault(field.type if field.type in CHOSEN else "", []).append(field)
        turns = range(_MOST_OF_A_KIND)
        return [kind[turn] for turn in turns for kind in kinds.values() if turn < len(kind)]

    def _filling(self, entries: list[Entry], button: Node | None = None) -> Filling:
        steps, words, loose = [], [], list[LooseStep]()
        for (field, value_kind), number in zip(entries, self._numbers, strict=False):
            target = self._page.target(field.node)
            step = self._values.step(field, target, value_kind, number)
            loose.append(self._values.fresh(field, target) or step)
            said = step.name if isinstance(step, Upload) else step.text
            steps.append(step)
            if (word := word_at(number).lower()) in said.lower():
                words.append(word)
        sending = self._sending(button)
        return Filling((*steps, sending), (*words,), (*loose, sending))

    def _sending(self, button: Node | None) -> Step:
        button = button or next(iter(self._buttons), None)
        return click(self._page.target(button)) if button else press("Enter")
