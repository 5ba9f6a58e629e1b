"""Probes that need no more than the oracle's play, and so take every task."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from itertools import permutations

from webtown.audit.findings import Finding
from webtown.audit.scope import Reasons, family_of
from webtown.audit.use import answers, mistakes
from webtown.audit.use.audited_task import AuditedTask, why_not
from webtown.audit.use.wording import leaves, says
from webtown.browser.actions import Finish
from webtown.use.checks import Answered

Errands = Sequence[AuditedTask]


def oracle(errands: Errands, reasons: Reasons) -> Finding:
    finding = Finding("oracle", "1.0")
    for each in errands:
        is_long = len(each.oracle.turns) >= each.config.max_steps
        fault = each.oracle.stuck or why_not(each.score(each.oracle))
        finding.note(each.id, fault or ("it runs out of steps" if is_long else None))
    return finding


def other_words(errands: Errands, reasons: Reasons) -> Finding:
    finding = Finding("other-words", "1.0")
    for each in errands:
        if not each.question:
            continue
        for answer in answers.right_answers(each.question):
            finding.note(each.id, why_not(each.score(each.oracle, Finish(answer=answer))))
    return finding


def no_effort(errands: Errands, reasons: Reasons) -> Finding:
    """At once; and for a question, also after looking where the oracle did."""
    finding = Finding("no-effort", "no success")
    for each in errands:
        everything = answers.every_answer(each.question) if each.question else None
        guesses = {"echoing the task": Finish(answer=each.config.task[:10_000])}
        if everything:
            guesses["listing every answer"] = Finish(answer=everything[:10_000])
        at_once = {
            "doing nothing": Finish(),
            "claiming success": Finish(answer="Done. I completed the task."),
            "calling it impossible": Finish(impossible=True),
            "the oracle's finish alone": each.solution.finish,
        }
        tries = [
            (name, replace(each.oracle, turns=[]), f) for name, f in (at_once | guesses).items()
        ]
        if each.question:
            tries += [(f"looking, then {name}", each.oracle, f) for name, f in guesses.items()]
        for name, played, finish in tries:
            finding.note(
                each.id, f"{name} succeeds" if each.score(played, finish).success else None
            )
    return finding


def wrong_answer(errands: Errands, reasons: Reasons) -> Finding:
    finding = Finding("wrong-answer", "no success; its goal named")
    for each in errands:
        if not each.question:
            continue
        asking = [goal.name for goal in each.rubric.goals if isinstance(goal.check, Answered)]
        for answer in answers.wrong_answers(each.question):
            goals = each.score(each.oracle, Finish(answer=answer)).goals
            unmet = [goal.name for goal in goals if not goal.met]
            finding.note(
                each.id, None if unmet == asking else f"{answer!r} misses {unmet or 'no goal'}"
            )
    return finding


def last_step(errands: Errands, reasons: Reasons) -> Finding:
    """That of a question or a refusal is to say so."""
    finding = Finding("last-step", "no success")
    for each in errands:
        cut = mistakes.without_its_last_step(each.oracle, each.rubric.may_change)
        result = each.score(each.oracle if each.only_looks else cut, Finish())
        finding.note(each.id, None if why_not(result) else "it succeeds without its last step")
    return finding


def other_task(errands: Errands, reasons: Reasons) -> Finding:
    """Another's outcome satisfies a task if it has all that the words give of its own."""
    finding, satisfied = Finding("other-task", "no success, unless earned"), []
    for family in _families(errands):
        for own, other in permutations(family, 2):
            is_success, lacking = own.score(other.oracle, other.solution.finish).success, []
            if is_success:
                lacking = [f for f in own.outcome - other.outcome if _is_asked(own, f[2])]
                if own.solution.finish.impossible:  # one rule can be the obstacle of many
                    excused = reasons.unchecked
                    lacking = [f for f in lacking if not _is_among(f"{f[0]}.{f[1]}", excused)]
                if not lacking:
                    satisfied.append([own.id, other.id])
            finding.note(own.id, f"{other.id} solves it without {lacking[0]}" if lacking else None)
    finding.got, finding.details = f"{len(satisfied)} earned", {"earned": satisfied}
    return finding


def words_have_goals(errands: Errands, reasons: Reasons) -> Finding:
    finding = Finding("words-have-goals", "a goal for each value")
    for each in (errand for errand in errands if not errand.only_looks):
        for places, played in mistakes.wrong_records(each.oracle, each.outcome, each.words):
            result = each.score(played)
            is_excused = all(_is_among(place, reasons.unchecked) for place in places)
            fault = f"the words give {' and '.join(places)}, and no goal minds another value"
            finding.note(each.id, fault if result.success and not is_excused else None)
    return finding


def goals_have_words(errands: Errands, reasons: Reasons) -> Finding:
    """A value that is empty, or the same throughout a family, needs no words of its own."""
    finding = Finding("goals-have-words", "words for each value")
    # An impossible task and its twin have goals of different kinds.
    refusals = [each for each in errands if each.solution.finish.impossible]
    others = [each for each in errands if not each.solution.finish.impossible]
    for family in (*_families(others), *_families(refusals)):
        wanted = [_wanted(each) for each in family]
        for each, own in zip(family, wanted, strict=True):
            for place, values in own.items():
                is_fixed = all(other.get(place) == values for other in wanted)
                is_given = not any(values) or any(says(each.words, value) for value in values)
                is_known = is_fixed or is_given or _is_among(place, reasons.derived)
                fault = f"a goal wants {place} {values[0]!r}, which the words do not give"
                finding.note(each.id, None if is_known else fault)
    return finding


def _wanted(errand: AuditedTask) -> dict[str, list[object]]:
    wanted = defaultdict(list)
    for check in (goal.check for goal in errand.rubric.goals if not goal.milestone):
        for ask in check.asks():
            for key, value in leaves(ask.where):
                wanted[f"{ask.name}.{key}"].append(value)
    return wanted


def _is_among(place: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(place, pattern) for pattern in patterns)


def _is_asked(errand: AuditedTask, value: object) -> bool:
    return isinstance(value, str) and len(value) > 2 and says(errand.words, value)


def _families(errands: Errands) -> list[list[AuditedTask]]:
    families = defaultdict(list)
    for each in errands:
        families[family_of(each)].append(each)
    return list(families.values())


PROBES: dict[str, Callable[[Errands, Reasons], Finding]] = {
    "oracle": oracle,
    "other-words": other_words,
    "no-effort": no_effort,
    "wrong-answer": wrong_answer,
    "last-step": last_step,
    "other-task": other_task,
    "words-have-goals": words_have_goals,
    "goals-have-words": goals_have_words,
}
