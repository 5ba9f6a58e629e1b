"""Open, change, move and link issues, with the history and notifications that follow."""

from webtown.kit import Row, World
from webtown.sites.tracker.app import rules
from webtown.sites.tracker.app.access import people, readable_projects, team_of
from webtown.sites.tracker.app.rules import DONE


def create(world: World, project: str, **fields: object) -> Row:
    count = world.execute("SELECT count(*) FROM issues WHERE project = ?", project).fetchone()[0]
    key = f"{project}-{count + 1}"
    issue = world.get(
        "issues", world.insert("issues", project=project, key=key, opened=world.today, **fields)
    )
    notify(world, issue, issue["reporter_id"], {issue["assignee_id"]}, "assigned you")
    return issue


def followers(world: World, issue: Row) -> set[int | None]:
    watching = {each["user_id"] for each in world.all("watchers", issue=issue["key"])}
    return watching | {issue["assignee_id"], issue["reporter_id"]}


def notify(world: World, issue: Row, actor: int | None, whom: set[int | None], text: str) -> None:
    for user_id in sorted(each for each in whom if each and each != actor):
        if any(project["key"] == issue["project"] for project in readable_projects(world, user_id)):
            world.insert(
                "_notifications",
                user_id=user_id,
                actor_id=actor,
                issue=issue["key"],
                text=text,
                day=world.today,
            )


def record(world: World, key: str, actor: int | None, text: str) -> None:
    world.insert("_activity", issue=key, user_id=actor, text=text, day=world.today)


def change(world: World, issue: Row, actor: int | None, /, **fields: object) -> None:
    """Any field but the status."""
    for name, value in fields.items():
        if value == issue[name]:
            continue
        world.update("issues", issue["id"], **{name: value})
        if name == "assignee_id" and isinstance(value, int):
            notify(world, issue, actor, {value}, "assigned you")
            value = people(world)[value]["name"]
        shown = ", ".join(value) if isinstance(value, list) else value
        field = name.removesuffix("_id")
        text = f"set the {field} to {shown}" if shown else f"cleared the {field}"
        record(
            world, issue["key"], actor, "edited the description" if name == "description" else text
        )


def set_status(world: World, issue: Row, actor: int | None, status: str) -> None:
    world.update(
        "issues", issue["id"], status=status, closed=world.today if status == DONE else None
    )
    if issue["closed"]:
        world.execute("UPDATE reports SET withdrawn = 0, lapsed = 0 WHERE issue = ?", issue["key"])
    record(world, issue["key"], actor, f"moved it from {issue['status']} to {status}")
    notify(world, issue, actor, followers(world, issue), f"changed the status to {status}")


def blockers_of(world: World, key: str) -> list[str]:
    """Those that are still open."""
    sql = (
        "SELECT key FROM links JOIN issues ON key = source WHERE kind = 'blocks' AND target ="
        " ? AND status != ? ORDER BY issues.id"
    )
    return [row["key"] for row in world.rows(sql, key, DONE)]


def why_stuck(world: World, project: Row, issue: Row, status: str, role: str) -> str:
    limit = rules.limit_of(project, status)
    room = limit is None or len(world.all("issues", project=project["key"], status=status)) < limit
    return rules.refusal(issue, status, role, room, blockers_of(world, issue["key"]))


def comment(world: World, issue: Row, actor: int | None, body: str) -> None:
    world.insert("comments", issue=issue["key"], user_id=actor, body=body, day=world.today)
    handles = rules.MENTION.findall(body.lower())
    named = {p["id"] for p in team_of(world, issue["project"]) if p["handle"] in handles}
    notify(world, issue, actor, named, "mentioned you")
    notify(world, issue, actor, followers(world, issue) - named, "commented")


def links_of(world: World, key: str) -> list[Row]:
    """Each other issue, with the `link` and its `relation` as seen from this one."""
    inverse, found = {"blocks": "is blocked by", "duplicates": "is duplicated by"}, []
    for link in world.rows("SELECT * FROM links WHERE ? IN (source, target) ORDER BY id", key):
        outward = link["source"] == key
        (other,) = world.all("issues", key=link["target" if outward else "source"])
        found.append(
            other
            | {"link": link["id"], "relation": link["kind"] if outward else inverse[link["kind"]]}
        )
    return found


def leads_to(world: World, source: str, kind: str, target: str) -> bool:
    """Through any chain of links of one kind."""
    sql = """WITH RECURSIVE reached(key) AS (
        SELECT ? UNION SELECT target FROM links JOIN reached ON source = key WHERE kind = ?
    ) SELECT 1 FROM reached WHERE key = ?"""
    return bool(world.rows(sql, source, kind, target))
