"""Forms that are sent twice, or from a page that another tab has made out of date."""

from collections.abc import Iterator
from dataclasses import replace

from webtown.cases import (
    ERRORS,
    HEADING,
    MAIN,
    TOAST,
    Case,
    CaseFamilies,
    CaseStep,
    case,
    click,
    close_tab,
    double_click,
    entries_of,
    fill,
    goto,
    new_tab,
)
from webtown.kit import World
from webtown.sites.electronics import flows
from webtown.sites.electronics.app.baskets import Pick
from webtown.sites.electronics.app.floor import Floor
from webtown.sites.electronics.app.pages.checkout import FULFILLMENT, PAYMENT
from webtown.sites.electronics.cases import scenes
from webtown.sites.electronics.cases.scenes import HANDOVER, TOTALS, as_member

families = CaseFamilies()
_REMOVE = click(MAIN.find("button", "Remove"))


def _meanwhile(path: str, *steps: CaseStep) -> list[CaseStep]:
    return [new_tab(), goto(path), *steps, close_tab()]


@families.add("stale-checkout", "L3")
def stale_checkout(world: World) -> Iterator[Case]:
    floor = Floor(world)
    guest, (first, second) = scenes.guest(floor), map(Pick, scenes.everyday(floor)[:2])
    ready = [*scenes.at_payment(first, guest), *flows.type_card(guest.buyer)]
    yield case(*ready, double_click("button", "Place order"), HEADING, TOTALS)
    yield case(*ready, *_meanwhile(PAYMENT, *scenes.paying(guest)), flows.PLACE_ORDER, HEADING)
    more = _meanwhile(second.product.url, *flows.add(second))
    yield case(*ready, *more, flows.PLACE_ORDER, ERRORS, TOTALS)
    by_friend = _meanwhile(
        FULFILLMENT, *scenes.arranged(replace(guest, pickup_person="Robin Ashby"))
    )
    yield case(*ready, *by_friend, flows.PLACE_ORDER, ERRORS, HANDOVER)
    yield case(*scenes.in_cart(first), *_meanwhile("/cart", _REMOVE), _REMOVE, TOAST)
    form = [*scenes.adding(first), *as_member(world, FULFILLMENT)]
    delivering = click("radio", "Home delivery"), flows.TO_PAYMENT
    yield case(*form, *_meanwhile("/my/addresses", _REMOVE), *delivering, TOAST, HEADING)
    no_card = _meanwhile("/my/cards", _REMOVE)
    yield case(*form, flows.TO_PAYMENT, *no_card, flows.PLACE_ORDER, TOAST, HEADING)


@families.add("stale-account", "L3")
def stale_account(world: World) -> Iterator[Case]:
    for path in ("/my/addresses", "/my/cards"):
        yield case(*as_member(world, path), *_meanwhile(path, _REMOVE), _REMOVE, TOAST)
    edit, save = click("link", "Edit"), click("button", "Save address")
    editing = [*as_member(world, "/my/addresses"), edit]
    moved = _meanwhile("/my/addresses", edit, fill("Street address", "9 Mill Lane"), save)
    yield case(*editing, *moved, save, ERRORS, save, entries_of("Addresses"))
    yield case(*editing, *_meanwhile("/my/addresses", _REMOVE), save, TOAST)
    save = click("button", "Save details")
    renamed = _meanwhile("/my", fill("First name", "Robin"), save)
    yield case(*as_member(world, "/my"), *renamed, save, ERRORS)
