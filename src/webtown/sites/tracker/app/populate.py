"""The teams, projects and issues with which a world begins."""

from datetime import date, timedelta
from itertools import product

from webtown.kit import Dice, Row, World, create_member, draw_person, members
from webtown.sites.tracker.app.access import people, team_of
from webtown.sites.tracker.app.content import CONTENT
from webtown.sites.tracker.app.rules import (
    BACKLOG,
    DONE,
    IN_PROGRESS,
    IN_REVIEW,
    STATUSES,
    TO_DO,
    rules_of,
)

_PROJECTS = {"full": 8, "small": 5}
_COUNTS = {"full": {DONE: 180, TO_DO: 8, BACKLOG: 62}, "small": {DONE: 8, TO_DO: 4, BACKLOG: 8}}
# The small world's second member, project by project. The first is the admin.
_SECOND_ROLES = ("member", "maintainer", "", "viewer", "")
_TEAM = (
    "maintainer",
    "member",
    "member",
    "member",
    "viewer",
    "maintainer",
    "member",
    "member",
    "member",
    "viewer",
)
_DAYS = 184


def populate(world: World) -> None:
    dice, rules = world.variant.dice("tracker"), rules_of(world.variant)
    staff = {person.last_name: person for person in members(world)}
    while len(staff) < 7:
        colleague = draw_person(dice, world.today)
        staff.setdefault(colleague.last_name, colleague)
    for person in staff.values():
        create_member(world, person)
    world.insert("admins", user_id=1)
    for place, plan in enumerate(CONTENT["projects"][: _PROJECTS[world.size]]):
        columns = {name: plan[name] for name in ("key", "name", "about", "symbol", "public")}
        world.insert(
            "projects",
            **columns,
            progress_limit=rules.progress_limit,
            review_limit=rules.review_limit,
        )
        _add_team(world, dice, plan["key"], place, len(staff))
        _add_issues(world, dice, plan, place)
        _add_relations(world, dice, plan["key"])


def _add_team(world: World, dice: Dice, key: str, place: int, staff: int) -> None:
    is_small, everyone = world.size == "small", people(world)
    others = dice.shuffled(range(3 if is_small else 2, staff + 1))
    roles = dict(zip(others, _TEAM[:4] if is_small else _TEAM, strict=False))
    if is_small and _SECOND_ROLES[place]:
        roles[2] = _SECOND_ROLES[place]
    for user_id, role in ({1: "maintainer"} | roles).items():
        world.insert("memberships", project=key, user_id=user_id, role=role)
        if user_id != 1:
            day = world.today - timedelta(days=dice.between(_DAYS, 300))
            world.insert(
                "_audit",
                user_id=1,
                project=key,
                day=day,
                text=f"added {everyone[user_id]['name']} as {role}",
            )


def _add_issues(world: World, dice: Dice, plan: Row, place: int) -> None:
    key, today, rules = plan["key"], world.today, rules_of(world.variant)
    team = [person["id"] for person in team_of(world, key, "member")]
    for label in CONTENT["labels"]:
        world.insert("labels", project=key, name=label)
    major, minor = dice.between(1, 6), dice.between(0, 5)
    releases = [f"v{major}.{minor + step}" for step in range(4)]
    for name, days in zip(releases, (-10, 21, 56, 98), strict=True):
        world.insert(
            "milestones", project=key, name=name, due=today + timedelta(days + dice.below(9))
        )
    # Every other project has a full column.
    counts = _COUNTS[world.size] | {
        IN_PROGRESS: rules.progress_limit - 1 + place % 2,
        IN_REVIEW: rules.review_limit - 1,
    }
    statuses = [status for status, count in counts.items() for _ in range(count)]
    statuses.sort(key=lambda status: dice.below(100) + (0 if status == DONE else 45))
    topics = dice.sample(product(CONTENT["topics"], plan["parts"]), len(statuses))
    if world.size == "small":
        topics = [
            (topic, dice.pick(plan["parts"]))
            for topic in dice.sample(CONTENT["topics"], len(statuses))
        ]
    for index, (status, (topic, part)) in enumerate(zip(statuses, topics, strict=True)):
        kind, label, title, text = (each.format(part) for each in topic)
        age = _DAYS - index * (_DAYS - 2) // len(statuses)
        opened, is_done = today - timedelta(age), status == DONE
        is_planned = status != BACKLOG or index % 3 > 0
        context = dice.pick(CONTENT["bug_context" if kind == "Bug" else "context"])
        world.insert(
            "issues",
            project=key,
            key=f"{key}-{index + 1}",
            title=title[0].upper() + title[1:],
            description=f"{text}\n\n{context}",
            type=kind,
            priority=dice.pick(
                ("Urgent", "High", "High", "Medium", "Medium", "Medium", "Low", "Low")
            ),
            status=status,
            labels=sorted(
                {label, *([dice.pick(CONTENT["labels"][-3:])] if dice.chance(30) else [])}
            ),
            milestone=dice.pick(releases[:2] if is_done else releases[1:]) if is_planned else "",
            assignee_id=dice.pick(team) if is_planned else None,
            reporter_id=dice.pick(team),
            estimate=dice.pick((1, 2, 3, 5, 8)) if is_planned else None,
            due=today + timedelta(dice.between(-6, 70)) if is_planned and not is_done else None,
            opened=opened,
            closed=opened + timedelta(dice.below(min(age, 30))) if is_done else None,
        )


def _add_relations(world: World, dice: Dice, key: str) -> None:
    issues, team = world.all("issues", project=key), team_of(world, key, "member")
    backlog, to_do, _, review, done = ([i for i in issues if i["status"] == s] for s in STATUSES)
    waiting = dice.shuffled(backlog)
    pairs = zip([*to_do[1:], *waiting[20:28]], [review[0], *waiting[:20]], strict=False)
    for source, target in pairs:
        world.insert("links", source=source["key"], kind="blocks", target=target["key"])
    for issue in issues:
        is_open, day = issue["status"] != DONE, date.fromisoformat(issue["opened"])
        remarks = dice.sample(CONTENT["remarks"], dice.below(4)) if is_open else []
        for text in remarks:
            author, other = dice.sample(team, 2)
            day = min(day + timedelta(dice.below(6)), world.today - timedelta(1))
            world.insert(
                "comments",
                issue=issue["key"],
                user_id=author["id"],
                day=day,
                body=text.format(f"@{other['handle']}"),
            )
            if "{}" in text:
                world.insert(
                    "_notifications",
                    user_id=other["id"],
                    actor_id=author["id"],
                    issue=issue["key"],
                    text="mentioned you",
                    day=day,
                )
        if not is_open and dice.chance(40):
            world.insert(
                "comments",
                issue=issue["key"],
                user_id=dice.pick(team)["id"],
                day=issue["closed"],
                body=dice.pick(CONTENT["farewells"]),
            )
        if is_open and dice.chance(30):
            world.insert("watchers", issue=issue["key"], user_id=dice.pick(team)["id"])
    if world.size == "full" and world.find("projects", key=key, public=1):
        for issue in [each for each in [*backlog, *done[:3]] if each["type"] == "Bug"][-6:]:
            world.update("issues", issue["id"], reporter_id=None)
            email = draw_person(dice, world.today).email
            world.insert(
                "reports",
                reference=f"BR-{issue['id']:04}{dice.below(100):02}",
                issue=issue["key"],
                email=email,
            )
