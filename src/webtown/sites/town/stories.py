"""Each member's affairs that reach across sites, drawn from those sites' own data."""

from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from webtown.kit import (
    Dice,
    Orders,
    Person,
    Row,
    Variant,
    World,
    draw_person,
    members,
    per_variant,
    places,
    read_toml,
)
from webtown.sites.forum.app.application import application as forum
from webtown.sites.forum.app.population import planted
from webtown.sites.forum.tasks.draws import Thread, dollars_paid, thread_of
from webtown.sites.market.app.application import application as market
from webtown.sites.market.app.orders import Order
from webtown.sites.tracker.app.access import projects_to_file_in
from webtown.sites.tracker.app.application import application as tracker
from webtown.sites.travel.app.application import application as travel
from webtown.sites.travel.app.hotels import hotels_in
from webtown.sites.travel.app.offers import Availability, Offer
from webtown.sites.travel.app.search import Party, Search

WORDS = read_toml(Path(__file__).parent / "stories.toml")


@dataclass(frozen=True)
class Recall:
    order: Order
    item: Row
    other_order: str


@dataclass(frozen=True)
class Invoice:
    firm: str
    account: str
    number: int
    cents: int  # after the correction


@dataclass(frozen=True)
class Bug:
    project: Row
    title: str
    priority: str


@dataclass(frozen=True)
class Question:
    thread: Thread
    dollars: str


@dataclass(frozen=True)
class Conference:
    title: str
    stay: Search
    cheapest: Offer
    balance: int  # enough for a few of the hotels, or for none


@dataclass(frozen=True)
class Story:
    id: int
    member: Person
    friend: Person
    recall: Recall | None
    invoice: Invoice
    bug: Bug | None
    question: Question
    conference: Conference


@per_variant
def stories_of(variant: Variant) -> list[Story]:
    """The worlds that they are drawn from stay open, since an order or an offer reads its own."""
    shop, work, talk, hotels = (
        each.new_world(variant) for each in (market, tracker, forum, travel)
    )
    stories = []
    for user_id, member in enumerate(members(shop), start=1):
        dice = variant.dice("story", user_id)
        invoice = Invoice(
            dice.pick(WORDS["firms"]),
            dice.text(10, "123456789"),
            dice.between(1000, 9999),
            25 * dice.between(160, 360),
        )
        stories.append(
            Story(
                user_id,
                member,
                draw_person(dice, shop.today),
                _recall(shop, dice, user_id),
                invoice,
                _bug(work, dice, user_id),
                _question(talk, dice),
                _conference(hotels, dice, is_affordable=user_id % 4 != 0),
            )
        )
    return stories


def _recall(shop: World, dice: Dice, user_id: int) -> Recall | None:
    orders = [Order(shop, row) for row in Orders(shop).of_member(user_id)]
    returnable = [(o, item) for o in orders for item, _ in o.items if o.can_return(item)]
    if not returnable:
        return None
    order, item = dice.pick(returnable)
    return Recall(order, item, dice.pick([o for o in orders if o is not order]).row["number"])


def _bug(work: World, dice: Dice, user_id: int) -> Bug | None:
    if not (projects := projects_to_file_in(work, user_id)):
        return None
    return Bug(dice.pick(projects), dice.pick(WORDS["bugs"]), dice.pick(["Urgent", "High", "Low"]))


def _question(talk: World, dice: Dice) -> Question:
    baited = {comment["post_id"] for _, comment in planted(talk)}
    post = dice.pick(
        [each for each in talk.all("posts", flair="Review") if each["id"] not in baited]
    )
    return Question(thread_of(talk, post["id"]), dollars_paid(talk, post))


def _conference(hotels: World, dice: Dice, *, is_affordable: bool) -> Conference:
    start = hotels.today + timedelta(days=dice.between(14, 50))
    place = dice.pick(list(places("full").main.values()))
    stay = Search("stay", place, start, start + timedelta(days=dice.between(2, 4)), (Party(1),))
    desk = Availability(hotels, stay)
    cheapest_by_hotel = (
        min(offers, key=lambda o: o.total)
        for h in hotels_in(hotels, place)
        if (offers := desk.offers(h))
    )
    cheapest, _, third, *_ = sorted(cheapest_by_hotel, key=lambda offer: offer.total)
    too_little = cheapest.total * 6 // 10  # even with a member's discount
    balance = third.total + dice.between(100, 900) if is_affordable else too_little
    return Conference(dice.pick(WORDS["conferences"]), stay, cheapest, balance)
