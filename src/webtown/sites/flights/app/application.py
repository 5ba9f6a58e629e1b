"""The site, put together."""

from pathlib import Path

from webtown.kit import CABINS, Application, DataFile, Variant
from webtown.sites.flights.app.brand import brand_of
from webtown.sites.flights.app.days import each_day
from webtown.sites.flights.app.filters import SORTS
from webtown.sites.flights.app.members import populate
from webtown.sites.flights.app.pages import (
    account,
    api,
    checkout,
    dates,
    guides,
    home,
    results,
    status,
    trips,
)
from webtown.sites.flights.app.rules import rules_of
from webtown.sites.flights.app.search import TRIPS, numbered
from webtown.sites.flights.app.timetable_file import draw_timetable

_MODULES = (home, results, dates, checkout, trips, account, guides, status, api)


def _template_names(variant: Variant) -> dict[str, object]:
    return {
        "brand": brand_of(variant),
        "rules": rules_of(variant),
        "cabins": CABINS,
        "sorts": SORTS,
        "trip_kinds": TRIPS,
        "numbered": numbered,
    }


application = Application(
    name="flights",
    folder=Path(__file__).parent,
    pages=[page for module in _MODULES for page in module.pages],
    populate=populate,
    template_names=_template_names,
    each_day=each_day,
    data_file=DataFile("timetable.csv", draw_timetable),
)
