"""See what the others have done. No list is in the order Hot, which turns on hours unseen."""

from collections.abc import Iterator

from webtown.cases import CaseStep, Operations, Target, Turn, click, entries_of, goto, read
from webtown.sites.forum.app import people, rules
from webtown.sites.forum.cases import scenes
from webtown.sites.forum.cases.walks import choosing

operations = Operations()


@operations.add("read-thread", weight=2, by="anyone")
def read_thread(turn: Turn) -> Iterator[CaseStep]:
    if post := choosing.some_post(turn):
        yield from (*choosing.opening(turn, post), *choosing.THREAD, choosing.NOTES)


@operations.add("read-community", by="anyone")
def read_community(turn: Turn) -> Iterator[CaseStep]:
    place, period = choosing.some_place(turn), turn.dice.pick(list(rules.PERIODS))
    sort = turn.dice.pick(["new", "top"])
    yield from (goto(f"{place.url}?sort={sort}&period={period}"), scenes.TITLES)
    yield from (goto(f"{place.url}/log"), read("set", Target("table").find("row")))


@operations.add("read-profile", by="anyone")
def read_profile(turn: Turn) -> Iterator[CaseStep]:
    handle = people.handle_of(turn.world, turn.dice.pick([scenes.MODERATOR, scenes.NEWCOMER]))
    kind = turn.dice.pick(["posts", "comments"])
    yield from (goto(f"/people/{handle}?show={kind}"), scenes.STANDING, scenes.TITLES)


@operations.add("read-messages")
def read_messages(turn: Turn) -> Iterator[CaseStep]:
    unread = read("name", "link", "Messages,")
    yield from (goto("/messages"), unread, click(Target("list", "Conversations").find("link")))
    yield from (entries_of("Conversation"), unread)
