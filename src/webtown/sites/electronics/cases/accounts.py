"""A member's profile, saved items, addresses and cards, and checking out with them."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    MAIN,
    TOAST,
    AccountCases,
    Actor,
    Case,
    CaseFamilies,
    ReadUrl,
    Restart,
    at_both_widths,
    case,
    click,
    entries_of,
    fill,
    goto,
    read,
)
from webtown.kit import DECLINED_CARD, World, members
from webtown.sites.electronics import flows
from webtown.sites.electronics.app.baskets import Pick
from webtown.sites.electronics.app.floor import Floor
from webtown.sites.electronics.app.pages.checkout import FULFILLMENT
from webtown.sites.electronics.cases import scenes
from webtown.sites.electronics.cases.scenes import HANDOVER, HEADINGS, ORDER, as_member

families = CaseFamilies(AccountCases(flows.auth_flows).families)
_REMOVE = click(MAIN.find("button", "Remove"))


@families.add("profile", "L2")
def profile(world: World) -> Iterator[Case]:
    page, save = as_member(world, "/my"), click("button", "Save details")
    yield from at_both_widths(*page)
    edits = [fill("First name", "Robin"), fill("Phone number", "(503) 555 0142"), save]
    yield case(
        *page, *edits, TOAST, read("value", "textbox", "Phone"), read("name", "button", "Account:")
    )
    yield case(*page, fill("Phone number", "12"), save, ERRORS)


@families.add("saved-items", "L3")
def saved_items(world: World) -> Iterator[Case]:
    saved = [row["product"] for row in world.all("saved_items")]
    page = as_member(world, "/my/saved")
    product = scenes.those(Floor(world), lambda each: each.sku not in saved)[0]
    save = click("button", "Save for later")
    saving = [*as_member(world, product.url), save]
    yield from at_both_widths(*page)
    yield case(*page, _REMOVE, TOAST, HEADINGS)
    yield case(*saving, TOAST, Restart(), goto("/my/saved"), HEADINGS)
    yield case(*saving, click("button", "Remove from saved"), TOAST, goto("/my/saved"), HEADINGS)
    credentials = flows.auth_flows.enter_credentials(members(world)[0])
    yield case(goto(product.url), save, ReadUrl(), *credentials, ReadUrl())


@families.add("address-book", "L3")
def address_book(world: World) -> Iterator[Case]:
    page, listed = as_member(world, "/my/addresses"), entries_of("Addresses")
    form, save = [*page, click("link", "Add an address")], click("button", "Save address")
    address = scenes.delivered(Floor(world)).address or {}
    yield from at_both_widths(*page)
    yield case(*form, *flows.type_address(address), save, TOAST, listed)
    yield case(*form, save, ERRORS)
    yield case(*page, click("link", "Edit"), fill("Street address", "9 Mill Lane"), save, listed)
    yield case(*page, _REMOVE, TOAST, listed)


@families.add("saved-cards", "L3")
def saved_cards(world: World) -> Iterator[Case]:
    page, listed = as_member(world, "/my/cards"), entries_of("Cards")
    save = click("button", "Save card")
    adding = [*flows.type_card("Robin Ashby", expiry="3/2031"), save]
    yield from at_both_widths(*page)
    yield case(*page, *adding, TOAST, listed, *adding, TOAST)
    yield case(*page, *adding, Actor("second"), *as_member(world, "/my/cards", 2), *adding, TOAST)
    yield case(*page, *flows.type_card("Robin Ashby", DECLINED_CARD), save, ERRORS)
    yield case(*page, _REMOVE, TOAST, listed)


@families.add("member-checkout", "L3")
def member_checkout(world: World) -> Iterator[Case]:
    first, second = map(Pick, scenes.everyday(Floor(world))[:2])
    address, card = world.all("addresses", user_id=1)[1], world.all("cards", user_id=1)[1]
    form = [*scenes.adding(first), *as_member(world, FULFILLMENT)]
    delivering = [click("radio", "Home delivery"), click("radio", address["street"])]
    placing = flows.PLACE_ORDER, scenes.ORDER_NUMBER
    yield from at_both_widths(*form, flows.TO_PAYMENT)
    yield case(*form, flows.TO_PAYMENT, *placing, goto("/my/orders"), read("text", "article"))
    other_card = click("radio", f"ending in {card['ending']}")
    yield case(*form, *delivering, flows.TO_PAYMENT, other_card, *placing, ORDER, HANDOVER)
    typing = [click("radio", "A different card"), *flows.type_card("Robin Ashby")]
    yield case(*form, flows.TO_PAYMENT, *typing, *placing, ORDER)
    left_behind = [*as_member(world, first.product.url), *flows.add(first), flows.KEEP_SHOPPING]
    returning = [*scenes.adding(second), *as_member(world, "/cart")]
    yield case(*left_behind, *flows.auth_flows.sign_out, *returning, HEADINGS, scenes.TOTALS)
