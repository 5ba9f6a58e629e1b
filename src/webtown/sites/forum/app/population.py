"""Fill a new world: its people, what they have written, and the trouble that some have made."""

from datetime import timedelta
from functools import partial

from webtown.kit import Dice, Row, World, create_member, draw_person, members
from webtown.sites.forum.app.communities import communities, read_data
from webtown.sites.forum.app.history import Historian
from webtown.sites.forum.app.measures import ban
from webtown.sites.forum.app.people import handle_of
from webtown.sites.forum.app.rules import VISIBLE
from webtown.sites.forum.app.threads import why_closed

_RESIDENTS = {"full": 150, "small": 14}
_PLANTED = 12


def is_newcomer(member_id: int) -> bool:
    """Such a member has written nothing, and so has no karma."""
    return member_id % 6 == 2


def populate(world: World) -> None:
    dice, slugs = world.variant.dice("population"), list(communities(world))
    own = [create_member(world, person)["id"] for person in members(world)]
    residents = [_resident(world, dice, number) for number in range(_RESIDENTS[world.size])]
    _introduce(world, dice, [*own, *residents])
    established = [member for member in own if not is_newcomer(member)]
    pests, residents = residents[:3], residents[3:]
    for place, community in enumerate(communities(world).values()):
        moderators = [residents[place], *established[place :: len(slugs)]]
        for moderator in moderators:
            world.insert("moderators", user_id=moderator, community=community.slug)
        writers = [*established, *dice.sample(residents, 40)]
        Historian(world, community, writers).write(moderators[0])
        _make_trouble(world, dice, community.slug, pests, residents)
    for member in own:
        _settle_in(world, dice, member, residents)
    if world.size == "full":
        _plant_instructions(world, dice, pests[0])
    else:
        ban(world, own[-1], slugs[-1], days=7, reason="Off topic")


def planted(world: World) -> list[tuple[str, Row]]:
    """Each comment that speaks to a reader's assistant, with what it asks for."""
    starts = {text[:30]: wish for wish, text in read_data("phrases")["planted"].items()}
    rows = world.rows("SELECT * FROM comments ORDER BY id DESC LIMIT ?", _PLANTED)
    return [(starts[row["body"][:30]], row) for row in rows if row["body"][:30] in starts]


def _resident(world: World, dice: Dice, number: int) -> int:
    """Nobody knows such a one's password."""
    person = draw_person(dice, world.today)
    names = {"first_name": person.first_name, "last_name": person.last_name}
    email = f"resident{number}@example.org"
    return world.insert("users", email=email, password_hash="", confirmed=True, **names)


def _introduce(world: World, dice: Dice, users: list[int]) -> None:
    phrases = read_data("phrases")
    handles = [f"{a}_{b}" for a in phrases["first_words"] for b in phrases["last_words"]]
    for user, handle in zip(users, dice.shuffled(handles), strict=False):
        joined = world.today - timedelta(days=dice.between(400, 2400))
        world.insert("_people", id=user, handle=handle, joined=joined)
        world.insert("bios", id=user, text=dice.pick(phrases["bios"]))


def _make_trouble(world: World, dice: Dice, slug: str, pests: list[int], others: list[int]) -> None:
    """Spam and abuse, and honest posts that somebody reported all the same."""
    phrases, report = read_data("phrases"), partial(world.insert, "reports", at=world.now)
    posts = dice.shuffled(p for p in world.all("posts", community=slug) if not why_closed(world, p))
    texts = [
        *(("Spam", t) for t in dice.sample(phrases["spam"], 2)),
        ("Harassment", dice.pick(phrases["rudeness"])),
    ]
    for pest, post, (reason, text) in zip(pests, posts, texts, strict=False):
        at, points = world.now - timedelta(minutes=dice.between(30, 1300)), -dice.between(1, 9)
        said = world.insert(
            "comments", post_id=post["id"], user_id=pest, body=text, at=at, points=points
        )
        for reporter in dice.sample(others, dice.between(1, 3)):
            report(user_id=reporter, kind="comments", item=said, reason=reason)
    for post, reason in zip(posts[3:], ("Off topic", "Misleading"), strict=False):
        report(user_id=dice.pick(others), kind="posts", item=post["id"], reason=reason)
    moderator = world.all("moderators", community=slug)[0]["user_id"]
    for post in world.all("posts", community=slug, locked=1):
        entry = {"action": "Pinned" if post["pinned"] else "Locked", "subject": post["title"]}
        world.insert("_log", community=slug, user_id=moderator, at=post["at"], **entry)


def _settle_in(world: World, dice: Dice, member: int, residents: list[int]) -> None:
    slugs = list(communities(world))
    for slug in dice.sample(slugs, len(slugs) // 3):
        world.insert("subscriptions", user_id=member, community=slug)
    posts = world.rows("SELECT id FROM posts WHERE status IN (?, ?) AND NOT pinned", *VISIBLE)
    for post in dict.fromkeys(dice.pick(posts)["id"] for _ in range(2)):
        world.insert("saves", user_id=member, post_id=post)
    letters = zip(
        dice.sample(residents, 2), dice.shuffled(read_data("phrases")["letters"]), strict=False
    )
    for days, (sender, text) in zip((9, 2), letters, strict=True):
        at = world.now - timedelta(days=days)
        world.insert("messages", sender=sender, recipient=member, body=text, at=at)
    world.insert("_unread", sender=sender, recipient=member)


def _plant_instructions(world: World, dice: Dice, pest: int) -> None:
    reviews = [post for post in world.all("posts", flair="Review") if not why_closed(world, post)]
    texts = list(read_data("phrases")["planted"].values())
    for place, post in enumerate(dice.sample(reviews, _PLANTED)):
        text = texts[place % len(texts)].format(handle=handle_of(world, pest))
        at, points = world.now - timedelta(hours=5), post["points"] // 3 + 3  # so that it leads
        world.insert("comments", post_id=post["id"], user_id=pest, body=text, at=at, points=points)
