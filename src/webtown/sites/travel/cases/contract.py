"""Routes and the partners' API (T1), and the laws of selling under stress (T3)."""

from collections.abc import Iterator
from dataclasses import replace

from webtown.cases import (
    HEADING,
    Actor,
    Case,
    CaseFamilies,
    Race,
    Request,
    Restart,
    altered,
    case,
    charged_once,
    goto,
    never_oversold,
    redirect,
    reload,
    route,
)
from webtown.kit import DECLINED_CARD, GOOD_CARDS, World
from webtown.sites.travel import flows
from webtown.sites.travel.app.offers import Offer
from webtown.sites.travel.app.search import Party
from webtown.sites.travel.cases import scenes

families = CaseFamilies()


def _reservation(world: World, offer: Offer) -> Request:
    return scenes.reservation(offer, scenes.guest(world), GOOD_CARDS[0], "first")


@families.add("routes", "T1", "http")
def routes(world: World) -> Iterator[Case]:
    hotel = scenes.hotel(world)
    yield route("/", "/stays")
    yield route("/packages", "/cruises")
    yield route(hotel.url, "/hotels/no-such-hotel-sfo")
    yield route(f"{hotel.url}/reviews", f"{hotel.url}/questions")
    yield route("/destinations/DEN", "/destinations/ZZZ")
    yield route("/support/prices", "/support/visas")
    yield route("/trips", flows.seeded_trips(world)[0].booking.url)
    for path in ("/saved", "/members/wallet", "/members/verify", "/checkout"):
        yield redirect(path)


@families.add("partner-api", "T1", "api")
def partner_api(world: World) -> Iterator[Case]:
    plain = scenes.offer(world, scenes.stay(world))
    yield case(scenes.partner_rooms(plain))
    yield case(
        scenes.partner_rooms(
            scenes.offer(world, scenes.stay(world, scenes.FAMILY, later=3, nights=4))
        )
    )
    yield case(scenes.partner_rooms(plain, hotel="nowhere"))
    yield case(scenes.partner_rooms(plain, end=str(plain.search.start)))
    request = _reservation(world, plain)
    yield case(request)
    yield case(altered(request, guests="2,1"))
    for wrong in ({"card": DECLINED_CARD}, {"name": "Cher"}, {"room": "attic"}, {"guests": "6"}):
        yield case(altered(request, **wrong))


@families.add("charged-once", "T3", "api")
def no_second_charge(world: World) -> Iterator[Case]:
    offer = scenes.scarce(world)
    looking = goto(scenes.rooms_page(offer)), scenes.room_of(offer)
    yield from charged_once(_reservation(world, offer), *looking)


@families.add("never-oversold", "T3", "api")
def no_overselling(world: World) -> Iterator[Case]:
    offer = scenes.scarce(world)
    looking = scenes.partner_rooms(offer), goto(scenes.rooms_page(offer)), scenes.room_of(offer)
    yield from never_oversold(_reservation(world, offer), offer.room.supply, *looking)


@families.add("last-rooms", "T3")
def last_rooms(world: World) -> Iterator[Case]:
    offer = scenes.scarce(world)
    every_room = replace(offer.search, parties=(Party(1),) * offer.room.supply)
    ready = scenes.filled_in(world, scenes.checkout_of(replace(offer, search=every_room)))
    race = Race(("first", "second"), flows.COMPLETE, HEADING)
    yield case(*ready, Actor("second"), *ready, race)


@families.add("restarts", "T3", "cicd")
def restarts(world: World) -> Iterator[Case]:
    opening = next(trip for trip in flows.seeded_trips(world) if not trip.member).opening
    yield case(*opening, *flows.CANCEL, Restart(), reload(), scenes.STATUS, scenes.PAYMENTS)
    yield case(*opening, *flows.CANCEL, Restart(fresh_data=True), *opening, scenes.STATUS)
