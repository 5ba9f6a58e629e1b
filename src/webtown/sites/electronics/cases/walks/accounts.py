"""Operations on what a member keeps and writes: saved items, reviews, addresses and cards."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    TOAST,
    CaseStep,
    Operations,
    Target,
    Turn,
    click,
    entries_of,
    goto,
    read,
)
from webtown.sites.electronics import flows
from webtown.sites.electronics.app.pages.product import LONGEST_REVIEW
from webtown.sites.electronics.cases.scenes import HEADINGS
from webtown.sites.electronics.cases.walks.draws import (
    any_entry,
    favorite,
    typing_a_card,
    typing_an_address,
)

operations = Operations()


@operations.add("save-for-later")
def save_for_later(turn: Turn) -> Iterator[CaseStep]:
    product = favorite(turn)
    is_saved = turn.world.find("saved_items", user_id=turn.user["id"], product=product.sku)
    toggle = click("button", "Remove from saved" if is_saved else "Save for later")
    yield from (goto(product.url), toggle, TOAST, goto("/my/saved"), HEADINGS)


@operations.add("review")
def review(turn: Turn) -> Iterator[CaseStep]:
    page = f"{favorite(turn).url}/reviews"
    yield goto(f"{page}/new")
    if turn.sees(Target("button", "Post review")):
        stars, title = turn.either(turn.dice.between(1, 5), 0), turn.either(turn.text(), "")
        yield from turn.send(flows.review(stars, title, turn.text(LONGEST_REVIEW)), ERRORS)
        yield goto(page)
    yield from (read("text", "region", "Rating summary"), entries_of("Reviews"))


def _removing(turn: Turn, listing: str) -> Iterator[CaseStep]:
    if button := any_entry(turn, Target("list", listing).find("button", "Remove")):
        yield from (click(button), TOAST)


def _kept(turn: Turn, listing: str) -> Iterator[CaseStep]:
    if turn.sees((entries := entries_of(listing)).target):
        yield entries


@operations.add("change-addresses")
def change_addresses(turn: Turn) -> Iterator[CaseStep]:
    if turn.dice.chance(65):
        typing = [goto("/my/addresses/new"), *typing_an_address(turn)]
        yield from turn.send([*typing, click("button", "Save address")], ERRORS)
        yield goto("/my/addresses")
    else:
        yield goto("/my/addresses")
        yield from _removing(turn, "Addresses")
    yield from _kept(turn, "Addresses")


@operations.add("change-cards")
def change_cards(turn: Turn) -> Iterator[CaseStep]:
    yield goto("/my/cards")
    if turn.dice.chance(65):
        yield from turn.send([*typing_a_card(turn), click("button", "Save card")], ERRORS)
        yield goto("/my/cards")
    else:
        yield from _removing(turn, "Cards")
    yield from _kept(turn, "Cards")
