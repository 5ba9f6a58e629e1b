"""Find, order and address stories and their writers."""

from collections import Counter
from hashlib import blake2b

from webtown.kit import Row, World, found_by, slug
from webtown.sites.magazine.app.prose import SUBJECTS

ORDERS = {"newest": "Newest", "oldest": "Oldest", "applause": "Most applauded"}


def published(world: World, **where: object) -> list[Row]:
    """The newest first."""
    sql = "SELECT * FROM bylined WHERE status = 'published'"
    conditions = "".join(f" AND {column} = ?" for column in where)
    return world.rows(f"{sql}{conditions} ORDER BY day DESC, id DESC", *where.values())


def ordered(newest_first: list[Row], order: str) -> list[Row]:
    if order == "applause":
        return sorted(newest_first, key=lambda story: -story["claps"])
    return newest_first[::-1] if order == "oldest" else newest_first


def matching(words: str, among: list[Row]) -> list[Row]:
    return found_by(
        words, among, lambda s: " ".join([s["title"], s["subtitle"], s["writer"], *s["tags"]])
    )


def tag_counts(world: World) -> dict[str, int]:
    return dict(sorted(Counter(tag for s in published(world) for tag in s["tags"]).items()))


def feed_of(world: World, user_id: int) -> list[Row]:
    writers = {row["writer_id"] for row in world.all("follows", user_id=user_id)}
    tags = {row["tag"] for row in world.all("interests", user_id=user_id)}
    return [s for s in published(world) if s["writer_id"] in writers or tags & {*s["tags"]}]


def responses_to(world: World, story_id: int) -> list[Row]:
    return world.rows(
        "SELECT r.*, name, slug, user_id FROM responses r JOIN _writers w ON w.id = writer_id"
        " WHERE story_id = ? ORDER BY day DESC, r.id DESC",
        story_id,
    )


def url_of(story: Row) -> str:
    return f"/stories/{story['slug']}"


def cover_of(story: Row, plate: int = 0) -> str:
    """A member's story gets a drawing from its section."""
    scene = sum(story["title"].encode()) * 7 % 1000
    fitting = [key for key, each in SUBJECTS.items() if each["section"] == story["section"]]
    key = story["subject"] or (fitting[scene % len(fitting)] if fitting else "books")
    return f"/pictures/{key}/{scene + plate}.svg"


def free_slug(world: World, table: str, words: str) -> str:
    stem = slug(words) or "untitled"
    found, number = stem, 1
    while world.find(table, slug=found):
        number += 1
        found = f"{stem}-{number}"
    return found


def byline_of(world: World, user: Row) -> Row:
    """It is made when it is first needed."""
    if found := world.find("_writers", user_id=user["id"]):
        return found
    name = f"{user['first_name']} {user['last_name']}"
    address = free_slug(world, "_writers", name)
    made = world.insert("_writers", user_id=user["id"], name=name, slug=address)
    return world.get("_writers", made)


def switch(world: World, table: str, is_on: bool, **row: object) -> None:
    """Have the row there or not. Its id follows from its values, so off and on is no change."""
    row_id = int.from_bytes(blake2b(repr(sorted(row.items())).encode(), digest_size=6).digest())
    if not is_on:
        world.delete(table, row_id)
    elif not world.find(table, id=row_id):
        world.insert(table, id=row_id, **row)
