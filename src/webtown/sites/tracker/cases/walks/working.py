"""A team's daily work on issues."""

from collections.abc import Iterator

from webtown.cases import (
    MAIN,
    CaseStep,
    Flow,
    Operations,
    Target,
    Turn,
    click,
    close_tab,
    goto,
    new_tab,
    read,
    rows_of,
)
from webtown.kit import Row
from webtown.sites.tracker import flows
from webtown.sites.tracker.app import access, issues, queries, rules
from webtown.sites.tracker.app.rules import STATUSES
from webtown.sites.tracker.cases.scenes import ACTIVITY, COMMENTS, DETAILS, LINKS, NOTES, cards_in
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


def _some_fields(turn: Turn, project: str, count: int) -> Flow:
    dice, largest = turn.dice, rules.rules_of(turn.world.variant).largest_estimate
    team = [person["name"] for person in access.team_of(turn.world, project, "member")]
    own = [turn.person.name] * 3 if turn.person.name in team else []
    fields = {
        "description": turn.text(),
        "type": dice.pick(rules.TYPES),
        "priority": dice.pick(rules.PRIORITIES),
        "assignee": dice.pick(["Unassigned", *team, *own]),
        "milestone": dice.pick(["No milestone", *names_in(turn, "milestones", project)]),
        "estimate": turn.either(str(turn.number(1, largest)), "", "2.5"),
        "due": pick_due_date(turn),
    }
    # The rules turn on the assignee and the date.
    chosen = dice.sample([*fields, "assignee", "assignee", "due", "due"], count)
    steps = flows.set_fields(**{name: fields[name] for name in chosen})
    if (labels := names_in(turn, "labels", project)) and dice.chance(35):
        steps.append(click(MAIN.find("checkbox", dice.pick(labels[-4:]))))
    return steps


def _next_status(turn: Turn, issue: Row) -> str:
    onward = STATUSES[(STATUSES.index(issue["status"]) + 1) % len(STATUSES)]
    others = [status for status in STATUSES if status != issue["status"]]
    return onward if turn.dice.chance(60) else turn.dice.pick(others)


@operations.add("create an issue", weight=3)
def create(turn: Turn) -> Iterator[CaseStep]:
    project = pick_project(turn, "member")
    key = f"{project}-{len(turn.world.all('issues', project=project)) + 1}"
    yield from opening(turn, f"/projects/{project}/new", "Create issue")
    if has(turn, "Create issue"):
        title = flows.set_fields(title=turn.either(turn.text(rules.LONGEST_TITLE), " "))
        filling = [*title, *_some_fields(turn, project, 3), *flows.press_button("Create issue")]
        yield from turn.send(filling, *OUTCOME)
        if turn.world.find("issues", key=key):
            remember(turn, key)
            yield from (goto(f"/issues/{key}"), DETAILS)


@operations.add("edit an issue", weight=3)
def edit(turn: Turn) -> Iterator[CaseStep]:
    issue = pick_issue(turn, pick_project(turn, "member"))
    page = f"/issues/{issue['key']}"
    yield from opening(turn, f"{page}/edit", "Save changes")
    if has(turn, "Save changes"):
        filling = [*_some_fields(turn, issue["project"], 2), *flows.press_button("Save changes")]
        yield from turn.send(filling, *OUTCOME)
        yield from (goto(page), DETAILS, ACTIVITY)


@operations.add("edit in two tabs")
def edit_twice(turn: Turn) -> Iterator[CaseStep]:
    issue = pick_issue(turn, pick_project(turn, "member"))
    page, save = f"/issues/{issue['key']}", flows.press_button("Save changes")
    yield from opening(turn, f"{page}/edit", "Save changes")
    if has(turn, "Save changes"):
        first, second = (_some_fields(turn, issue["project"], 1) for _ in range(2))
        yield from (new_tab(), goto(f"{page}/edit"), *first, *save, close_tab())
        yield from (*second, *save, *OUTCOME, goto(page), DETAILS)


@operations.add("change a status", weight=4)
def move(turn: Turn) -> Iterator[CaseStep]:
    issue = pick_issue(turn, pick_project(turn, "member"))
    yield from opening(turn, f"/issues/{issue['key']}", "Change status")
    if has(turn, "Change status"):
        status = turn.either(_next_status(turn, issue), issue["status"])
        yield from turn.send(flows.move(status), *OUTCOME, DETAILS, ACTIVITY)


@operations.add("move a card", weight=2)
def move_card(turn: Turn) -> Iterator[CaseStep]:
    project = pick_project(turn, "member")
    cards = turn.dice.pick([own for own in queries.columns_of(turn.world, project).values() if own])
    issue = turn.dice.pick(cards[: rules.DONE_CARDS])
    key, status = issue["key"], _next_status(turn, issue)
    yield from opening(turn, f"/projects/{project}/board", f"Move {key}")
    if has(turn, f"Move {key}"):
        remember(turn, key)
        # A drag needs the card and the column's heading on one screen.
        moving = flows.drag if issue in cards[:2] else flows.move_by_menu
        count = read("text", Target("region", status).find("heading"))
        yield from (*moving(key, status), *OUTCOME, count, cards_in(status))


@operations.add("link issues", weight=2)
def link(turn: Turn) -> Iterator[CaseStep]:
    project = pick_project(turn, "member")
    key, other = (pick_issue(turn, project)["key"] for _ in range(2))
    if other == key and not turn.slips():
        other = turn.dice.pick(turn.world.all("issues", project=project))["key"]
        remember(turn, other)
    yield from opening(turn, f"/issues/{key}", "Add link")
    if has(turn, "Add link"):
        relation = turn.dice.pick(("blocks", "is blocked by") * 2 + ("duplicates",))
        typed = turn.either(other, other.lower(), "TUN-3", f"{project}-999")
        yield from turn.send(flows.link(relation, typed), *OUTCOME, LINKS, DETAILS)
        yield from (goto(f"/issues/{other}"), LINKS)


@operations.add("unlink issues")
def unlink(turn: Turn) -> Iterator[CaseStep]:
    own = turn.world.all("issues", project=pick_project(turn, "member"))
    pairs = [(i["key"], to["key"]) for i in own for to in issues.links_of(turn.world, i["key"])]
    if pairs:
        key, other = turn.dice.pick(pairs)
        yield from opening(turn, f"/issues/{key}", f"Unlink {other}")
        if has(turn, f"Unlink {other}"):
            remember(turn, key)
            yield from (*flows.press_button(f"Unlink {other}"), *OUTCOME, LINKS, ACTIVITY)


@operations.add("comment", weight=2)
def comment(turn: Turn) -> Iterator[CaseStep]:
    issue = pick_issue(turn, pick_project(turn))
    yield from opening(turn, f"/issues/{issue['key']}", "Post comment")
    if has(turn, "Post comment"):
        handle = access.people(turn.world)[turn.dice.between(1, 2)]["handle"]
        mention = turn.dice.pick(("", f"@{handle} ", f"@{handle.upper()}, ", f"me@{handle} "))
        text = turn.either(mention + turn.text(None if mention else rules.LONGEST_TEXT), " ")
        yield from turn.send(flows.comment(text), *OUTCOME, COMMENTS)


@operations.add("watch or stop")
def watch(turn: Turn) -> Iterator[CaseStep]:
    key = pick_issue(turn, pick_project(turn))["key"]
    is_watching = turn.world.find("watchers", issue=key, user_id=turn.user["id"])
    button = "Stop watching" if is_watching else "Start watching"
    yield from opening(turn, f"/issues/{key}", button)
    if has(turn, button):
        yield from (*flows.press_button(button), *OUTCOME, goto("/account/work"))
        yield from (rows_of("Watched"), rows_of("Assigned"))


@operations.add("read the inbox", weight=3)
def inbox(turn: Turn) -> Iterator[CaseStep]:
    yield from (goto("/inbox"), NOTES)
    if turn.dice.chance(30):
        yield from (*flows.press_button("Mark all read"), NOTES)
