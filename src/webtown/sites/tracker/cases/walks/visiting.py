"""What needs no account: reporting a bug, following it up, and reading."""

from collections.abc import Iterator
from urllib.parse import urlencode

from webtown.cases import (
    ERRORS,
    HEADING,
    Capture,
    CaseStep,
    Operations,
    Target,
    Turn,
    entries_of,
    goto,
)
from webtown.sites.tracker import flows
from webtown.sites.tracker.app import queries, rules
from webtown.sites.tracker.cases.scenes import (
    ACTIVITY,
    COMMENTS,
    DETAILS,
    PROGRESS,
    REFERENCE,
    ROADMAP,
    ROWS,
)
from webtown.sites.tracker.cases.walks.picking import (
    OUTCOME,
    has,
    pick_issue,
    pick_project,
    remember,
)

operations = Operations()

_SHARED_EMAIL = "help.desk@example.com"  # so that reports add up to the limit


def _name_for(key: str) -> str:
    """Under which the reference of this issue's report is captured."""
    return key.replace("-", "_")


@operations.add("report a bug", weight=3, by="anyone")
def report(turn: Turn) -> Iterator[CaseStep]:
    world, dice = turn.world, turn.dice
    public = world.all("projects", public=1)
    project = world.find("projects", key=pick_project(turn), public=1) or dice.pick(public)
    key = f"{project['key']}-{len(world.all('issues', project=project['key'])) + 1}"
    text = f"{turn.text().strip()} ".ljust(60, "z")[: turn.number(20, 60) - 1] + "z"
    email = turn.either(_SHARED_EMAIL, _SHARED_EMAIL.upper(), turn.person.email, "help.desk")
    yield goto("/feedback")
    filling = flows.send_report(project["name"], turn.text(rules.LONGEST_TITLE), text, email)
    for step in turn.send(filling, *OUTCOME):
        yield step
        # Before Back can leave the page that shows the reference.
        if step is ERRORS and turn.world.find("reports", issue=key):
            remember(turn, key)
            yield Capture(_name_for(key), Target("region", "Reference"), f"({REFERENCE})")
            yield PROGRESS


@operations.add("follow up a report", weight=3, by="anyone")
def follow_up(turn: Turn) -> Iterator[CaseStep]:
    if not (reports := turn.world.all("reports")):
        return
    chosen = turn.dice.pick(reports)
    email = turn.either(chosen["email"], "nobody@example.com")
    yield goto("/feedback/find")
    yield from (*flows.look_up(f"{{{_name_for(chosen['issue'])}}}", email), ERRORS)
    if email != chosen["email"]:
        return
    yield PROGRESS
    if has(turn, "Withdraw report") and turn.dice.chance(35):
        yield from turn.send(flows.press_button("Withdraw report"), *OUTCOME, PROGRESS)
    elif has(turn, "Send details") and turn.dice.chance(70):
        details = flows.add_details(turn.either(turn.text(rules.LONGEST_TEXT), " "))
        yield from turn.send(details, *OUTCOME, COMMENTS)


@operations.add("filter a list", weight=2, by="anyone")
def filter_list(turn: Turn) -> Iterator[CaseStep]:
    like, dice = pick_issue(turn, pick_project(turn)), turn.dice
    filters = {name: like[name] for name in ("status", "type", "priority", "milestone")}
    filters |= {"label": dice.pick(like["labels"] or [""]), "q": like["title"].split()[-1]}
    query = dict(dice.sample([pair for pair in filters.items() if pair[1]], dice.below(3)))
    query["sort"] = dice.pick(("", "-")) + dice.pick([*queries.ORDERS])
    yield from (goto(f"/projects/{like['project']}?{urlencode(query)}"), HEADING)
    if turn.sees(ROWS.target):
        yield ROWS


@operations.add("see how things stand", weight=3, by="anyone")
def look(turn: Turn) -> Iterator[CaseStep]:
    issue = pick_issue(turn, pick_project(turn))
    root = f"/projects/{issue['project']}"
    yield from (goto(f"/issues/{issue['key']}"), HEADING)
    if turn.sees(DETAILS.target):
        yield from (DETAILS, ACTIVITY)
        tab, reading = turn.dice.pick((("roadmap", ROADMAP), ("reports", entries_of("Figures"))))
        yield from (goto(f"{root}/{tab}"), reading)
