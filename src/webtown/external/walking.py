"""Make walks of the operations in a site's walk files."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from webtown.base.dice import Dice
from webtown.browser.steps import Do, fill, goto, select
from webtown.browser.targets import Target
from webtown.external.walk_file import Fresh, LooseStep, WalkPlan
from webtown.kit.domains.people import draw_person
from webtown.kit.world.clock import EPOCH
from webtown.rebuild.cases.definitions import CaseStep, Read, Reading, ReadUrl
from webtown.rebuild.cases.turn import Turn, Walker
from webtown.rebuild.cases.walking import Operation, Walking

_MOST_WALKERS = 3


@dataclass(frozen=True)
class _ByName(Operation):
    names: tuple[str, ...] = ()

    def suits(self, walker: Walker) -> bool:
        return walker.name in self.names


def walking_of(site: str, home: str, plan: WalkPlan) -> Walking:
    names = [*dict.fromkeys(name for each in plan.operations for name in each.by)]
    everyone = [Walker(n, draw_person(Dice(n), EPOCH.date()), n in plan.sign_in) for n in names]

    def arrive(turn: Turn) -> Iterator[CaseStep]:
        """It reads something, so that a walk whose first form answers 500 is still a case."""
        yield from _taken(plan.sign_in.get(turn.walker.name, [goto(home)]), turn)
        yield from (ReadUrl(), Read("list", Target("heading")))

    return Walking(
        version=f"{home} {plan} {Path(__file__).read_text(encoding='utf-8')}",
        dice=partial(Dice, site),
        operations=[
            _ByName(each.name, partial(_taken, each.steps), each.weight, names=each.by)
            for each in plan.operations
        ],
        walkers=lambda dice: dice.sample(everyone, dice.between(1, _MOST_WALKERS)),
        arrive=arrive,
        generated=plan.ignore,
    )


def shaped(like: str, word: str, digit: int) -> str:
    for name, value in {"word": word, "lower": word.lower(), "n": digit}.items():
        like = like.replace(f"{{{name}}}", str(value))
    return like


def _taken(steps: Sequence[LooseStep], turn: Turn) -> Iterator[CaseStep]:
    """An earlier operation may have removed an element. A copy must then lack it too."""
    for step in steps:
        if (needed := _needed_by(step)) and not turn.sees(needed):
            yield _lack_of(needed, turn)
            if not isinstance(step, Reading):
                return
        elif not isinstance(step, Fresh):
            yield step
        elif drawn := _drawn(step, turn):
            yield drawn


def _needed_by(step: LooseStep) -> Target | None:
    if isinstance(step, Read) and step.aspect in ("visible", "count", "list", "set"):
        return step.target.within
    return step.into if isinstance(step, Fresh) else getattr(step, "target", None)


def _lack_of(target: Target, turn: Turn) -> Read:
    """Of the outermost part that is missing, since nothing can be counted inside that."""
    while target.within and not turn.sees(target.within):
        target = target.within
    return Read("count", target)


def _drawn(step: Fresh, turn: Turn) -> Do | None:
    typed: list[str] = turn.memory.setdefault("typed", [])
    match step.fresh:
        case "number":
            return fill(step.into, str(turn.number(step.least, step.most)))
        case "option":
            shown = turn.names_of(step.into.find("option"))
            options = [name for name in shown if name in step.among or not step.among]
            return select(step.into, turn.dice.pick(options)) if options else None
        case "search":
            return fill(step.into, turn.dice.pick(typed or _words_in(turn.text())))
    if step.like:
        word = turn.dice.pick(_words_in(turn.text())).capitalize()
        text = shaped(step.like, word, turn.dice.between(2, 9))[: step.longest]
    else:
        text = turn.either(turn.text(step.longest), "")
    typed += _words_in(text)
    return fill(step.into, text)


def _words_in(text: str) -> list[str]:
    return re.findall(r"\b[A-Za-z]{4,}\b", text)
