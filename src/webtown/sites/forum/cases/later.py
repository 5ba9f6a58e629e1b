"""What changes as days pass, on both sides of each limit."""

from collections.abc import Iterator
from datetime import timedelta

from webtown.cases import (
    ERRORS,
    Actor,
    Case,
    CaseFamilies,
    CaseStep,
    Restart,
    case,
    click,
    goto,
    read,
)
from webtown.kit import World
from webtown.sites.forum import flows
from webtown.sites.forum.app.people import handle_of
from webtown.sites.forum.app.rules import rules_of
from webtown.sites.forum.app.threads import url_of
from webtown.sites.forum.cases import scenes
from webtown.sites.forum.cases.scenes import MODERATOR, NEWCOMER, POST, QUEUE, TABLE, TITLES, inside

families = CaseFamilies()
_NOTES, _TITLE = read("list", "note"), "Who else is up this early"
_MY_COMMENT = flows.COMMENTS.find("article").with_text("A word of my own")


def _around(days: int) -> Iterator[list[CaseStep]]:
    """A wait to the day before, and one to that day. A new visitor comes, as sign-ins end too."""
    for wait in (days - 1, days):
        yield [Restart(later=timedelta(days=wait)), Actor("later")]


@families.add("measures-end", "L3")
def measures_end(world: World) -> Iterator[Case]:
    home, post = scenes.places(world)[0], scenes.unreported_post(world)
    limits, thread, queue = rules_of(world.variant), url_of(post), f"/moderation/{home.slug}"
    log = goto(f"{home.url}/log"), TABLE
    banning = flows.ban(handle_of(world, NEWCOMER), 3, "Spam")
    for wait in _around(3):
        banned = [*inside(world, MODERATOR, f"{queue}/bans"), *banning]
        yield case(*banned, *wait, *inside(world, NEWCOMER, thread), _NOTES, *log)
    for wait in _around(limits.pin_days):
        pinned = [*inside(world, MODERATOR, thread), click(flows.POST.find("button", "Pin"))]
        yield case(*pinned, *wait, goto(thread), POST, *log)
    for wait in _around(limits.report_days):
        reported = [*inside(world, NEWCOMER, thread), *flows.report(flows.POST, "Spam")]
        day_later = Restart(later=timedelta(days=1))  # so that it outlasts the first reports
        yield case(day_later, *reported, *wait, *inside(world, MODERATOR, queue), QUEUE)


@families.add("writing-ages", "L3")
def writing_ages(world: World) -> Iterator[Case]:
    home, limits = scenes.places(world)[0], rules_of(world.variant)
    thread, newest = url_of(scenes.open_posts(world)[0]), f"{home.url}?sort=new"
    said = [*inside(world, NEWCOMER, thread), *flows.comment("A word of my own")]
    for wait in _around(limits.edit_days):
        editing = click(_MY_COMMENT.find("link", "Edit"))
        yield case(*said, *wait, *inside(world, NEWCOMER, thread), editing, _NOTES)

    def posting(title: str) -> list[CaseStep]:
        return [goto("/submit"), *flows.publish(home.name, "Discussion", title, "Just me?")]

    posted = [*inside(world, NEWCOMER, "/"), *posting(_TITLE)]
    for wait in _around(limits.archive_days):
        opening = [*inside(world, MODERATOR, newest), click("link", _TITLE)]
        voting = click(flows.POST.find("button", "Upvote"))
        yield case(*posted, *wait, *opening, _NOTES, voting, ERRORS, POST)
    for wait in _around(7):
        yield case(*posted, *wait, goto(f"{newest}&period=week"), read("text", flows.RESULTS))
    more = [step for n in range(1, limits.posts_a_day) for step in posting(f"{_TITLE} {n}")]
    for hours in (23, 24):
        later = Restart(later=timedelta(hours=hours))
        yield case(*posted, *more, later, *posting("One more thing"), ERRORS, goto(newest), TITLES)
