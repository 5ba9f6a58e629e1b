"""The check of a question's answer."""

from collections.abc import Hashable
from dataclasses import replace
from datetime import time
from typing import Literal, Self

from pydantic import Field, model_validator

from webtown.use.answers import Question
from webtown.use.answers.amounts import Amount, with_values
from webtown.use.answers.days import Day
from webtown.use.answers.reading import Reader
from webtown.use.answers.tokens import cleaned
from webtown.use.check_base import BaseCheck, Evidence, Finding
from webtown.use.history import History


class Answered(Question, BaseCheck):
    """The reply can be read as exactly one answer, and that is a right one.

    For a `set` it must give every value in `right`; for the other kinds any one will do.
    """

    type: Literal["answered"] = "answered"
    right: list[str] = Field(min_length=1)
    # For a name or a set: every name that could be given, each with its other spellings.
    names: dict[str, list[str]] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _right_values_are_of_the_kind(self) -> Self:
        self._right_values()
        _ = self.question  # which checks a unit in `right`
        return self

    def __str__(self) -> str:
        values = (" and " if self.kind == "set" else " or ").join(self.right)
        return f"the answer {values}{f' ({self.unit})' if self.unit else ''}"

    @property
    def question(self) -> Question:
        """All that an agent may know. A task file may give the unit in `right`, as in "15%"."""
        fields = self.model_dump(include={*Question.model_fields})
        value = None if self.unit or self._is_of_names else self._value_in(self.right[0])
        if isinstance(value, Amount) and value.unit and value.unit != self.expected_unit:
            fields["unit"] = value.unit.name
        return Question(**fields)

    def among_others(self) -> Self:
        """For a reply that answers other goals too."""
        return self.model_copy(update={"several": True})

    def examine(self, evidence: Evidence) -> Finding:
        return self.judge(evidence.history)

    def judge(self, history: History) -> Finding:
        finish = history.finish
        if not finish or finish.impossible or not finish.answer.strip():
            return Finding(False, "no answer")
        reading, right = self._reader(history.task).read(finish.answer), self._right_values()
        shown = repr(finish.answer if len(finish.answer) <= 200 else f"…{finish.answer[-200:]}")
        if reading.problem:
            found = f"{shown}, which is unreadable: {reading.problem}"
            return Finding(False, found, reading.problem)
        if self.kind == "set":
            return Finding(reading.values == right, shown)
        are_right = [any(_is_same(given, each) for each in right) for given in reading.values]
        return Finding(all(are_right), shown)

    def problem_to_tell(self, reply: str, task: str) -> str:
        """Why it is unreadable, as far as that is the same whichever value is right."""
        lists_every_name = {*self.right} < {*self.names} and not self.several
        if self._is_of_names and not lists_every_name:
            return Reader(self.question, {}, task).problem_with_any_names(reply)
        return self._reader(task).read(reply).problem

    def _reader(self, task: str) -> Reader:
        names = {name: self.names.get(name, []) for name in (*self.right, *self.names)}
        return Reader(self.question, names if self._is_of_names else {}, task)

    @property
    def _is_of_names(self) -> bool:
        return self.kind in ("name", "set")

    def _right_values(self) -> set[Hashable]:
        if self._is_of_names:
            if not all(name.strip() for name in self.right):
                raise ValueError("an empty text is not one name")
            return {*self.right}
        return {self._value_in(text) for text in self.right}

    def _value_in(self, text: str) -> Hashable:
        unit, wanted = self.expected_unit, {"date": Day, "time": time}.get(self.kind, Amount)
        values = [t.value for t in with_values(cleaned(text), unit) if isinstance(t.value, wanted)]
        if len(set(values)) != 1:
            raise ValueError(f"{text!r} is not one {self.kind}")
        value = values[0]
        return replace(value, unit=unit) if isinstance(value, Amount) and not value.unit else value


def _is_same(given: Hashable, right: Hashable) -> bool:
    if isinstance(given, Amount) and isinstance(right, Amount):
        return given.equals(right)
    if isinstance(given, Day) and isinstance(right, Day):
        return given.fits(right)
    return given == right
