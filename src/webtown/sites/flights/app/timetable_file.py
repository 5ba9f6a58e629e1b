"""Draw the data file: the small world's flights, and in the unseen one nine times as many more."""

import csv
import io
from collections.abc import Iterator
from dataclasses import replace
from datetime import time
from itertools import count, cycle

from webtown.kit import Dice, Service, Timetable, Variant
from webtown.sites.flights.app.seats import draw_tickets
from webtown.sites.flights.app.timetable import row_of

# How many more flights a route gets for each that it has. Quiet routes depend on connections.
_GROWTH = (0, 1, 6, 11, 15, 21)
_FIRST_NEW_NUMBER = 400


def draw_timetable(variant: Variant, unseen: bool) -> str:
    drawn = Timetable(variant, "small")
    services = [
        replace(service, tickets=draw_tickets(variant.dice("", "on sale", number)))
        for number, service in drawn.services.items()
    ]
    if unseen:  # the others stay, since members have trips on them
        dice = variant.dice("unseen timetable")
        services = dice.shuffled([*services, *_more_like(services, dice)])
    rows, text = [row_of(service) for service in services], io.StringIO()
    writer = csv.DictWriter(text, rows[0], lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def _more_like(services: list[Service], dice: Dice) -> Iterator[Service]:
    routes = dice.shuffled(dict.fromkeys((s.origin, s.destination) for s in services))
    growth = dict(zip(routes, cycle(_GROWTH)))
    numbers = {service.airline: count(_FIRST_NEW_NUMBER) for service in services}
    for service in services:
        for _ in range(growth[service.origin, service.destination]):
            yield replace(
                service,
                number=f"{service.airline.code}{next(numbers[service.airline])}",
                departs=time(dice.between(5, 22), 5 * dice.below(12)),
                minutes=service.minutes + dice.between(-10, 15),
                demand_percent=dice.between(80, 135),
                grams_per_km=dice.between(60, 95),
                tickets=draw_tickets(dice),
            )
