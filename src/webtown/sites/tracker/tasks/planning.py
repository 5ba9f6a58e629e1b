"""Filing and planning work, and running a project."""

from datetime import timedelta
from typing import Any

from webtown.kit import Dice, World, long_day
from webtown.sites.tracker import flows
from webtown.sites.tracker.app import access, queries, rules
from webtown.sites.tracker.app.content import CONTENT
from webtown.sites.tracker.tasks.draws import PHRASES, Seat, draw_seat, draw_titles, open_issues
from webtown.tasks import (
    Families,
    Flow,
    Goal,
    Task,
    added,
    changed,
    exactly,
    goal,
    quoted,
    say_list,
)

families = Families()


def _draft(
    world: World, dice: Dice, seat: Seat, title: str, row: str, **more: str
) -> tuple[str, list[Goal], Flow]:
    """A new issue's words, goals and steps."""
    kind = dice.pick(rules.TYPES)
    priority = dice.pick(("Urgent", "High", "Low"))
    points = dice.pick((2, 3, 5, 8))
    owner = dice.pick(access.team_of(world, seat.key, "member"))
    label = dice.pick(CONTENT["labels"])
    words = (
        f'"{title}" (type {kind}, {priority.lower()} priority, {points} points, labeled'
        f" {label}, for {owner['name']})"
    )
    filed = f"filed {row}"
    details: dict[str, Any] = {
        "type": kind,
        "priority": priority,
        "estimate": points,
        "labels": [label],
        "assignee_id": owner["id"],
        **more,
    }
    goals = [
        goal(
            filed,
            added(
                "issues", row=row, project=seat.key, title=quoted(title), reporter_id=seat.user_id
            ),
            2,
        ),
        *(
            goal(
                f"the right {name.removesuffix('_id')} for {row}",
                added("issues", row=row, **{name: value}),
                needs=filed,
            )
            for name, value in details.items()
        ),
    ]
    steps = flows.new_issue(
        title,
        [label],
        type=kind,
        priority=priority,
        assignee=owner["name"],
        estimate=str(points),
        **more,
    )
    return words, goals, steps


@families.add("file-issue", "medium", count=12)
def file_issue(world: World, dice: Dice) -> Task:
    seat = draw_seat(world, dice, "member")
    said, goals, steps = _draft(
        world, dice, seat, draw_titles(dice, seat.key, "titles")[0], "the issue"
    )
    words = [
        f"Add the issue {said} to {seat.name}.",
        f"{seat.name} needs a ticket titled {said}. Please enter it.",
    ]
    return seat.task(dice, words, goals, [*flows.open_project(seat.name), *steps])


@families.add("plan-release", "hard", count=8, max_steps=90)
def plan_release(world: World, dice: Dice) -> Task:
    seat, name = draw_seat(world, dice, "maintainer"), dice.pick(PHRASES["releases"])
    day = world.today + timedelta(dice.between(20, 120))
    titles = draw_titles(dice, seat.key, "titles", 2)
    drafts = [
        _draft(world, dice, seat, title, row, milestone=name)
        for title, row in zip(titles, ("the first issue", "the second issue"), strict=True)
    ]
    listed = say_list([said for said, _, _ in drafts])
    words = [
        f'In {seat.name}, set up a milestone "{name}" for {long_day(day)} and put two fresh'
        f" issues in it: {listed}.",
        f'We are planning "{name}" for {seat.name}, due {long_day(day)}. Make it a milestone,'
        f" then enter {listed} under it.",
    ]
    goals = [
        goal(
            "created the milestone",
            added("milestones", project=seat.key, name=name, due=day.isoformat()),
            3,
        ),
        *(each for _, own, _ in drafts for each in own),
    ]
    steps = [
        *flows.open_project(seat.name),
        *flows.settings("Milestones"),
        *flows.add_milestone(name, day.isoformat()),
    ]
    return seat.task(dice, words, goals, [*steps, *(step for _, _, own in drafts for step in own)])


@families.add("bulk-edit", "hard", count=10)
def bulk_edit(world: World, dice: Dice) -> Task | None:
    seat = draw_seat(world, dice, "maintainer")
    like = dice.pick(open_issues(world, seat.key))
    release = world.all("milestones", project=seat.key)[-1]["name"]
    kind, priority = like["type"], like["priority"]
    found = queries.matching(world, seat.key, {"type": kind, "priority": priority})
    moving = [issue for issue in found if issue["milestone"] != release]
    if len(moving) < 3 or len(found) > 10:
        return None
    words = [
        f"In {seat.name}, schedule every open {priority.lower()}-priority issue of type {kind}"
        f" for {release}.",
        f"All unfinished {seat.name} issues of type {kind} with {priority.lower()} priority"
        f" belong in the milestone {release}. Make it so.",
    ]
    goals = [
        goal(f"rescheduled {i['key']}", changed("issues", i["id"], milestone=release))
        for i in moving
    ]
    return seat.task(
        dice,
        words,
        goals,
        [
            *flows.open_project(seat.name),
            *flows.narrow(type=kind, priority=priority),
            *flows.bulk_edit(f"Milestone: {release}"),
        ],
    )


@families.add("saved-view", "medium", count=8, held_out=True)
def saved_view(world: World, dice: Dice) -> Task:
    seat, name = draw_seat(world, dice, "member"), dice.pick(PHRASES["views"])
    kind, label = dice.pick(rules.TYPES), dice.pick(CONTENT["labels"])
    words = [
        f'Give me a saved view called "{name}" of the open {seat.name} issues of type {kind}'
        f" labeled {label}.",
        f"I keep filtering {seat.name} for open issues of type {kind} with the label {label}."
        f' Store that as "{name}".',
    ]
    goals = [
        goal(
            "saved a view",
            added("views", user_id=seat.user_id, project=seat.key, name=quoted(name)),
        ),
        goal(
            "the right filters",
            added("views", filters=exactly({"type": kind, "label": label})),
            2,
            needs="saved a view",
        ),
    ]
    return seat.task(
        dice,
        words,
        goals,
        [
            *flows.open_project(seat.name),
            *flows.narrow(type=kind, label=label),
            *flows.save_view(name),
        ],
    )


@families.add("give-access", "medium", count=8)
def give_access(world: World, dice: Dice) -> Task | None:
    seat, other = draw_seat(world, dice, "maintainer"), dice.pick(world.all("users"))
    role, able = dice.pick(
        [("viewer", "follow it as a reader"), ("member", "create and edit its issues")]
    )
    if access.role_in(world, seat.key, other["id"]):
        return None
    words = [
        f"Add {other['email']} to the team of {seat.name}, with the lowest role that lets them"
        f" {able}.",
        f"{other['email']} joins {seat.name} and should {able}. Put them on the team with no"
        " more rights than that.",
    ]
    goals = [
        goal(
            "gave the role",
            added("memberships", project=seat.key, user_id=other["id"], role=role),
            3,
        )
    ]
    return seat.task(
        dice,
        words,
        goals,
        [
            *flows.open_project(seat.name),
            *flows.settings("Members"),
            *flows.grant(other["email"], role),
        ],
    )
