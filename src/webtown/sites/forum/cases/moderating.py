"""Reports, the queue, locks, pins and bans."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    HEADING,
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    Checkpoint,
    Flow,
    Restart,
    at_both_widths,
    case,
    click,
    goto,
    reload,
)
from webtown.kit import World
from webtown.sites.forum import flows
from webtown.sites.forum.app.people import handle_of
from webtown.sites.forum.app.rules import rules_of
from webtown.sites.forum.app.threads import queue_of, url_of
from webtown.sites.forum.cases import scenes
from webtown.sites.forum.cases.scenes import (
    COMMENTS,
    MODERATOR,
    NEWCOMER,
    NOTE,
    PAGE,
    POST,
    QUEUE,
    TABLE,
    TITLES,
    inside,
)

families = CaseFamilies()


@families.add("moderating", "L2")
def moderating(world: World) -> Iterator[Case]:
    (home, other, _), posts = scenes.places(world), scenes.open_posts(world)
    queue = inside(world, MODERATOR, f"/moderation/{home.slug}")
    there = inside(world, MODERATOR, url_of(posts[0]))
    waiting, log = queue_of(world, home.slug), (goto(f"{home.url}/log"), TABLE)
    yield from at_both_widths(*queue, QUEUE)
    for label in ("Take down", "Let it stand"):
        yield case(*queue, click("button", label), TOAST, QUEUE, *scenes.at(waiting[0]), POST, *log)
    yield case(
        *queue,
        *[click("button", "Take down")] * len(waiting),
        QUEUE,
        Checkpoint(),
        goto(home.url),
        TITLES,
    )
    yield case(*there, click("button", "Lock"), TOAST, NOTE, click("button", "Unlock"), POST, *log)
    yield case(*there, click("button", "Pin"), TOAST, goto(home.url), TITLES)
    pinning: Flow = []
    for post in posts[: rules_of(world.variant).most_pins]:
        pinning += [*scenes.at(post), click("button", "Pin")]
    yield case(*there, *pinning, TOAST, *scenes.at(posts[0]), click("button", "Unpin"), TOAST)
    yield case(*there, click(flows.COMMENTS.find("button", "Take down")), TOAST, COMMENTS)
    for member, slug in ((NEWCOMER, home.slug), (MODERATOR, other.slug)):
        yield case(
            *inside(world, member, f"/moderation/{slug}"),
            PAGE,
            goto(f"/moderation/{slug}/bans"),
            HEADING,
        )
    yield case(*inside(world, MODERATOR, url_of(scenes.open_posts(world, 1)[0])), POST)


@families.add("reports-and-bans", "L3")
def reports_and_bans(world: World) -> Iterator[Case]:
    home = scenes.places(world)[0]
    first = handle_of(world, MODERATOR)
    second = handle_of(world, NEWCOMER)
    post = scenes.unreported_post(world)
    there = inside(world, NEWCOMER, url_of(post))
    bans = inside(world, MODERATOR, f"/moderation/{home.slug}/bans")
    looking = [Actor("second"), *inside(world, MODERATOR, f"/moderation/{home.slug}"), QUEUE]
    reported = [*there, *flows.report(flows.POST, "Misleading")]
    yield case(*reported, TOAST, Restart(), *looking)
    yield case(*there, *flows.report(flows.COMMENTS.find("article"), "Spam"), TOAST, *looking)
    yield case(*reported, *flows.report(flows.POST, "Spam"), ERRORS)
    yield from at_both_widths(*there, *flows.report(flows.POST, ""), ERRORS)
    banned = [*bans, *flows.ban(second, 30, "Spam")]
    yield from at_both_widths(*banned, TOAST, TABLE)
    yield case(*banned, Restart(), Actor("second"), *there, NOTE, goto(f"{home.url}/log"), TABLE)
    yield case(
        *banned,
        click("button", "Lift ban"),
        TOAST,
        TABLE,
        Actor("second"),
        *there,
        *flows.comment("Back again"),
        TOAST,
    )
    yield case(
        *there,
        Actor("second"),
        *banned,
        Actor("first"),
        *flows.comment("Too late"),
        ERRORS,
        reload(),
        POST,
    )
    yield case(*banned, *flows.ban(second, 3, "Spam"), ERRORS)
    for handle, reason in ((first, "Spam"), ("nobody_at_all", "")):
        yield case(*bans, *flows.ban(handle, 7, reason), ERRORS)
