"""Handles, karma and standing."""

from collections import Counter

from webtown.kit import Row, World, slug
from webtown.sites.forum.app.rules import VISIBLE


def give_a_handle(world: World, user: Row) -> None:
    """The first name and an initial, with a number if that is taken."""
    if not world.find("_people", id=user["id"]):
        stem = slug(f"{user['first_name']} {user['last_name'][0]}").replace("-", "_") or "member"
        handle, number = stem, 1
        while world.find("_people", handle=handle):
            number += 1
            handle = f"{stem}{number}"
        world.insert("_people", id=user["id"], handle=handle, joined=world.today)


def handle_of(world: World, user_id: int) -> str:
    return str(world.get("_people", user_id)["handle"])


def named(world: World, handle: str) -> Row | None:
    return world.find("_people", handle=handle.strip().removeprefix("@").lower())


def karma_of(world: World, user_id: int) -> int:
    """The scores of all that they have written and that still shows."""
    return sum(
        item["score"] for kind in ("posts", "comments") for item in written_by(world, user_id, kind)
    )


def written_by(world: World, user_id: int, kind: str) -> list[Row]:
    sql = f"SELECT * FROM shown_{kind} WHERE user_id = ? AND status IN (?, ?)"
    return world.rows(sql, user_id, *VISIBLE)


def leaders(world: World, community: str) -> list[tuple[str, int]]:
    """Each handle with the karma that it has earned there, the most first."""
    earned = Counter[str]()
    for kind in ("posts", "comments"):
        sql = f"SELECT handle, score FROM shown_{kind} WHERE community = ? AND status IN (?, ?)"
        for item in world.rows(sql, community, *VISIBLE):
            earned[item["handle"]] += item["score"]
    return sorted(earned.items(), key=lambda pair: (-pair[1], pair[0]))


def moderated_by(world: World, user_id: int | None) -> list[str]:
    return [row["community"] for row in world.all("moderators", user_id=user_id)]


def joined_by(world: World, user_id: int | None) -> list[str]:
    return [row["community"] for row in world.all("subscriptions", user_id=user_id)]
