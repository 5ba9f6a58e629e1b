"""The shelves, prices and checkout on the catalog that a rebuilding agent has not seen."""

from collections.abc import Iterator
from urllib.parse import urlencode

from webtown.cases import (
    ERRORS,
    HEADING,
    JSON,
    Case,
    CaseFamilies,
    Request,
    Target,
    case,
    click,
    entries_of,
    fill,
    goto,
    read,
    rows_of,
    scroll,
    select,
)
from webtown.kit import World
from webtown.sites.superstore import flows
from webtown.sites.superstore.app.basket import backups
from webtown.sites.superstore.app.goods import PLENTY
from webtown.sites.superstore.app.pricing import Pick
from webtown.sites.superstore.app.shelves import SORTS
from webtown.sites.superstore.cases import scenes
from webtown.sites.superstore.cases.scenes import CART, CHARGES, COUNT, ITEMS, TITLES, carted

families = CaseFamilies()
_PRICE = read("text", "region", "Price")


@families.add("unseen-search", "L1", unseen=True)
def search(world: World) -> Iterator[Case]:
    pack = scenes.plain_packs(world)[40]
    asked = ("eggs", "chocolate", "toilet paper", "kibble", "vegan snacks", "gluten free cheese")
    for words in (*asked, pack.maker.name, pack.name):
        yield case(goto(f"/search?{urlencode({'q': words})}"), COUNT, TITLES)
    suggestions = read("list", Target("listbox").find("option"))
    yield case(goto("/help"), fill(flows.SEARCH_BOX, "ch"), suggestions)


@families.add("unseen-shelves", "L1", unseen=True)
def shelves(world: World) -> Iterator[Case]:
    pantry, aisles = goto("/shop/pantry"), read("list", Target("navigation", "Aisles").find("link"))
    yield case(goto("/"), entries_of("This week's deals"), entries_of("Fresh this morning"))
    yield case(goto("/shop/household"), aisles, COUNT, entries_of("Products"))
    for label, _ in list(SORTS.values())[1:]:
        yield case(pantry, select("Sort by", label), TITLES)
    yield case(pantry, *flows.tick("Dietary", "Vegan", "Gluten-free"), COUNT, TITLES)
    yield case(goto("/deals"), *flows.tick("Price", "$10 and up"), COUNT, TITLES)
    yield case(goto("/deals?offer=Multi-buy&stars=4.5+stars+and+up"), COUNT, TITLES)
    yield case(
        goto("/shop/snacks?diet=Vegan"), click("button", "Brand"), read("text", "group", "Brand")
    )
    yield case(goto("/shop/snacks?sort=price"), *[scroll(9000)] * 5, TITLES)
    yield case(goto("/shop/frozen?sort=name"), *[scroll(9000)] * 4, TITLES)


@families.add("unseen-products", "L1", unseen=True)
def products(world: World) -> Iterator[Case]:
    food = scenes.products(world, lambda p: p.nutrition and p.bulk == 2)[0]
    yield case(goto(food.url), HEADING, rows_of("Nutrition facts"), rows_of("Details"))
    sizes = read("list", Target("navigation", "Pack sizes").find("link"))
    yield case(goto(food.url), sizes, entries_of("In the same aisle"))
    gone = scenes.products(world, lambda p: not p.supply)[0]
    for product in (gone, scenes.products(world, lambda p: p.was)[0]):
        yield case(goto(product.url), _PRICE, read("text", "region", "Buy"))


@families.add("unseen-buying", "L2", unseen=True)
def buying(world: World) -> Iterator[Case]:
    deal = scenes.products(world, lambda p: p.multi_buy and p.taxable)[0]
    loose, few = scenes.products(world, lambda p: p.by_weight)[0], scenes.scarce(world)[0]
    mixed = carted(Pick(deal, 5), Pick(loose, 1.75))
    yield case(*mixed, goto("/cart"), CART, CHARGES)
    yield case(*carted(Pick(few, few.supply + 1)), ERRORS, scenes.CART_BUTTON)
    filler = scenes.enough(world, method="pickup").product
    others = scenes.products(world, lambda p: p.supply == PLENTY and p != filler)
    backed = next(p for p in others if len(backups(world, p)) == 6)
    opening = flows.choose_backup(backed, backed)[0]
    ready = [*carted(Pick(backed)), *scenes.at_payment(world), goto("/checkout/substitutions")]
    yield case(*ready, opening, entries_of("Backups"))
    address = scenes.address_in_town(world, "Oakland")
    delivered = scenes.ordered(world, scenes.delivery(world, address), address)
    yield case(*carted(Pick(loose, 1.75)), *delivered, ITEMS, CHARGES)
    stock = Request(f"/api/partner/products/{few.sku}", read=JSON)
    yield case(*carted(Pick(few)), *scenes.ordered(world), CHARGES, goto(few.url), _PRICE, stock)
