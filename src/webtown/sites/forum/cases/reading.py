"""All that a visitor can do without an account."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    HEADING,
    MAIN,
    PHONE,
    Case,
    CaseFamilies,
    Checkpoint,
    Flow,
    ReadUrl,
    Target,
    at_both_widths,
    case,
    click,
    cookie_notice,
    entries_of,
    fill,
    goto,
    read,
    select,
)
from webtown.kit import World
from webtown.sites.forum import flows
from webtown.sites.forum.app import threads
from webtown.sites.forum.app.pages.guides import TOPICS
from webtown.sites.forum.app.people import handle_of, leaders
from webtown.sites.forum.app.rules import FLAIRS, LONGEST_TEXT
from webtown.sites.forum.cases import scenes
from webtown.sites.forum.cases.scenes import CARDS, COMMENTS, NOTE, PAGE, POST, TITLES

families = CaseFamilies()
_NEXT, _PAGES = click("link", "Next page"), read("text", "navigation", "Pages")


@families.add("front-page", "L1")
def front_page(world: World) -> Iterator[Case]:
    home = goto("/")
    yield from at_both_widths(home, CARDS)
    yield case(
        home,
        read("text", "complementary"),
        read("text", "navigation", "Main"),
        read("text", "contentinfo"),
    )
    yield case(
        home,
        click("button", "Menu"),
        read("text", "navigation", "Main"),
        Checkpoint(),
        viewport=PHONE,
    )
    yield case(
        home, _NEXT, TITLES, _PAGES, _NEXT, click("link", "Previous page"), ReadUrl(("page",))
    )
    yield case(goto("/?page=99"), TITLES, _PAGES)
    for order in ("New", "Top"):
        for period in ("Week", "Month", "Year"):
            yield case(
                home,
                *flows.tab("Order", order),
                *flows.tab("Period", period),
                TITLES,
                ReadUrl(("sort", "period")),
            )
    yield from at_both_widths(goto("/communities"), entries_of("Communities"))
    yield case(goto("/communities"), *flows.tab("Order", "By name"), entries_of("Communities"))
    yield from at_both_widths(goto("/nowhere"), PAGE)


@families.add("communities", "L1")
def community_pages(world: World) -> Iterator[Case]:
    for place in scenes.places(world):
        yield from at_both_widths(goto(place.url), CARDS)
        yield case(
            goto("/"),
            *flows.open_community(place),
            read("text", flows.BANNER),
            read("text", "complementary"),
        )
        for section in ("Top members", "Moderation log"):
            yield case(
                goto(place.url),
                *flows.tab("Sections", section),
                read("text", "table"),
                Checkpoint(),
            )
    first = scenes.places(world)[0]
    for page in ("about", "log"):
        yield case(goto(f"{first.url}/{page}"), HEADING, Checkpoint(), viewport=PHONE)


@families.add("sorting", "L1")
def sorting(world: World) -> Iterator[Case]:
    for place in scenes.places(world):
        yield case(goto(place.url), *flows.tab("Order", "New"), TITLES, _NEXT, CARDS)
        for period in ("week", "month"):
            yield case(goto("/"), *flows.top_of(place, period), TITLES)
        for flair in FLAIRS[:4]:
            yield case(goto(place.url), *flows.tab("Flairs", f"{flair}s"), TITLES)
    yield case(
        goto(f"{place.url}?flair=Discussion&period=week"), read("text", flows.RESULTS), Checkpoint()
    )


@families.add("threads", "L1")
def thread_pages(world: World) -> Iterator[Case]:
    posts = threads.visible_posts(world)
    for flair in FLAIRS:
        first, *others = (post for post in posts if post["flair"] == flair)
        yield from at_both_widths(*scenes.at(first), POST, COMMENTS)
        for post in others[-2:]:
            place = next(each for each in scenes.places(world) if each.slug == post["community"])
            yield case(goto("/"), *flows.open_post(post, place), POST, COMMENTS, NOTE)
    for post in scenes.closed_posts(world):
        yield case(*scenes.at(post), NOTE, Checkpoint())


@families.add("comment-trees", "L1")
def comment_trees(world: World) -> Iterator[Case]:
    every = {
        post["id"]: threads.comments_on(world, post["id"]) for post in threads.visible_posts(world)
    }
    longest = sorted((c for c in every.values() if c), key=len, reverse=True)[:5]
    for comments in longest:
        page = goto(f"/posts/{comments[0]['post_id']}")
        reply = next(c for c in comments if c["parent_id"])
        yield case(page, *flows.tab("Order", "New"), COMMENTS)
        yield case(page, click(flows.COMMENTS.find("button", "Show or hide")), COMMENTS)
        yield case(
            *scenes.at(reply), COMMENTS, click("link", "See the whole discussion"), ReadUrl()
        )
    reported = [item for p in scenes.places(world) for item in threads.queue_of(world, p.slug)]
    for item in (item for item in reported if item["score"] < 0):
        comment = flows.COMMENTS.find("article").with_text(item["handle"])
        folding = comment.find("button", "Show or hide")
        yield case(goto(f"/posts/{item['post_id']}"), COMMENTS, click(folding), COMMENTS)


@families.add("search", "L1")
def search(world: World) -> Iterator[Case]:
    places = scenes.places(world)
    for place in places:
        for words in (
            place.things[0],
            f"{place.things[1].upper()}s",
            place.goods[0],
            next(iter(place.shows.values())),
        ):
            yield case(goto("/"), *flows.search(words), HEADING, read("text", flows.RESULTS))
    for field, option in [
        ("Community", places[1].name),
        ("Flair", "Review"),
        ("Posted", "Past week"),
        ("Posted", "Past month"),
        ("Order", "Newest"),
    ]:
        choosing = select(Target("form", "Filters").find("combobox", field), option)
        yield case(goto("/search?q=my"), choosing, click("button", "Show results"), HEADING, TITLES)
    yield from at_both_widths(goto("/search?q=my"), TITLES)
    yield from at_both_widths(
        goto("/"), *flows.search("<i>zeppelin</i>"), read("text", flows.RESULTS)
    )


@families.add("profiles", "L1")
def profiles(world: World) -> Iterator[Case]:
    standing = read("text", "complementary", "Standing")
    handles = [handle for handle, _ in leaders(world, scenes.places(world)[0].slug)[:5]]
    for handle in handles:
        yield case(
            goto("/"),
            *flows.open_profile(handle),
            read("text", "region", "Member"),
            standing,
            CARDS,
        )
        yield case(goto(f"/people/{handle}"), *flows.tab("Kind", "Comments"), CARDS)
        yield case(goto(f"/people/{handle}?show=comments"), *flows.tab("Order", "Top"), TITLES)
    yield from at_both_widths(goto(f"/people/{handles[0]}"))
    yield from at_both_widths(goto(f"/people/{handles[1]}?show=comments"))
    for user_id in (scenes.MODERATOR, scenes.NEWCOMER):
        yield case(goto(f"/people/{handle_of(world, user_id)}"), PAGE, Checkpoint())
    yield case(
        goto("/"), *flows.search(handles[0].partition("_")[2]), entries_of("People"), Checkpoint()
    )


@families.add("help", "L1")
def help_pages(world: World) -> Iterator[Case]:
    yield cookie_notice("Fine by me")
    for topic in (*TOPICS, "formatting"):
        yield from at_both_widths(goto(f"/help/{topic}"), PAGE)


@families.add("guests", "L2")
def guests(world: World) -> Iterator[Case]:
    """Whatever takes an account says so, or leads to the login."""
    post, place = scenes.open_posts(world)[0], scenes.places(world)[0]
    yield case(
        *scenes.at(post), click(flows.POST.find("button", "Upvote")), ERRORS, POST, Checkpoint()
    )
    yield case(*scenes.at(post), click(flows.COMMENTS.find("button", "Downvote")), ERRORS)
    yield case(*scenes.at(post), click("button", "Save post"), HEADING, ReadUrl(("next",)))
    yield case(goto(place.url), click("button", "Join community"), HEADING, ReadUrl(("next",)))


@families.add("markdown", "L2")
def markdown(world: World) -> Iterator[Case]:
    def typed(text: str) -> Flow:
        return [goto("/help/formatting"), fill("Practice text", text)]

    shown, sending = Target("region", "Your practice"), click("button", "Show it as a comment")
    texts = [
        "Some **bold**, *slanted* and ~~wrong~~ words",
        "Type `**this**` as it is",
        "- flour\n- water\n* salt",
        "1. weigh\n2. mix\n\nThen wait.",
        "> first line\n> second line\n\nMy answer",
        "## Results\n\nAll fine",
        "```\nif a < b:\n    *stay*\n```",
        "See [the rules](/help/moderation) first",
        "[not a link](javascript:void) here",
        "<b>not bold</b> & <script>no</script>",
        "2 * 3 * 4 and a lone ** mark",
    ]
    for text in texts:
        yield case(*typed(text), sending, read("text", shown), Checkpoint(regions=(shown,)))
        yield case(*typed(text), click("button", "Preview"), read("text", "region", "Preview"))
    for length in (LONGEST_TEXT, LONGEST_TEXT + 1):
        yield case(
            *typed("a" * length),
            sending,
            ERRORS,
            read("count", MAIN.find("region")),
            HEADING,
            read("count", shown),
        )
