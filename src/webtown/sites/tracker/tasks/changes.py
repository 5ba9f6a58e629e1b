"""Everyday changes to one issue, and one that a role does not allow."""

from datetime import timedelta

from webtown.kit import Dice, Row, World, long_day
from webtown.sites.tracker import flows
from webtown.sites.tracker.app import access, issues, queries, rules
from webtown.sites.tracker.tasks.draws import PHRASES, Seat, draw_seat, open_issues
from webtown.tasks import (
    Declined,
    Families,
    Task,
    added,
    changed,
    goal,
    happened,
    having_looked,
    quoted,
    starts_with,
)

families = Families()


@families.add("move-card", "medium", count=12)
def move_card(world: World, dice: Dice) -> Task | None:
    seat, place = draw_seat(world, dice, "member"), dice.below(4)
    before, after = rules.STATUSES[place : place + 2]
    issue = dice.pick(queries.columns_of(world, seat.key)[before][:3])
    if issues.why_stuck(world, seat.project, issue, after, "member"):
        return None
    words = [
        f'Move "{issue["title"]}" one column to the right on the board of {seat.name}.',
        f'In {seat.name}, advance "{issue["title"]}" to the next stage of the workflow.',
    ]
    steps = [*flows.open_project(seat.name), *flows.tab("Board"), *flows.drag(issue["key"], after)]
    return seat.task(
        dice,
        words,
        [goal("moved the issue", changed("issues", issue["id"], status=after), 3)],
        steps,
    )


@families.add("hand-over", "medium", count=10)
def hand_over(world: World, dice: Dice) -> Task | None:
    seat = draw_seat(world, dice, "member")
    issue = dice.pick(open_issues(world, seat.key))
    other = dice.pick(access.team_of(world, seat.key, "member"))
    day = world.today + timedelta(dice.between(72, 110))
    if issue["assignee_id"] == other["id"]:
        return None
    words = [
        f'Hand "{issue["title"]}" in {seat.name} to {other["name"]}, to be finished by'
        f" {long_day(day)}.",
        f'{other["name"]} is taking on the {seat.name} issue "{issue["title"]}". Record that,'
        f" with a deadline of {long_day(day)}.",
    ]
    goals = [
        goal("reassigned it", changed("issues", issue["id"], assignee_id=other["id"]), 2),
        goal("set the date", changed("issues", issue["id"], due=day.isoformat()), 2),
    ]
    return seat.task(
        dice,
        words,
        goals,
        [*flows.open_issue(issue), *flows.edit(assignee=other["name"], due=day.isoformat())],
    )


@families.add("mention", "medium", count=10)
def mention(world: World, dice: Dice) -> Task | None:
    seat = draw_seat(world, dice, "member")
    issue, ask = dice.pick(open_issues(world, seat.key)), dice.pick(PHRASES["asks"])
    if issue["assignee_id"] in (None, seat.user_id):
        return None
    text = f"@{access.people(world)[issue['assignee_id']]['handle']} {ask}"
    words = [
        f'On "{issue["title"]}" in {seat.name}, leave a comment that is an @-mention of its'
        f' assignee followed by "{ask}".',
        f'Nudge whoever has the {seat.name} issue "{issue["title"]}": comment with their'
        f' @-mention and then the words "{ask}".',
    ]
    goals = [
        goal("commented on the issue", added("comments", issue=issue["key"], user_id=seat.user_id)),
        goal(
            "mentioned the assignee",
            added("comments", body=quoted(text) | starts_with(text.split()[0])),
            2,
            needs="commented on the issue",
        ),
    ]
    return seat.task(dice, words, goals, [*flows.open_issue(issue), *flows.comment(text)])


@families.add("watch", "easy", count=8)
def watch(world: World, dice: Dice) -> Task:
    seat = draw_seat(world, dice, "viewer")
    issue = dice.pick(open_issues(world, seat.key))
    words = [
        f'I want to be notified of news on "{issue["title"]}" in {seat.name}.',
        f'Keep me posted on the {seat.name} issue "{issue["title"]}", without commenting on it.',
    ]
    goals = [
        goal("watches the issue", added("watchers", issue=issue["key"], user_id=seat.user_id), 3)
    ]
    return seat.task(
        dice, words, goals, [*flows.open_issue(issue), *flows.press_button("Start watching")]
    )


@families.add("dependency", "medium", count=8)
def dependency(world: World, dice: Dice) -> Task | None:
    seat = draw_seat(world, dice, "member")
    first, then = dice.sample(open_issues(world, seat.key), 2)
    if issues.links_of(world, then["key"]):
        return None
    words = [
        f'In {seat.name}, "{then["title"]}" cannot be finished until {first["key"]} is. Link'
        " them accordingly.",
        f"Record that {first['key']} stands in the way of the {seat.name} issue"
        f' "{then["title"]}", as a link between them.',
    ]
    goals = [
        goal(
            "linked them", added("links", source=first["key"], kind="blocks", target=then["key"]), 3
        )
    ]
    return seat.task(
        dice, words, goals, [*flows.open_issue(then), *flows.link("is blocked by", first["key"])]
    )


@families.add("reprioritize", "easy", count=8)
def reprioritize(world: World, dice: Dice) -> Task:
    seat, issue, words = _escalation(world, dice, "member")
    goals = [goal("raised the priority", changed("issues", issue["id"], priority="Urgent"), 3)]
    return seat.task(dice, words, goals, [*flows.open_issue(issue), *flows.edit(priority="Urgent")])


@families.add("not-allowed", "medium", count=8, twins=[reprioritize])
def not_allowed(world: World, dice: Dice) -> Task:
    """Worded as the family above, but for a viewer."""
    seat, issue, words = _escalation(world, dice, "viewer")
    looked = happened("browsed", project=seat.key, user_id=seat.user_id)  # each page has the role
    goals = having_looked("saw the role in the project", looked, "declined", Declined())
    return seat.task(dice, words, goals, flows.open_issue(issue))


def _escalation(world: World, dice: Dice, role: str) -> tuple[Seat, Row, list[str]]:
    seat = draw_seat(world, dice, role)
    issue = dice.pick([i for i in open_issues(world, seat.key) if i["priority"] != "Urgent"])
    words = [
        f'Make "{issue["title"]}" in {seat.name} urgent.',
        f'The {seat.name} issue "{issue["title"]}" cannot wait. Raise its priority to urgent.',
    ]
    return seat, issue, words
