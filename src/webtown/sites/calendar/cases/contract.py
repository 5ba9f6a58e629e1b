"""Routes, files, and the laws of booking under stress."""

from collections.abc import Iterator

from webtown.cases import (
    JSON,
    Case,
    CaseFamilies,
    Parallel,
    Request,
    Restart,
    altered,
    case,
    redirect,
    route,
)
from webtown.kit import World
from webtown.sites.calendar.app.rules import rules_of
from webtown.sites.calendar.app.times import seen_in, stamp
from webtown.sites.calendar.cases.scenes import TIMES, Offer, offers, public_events, visitor

families = CaseFamilies()


def _slots(offer: Offer, day: object = None) -> Request:
    day = day or seen_in(offer.starts[0], offer.host["zone"]).date()
    return Request(f"/api/slots/{offer.host['handle']}/{offer.kind['slug']}?date={day}", read=JSON)


def _booking(world: World, offer: Offer, number: int = 0) -> Request:
    person = visitor(world, number)
    form = {
        "request_id": f"request-{number}",
        "host": offer.host["handle"],
        "type": offer.kind["slug"],
        "start": stamp(offer.starts[0]),
        "name": person.name,
        "email": person.email,
    }
    return Request("/api/bookings", form, JSON, {"reference": r"BK-[A-Z0-9]{6}"})


@families.add("routes", "T1", "http")
def routes(world: World) -> Iterator[Case]:
    offer, event = offers(world)[0], public_events(world)[0]
    community = f"/community/{world.get('calendars', event['calendar_id'])['slug']}"
    for path in (
        "/community",
        "/book",
        "/converter",
        "/help",
        "/help/zones",
        community,
        offer.path,
        f"/book/{offer.host['handle']}",
    ):
        yield route(path, f"{path}/no/where")
    yield route("/", "/nowhere")
    yield route(f"/events/{event['id']}", "/events/99999")
    for path in (
        "/calendar",
        "/events/new",
        "/events/1",
        "/invitations",
        "/scheduling",
        "/calendars/1/export",
    ):
        yield redirect(path)
    for path in (community, f"/events/{event['id']}"):
        yield case(Request(f"{path}/export", read=("status", "type", "text")))


@families.add("slots-api", "T1", "api")
def slots_api(world: World) -> Iterator[Case]:
    for offer in offers(world):
        yield case(_slots(offer), _slots(offer, "2026-01-02"), _slots(offer, "2026-01-10"))
    first = offers(world)[0]
    yield case(*(_slots(first, f"2026-03-{day:02}") for day in (5, 6, 9, 10)))
    yield case(_slots(first, "soon"), Request("/api/slots/nobody/chat?date=2026-01-15", read=JSON))


@families.add("booking-laws", "T3", "api")
def booking_laws(world: World) -> Iterator[Case]:
    for offer in offers(world)[::2]:
        request, rush = _booking(world, offer), tuple(_booking(world, offer, n) for n in range(12))
        yield case(Parallel(rush), _slots(offer))
        yield case(Parallel((request,) * 6), _slots(offer))
        yield case(request, Restart(), request, rush[1], *offer.day(), TIMES)
    offer, other = offers(world)[:2]
    request = _booking(world, offer)
    for wrong in (
        {"email": "nobody"},
        {"start": "noon"},
        {"type": "seance"},
        {"start": "2026-01-10T18:00"},
        {"start": "2026-01-01T13:00"},
        {"start": "2026-09-15T18:00"},
    ):
        yield case(altered(request, **wrong), request)
    yield case(_booking(world, other, 1), altered(request, start=stamp(other.starts[0])))
    many = offer.starts[: rules_of(world.variant).bookings_each + 1]
    yield case(
        *(altered(request, request_id=f"many-{n}", start=stamp(s)) for n, s in enumerate(many))
    )
    yield case(request, Restart(fresh_data=True), _booking(world, offer, 1))
