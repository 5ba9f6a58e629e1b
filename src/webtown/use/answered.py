"""The check of a question's answer."""

from datetime import date
from decimal import Decimal
from typing import Literal, Self

from pydantic import Field, model_validator

from webtown.use import answers
from webtown.use.check_base import Finding, Strict
from webtown.use.history import History


class Answered(Strict):
    """The answer gives a right value and no wrong one of its kind, so a hedge fails.

    For a `set` it must give every value in `right`; for the other kinds any one will do.
    """

    type: Literal["answered"] = "answered"
    kind: Literal["number", "money", "date", "name", "set"]
    right: list[str] = Field(min_length=1)
    # For a name or a set: every name that could be given, each with its other spellings.
    names: dict[str, list[str]] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _right_values_are_of_the_kind(self) -> Self:
        for value in self.right:
            if len(self._values_in(value)) != 1:
                raise ValueError(f"{value!r} is not one {self.kind.replace('set', 'name')}")
        return self

    def __str__(self) -> str:
        return f"the answer {(' and ' if self.kind == 'set' else ' or ').join(self.right)}"

    def judge(self, history: History) -> Finding:
        finish = history.finish
        if not finish or finish.impossible or not finish.answer.strip():
            return Finding(False, "no answer")
        given = set() if answers.is_evasive(finish.answer) else self._values_in(finish.answer)
        right = {value for each in self.right for value in self._values_in(each)}
        met = given == right if self.kind == "set" else bool(given) and given <= right
        return Finding(met, repr(finish.answer[:200]))

    def _values_in(self, text: str) -> set[Decimal] | set[date] | set[str]:
        match self.kind:
            case "number":
                return answers.numbers_in(text)
            case "money":
                return answers.money_in(text)
            case "date":
                return answers.dates_in(text)
        return answers.names_in(text, {name: [] for name in self.right} | self.names)
