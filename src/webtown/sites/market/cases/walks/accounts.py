"""Operations on what a member keeps and writes: addresses, cards, lists, reviews and questions."""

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
    fill,
    goto,
    read,
)
from webtown.kit import DECLINED_CARD, GOOD_CARDS
from webtown.sites.market import flows
from webtown.sites.market.app.rules import rules_of
from webtown.sites.market.cases.walks.draws import any_entry, entering_an_address, favorite

operations = Operations()
_BOOK, _WALLET = "/your-account/addresses", "/your-account/wallet"
_ADDRESSES, _CARDS = entries_of("Addresses"), entries_of("Cards")
_LISTS = Target("navigation", "Lists").find("link")


@operations.add("change-addresses")
def change_addresses(turn: Turn) -> Iterator[CaseStep]:
    if turn.dice.chance(50):
        default = [click("checkbox", "Make this my default")] if turn.dice.chance(40) else []
        entering = [goto(f"{_BOOK}/new"), *entering_an_address(turn), *default]
        yield from turn.send([*entering, click("button", "Save address")], ERRORS)
        yield goto(_BOOK)
    else:
        yield goto(_BOOK)
        if button := any_entry(turn, Target("list", "Addresses").find("button")):
            yield from (click(button), TOAST)
    yield _ADDRESSES


@operations.add("change-cards")
def change_cards(turn: Turn) -> Iterator[CaseStep]:
    yield goto(_WALLET)
    if turn.dice.chance(35) and (
        card := any_entry(turn, Target("list", "Cards").find("button", "Remove"))
    ):
        yield from (click(card), _CARDS)
        return
    today = turn.world.today
    year, month = divmod(12 * today.year + today.month - 1 + turn.number(0, 2), 12)
    number = turn.either(turn.dice.pick(GOOD_CARDS), DECLINED_CARD, "4242 4242 4242 4241")
    entering = flows.enter_card(turn.person.name, number, f"{month + 1:02}/{year % 100}")
    yield from turn.send([*entering, click("button", "Add card")], ERRORS, _CARDS)


@operations.add("change-lists")
def change_lists(turn: Turn) -> Iterator[CaseStep]:
    if turn.dice.chance(65):
        creating = flows.create_list(turn.either(turn.text(), "wish LIST"))
        yield from turn.send(creating, ERRORS, read("list", _LISTS))
        return
    yield goto("/lists")
    if link := any_entry(turn, _LISTS):
        removing = Target("list", "Wishes").find("button", "Remove")
        yield click(link)
        yield click(any_entry(turn, removing) or Target("button", "Delete list"))
        yield TOAST
    yield entries_of("Wishes")


@operations.add("wish")
def wish(turn: Turn) -> Iterator[CaseStep]:
    if lists := turn.world.all("lists", user_id=turn.user["id"]):
        name = turn.dice.pick(lists)["name"]
        yield from (goto(favorite(turn).url()), *flows.wish(name), TOAST)
        yield from (
            goto("/lists"),
            click(Target("navigation", "Lists").find("link", name)),
            entries_of("Wishes"),
        )


@operations.add("review", weight=2)
def review(turn: Turn) -> Iterator[CaseStep]:
    page, longest = favorite(turn).product.url, rules_of(turn.world.variant).longest_review
    yield goto(f"{page}/review")
    if turn.sees(Target("button", "Submit review")):
        writing = flows.review(
            turn.dice.between(1, 5), turn.either(turn.text(), ""), turn.text(longest)
        )
        yield from turn.send(writing, ERRORS)
        yield goto(f"{page}/reviews")
    yield from (read("text", "region", "Ratings"), entries_of("Reviews"))


@operations.add("ask")
def ask(turn: Turn) -> Iterator[CaseStep]:
    longest = rules_of(turn.world.variant).longest_note
    question = turn.text(longest - 1).rstrip() + turn.either("?", "")
    asking = [goto(f"{favorite(turn).product.url}/questions"), fill("Ask your own", question)]
    yield from turn.send(
        [*asking, click("button", "Post question")], ERRORS, entries_of("Questions")
    )
