"""The catalog that a copy has not seen: finding, pricing and buying what is in it."""

from collections.abc import Iterator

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
    select,
)
from webtown.kit import World, members, slug
from webtown.sites.market import flows
from webtown.sites.market.app.catalog import catalog_of
from webtown.sites.market.app.rules import rules_of
from webtown.sites.market.app.search import SORTS
from webtown.sites.market.cases import scenes
from webtown.sites.market.cases.scenes import RECEIPT, TITLES, added, opened, results

families = CaseFamilies()
_BUY = read("text", flows.BUY_BOX)


@families.add("unseen-finding", "L1", unseen=True)
def finding(world: World) -> Iterator[Case]:
    one, two = scenes.products(world, "finding", 2)
    for words in (one.title, two.brand, f"{one.colors[-1].name} {one.kind.name}", "rucksack"):
        yield case(results(q=words), HEADING, TITLES)
    typing = goto("/"), fill(flows.SEARCH_BOX, two.brand[:3])
    yield case(*typing, read("set", Target("listbox", "Suggestions").find("option")))
    kind = results(category=one.kind.name)
    for facet, value in [
        ("Material", one.material),
        ("Color", one.colors[0].family),
        ("Customer rating", "4"),
        ("Offers", "On sale"),
    ]:
        brands = read("list", Target("region", "Brand").find("link"))
        yield case(kind, flows.narrow(facet, value), HEADING, TITLES, brands)
    yield case(results(min="40", max="55.49"), HEADING, TITLES)
    for name, _ in list(SORTS.values())[1:]:
        yield case(results(department="Clothing"), select("Sort by", name), TITLES)
    for page in ("7", "99"):
        yield case(results(sort="price-down", page=page), HEADING, TITLES)
    yield case(
        goto("/deals"),
        click("link", "Next"),
        read("list", Target("region", "Deals").find("heading")),
    )
    seller = goto(f"/seller/{[*catalog_of(world).sellers][-1]}")
    yield case(
        seller,
        entries_of("About this seller"),
        read("list", Target("region", "Featured from").find("heading")),
    )
    department = goto(f"/d/{slug(two.kind.department)}")
    yield case(department, read("list", Target("region", "Top rated").find("heading")))


@families.add("unseen-products", "L1", unseen=True)
def products(world: World) -> Iterator[Case]:
    for pick in scenes.picks(world, "products", 2):
        yield case(goto(pick.url()), HEADING, rows_of("Details"), _BUY)
        yield case(goto(pick.url("/offers")), entries_of("Offers"))
    page = pick.product.url
    yield case(goto(f"{page}/reviews"), read("text", "region", "Ratings"), entries_of("Reviews"))
    yield case(goto(f"{page}/questions"), entries_of("Questions"))
    yield case(Request(f"/api/offers/{pick.product.id}", read=JSON))


@families.add("unseen-buying", "L2", unseen=True)
def buying(world: World) -> Iterator[Case]:
    member, other = members(world)
    one, two, three = scenes.picks(world, "buying", 3, lambda pick: len(pick.product.offers) > 1)
    theirs = [goto(two.url()), *flows.add_offer(scenes.from_another_seller(two))]
    yield case(*added(one, 3), *theirs, goto("/cart"), scenes.CART, scenes.SUBTOTAL)
    coupon = flows.apply_coupon(next(iter(rules_of(world.variant).coupons)))
    placing = flows.PLACE_ORDER, scenes.NUMBER, scenes.DELIVERY, RECEIPT
    yield case(*scenes.at_checkout(member, added(three, 4), theirs), *coupon, *placing)
    scarce = scenes.scarcest(world)
    yield case(*added(scarce, scarce.left(world) + 1), ERRORS)
    yield case(scenes.api_order(world, scarce), goto(scarce.url()), _BUY)
    past = *opened(other, "/orders"), read("list", "article")
    yield case(*past, goto("/lists"), entries_of("Wishes"), goto("/cart"), scenes.SAVED)
