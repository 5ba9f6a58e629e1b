"""What must hold on the reference after every operation."""

from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta

from webtown.kit import World
from webtown.sites.forum.app import threads
from webtown.sites.forum.app.people import written_by
from webtown.sites.forum.app.rules import rules_of


def _measures_in(world: World) -> Counter[str]:
    """How many of each are in force, less those that the log accounts for."""
    logged = Counter(entry["action"] for entry in world.all("_log"))
    removed = [item for kind in threads.KINDS for item in world.all(kind, status="removed")]
    return Counter(
        removals=len(removed) - logged["Removed"],
        locks=len(world.all("posts", locked=1)) - logged["Locked"] + logged["Unlocked"],
        pins=len(world.all("posts", pinned=1)) - logged["Pinned"] + logged["Unpinned"],
        bans=len(world.all("bans")) - logged["Banned"] + logged["Unbanned"],
    )


def the_log_adds_up(start: World, now: World) -> Iterator[str]:
    before = _measures_in(start)
    for measure, count in _measures_in(now).items():
        if count != before[measure]:
            yield f"the log does not account for the {measure}"


def bans_hold_and_end(start: World, now: World) -> Iterator[str]:
    for ban in now.all("bans"):
        whom = {"user_id": ban["user_id"], "community": ban["community"]}
        ends = date.fromisoformat(ban["ends"])
        if ends <= now.today:
            yield "a ban has outlasted its days"
        if now.find("moderators", **whom):
            yield "a moderator is banned"
        began = (ends - timedelta(days=ban["days"])).isoformat()
        written = [i for kind in threads.KINDS for i in written_by(now, ban["user_id"], kind)]
        if any(i["community"] == ban["community"] and i["at"][:10] > began for i in written):
            yield "a banned member has written there"


def limits_hold(start: World, now: World) -> Iterator[str]:
    limits = rules_of(now.variant)
    pins = Counter(post["community"] for post in threads.visible_posts(now) if post["pinned"])
    if any(count > limits.most_pins for count in pins.values()):
        yield "a community has too many pins"
    new = now.all("posts")[len(start.all("posts")) :]
    by_day = Counter((post["user_id"], post["at"][:10]) for post in new)
    if any(count > limits.posts_a_day for count in by_day.values()):
        yield "a member has posted too often in a day"
    for vote in now.all("votes"):
        if now.get(vote["kind"], vote["item"])["user_id"] == vote["user_id"]:
            yield "a member has voted on their own words"


LAWS = (the_log_adds_up, bans_hold_and_end, limits_hold)
