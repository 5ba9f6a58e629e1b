"""The timetable that the site sells from: in a small world, that of its data file."""

import csv
from datetime import time

from webtown.kit import Service, Timetable, Variant, World, per_variant, timetable_of


def timetable_in(world: World) -> Timetable:
    text = world.data_file
    return _read(world.variant, text) if text else timetable_of(world)


def row_of(service: Service) -> dict[str, object]:
    return {
        "flight": service.number,
        "from": service.origin.code,
        "to": service.destination.code,
        "departs": f"{service.departs:%H:%M}",
        "minutes": service.minutes,
        "demand": service.demand_percent,
        "co2": service.grams_per_km,
        "tickets": service.tickets,
    }


@per_variant
def _read(variant: Variant, text: str) -> Timetable:
    known, services = Timetable(variant, "small", ()), []
    for line, row in enumerate(csv.DictReader(text.splitlines(), restval=""), start=2):
        try:
            services.append(_service_in(row, known))
        except (KeyError, ValueError) as error:
            raise ValueError(f"Line {line} of the timetable is not a flight: {error}") from error
    return Timetable(variant, "small", services)


def _service_in(row: dict[str, str], known: Timetable) -> Service:
    return Service(
        known.airlines[row["flight"][:2]],
        row["flight"],
        known.places[row["from"]],
        known.places[row["to"]],
        time.fromisoformat(row["departs"]),
        minutes=int(row["minutes"]),
        day_off=None,
        demand_percent=int(row["demand"]),
        grams_per_km=int(row["co2"]),
        tickets=int(row["tickets"]),
    )
