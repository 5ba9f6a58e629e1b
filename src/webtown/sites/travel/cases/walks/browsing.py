"""Search, and keep hotels and cards."""

from collections.abc import Iterator

from webtown.cases import ERRORS, CaseStep, Operations, Target, Turn, click, entries_of, goto, read
from webtown.kit import DECLINED_CARD, GOOD_CARDS
from webtown.sites.travel import flows
from webtown.sites.travel.app.listings import HOTEL_ORDERS
from webtown.sites.travel.app.rules import PERKS
from webtown.sites.travel.cases import scenes
from webtown.sites.travel.cases.walks.choosing import OUTCOME, some_hotel, some_stay

operations = Operations()
_WALLET = entries_of("Your cards")


@operations.add("search", weight=3, by="anyone")
def search(turn: Turn) -> Iterator[CaseStep]:
    hotel, dice = some_hotel(turn), turn.dice
    filters = {
        "perk": dice.pick(list(PERKS)),
        "stars": hotel.stars,
        "area": hotel.neighborhood.name,
        "amenity": dice.pick(hotel.amenities or ["Pool"]),
        "score": dice.between(7, 9),
        "most": 10 * dice.between(10, 40),
        "deal": "on",
    }
    chosen = dict(dice.sample(filters.items(), dice.below(3)))
    address = some_stay(turn, hotel).url("", sort=dice.pick(list(HOTEL_ORDERS)), **chosen)
    yield from (goto(address), ERRORS)
    if turn.sees(flows.RESULTS):
        yield scenes.CARDS
    if turn.sees(Target("link", "Next page")):
        yield from (click("link", "Next page"), scenes.COUNT, scenes.NAMES)


@operations.add("see-rooms", weight=2, by="anyone")
def see_rooms(turn: Turn) -> Iterator[CaseStep]:
    hotel = some_hotel(turn)
    yield from (goto(some_stay(turn, hotel).url(hotel.url)), ERRORS, scenes.ROOMS)


@operations.add("save-hotel")
def save_hotel(turn: Turn) -> Iterator[CaseStep]:
    hotel = some_hotel(turn)
    yield from (goto(hotel.url), click("button", f"Save {hotel.name}"), *OUTCOME)
    yield from (goto("/saved"), read("list", "list", "Saved hotels"))


@operations.add("add-card")
def add_card(turn: Turn) -> Iterator[CaseStep]:
    kept = {card["ending"] for card in turn.world.all("cards", user_id=turn.user["id"])}
    if new := [number for number in GOOD_CARDS if number[-4:] not in kept]:
        typing = flows.enter_card(turn.person, turn.either(turn.dice.pick(new), DECLINED_CARD))
        yield goto("/members/wallet")
        yield from turn.send([*typing, click("button", "Add to wallet")], *OUTCOME, _WALLET)


@operations.add("remove-card")
def remove_card(turn: Turn) -> Iterator[CaseStep]:
    if cards := turn.world.all("cards", user_id=turn.user["id"]):
        removing = click("button", f"Remove the card ending in {turn.dice.pick(cards)['ending']}")
        yield goto("/members/wallet")
        yield from turn.send([removing], *OUTCOME, _WALLET)
