"""An account's profile, addresses, cards, membership and lists."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    HEADING,
    MAIN,
    TOAST,
    AccountCases,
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
    reload,
    rows_of,
)
from webtown.kit import DECLINED_CARD, World
from webtown.sites.superstore import flows
from webtown.sites.superstore.app.basket import picks_from
from webtown.sites.superstore.app.pricing import Pick
from webtown.sites.superstore.cases import scenes
from webtown.sites.superstore.cases.scenes import DIALOG_ERRORS, ITEMS, signed_in_at

families = CaseFamilies(AccountCases(flows.auth_flows).families)


@families.add("profile", "L2")
def profile(world: World) -> Iterator[Case]:
    start, save = signed_in_at(world, 1, "/account"), click("button", "Save profile")
    yield from at_both_widths(*start)
    edits = flows.fill_in({"First name": "Robin", "Mobile number": "(415) 555 0199"})
    phone, menu = read("value", "textbox", "Mobile number"), read("name", "button", "Account of")
    yield case(*start, *edits, save, TOAST, reload(), phone, menu)
    yield case(*start, *flows.fill_in({"Last name": "No. 5", "Mobile number": "12"}), save, ERRORS)
    yield case(*start, HEADING, Checkpoint(regions=(MAIN.find("navigation").find("link"),)))
    yield case(*start, flows.ACCOUNT_MENU, read("list", Target("group", "Account of").find("link")))


@families.add("wallet", "L2")
def wallet(world: World) -> Iterator[Case]:
    addresses = signed_in_at(world, 2, "/account/addresses")
    cards = signed_in_at(world, 2, "/account/cards")
    address_list, card_list = entries_of("Delivery addresses"), entries_of("Payment cards")
    yield from at_both_widths(*addresses, address_list)
    yield from at_both_widths(*cards, card_list)
    for start, listed in ((addresses, address_list), (cards, card_list)):
        yield case(*start, click("button", "Remove"), TOAST, listed)
    new = scenes.address_in_town(world, "Gresham")
    for address, seen in ((new, address_list), (new | {"zip": "60614"}, DIALOG_ERRORS)):
        typed = [click("button", "Add address"), *flows.enter_address(address)]
        yield case(*addresses, *typed, click("button", "Save address"), seen)
    for number, seen in (("6011 1111 1111 1117", card_list), (DECLINED_CARD, DIALOG_ERRORS)):
        typed = [click("button", "Add card"), *flows.enter_card("Sam Doe", number)]
        yield case(*cards, *typed, click("button", "Save card"), seen)


@families.add("benefits", "L1")
def benefits(world: World) -> Iterator[Case]:
    page, joining = goto("/membership"), click("link", "Sign in to join")
    yield from at_both_widths(page, entries_of("Benefits"))
    yield case(page, read("list", "radio"), joining, ReadUrl(("next",)))


@families.add("membership", "L3")
def membership(world: World) -> Iterator[Case]:
    page, facts = "/membership", rows_of("Membership")
    outsider, insider = signed_in_at(world, 1, page), signed_in_at(world, 2, page)
    join, fees = click("button", "Start membership"), (scenes.TO_TIME, read("list", "radio"))
    yield from at_both_widths(*insider, facts)
    yield case(*outsider, join, TOAST, facts, *fees)
    card = flows.use_card(world.all("cards", user_id=1)[1]["ending"])
    yield case(*outsider, click("radio", "Yearly"), *card, join, Restart(), reload(), facts)
    declined = [click("radio", "Another card"), *flows.enter_card("Sam Doe", DECLINED_CARD)]
    yield case(*outsider, *declined, join, ERRORS)
    yield case(*insider, *flows.confirm("Cancel membership"), TOAST, *fees)


@families.add("lists", "L2")
def lists(world: World) -> Iterator[Case]:
    saved, other = world.all("lists", user_id=1)
    rows = world.all("list_items", list_id=saved["id"])
    listed = picks_from(world, rows)[0].product
    overview, address = signed_in_at(world, 1, "/lists"), f"/lists/{saved['id']}"
    opened, every = signed_in_at(world, 1, address), entries_of("Lists")
    yield from at_both_widths(*overview, every)
    yield from at_both_widths(*opened, ITEMS)
    yield case(
        *overview, *flows.create_list("Picnic"), HEADING, read("text", "region", "Nothing here")
    )
    for name in ("", other["name"].upper(), "Very " * 9):
        yield case(*overview, *flows.create_list(name), DIALOG_ERRORS)
    renaming = [
        click("button", "Rename"),
        fill("List name", "Pantry run"),
        click("button", "Save name"),
    ]
    yield case(*opened, *renaming, TOAST, HEADING)
    yield case(*opened, *flows.confirm("Delete list"), TOAST, every)
    yield case(*opened, *flows.set_quantity(Pick(listed, 7)), reload(), ITEMS)
    yield case(*opened, click("button", f"Take off {listed.title}"), ITEMS)
    yield case(*opened, click("button", "Add all to cart"), TOAST, scenes.CART)
    for product in (scenes.enough(world).product, listed):
        saving = [*signed_in_at(world, 1, product.url), *flows.save_to_list(saved["name"])]
        yield case(*saving, TOAST, goto(address), ITEMS)
    yield case(*signed_in_at(world, 2, address), HEADING)
