"""Questions with a typed answer."""

from webtown.cases import MAIN
from webtown.kit import Dice, Row, World, members
from webtown.sites.tracker import flows
from webtown.sites.tracker.app import access, queries
from webtown.sites.tracker.tasks.draws import draw_public, open_issues
from webtown.tasks import (
    Answered,
    Check,
    Families,
    Flow,
    Task,
    click,
    contains,
    happened,
    having_looked,
    say_sign_in,
)

families = Families()


def _saw(issue: Row) -> Check:
    return happened("shown", issues=contains(issue["key"]))


def _named(world: World, user_id: int) -> Answered:
    everyone = access.people(world)
    return Answered(
        kind="name",
        called="full name",
        right=[everyone[user_id]["name"]],
        names={p["name"]: [] for p in everyone.values()},
    )


def _question(words: str, looked: Check, answer: Answered, steps: Flow) -> Task:
    return Task(
        words,
        having_looked("looked it up", looked, "gave the answer", answer),
        steps,
        answer=answer.right[0],
    )


@families.add("assignee", "easy", count=10)
def assignee(world: World, dice: Dice) -> Task:
    project = draw_public(world, dice)
    issue = dice.pick([i for i in open_issues(world, project["key"]) if i["assignee_id"]])
    words = [
        f'Who is responsible for "{issue["title"]}" in {project["name"]}?',
        f'I have a question about the {project["name"]} issue "{issue["title"]}". Who is it'
        " assigned to?",
    ]
    return _question(
        dice.pick(words),
        _saw(issue),
        _named(world, issue["assignee_id"]),
        flows.open_issue(issue),
    )


@families.add("deadline", "easy", count=10)
def deadline(world: World, dice: Dice) -> Task:
    project = draw_public(world, dice)
    issue = dice.pick([i for i in open_issues(world, project["key"]) if i["due"]])
    words = [
        f'By when does {project["name"]} mean to finish "{issue["title"]}"?',
        f'What deadline is set on the issue "{issue["title"]}" in {project["name"]}?',
    ]
    return _question(
        f"{dice.pick(words)} Give the issue's own date.",
        _saw(issue),
        Answered(kind="date", right=[issue["due"]]),
        flows.open_issue(issue),
    )


@families.add("count", "medium", count=12)
def count(world: World, dice: Dice) -> Task | None:
    project = draw_public(world, dice)
    like = dice.pick(open_issues(world, project["key"]))
    kind, priority, label = like["type"], like["priority"], dice.pick(like["labels"])
    filters = {"status": "All", "type": kind, "priority": priority, "label": label}
    total = len(queries.matching(world, project["key"], filters))
    if total < 2:
        return None
    words = [
        f"Open or closed, how many {project['name']} issues of type {kind} have"
        f' {priority.lower()} priority and the label "{label}"?',
        f'Count the {priority.lower()}-priority issues of type {kind} tagged "{label}" in'
        f" {project['name']}, finished ones included.",
    ]
    steps = [*flows.open_project(project["name"]), *flows.narrow(**filters)]
    answer = Answered(kind="number", unit="issues", right=[str(total)])
    looked = happened("browsed", project=project["key"])
    return _question(dice.pick(words), looked, answer, steps)


@families.add("blocker", "medium", count=10, held_out=True)
def blocker(world: World, dice: Dice) -> Task | None:
    link = dice.pick(world.all("links", kind="blocks"))
    (source,), (target,) = (world.all("issues", key=link[end]) for end in ("source", "target"))
    project = world.find("projects", key=source["project"], public=1)
    if not project or source["assignee_id"] in (None, target["assignee_id"]):
        return None
    words = [
        f'"{target["title"]}" in {project["name"]} is held up by another issue. Who is that one'
        " assigned to?",
        f'Who must finish their issue before {project["name"]} can close "{target["title"]}"?',
    ]
    steps = [*flows.open_issue(target), click(MAIN.find("link", source["title"]))]
    return _question(
        dice.pick(words),
        _saw(source),
        _named(world, source["assignee_id"]),
        steps,
    )


@families.add("points-left", "hard", count=10)
def points_left(world: World, dice: Dice) -> Task | None:
    project = draw_public(world, dice)
    like = dice.pick([i for i in open_issues(world, project["key"]) if i["milestone"]])
    name, release = access.people(world)[like["assignee_id"]]["name"], like["milestone"]
    found = queries.matching(world, project["key"], {"assignee": name, "milestone": release})
    if len(found) < 3:
        return None
    words = [
        f"How many points of unfinished work does {name} have for {release} of {project['name']}?",
        f"Add up the estimates of {name}'s open {project['name']} issues that are planned for"
        f" {release}.",
    ]
    steps = [*flows.open_project(project["name"]), *flows.narrow(assignee=name, milestone=release)]
    answer = Answered(
        kind="number", unit="points", right=[str(sum(issue["estimate"] for issue in found))]
    )
    looked = happened("browsed", project=project["key"])
    return _question(dice.pick(words), looked, answer, steps)


@families.add("workload", "medium", count=6)
def workload(world: World, dice: Dice) -> Task:
    admin = members(world)[0]
    person = dice.pick(access.team_of(world, draw_public(world, dice)["key"], "member"))
    total = len(world.all("issues", assignee_id=person["id"], closed=None))
    words = [
        f"Across all projects, how many open issues are assigned to {person['name']}?",
        f"I am the admin. How many unfinished issues does {person['name']} have in total?",
    ]
    steps = [*flows.auth_flows.sign_in(admin), click("link", "Admin"), click("link", "People")]
    text = f"{dice.pick(words)} {say_sign_in(dice, admin)}"
    # The lists of the projects add up to the same, so a look at them counts too.
    return _question(
        text,
        happened("shown", assignees=contains(person["id"])),
        Answered(kind="number", unit="issues", right=[str(total)]),
        steps,
    )
