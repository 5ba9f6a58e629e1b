"""The travel agency, assembled from its pages."""

from pathlib import Path

from webtown.kit import CABINS, Application, Variant
from webtown.sites.travel.app.brand import brand_of
from webtown.sites.travel.app.days import each_day
from webtown.sites.travel.app.hotel_file import HOTEL_FILE
from webtown.sites.travel.app.pages import (
    account,
    api,
    checkout,
    guides,
    hotel,
    pictures,
    results,
    trips,
)
from webtown.sites.travel.app.population import populate
from webtown.sites.travel.app.rules import PERKS, REQUESTS, rules_of
from webtown.sites.travel.app.words import table


def _names(variant: Variant) -> dict[str, object]:
    return {
        "brand": brand_of(variant),
        "rules": rules_of(variant),
        "auth_paths": account.auth.paths,
        "cabins": CABINS,
        "perks": PERKS,
        "special_requests": REQUESTS,
        "amenity_icons": {row["name"]: row["icon"] for row in table("amenities")},
        "topics": table("help"),
        "saved_by": account.saved_by,
    }


application = Application(
    name="travel",
    folder=Path(__file__).parent,
    pages=[
        page
        for part in (guides, results, hotel, checkout, trips, account, pictures, api)
        for page in part.pages
    ],
    populate=populate,
    template_names=_names,
    each_day=each_day,
    data_file=HOTEL_FILE,
)
