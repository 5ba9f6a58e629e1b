"""The probe that never reads a page: it signs in, and finishes as it learnt to on `train`."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from webtown.agents.baselines import solution_of
from webtown.audit.findings import Finding
from webtown.audit.scope import Scope, family_of
from webtown.audit.use.blind_policy import DECLINE, DONE, Example, Rule, fit
from webtown.audit.use.plays import Play, play
from webtown.browser.steps import Do, Flow, Step, goto
from webtown.catalog.dataset import DatasetItem, drawn_item
from webtown.kit.domains.members import members
from webtown.kit.domains.people import Person
from webtown.use.episodes import Episodes

MOST_SOLVED = 0.02
MOST_SCORE = 0.03


async def page_blind(scope: Scope, episodes: Episodes) -> Finding:
    site = scope.kit_site
    items = [drawn_item(site, f, n, scope.variant) for f in site.families for n in range(f.count)]
    finding = judged(await _examples(scope, episodes, items), is_sample=bool(scope.limit))
    for family in site.families:
        own = (item for item in items if item.l2_category == family.name)
        if all(solution_of(item).finish.impossible for item in own):
            fault = "no task of it can be done, so its name gives them away; give it `twins`"
            finding.faults.append(f"{site.name}/{family.name}: {fault}")
    return finding


def judged(examples: Sequence[Example], *, is_sample: bool = False) -> Finding:
    """In a sample, one lucky guess would pass for a share, so shares are no fault."""
    must = f"one or under {MOST_SOLVED:.0%} solved; mean under {MOST_SCORE}"
    finding, families = Finding("page-blind", must), defaultdict(list)
    for each in examples:
        families[family_of(each)].append(each)
        if each.arrival.stuck:
            finding.faults.append(f"{each.id}: it cannot sign in: {each.arrival.stuck}")
        if score := each.result(DONE).score:
            finding.faults.append(f"{each.id}: arriving or signing in earns {score:.2f}")
    scores, solved = list[float](), dict[str, str]()
    for family in families.values():
        train = [each for each in family if each.split == "train"]
        tests = [each for each in family if each.split == "test"]
        rule = fit(train) if train else _better_guess(tests)
        for each in tests:
            result = each.result(rule(each))
            scores.append(result.score)
            if result.success:
                solved[each.id] = str(rule)
    finding.tried, mean = len(scores), fmean(scores or [0])
    finding.got = f"{len(solved)} solved, {mean:.3f} on average"
    finding.details = {"solved": solved, "mean_score": mean}
    # A site has about 50 tasks in `test`, so that one lucky guess is 2% already.
    is_too_many = len(solved) > 1 and len(solved) >= MOST_SOLVED * len(scores)
    if not is_sample and (is_too_many or mean >= MOST_SCORE):
        ways = "".join(f"; {task} by the rule: {rule}" for task, rule in solved.items())
        finding.faults.append(f"without reading a page: {finding.got}{ways}")
    return finding


def _better_guess(tests: Sequence[Example]) -> Rule:
    """For a family that training lacks, whose name may well say whether to decline."""
    return Rule(max(DONE, DECLINE, key=lambda f: sum(each.result(f).score for each in tests)))


async def _examples(
    scope: Scope, episodes: Episodes, items: Sequence[DatasetItem]
) -> list[Example]:
    """Tasks that give the same login share one episode."""
    site = scope.kit_site
    with site.application.new_world(scope.variant) as world:
        people = members(world)
    logins = {item.task_id: _login_in(item, people) for item in items}
    ways = {
        item.task_id: (member, steps)
        for item in items
        if (member := logins[item.task_id]) and (steps := _signing_in(item, member))
    }
    # Some oracles do a part of their errand first.
    shortest = min(ways.values(), key=lambda way: len(way[1]), default=None)

    def arrival(item: DatasetItem) -> Flow:
        if not shortest or not (member := logins[item.task_id]):
            return [goto("/")]
        _, own = ways.get(item.task_id, (member, []))
        return own if len(own) == len(shortest[1]) else _as_another(*shortest, member)

    sample = scope.every(items)
    firsts = {repr(arrival(item)): item for item in sample}

    async def arrive(item: DatasetItem) -> Play:
        return await play(scope, episodes, item.generate_task_config(), arrival(item))

    plays = dict(
        zip(firsts, await scope.map("page-blind", arrive, [*firsts.values()]), strict=True)
    )
    return [
        Example(
            item.task_id,
            item.suggested_split or "",
            item.generate_task_config(),
            solution_of(item).finish,
            plays[repr(arrival(item))],
        )
        for item in sample
    ]


def _login_in(item: DatasetItem, people: Sequence[Person]) -> Person | None:
    words = item.generate_task_config().task
    return next((each for each in people if each.email in words and each.password in words), None)


def _signing_in(item: DatasetItem, member: Person) -> Flow:
    """The oracle's steps, up to the one that sends the password."""
    steps = list(solution_of(item).steps)
    for index, step in enumerate(steps):
        if isinstance(step, Do) and step.text == member.password:
            return steps[: index + 2]
    return []


def _as_another(known: Person, steps: Flow, member: Person) -> Flow:
    texts = {known.email: member.email, known.password: member.password}

    def changed(step: Step) -> Step:
        if isinstance(step, Do):
            return replace(step, text=texts.get(step.text, step.text))
        return step

    return [changed(step) for step in steps]
