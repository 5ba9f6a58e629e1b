"""An account's details, addresses, cards and lists."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    HEADING,
    TOAST,
    AccountCases,
    Actor,
    Case,
    CaseFamilies,
    Checkpoint,
    ReadUrl,
    Restart,
    Target,
    at_both_widths,
    case,
    click,
    entries_of,
    fill,
    goto,
    read,
)
from webtown.kit import DECLINED_CARD, GOOD_CARDS, World, draw_address, members, towns
from webtown.sites.market import flows
from webtown.sites.market.app.rules import rules_of
from webtown.sites.market.cases import scenes
from webtown.sites.market.cases.scenes import opened

families = CaseFamilies(AccountCases(flows.auth_flows).families)
_ADDRESSES, _CARDS, _WISHES = map(entries_of, ("Addresses", "Cards", "Wishes"))


@families.add("details-and-wallet", "L2")
def details_and_wallet(world: World) -> Iterator[Case]:
    member, save = members(world)[1], click("button", "Save details")
    yield from at_both_widths(*opened(member, "/your-account"))
    form = opened(member, "/your-account/profile")
    tiles = read("text", "navigation", "Account")
    yield case(
        *form, fill("First name", "Zoë"), fill("Mobile", "(312) 555 0188"), save, TOAST, tiles
    )
    yield case(*form, HEADING, Checkpoint(), fill("Mobile", "12345"), save, ERRORS)
    wallet = opened(member, "/your-account/wallet")
    adding = click("button", "Add card")
    yield case(*wallet, _CARDS, Checkpoint(), click("button", "Remove"), TOAST, _CARDS)
    yield case(*wallet, *flows.enter_card(member.name, GOOD_CARDS[1], "3/2031"), adding, _CARDS)
    yield case(*wallet, *flows.enter_card(member.name, DECLINED_CARD), adding, ERRORS)


@families.add("addresses", "L2")
def addresses(world: World) -> Iterator[Case]:
    member, save = members(world)[0], click("button", "Save address")
    book, form = (opened(member, f"/your-account/addresses{end}") for end in ("", "/new"))
    address = draw_address(world.variant.dice("case book"), "Theo Haddad", towns(world.size)[-1])
    yield from at_both_widths(*book, _ADDRESSES)
    yield case(*form, HEADING, Checkpoint(), save, ERRORS)
    typed = [*form, *flows.enter_address(address)]
    yield case(*typed, click("radio", "Business"), fill("ZIP code", "9866"), save, ERRORS)
    yield case(
        *typed, click("checkbox", "default"), save, _ADDRESSES, read("text", "link", "Deliver to")
    )
    yield case(*book, click("link", "Edit"), fill("City", "Elsewhere"), save, TOAST, _ADDRESSES)
    yield case(*book, click("button", "Remove"), TOAST)
    yield case(*book, click("button", "Set as default"), click("button", "Remove"), _ADDRESSES)


@families.add("lists", "L3")
def lists(world: World) -> Iterator[Case]:
    member, other = members(world)
    (pick,) = scenes.picks(world, "lists", 1)
    start = opened(member, "/lists")
    names = read("list", Target("navigation", "Lists").find("link"))
    yield from at_both_widths(*start, _WISHES)
    yield case(goto(pick.url()), click("button", "Add to list"), ReadUrl(), HEADING)
    wishing = [
        *start,
        *flows.create_list("Gifts & more"),
        goto(pick.url()),
        *flows.wish("Gifts & more"),
    ]
    yield case(*wishing, TOAST, Restart(), goto("/lists"), click("link", "Gifts & more"), _WISHES)
    yield case(
        *wishing,
        *flows.wish("Gifts & more"),
        TOAST,
        Actor("second"),
        *opened(other, "/lists"),
        names,
    )
    yield case(*start, *flows.create_list("WISH LIST"), ERRORS)
    many = (flows.create_list(f"List {n}") for n in range(rules_of(world.variant).max_lists))
    yield case(*start, *(step for steps in many for step in steps), ERRORS, names)
    yield case(*start, click("button", "Remove"), _WISHES, click("button", "Delete list"), TOAST)
