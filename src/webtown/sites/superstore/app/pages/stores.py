"""The store finder, and each store's screen."""

from webtown.kit import Visit, town_named
from webtown.sites.superstore.app import pricing, views
from webtown.sites.superstore.app.club import membership_of
from webtown.sites.superstore.app.rules import rules_of
from webtown.sites.superstore.app.screens import Screens, found
from webtown.sites.superstore.app.stores import stores
from webtown.sites.superstore.app.views import Json

pages = Screens()


@pages.screen("/stores", "stores")
def store_finder(visit: Visit) -> Json:
    world, near = visit.world, visit.query.get("near", "").strip()[:80]
    town = town_named(world.size, near)
    listed = [s for s in stores(world).values() if not near or (town and s.town.area == town.area)]
    listed.sort(key=lambda store: store.name)
    return {"title": "Our stores", "near": near, "stores": [views.store_card(s) for s in listed]}


@pages.screen("/stores/{key}", "store")
def one_store(visit: Visit, key: str) -> Json:
    world, store = visit.world, found(stores(visit.world).get(key))
    in_club = bool(membership_of(world, visit.session.user_id))
    fee = pricing.handling_fee(rules_of(world.variant), "pickup", in_club)
    days = views.timetable(world, store, "pickup", fee)
    return {"title": store.name, "store": views.store_card(store), "days": days}
