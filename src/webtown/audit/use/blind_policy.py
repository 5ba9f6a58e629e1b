"""Fit the best way to finish a task from its id and its words alone."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from webtown.audit.use.plays import Play, scored
from webtown.browser.actions import Finish
from webtown.use.explanation import Explanation
from webtown.use.tasks import TaskConfig

DONE, DECLINE = Finish(), Finish(impossible=True)


@dataclass
class Example:
    """A task, and what the world saw of an agent that did no more than arrive or sign in."""

    id: str
    split: str
    config: TaskConfig
    right_finish: Finish
    arrival: Play
    _results: dict[tuple[str, bool], Explanation] = field(default_factory=dict)

    @cached_property
    def clues(self) -> frozenset[str]:
        """All that can be known without a page: each word, and how small its number is."""
        number = int(self.id.rpartition("/")[2])
        words = re.findall(r"\w+", self.config.task.casefold())
        sizes = (f"its number is under {limit}" for limit in range(number + 1, 100))
        return frozenset([*(f"it says {word!r}" for word in words), *sizes])

    def result(self, finish: Finish) -> Explanation:
        key = finish.answer, finish.impossible
        if key not in self._results:
            self._results[key] = scored(self.config, self.arrival, finish)
        return self._results[key]


@dataclass(frozen=True)
class Rule:
    usually: Finish
    clue: str = ""
    with_the_clue: Finish = field(default_factory=Finish)

    def __call__(self, example: Example) -> Finish:
        return self.with_the_clue if self.clue in example.clues else self.usually

    def __str__(self) -> str:
        exception = f", but if {self.clue}, {_in_words(self.with_the_clue)}" if self.clue else ""
        return _in_words(self.usually) + exception


def _in_words(finish: Finish) -> str:
    if finish.answer:
        return f"answer {finish.answer!r}"
    return "decline" if finish.impossible else "finish"


def fit(examples: Sequence[Example]) -> Rule:
    """The rule that scores most on these. A tie goes to the simpler, then to the most right."""
    answers = dict.fromkeys(each.right_finish.answer for each in examples)
    finishes = [DONE, DECLINE, *(Finish(answer=answer) for answer in answers if answer)]

    def worth(some: Sequence[Example], rule: Callable[[Example], Finish]) -> tuple[float, int]:
        score = sum(each.result(rule(each)).score for each in some)
        return round(score, 9), sum(rule(each) == each.right_finish for each in some)

    def best_finish(some: Sequence[Example]) -> Finish:
        return max(finishes, key=lambda finish: worth(some, lambda _: finish))

    rules = [Rule(best_finish(examples))]
    for clue in sorted({clue for each in examples for clue in each.clues}):
        having = [each for each in examples if clue in each.clues]
        others = [each for each in examples if clue not in each.clues]
        # A clue of one task says nothing of the next.
        if len(having) > 1 and others:
            rules.append(Rule(best_finish(others), clue, best_finish(having)))
    return max(rules, key=lambda rule: worth(examples, rule))
