"""What anyone can read and do: lists, stories, search, the meter and newsletters."""

from collections.abc import Iterator
from dataclasses import replace

from webtown.cases import (
    ERRORS,
    HEADING,
    MAIN,
    PHONE,
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    Checkpoint,
    ReadMail,
    ReadUrl,
    Restart,
    Target,
    at_both_widths,
    case,
    click,
    close_up,
    cookie_notice,
    entries_of,
    goto,
    hover,
    read,
)
from webtown.kit import World, slug
from webtown.sites.magazine import flows
from webtown.sites.magazine.app.application import application
from webtown.sites.magazine.app.pages.browsing import HELP
from webtown.sites.magazine.app.rules import LETTERS, SECTIONS, rules_of
from webtown.sites.magazine.app.stories import ORDERS, published, tag_counts
from webtown.sites.magazine.cases.scenes import (
    CARDS,
    NOTE,
    PAGE,
    RESPONSES,
    STORY,
    TEXT,
    TITLES,
    WALL,
    at,
    features,
)

families = CaseFamilies()


@families.add("looks", "L1")
def looks(world: World) -> Iterator[Case]:
    for path in (
        "/",
        "/topics",
        "/writers",
        "/archive",
        "/subscribe",
        "/newsletters",
        "/help/reading",
        "/help/billing",
        "/help/about",
        "/nowhere",
    ):
        yield from at_both_widths(goto(path))
    yield close_up(Target("link", application.edition(world.variant).look["name"]), goto("/"))
    last = Target("list", "Favorites").find("listitem", nth=3)
    yield case(goto("/"), hover(last), HEADING, Checkpoint(), viewport=PHONE)


@families.add("looks-of-stories", "L1")
def looks_of_stories(world: World) -> Iterator[Case]:
    first, second, *_ = features(world)
    for story in (
        first,
        second,
        features(world, exclusive=True)[0],
        published(world, user_id=1)[0],
    ):
        yield from at_both_widths(at(story))
    lists = [
        "/sections/craft",
        "/sections/water",
        "/topics/first-person",
        "/search",
        "/search?q=zeppelin",
    ]
    for path in (*lists, f"/writers/{first['writer_slug']}", f"/archive/{first['day'][:7]}"):
        yield from at_both_widths(goto(path))


@families.add("pages", "L1")
def pages(world: World) -> Iterator[Case]:
    yield cookie_notice("I understand")
    yield case(goto("/"), read("list", MAIN.find("article")))
    yield case(goto("/"), entries_of("Favorites"))
    yield case(goto("/"), *flows.go("Member", "Subscribe"), PAGE)
    for index in ("Topics", "Writers", "Archive"):
        yield case(goto("/"), *flows.go("Sections", index), entries_of("Index"))
    for label in HELP.values():
        yield case(goto("/"), *flows.go("More", label), PAGE)
    for name in SECTIONS:
        yield case(goto("/"), *flows.go("Sections", name.title()), PAGE)
        yield case(goto(f"/sections/{name}"), *flows.go("Order", "Most applauded"), TITLES)


@families.add("lists", "L1")
def lists(world: World) -> Iterator[Case]:
    every = published(world)
    for tag in list(tag_counts(world))[:12]:
        yield case(goto(f"/topics/{slug(tag)}"), HEADING, NOTE, TITLES)
    for name in sorted({story["writer"] for story in every}):
        yield case(goto("/"), *flows.look_up("Writers", name), PAGE)
    for month in sorted({story["day"][:7] for story in every}):
        yield case(goto(f"/archive/{month}"), HEADING, CARDS)


@families.add("stories", "L1")
def stories(world: World) -> Iterator[Case]:
    for story in features(world)[:10]:
        yield case(at(story), STORY, entries_of("Tags"))
    for story in features(world)[:5]:
        yield case(at(story), RESPONSES)
        yield case(
            at(story), *(read("text", "region", name) for name in ("About the writer", "Related"))
        )
    for story in features(world, exclusive=True)[:3]:
        yield case(at(story), TEXT, WALL)
    first = at(features(world)[0])
    yield case(first, click("link", "Footnote 2"), entries_of("Footnotes"), Checkpoint())
    yield case(first, read("list", "figure"))
    for asking in (flows.BOOKMARK, flows.FOLLOW):
        yield case(at(features(world)[0]), asking, ReadUrl(), HEADING)


@families.add("search", "L1")
def search(world: World) -> Iterator[Case]:
    some = features(world)[:4]
    asked = [story[key] for story in some for key in ("town", "writer", "title")]
    for words in dict.fromkeys([*asked, "BOATS", "night work", "zeppelin", "<b>wood</b>"]):
        yield case(goto("/"), *flows.search(words), HEADING, NOTE, read("text", flows.STORIES))
    for name in ("Craft", "Land", "Science", "Any section"):
        for access in ("Open to all", "Subscribers only"):
            yield case(goto("/search"), *flows.narrow(name, access), NOTE, TITLES)
    for order in ORDERS.values():
        turned = [goto("/search"), *flows.go("Order", order), *flows.go("Pages", "Next")]
        yield case(*turned, TITLES, read("text", "navigation", "Pages"))
        narrowed = *flows.go("Order", order), *flows.narrow("Any section", "Open to all")
        yield case(goto("/search"), *narrowed, TITLES)
    yield case(goto("/search?page=99"), TITLES, *flows.go("Pages", "Previous"), TITLES)


@families.add("meter", "L2")
def meter(world: World) -> Iterator[Case]:
    free, locked = rules_of(world.variant).free_for_visitors, features(world, exclusive=True)
    for start in range(3):
        first, *rest, extra = map(at, features(world)[4 * start :][: free + 1])
        yield case(first, NOTE, first, NOTE, rest[0], NOTE, first, NOTE)
        yield case(first, NOTE, *rest, extra, TEXT, WALL, first, NOTE, TEXT)
        yield case(first, NOTE, at(locked[start]), rest[0], first, NOTE)
        yield case(first, *rest, extra, WALL, Actor("second"), extra, NOTE)
        yield case(first, NOTE, *rest, Restart(), extra, WALL, first, NOTE)


@families.add("newsletters", "L2")
def newsletters(world: World) -> Iterator[Case]:
    there, email, names = goto("/newsletters"), "reader@example.com", list(LETTERS)
    code = ReadMail(email, capture="code", pattern=r"\b(\d{6})\b")
    for chosen in (*([name] for name in names), names[1:3], names):
        yield case(
            there, *flows.ask_for_letters(email, *chosen), code, *flows.auth_flows.confirm(), TOAST
        )
    asked, wrong = (
        [there, *flows.ask_for_letters(email, names[0])],
        flows.auth_flows.confirm("abcdef"),
    )
    yield case(*asked, replace(code, reads_the_rest=True))
    yield case(*asked, *wrong, ERRORS)
    yield case(*asked, code, Restart(), *flows.auth_flows.confirm(), TOAST)
    yield case(there, *flows.ask_for_letters(email), ERRORS)
    yield case(there, *flows.ask_for_letters("no-at-sign", names[0]), ERRORS)
    yield case(there, *flows.ask_for_letters(""), ERRORS)
    yield from at_both_widths(*asked, HEADING)
    yield case(at(features(world)[0]), flows.APPLAUD, ERRORS)
