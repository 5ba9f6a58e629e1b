"""What a question asks for, which an agent may be told. It knows nothing of the right value."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Literal, Self

from pydantic import Field, model_validator

from webtown.use.answers.units import THINGS, Unit, unit_named
from webtown.use.check_base import Strict

Kind = Literal["number", "money", "date", "time", "name", "set"]
_HOW = 'End your reply with the line "Answer: '


class Question(Strict):
    kind: Kind
    # For a number: a measure such as "months", or what is counted. For money: its currency.
    unit: str = Field(default="", max_length=40)
    called: str = Field(default="", max_length=40)  # for names: what they are, such as "city"
    with_year: bool = False  # for a date: the year is part of what is asked
    # The reply holds more than this value: several right ones, or the answers to other goals.
    several: bool = False

    @model_validator(mode="after")
    def _unit_fits_the_kind(self) -> Self:
        if self.unit and self.kind not in ("number", "money"):
            raise ValueError(f"a {self.kind} has no unit")
        if self.unit and self.kind == "money" and not unit_named(self.unit).is_currency:
            raise ValueError(f"{self.unit!r} is not a currency that we know, such as 'EUR'")
        return self

    @property
    def expected_unit(self) -> Unit | None:
        name = self.unit or ("USD" if self.kind == "money" else "")
        return unit_named(name) if name else None

    @property
    def wanted(self) -> str:
        match self.kind:
            case "number" if not self.unit:
                return "the number"
            case "number" if unit_named(self.unit).dimension == THINGS:
                return f"the number of {self.unit}"
            case "number":
                return f"the number, in {unit_named(self.unit).name}"
            case "money":
                return f"the amount, in {self.unit or 'US dollars'}"
            case "date":
                return "the date, as Month Day, Year"
            case "time":
                return "the time, with AM or PM"
            case "name":
                return f"the {self.called or 'name'}"
        return f"the {self.called or 'names'}, with commas between them"


def how_to_answer(questions: Sequence[Question]) -> str:
    """The sentence that goes with a task's words. Empty if it asks nothing."""
    if not questions:
        return ""
    kinds = Counter(each.wanted for each in questions)
    if len(questions) == 1:
        is_clear = not questions[0].several
    else:  # "the name" says too little among others, and so does "the date" for two
        unnamed = [each for each in questions if not each.called]
        is_clear = all(q.kind not in ("name", "set") and kinds[q.wanted] == 1 for q in unnamed)
    return f'{_HOW}<{"; ".join(kinds) if is_clear else "all that is asked for"}>".'


def question_in(task: str) -> str:
    """Without the sentences that follow it in every task."""
    return task.partition(_HOW)[0]


def without_how_to_answer(task: str) -> str:
    return re.sub(rf' {_HOW}<[^<>]{{1,2000}}>"\.', "", task)
