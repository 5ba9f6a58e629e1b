"""Bulk edits, saved views and a project's settings."""

from collections.abc import Iterator
from urllib.parse import urlencode

from webtown.cases import HEADING, CaseStep, Operations, Target, Turn, click, entries_of, goto, read
from webtown.sites.tracker import flows
from webtown.sites.tracker.app import access, queries, rules
from webtown.sites.tracker.app.rules import IN_PROGRESS, IN_REVIEW
from webtown.sites.tracker.cases.scenes import ROWS
from webtown.sites.tracker.cases.walks.picking import (
    OUTCOME,
    has,
    names_in,
    opening,
    pick_due_date,
    pick_issue,
    pick_project,
    remember,
)

operations = Operations()

_ENTRIES, _VIEWS = entries_of("Entries"), Target("region", "Saved views")


def _new_name(turn: Turn, taken: list[str]) -> str:
    return turn.either(turn.text(rules.LONGEST_NAME), "", *(name.upper() for name in taken[-2:]))


@operations.add("edit in bulk", weight=2)
def bulk_edit(turn: Turn) -> Iterator[CaseStep]:
    world, dice, project = turn.world, turn.dice, pick_project(turn, "maintainer")
    filters = {"status": pick_issue(turn, project)["status"]}
    yield from opening(turn, f"/projects/{project}?{urlencode(filters)}", "Update selected")
    if has(turn, "Update selected"):
        listed = queries.matching(world, project, filters)[
            : rules.rules_of(world.variant).page_size
        ]
        keys = [issue["key"] for issue in dice.sample(listed, dice.below(4))]
        for key in keys:
            remember(turn, key)
        values = {
            "Priority": [*rules.PRIORITIES],
            "Assignee": [person["name"] for person in access.team_of(world, project, "member")],
            "Milestone": names_in(turn, "milestones", project)[-3:],
            "Label": names_in(turn, "labels", project)[-3:],
        }
        change = dice.pick([f"{kind}: {name}" for kind, own in values.items() for name in own])
        yield from turn.send(
            flows.bulk_edit(turn.either(change, "Choose one"), *keys), *OUTCOME, ROWS
        )


@operations.add("keep a view")
def view(turn: Turn) -> Iterator[CaseStep]:
    project = pick_project(turn)
    own = turn.world.all("views", project=project, user_id=turn.user["id"])
    names, like = [each["name"] for each in own], pick_issue(turn, project)
    filters = {name: like[name] for name in turn.dice.sample(("status", "type", "priority"), 1)}
    yield from opening(turn, f"/projects/{project}?{urlencode(filters)}", "Save view")
    if not has(turn, "Save view"):
        return
    if names and turn.dice.chance(60):
        name = turn.dice.pick(names)
        yield from (click(_VIEWS.find("link", name)), HEADING, ROWS)
        if turn.dice.chance(40):
            yield from (*flows.press_button(f"Delete {name}"), *OUTCOME, read("text", _VIEWS))
    else:
        name = turn.either(turn.text(rules.LONGEST_NAME), "", *names)
        yield from turn.send(flows.save_view(name), *OUTCOME, read("text", _VIEWS))


@operations.add("manage labels")
def labels(turn: Turn) -> Iterator[CaseStep]:
    project = pick_project(turn, "maintainer")
    names = names_in(turn, "labels", project)
    yield from opening(turn, f"/projects/{project}/settings/labels", "Add label")
    if not has(turn, "Add label"):
        return
    if names and turn.dice.chance(45):
        name = turn.dice.pick(pick_issue(turn, project)["labels"] or names)
        yield from (*flows.press_button(f"Remove {name}"), *OUTCOME, _ENTRIES)
        yield from (goto(f"/projects/{project}"), ROWS)
    else:
        yield from turn.send(flows.add_label(_new_name(turn, names)), *OUTCOME, _ENTRIES)


@operations.add("manage milestones")
def milestones(turn: Turn) -> Iterator[CaseStep]:
    project = pick_project(turn, "maintainer")
    names = names_in(turn, "milestones", project)
    yield from opening(turn, f"/projects/{project}/settings/milestones", "Add milestone")
    if not has(turn, "Add milestone"):
        return
    if names and turn.dice.chance(35):
        yield from (*flows.press_button(f"Remove {turn.dice.pick(names[-2:])}"), *OUTCOME, _ENTRIES)
    else:
        adding = flows.add_milestone(_new_name(turn, names), pick_due_date(turn))
        yield from turn.send(adding, *OUTCOME, _ENTRIES)


@operations.add("set the limits")
def limits(turn: Turn) -> Iterator[CaseStep]:
    project = pick_project(turn, "maintainer")
    yield from opening(turn, f"/projects/{project}/settings/limits", "Save limits")
    if has(turn, "Save limits"):
        columns, limited = queries.columns_of(turn.world, project), (IN_PROGRESS, IN_REVIEW)
        progress, review = (
            turn.dice.pick((turn.number(1, 20), len(columns[each]), len(columns[each]) + 1))
            for each in limited
        )
        yield from turn.send(flows.set_limits(progress, review), *OUTCOME)
        yield goto(f"/projects/{project}/board")
        yield from (read("text", Target("region", each).find("heading")) for each in limited)


@operations.add("manage the team", weight=2)
def team(turn: Turn) -> Iterator[CaseStep]:
    """Mostly the other member, whose rights the walk then meets."""
    project, everyone = pick_project(turn, "maintainer"), access.people(turn.world)
    others = [person for person in everyone.values() if person["id"] != turn.user["id"]]
    person = others[0] if turn.dice.chance(50) else turn.dice.pick(others)
    yield from opening(turn, f"/projects/{project}/settings/members", "Grant role")
    if not has(turn, "Grant role"):
        return
    if has(turn, f"Remove {person['name']}") and turn.dice.chance(30):
        yield from (*flows.press_button(f"Remove {person['name']}"), *OUTCOME, _ENTRIES)
    else:
        email = turn.either(person["email"], person["email"].upper(), "nobody@example.com")
        yield from turn.send(
            flows.grant(email, turn.dice.pick(rules.ROLES[:3])), *OUTCOME, _ENTRIES
        )
