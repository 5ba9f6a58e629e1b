"""What members do: vote, save, join, comment, post and write to each other."""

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
    entries_of,
    fill,
    goto,
    read,
    reload,
)
from webtown.kit import World
from webtown.sites.forum import flows
from webtown.sites.forum.app import rules
from webtown.sites.forum.app.people import handle_of, joined_by
from webtown.sites.forum.app.threads import url_of
from webtown.sites.forum.cases import scenes
from webtown.sites.forum.cases.scenes import (
    CARDS,
    COMMENTS,
    MODERATOR,
    NEWCOMER,
    NOTE,
    PAGE,
    POST,
    STANDING,
    TITLES,
    inside,
)

families = CaseFamilies()
_UP, _DOWN = (flows.POST.find("button", name) for name in ("Upvote", "Downvote"))
_MINE = "A word of my own"
_MY_COMMENT = flows.COMMENTS.find("article").with_text(_MINE)


@families.add("votes", "L2")
def votes(world: World) -> Iterator[Case]:
    post, (locked, archived) = scenes.open_posts(world)[1], scenes.closed_posts(world)
    there = inside(world, NEWCOMER, url_of(post))
    pressed = [read("checked", _UP), read("checked", _DOWN)]
    for buttons in ([_UP], [_DOWN], [_UP, _UP], [_UP, _DOWN]):
        yield case(*there, *map(click, buttons), POST, reload(), POST, *pressed)
    yield case(*there, click(_UP), Restart(), goto(f"/people/{post['handle']}"), STANDING)
    yield case(*there, click(flows.COMMENTS.find("button", "Upvote")), reload(), COMMENTS)
    yield case(
        *inside(world, NEWCOMER, "/"),
        click(flows.RESULTS.find("button", "Downvote")),
        reload(),
        CARDS,
        Checkpoint(),
    )
    for closed in (locked, archived):
        yield case(*inside(world, NEWCOMER, url_of(closed)), click(_UP), ERRORS, reload(), POST)
    yield case(*there, *flows.comment(_MINE), click(_MY_COMMENT.find("button", "Upvote")), ERRORS)


@families.add("saving-and-joining", "L2")
def saving_and_joining(world: World) -> Iterator[Case]:
    for member in (MODERATOR, NEWCOMER):
        post = next(
            p
            for p in scenes.open_posts(world)
            if not world.find("saves", user_id=member, post_id=p["id"])
        )
        yield case(
            *inside(world, member, url_of(post)),
            click("button", "Save post"),
            TOAST,
            goto("/saved"),
            TITLES,
        )
        yield case(
            *inside(world, member, "/saved"),
            click("button", "Unsave"),
            TOAST,
            read("text", flows.RESULTS),
        )
        for place in scenes.places(world):
            label = (
                "Leave community" if place.slug in joined_by(world, member) else "Join community"
            )
            switching = [*inside(world, member, place.url), click("button", label)]
            yield case(
                *switching,
                TOAST,
                read("text", flows.BANNER),
                goto("/following"),
                read("text", flows.RESULTS),
            )
    for path in ("/saved", "/following"):
        yield from at_both_widths(*inside(world, MODERATOR, path), TITLES)


@families.add("commenting", "L2")
def commenting(world: World) -> Iterator[Case]:
    post = scenes.open_posts(world)[0]
    there = inside(world, NEWCOMER, url_of(post))
    best = flows.comment_at(scenes.best_comment(world, post))
    said = [*there, *flows.comment(_MINE)]
    yield from at_both_widths(
        *there, *flows.comment("Some **bold** <b>claims</b>\n\n- one\n- two"), TOAST, COMMENTS
    )
    yield case(*there, *flows.comment("  "), ERRORS)
    yield case(*there, *flows.comment("a" * (rules.LONGEST_TEXT + 1)), ERRORS)
    yield case(*there, *flows.reply(best, _MINE), TOAST, COMMENTS, POST)
    yield case(*there, *flows.reply(best, ""), ERRORS, Checkpoint())
    yield case(*said, *flows.edit(_MY_COMMENT, "Better *now*"), TOAST, COMMENTS)
    yield case(*said, *flows.edit(_MY_COMMENT, ""), ERRORS, Checkpoint())
    yield case(*said, *flows.delete(_MY_COMMENT), TOAST, COMMENTS, POST)
    yield case(
        *said, *flows.reply(_MY_COMMENT, "And an answer"), *flows.delete(_MY_COMMENT), COMMENTS
    )
    yield case(
        *said, click("link", "Your profile"), *flows.tab("Kind", "Comments"), CARDS, STANDING
    )
    deep, above = Flow(), _MY_COMMENT
    for level in range(rules.DEEPEST):
        deep += flows.reply(above, f"Level {level + 2} of this")
        above = flows.COMMENTS.find("article").with_text(f"Level {level + 2} of this")
    yield case(
        *said,
        *deep,
        read("visible", above),
        click(flows.COMMENTS.find("link", "Continue this thread")),
        HEADING,
    )
    for closed in (*scenes.closed_posts(world), scenes.open_posts(world, 2)[0]):
        yield case(
            *inside(world, NEWCOMER, url_of(closed)),
            NOTE,
            read("visible", "button", "Post comment"),
        )


@families.add("posting", "L2")
def posting(world: World) -> Iterator[Case]:
    (home, strict, banning), limits = scenes.places(world), rules.rules_of(world.variant)
    form, title = inside(world, MODERATOR, "/submit"), "Who else is up this early"
    posted = [*form, *flows.publish(home.name, "Discussion", title, "It is **five** here.")]
    yield from at_both_widths(*form)
    yield case(
        *inside(world, MODERATOR, strict.url),
        flows.NEW_POST,
        read("value", "combobox", "Community"),
    )
    yield case(*posted, TOAST, POST, Checkpoint(), goto(f"{home.url}?sort=new"), CARDS)
    yield case(*form, *flows.publish("", "", "", ""), ERRORS, Checkpoint())
    for length in (
        rules.SHORTEST_TITLE - 1,
        rules.SHORTEST_TITLE,
        limits.longest_title,
        limits.longest_title + 1,
    ):
        yield case(*form, *flows.publish(home.name, "Guide", "x" * length, ""), HEADING, ERRORS)
    taken = scenes.open_posts(world)[0]["title"].upper()
    for place in (home, banning):
        yield case(*form, *flows.publish(place.name, "Review", taken, "Again"), HEADING, ERRORS)
    for place in (home, strict, banning):
        yield case(
            *inside(world, NEWCOMER, "/submit"),
            *flows.publish(place.name, "Question", title, "Hi"),
            HEADING,
            ERRORS,
        )
    yield case(
        *form, *flows.publish(strict.name, "Question", "<i>Is this</i> markup", "<hr>"), POST
    )
    many: Flow = []
    for number in range(limits.posts_a_day + 1):
        many += [goto("/submit"), *flows.publish(home.name, "Guide", f"{title} {number}", "")]
    yield case(*form, *many, ERRORS)
    yield case(*posted, *flows.edit(flows.POST, "It is six by now."), TOAST, POST)
    yield case(*posted, *flows.delete(flows.POST), POST, NOTE, *flows.search(title), HEADING)
    theirs = scenes.open_posts(world)[0]
    yield case(*inside(world, NEWCOMER, f"/edit/posts/{theirs['id']}"), HEADING)


@families.add("messages", "L2")
def messages(world: World) -> Iterator[Case]:
    first, second = (handle_of(world, member) for member in (MODERATOR, NEWCOMER))
    inbox, listed = inside(world, MODERATOR, "/messages"), entries_of("Conversations")
    unread, talk = read("name", "link", "Messages,"), entries_of("Conversation")
    writer = handle_of(world, world.all("_unread", recipient=MODERATOR)[0]["sender"])
    yield from at_both_widths(*inbox, listed, unread)
    yield from at_both_widths(*inbox, click("link", writer), talk, listed, unread)
    for handle, text in [
        (f"@{second.upper()}", "Hello *there*"),
        ("nobody_at_all", "Hi"),
        (first, "Hi"),
        (second, ""),
    ]:
        yield case(*inbox, *flows.write_to(handle, text), PAGE)
    answering = [
        click("link", writer),
        fill("Message", "Yes, gladly"),
        click("button", "Send message"),
    ]
    yield case(*inbox, *answering, TOAST, talk, Checkpoint())
    yield case(
        *inside(world, NEWCOMER, f"/people/{first}"),
        click("link", "Write privately"),
        HEADING,
        listed,
    )


@families.add("settings", "L2")
def settings(world: World) -> Iterator[Case]:
    there, saving = inside(world, NEWCOMER, "/settings"), click("button", "Save settings")
    yield from at_both_widths(*there, PAGE)
    yield case(
        *there,
        fill("Bio", "Fond of <b>tea</b>"),
        saving,
        TOAST,
        click("link", "Your profile"),
        read("text", "region", "Member"),
    )
    yield case(
        *there, fill("Bio", "a" * (rules.LONGEST_BIO + 1)), fill("First name", "4"), saving, ERRORS
    )
    yield case(
        *there,
        fill("Bio", "a" * rules.LONGEST_BIO),
        fill("Last name", "Quill"),
        saving,
        TOAST,
        read("value", "textbox", "Last name"),
    )


@families.add("between-members", "L3")
def between_members(world: World) -> Iterator[Case]:
    first, second = (handle_of(world, member) for member in (MODERATOR, NEWCOMER))
    post, home = scenes.open_posts(world)[2], scenes.places(world)[0]
    sent = [*inside(world, MODERATOR, "/"), *flows.write_to(second, "Welcome aboard")]
    arriving = [Actor("second"), *inside(world, NEWCOMER, "/messages"), entries_of("Conversations")]
    yield case(
        *sent,
        Restart(),
        *arriving,
        read("name", "link", "Messages,"),
        click("link", first),
        entries_of("Conversation"),
    )
    said = [*inside(world, NEWCOMER, url_of(post)), *flows.comment(_MINE)]
    yield case(*said, Restart(), Actor("guest"), *scenes.at(post), COMMENTS)
    voting = [
        Actor("second"),
        *inside(world, MODERATOR, url_of(post)),
        click(_MY_COMMENT.find("button", "Upvote")),
    ]
    yield case(*said, *voting, read("text", _MY_COMMENT), goto(f"/people/{second}"), STANDING)
    posted = [
        *inside(world, NEWCOMER, "/submit"),
        *flows.publish(home.name, "Question", "Where do I even begin", "Help"),
    ]
    yield case(*posted, Restart(), Actor("guest"), goto("/"), *flows.search("even begin"), CARDS)
