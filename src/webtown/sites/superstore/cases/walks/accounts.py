"""Operations of a member on their membership, cards, addresses and lists."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    HEADING,
    TOAST,
    CaseStep,
    Operations,
    Target,
    Turn,
    click,
    entries_of,
    fill,
    goto,
    read,
    rows_of,
)
from webtown.kit import Row
from webtown.sites.superstore import flows
from webtown.sites.superstore.app.club import TERM_DAYS
from webtown.sites.superstore.app.pages.lists import LONGEST_NAME
from webtown.sites.superstore.cases.scenes import CART, CHARGES, ITEMS
from webtown.sites.superstore.cases.walks import draws
from webtown.sites.superstore.cases.walks.draws import ALERTS, any_of, favorite, those_shown

operations = Operations()
_MEMBERSHIP, _LISTS = rows_of("Membership"), entries_of("Lists")


@operations.add("membership", weight=2)
def membership(turn: Turn) -> Iterator[CaseStep]:
    yield goto("/membership")
    if turn.sees(_MEMBERSHIP.target):
        yield _MEMBERSHIP
        if turn.dice.chance(40):
            yield from (*flows.confirm("Cancel membership"), TOAST)
        return
    yield click("radio", turn.dice.pick(["monthly", *TERM_DAYS]))
    yield from draws.paying(turn)
    yield from turn.send([click("button", "Start membership")], ERRORS)
    yield from (goto("/membership"), read("visible", "table", "Membership"))
    yield from those_shown(turn, _MEMBERSHIP)


@operations.add("wallet", weight=2)
def wallet(turn: Turn) -> Iterator[CaseStep]:
    noun, path, title, entering = turn.dice.pick(
        [
            ("card", "/account/cards", "Payment cards", draws.entering_a_card),
            ("address", "/account/addresses", "Delivery addresses", draws.entering_an_address),
        ]
    )
    yield goto(path)
    if (removing := any_of(turn, Target("list", title).find("button"))) and turn.dice.chance(35):
        yield from (click(removing), TOAST)
    else:
        adding = [click("button", f"Add {noun}"), *entering(turn), click("button", f"Save {noun}")]
        yield from turn.send(adding, ALERTS)
        yield goto(path)
    yield from those_shown(turn, entries_of(title))


def _lists(turn: Turn) -> list[Row]:
    return turn.world.all("lists", user_id=turn.user["id"])


def _opening(place: int) -> list[CaseStep]:
    """A new list's id is a copy's own."""
    return [goto("/lists"), click(Target("list", "Lists").find("link", nth=place))]


@operations.add("name-list")
def name_list(turn: Turn) -> Iterator[CaseStep]:
    lists = _lists(turn)
    name = turn.either(turn.text(LONGEST_NAME), "", *(row["name"].upper() for row in lists))
    if lists and turn.dice.chance(40):
        yield from (*_opening(turn.dice.below(len(lists))), click("button", "Rename"))
        yield from (fill("List name", name), click("button", "Save name"), ALERTS)
    else:
        yield from turn.send([goto("/lists"), *flows.create_list(name)], ALERTS)
    yield from (goto("/lists"), HEADING)
    yield from those_shown(turn, _LISTS)


@operations.add("save-to-list", weight=2)
def save_to_list(turn: Turn) -> Iterator[CaseStep]:
    if lists := _lists(turn):
        place, product = turn.dice.below(len(lists)), favorite(turn)
        yield from (goto(product.url), *flows.save_to_list(lists[place]["name"]), TOAST)
        yield from (*_opening(place), draws.typing_a_quantity(turn, product), ERRORS, ITEMS)


@operations.add("use-list", weight=2)
def use_list(turn: Turn) -> Iterator[CaseStep]:
    if not (lists := _lists(turn)):
        return
    yield from _opening(turn.dice.below(len(lists)))
    taking_off = any_of(turn, Target("button", "Take off"))
    if not taking_off or turn.dice.chance(15):
        yield from (*flows.confirm("Delete list"), TOAST)
        yield from those_shown(turn, _LISTS)
    elif turn.dice.chance(25):
        yield from (click(taking_off), HEADING)
        yield from those_shown(turn, ITEMS)
    else:
        yield from (click("button", "Add all to cart"), TOAST)
        yield from those_shown(turn, CART, CHARGES)
