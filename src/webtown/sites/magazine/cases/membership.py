"""What members do: keep, follow, applaud, respond, pay and cancel."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    HEADING,
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    Checkpoint,
    ReadMail,
    Restart,
    Target,
    at_both_widths,
    case,
    click,
    close_up,
    entries_of,
    fill,
    goto,
    hover,
    read,
    reload,
    rows_of,
)
from webtown.kit import DECLINED_CARD, GOOD_CARDS, World, members, slug
from webtown.sites.magazine import flows
from webtown.sites.magazine.app.rules import LETTERS, PLANS, REASONS, rules_of
from webtown.sites.magazine.app.stories import published, tag_counts
from webtown.sites.magazine.cases.scenes import (
    APPLAUSE,
    BILLING,
    FREE,
    NOTE,
    PAYMENTS,
    PLAN,
    RESPONSES,
    SUBSCRIBER,
    TEXT,
    TITLES,
    WALL,
    at,
    features,
    inside,
)

families = CaseFamilies()


@families.add("looks-inside", "L2")
def looks_inside(world: World) -> Iterator[Case]:
    for path in (
        "/feed",
        "/bookmarks",
        "/desk",
        "/desk/new",
        "/account",
        "/account/billing",
        "/account/cancel",
    ):
        yield from at_both_widths(*inside(world, SUBSCRIBER, goto(path)))
    yield from at_both_widths(*inside(world, FREE, goto("/subscribe/annual")))
    bold = Target("toolbar").find("button")
    yield close_up(bold, *inside(world, SUBSCRIBER, goto("/desk/new")), hover(bold))


@families.add("keeping-and-following", "L2")
def keeping_and_following(world: World) -> Iterator[Case]:
    feed = (goto("/feed"), entries_of("Followed"), NOTE, TITLES)
    shelf = (goto("/bookmarks"), TITLES)
    for me in (SUBSCRIBER, FREE):
        kept = {row["story_id"] for row in world.all("bookmarks", user_id=me)}
        followed = {row["writer_id"] for row in world.all("follows", user_id=me)}
        every, (interest,) = published(world), world.all("interests", user_id=me)
        new, old = (next(s for s in every if (s["id"] in kept) == is_in) for is_in in (False, True))
        yield case(*inside(world, me, at(new), flows.BOOKMARK), TOAST, *shelf)
        yield case(*inside(world, me, at(old), click("button", "Remove bookmark")), TOAST, *shelf)
        for is_in, label in ((False, "Follow writer"), (True, "Unfollow writer")):
            story = next(s for s in every if s["subject"] and (s["writer_id"] in followed) == is_in)
            there = goto(f"/writers/{story['writer_slug']}")
            yield case(*inside(world, me, there, click("button", label)), TOAST, *feed)
        other = next(tag for tag in tag_counts(world) if tag != interest["tag"])
        for tag, label in ((other, "Follow topic"), (interest["tag"], "Unfollow topic")):
            yield case(
                *inside(world, me, goto(f"/topics/{slug(tag)}"), click("button", label)),
                TOAST,
                *feed,
            )
        ticks = [read("checked", "checkbox", name) for name in LETTERS]
        yield case(
            *inside(world, me, goto("/newsletters")),
            *flows.ask_for_letters("", *LETTERS),
            TOAST,
            *ticks,
        )
    for name in ("Zed", "4"):
        naming = [goto("/account"), fill("First name", name), click("button", "Save profile")]
        yield case(*inside(world, FREE, *naming), ERRORS, goto("/writers"), entries_of("Index"))


@families.add("reacting", "L2")
def reacting(world: World) -> Iterator[Case]:
    story, limits, clap = features(world)[1], rules_of(world.variant), flows.APPLAUD
    there, said = inside(world, FREE, at(story)), flows.respond("A <b>fine</b> piece")
    for count in (1, 3):
        yield case(*there, *[clap] * count, APPLAUSE, reload(), APPLAUSE)
    yield case(*there, *[clap] * (limits.most_claps + 1), ERRORS, reload(), APPLAUSE)
    yield case(
        *there, clap, clap, APPLAUSE, click("button", "Take back applause"), reload(), APPLAUSE
    )
    yield case(*there, clap, Restart(), Actor("second"), at(story), APPLAUSE)
    for refused in (published(world, user_id=FREE)[0], features(world, exclusive=True)[0]):
        yield case(*inside(world, FREE, at(refused), clap), ERRORS, RESPONSES)
    yield case(*there, *said, TOAST, RESPONSES)
    yield case(
        *there, *said, Restart(), Actor("second"), *inside(world, SUBSCRIBER, at(story)), RESPONSES
    )
    yield case(*there, *said, *said, ERRORS)
    yield case(*there, *said, click("button", "Delete"), TOAST, RESPONSES)
    for length in (0, limits.longest_response, limits.longest_response + 1):
        yield case(*there, *flows.respond("o" * length), RESPONSES)


@families.add("paying", "L3")
def paying(world: World) -> Iterator[Case]:
    locked = at(features(world, exclusive=True)[0])
    card = GOOD_CARDS[1]
    email = members(world)[1].email
    for plan in PLANS:
        bought = [*inside(world, FREE), *flows.subscribe(plan, "Ada Reed", card)]
        yield case(*bought, TOAST, PLAN, PAYMENTS)
        yield case(*bought, ReadMail(email))
        yield case(*bought, Restart(), locked, TEXT)
    checkout = inside(world, FREE, goto("/subscribe/monthly"))
    for typed in (
        ("", "", "", ""),
        ("Ada Reed", DECLINED_CARD),
        ("Ada Reed", card[:-1] + "5"),
        ("Ada Reed", card, "12/25"),
        ("Ada Reed", card, "01/26", "1"),
    ):
        yield case(*checkout, rows_of("Summary"), *flows.pay(*typed), ERRORS, BILLING, PLAN)
    paid = inside(world, SUBSCRIBER, BILLING)
    cancelled = [*paid, *flows.cancel(REASONS[0])]
    yield case(*paid, PLAN, PAYMENTS, goto("/subscribe/annual"), TOAST)
    yield case(*paid, *flows.cancel(""), ERRORS)
    yield case(*cancelled, TOAST, Checkpoint(), goto("/account/cancel"), HEADING)
    yield case(*inside(world, FREE, goto("/account/cancel")), HEADING, PLAN)
    yield case(*cancelled, TOAST, Restart(), BILLING, PLAN, locked, TEXT)
    yield case(*cancelled, click("button", "Resume it"), TOAST, PLAN, PAYMENTS)
    *free, extra = map(at, features(world)[: rules_of(world.variant).free_for_members + 1])
    yield case(*inside(world, FREE, free[0]), NOTE, *free[1:], extra, WALL, BILLING, PLAN)
    yield case(*inside(world, FREE, *free[:2]), Actor("second"), *inside(world, FREE, extra), NOTE)
    yield case(*inside(world, SUBSCRIBER, *free, extra), TEXT, locked, TEXT)
    yield case(*inside(world, FREE, locked), WALL, BILLING, PLAN)
