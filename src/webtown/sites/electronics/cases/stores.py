"""The locator, stores' pages, and the choice of a store."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    HEADING,
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    Checkpoint,
    ReadUrl,
    at_both_widths,
    case,
    click,
    entries_of,
    goto,
    read,
    rows_of,
)
from webtown.kit import World
from webtown.sites.electronics import flows
from webtown.sites.electronics.app.floor import Floor
from webtown.sites.electronics.cases import scenes

families = CaseFamilies()
_MY_STORE = read("name", "button", "My store")
_PICKER = goto("/support"), click("button", "My store")


@families.add("locator", "L1")
def locator(world: World) -> Iterator[Case]:
    stores, start = list(Floor(world).stores.values()), goto("/stores")
    nearby = entries_of("Nearby stores")
    yield from at_both_widths(start, nearby)
    yield from at_both_widths(goto(stores[5].url))
    yield case(start, entries_of("Store directory"))
    last = stores[-1].town
    for near in (stores[3].town.zip, stores[4].town.name.lower(), f"{last.name}, {last.state}"):
        yield case(start, *flows.find_stores(near), scenes.HEADINGS, nearby)
    for near in ("33101", "Atlantis"):
        yield case(start, *flows.find_stores(near), ERRORS)
    pin = f"Show {stores[1].name}"
    yield case(start, click("button", pin), read("checked", "button", pin))
    for store in stores[1:4]:
        about = read("text", "region", "About this store")
        yield case(start, click("link", store.name), HEADING, rows_of("Hours"), about)


@families.add("store-pickers", "L1")
def store_pickers(world: World) -> Iterator[Case]:
    floor = Floor(world)
    stock = [goto(scenes.scarce(floor).url), flows.CHECK_OTHER_STORES]
    town = [*floor.stores.values()][5].town
    yield from at_both_widths(*_PICKER)
    yield case(*_PICKER, *flows.find_stores("00000"), read("text", "alert"))
    yield case(*stock, entries_of("Stores"), Checkpoint())
    yield case(*stock, *flows.find_stores(town.name), entries_of("Stores"))


@families.add("my-store", "L2")
def my_store(world: World) -> Iterator[Case]:
    floor = Floor(world)
    stores = list(floor.stores.values())
    stock = [goto(scenes.scarce(floor).url), flows.CHECK_OTHER_STORES]
    yield case(*_PICKER, *flows.choose_store(stores[6]), TOAST, ReadUrl(), _MY_STORE)
    yield case(*stock, *flows.choose_store(stores[2]), scenes.AVAILABILITY)
    moved = scenes.at_store(stores[4])
    yield case(*moved, goto("/stores"), entries_of("Nearby stores"))
    yield case(*moved, goto("/search"), *flows.tick("Get it by", "Pickup today"), scenes.COUNT)
    yield case(*moved, _MY_STORE, Actor("second"), goto("/support"), _MY_STORE)
