"""The home page, departments, search, filters, deals, sellers and help."""

from collections.abc import Iterator

from webtown.cases import (
    HEADING,
    MAIN,
    PHONE,
    Case,
    CaseFamilies,
    Checkpoint,
    Do,
    Read,
    ReadUrl,
    Target,
    at_both_widths,
    case,
    click,
    entries_of,
    fill,
    goto,
    hover,
    press,
    read,
    reload,
    rows_of,
    select,
)
from webtown.kit import World, slug
from webtown.sites.market import flows
from webtown.sites.market.app.catalog import catalog_of
from webtown.sites.market.app.pages.guides import HELP_TOPICS
from webtown.sites.market.app.search import SORTS
from webtown.sites.market.cases import scenes
from webtown.sites.market.cases.scenes import TITLES, results

families = CaseFamilies()
_SUGGESTIONS = read("list", Target("listbox", "Suggestions").find("option"))
_COOKIES = read("visible", "region", "Cookie choices")


def _shelf(name: str) -> Read:
    return read("list", Target("region", name).find("heading"))


@families.add("home", "L1")
def home(world: World) -> Iterator[Case]:
    start, menu = goto("/"), click("button", "All")
    yield from at_both_widths(start)
    yield from at_both_widths(start, menu)
    for name in ("Deals of the day", "Best sellers"):
        yield case(start, _shelf(name))
    yield case(start, read("list", Target("navigation", "Departments").find("link")))
    yield case(start, menu, click("link", "Teapots"), TITLES)
    yield case(start, click("link", "Shop the clearance"), ReadUrl(), HEADING)
    for answer in ("Allow optional", "Decline"):
        yield case(start, _COOKIES, click("button", answer), _COOKIES, reload(), _COOKIES)
    visits = [goto(product.url) for product in scenes.products(world, "recent", 3)]
    yield case(*visits, start, _shelf("Recently viewed"))
    yield case(*visits, visits[0], start, _shelf("Recently viewed"))
    yield from at_both_widths(goto("/no-such-page"), HEADING)
    yield from at_both_widths(goto("/cart"))


@families.add("departments", "L1")
def departments(world: World) -> Iterator[Case]:
    pages = [goto(f"/d/{slug(name)}") for name in catalog_of(world).departments]
    for page in pages:
        yield case(page, HEADING, _shelf("Best sellers in"), _shelf("Top rated"))
    yield from at_both_widths(pages[0])
    yield case(pages[0], click(Target("navigation", "Categories").find("link", "Coats")), TITLES)
    yield case(pages[0], click(Target("region", "Top rated").find("link", "See all")), TITLES)


@families.add("search", "L1")
def search(world: World) -> Iterator[Case]:
    start = goto("/")
    one, two, three = scenes.products(world, "search", 3)
    for words in [
        "sneakers",
        "TEAPOT",
        "backpacks",
        "bear teddy",
        "clothing",
        "a pair of tennis shoes",
        "grey",
        "tshirt",
        one.title,
        two.brand,
        f"{three.colors[0].name} {three.kind.noun}",
        f"{one.material} {one.kind.noun}",
    ]:
        yield case(start, *flows.search(words), HEADING, TITLES)
    for words in ("submarine", "<b>teapot</b> sneakers"):
        yield case(start, *flows.search(words), HEADING, read("list", MAIN.find("heading")))
    yield case(start, select("Department", "Shoes"), click("button", "Go"), HEADING, TITLES)
    yield case(start, select("Department", "Shoes"), *flows.search("teapot"), HEADING)
    yield case(start, *flows.search("coat"), ReadUrl(("q",)), read("value", flows.SEARCH_BOX))
    for sort in ("Best sellers", "Price: low to high"):
        yield case(results(q="clothes"), select("Sort by", sort), TITLES)
    card = flows.RESULTS.find("article", two.title)
    yield case(results(q=two.title), read("text", card))
    last = three.colors[-1].name
    yield case(results(q=f"{three.title} {last}"), flows.open_result(three), ReadUrl(("color",)))
    yield from at_both_widths(results(q="shirt"))
    yield from at_both_widths(results(q="submarine"))


@families.add("suggestions", "L1")
def suggestions(world: World) -> Iterator[Case]:
    def typing(text: str) -> list[Do]:
        return [goto("/"), fill(flows.SEARCH_BOX, text)]

    for text in ("te", "sne", scenes.products(world, "suggest", 1)[0].brand[:4]):
        yield case(*typing(text), _SUGGESTIONS)
    yield case(*typing("back"), click("option", "backpacks"), HEADING)
    yield case(*typing("te"), press("ArrowDown"), press("ArrowDown"), press("Enter"), HEADING)
    yield case(*typing("te"), _SUGGESTIONS, press("Escape"), read("visible", "listbox"))
    yield from at_both_widths(*typing("te"))


@families.add("filters", "L1")
def filters(world: World) -> Iterator[Case]:
    every = goto("/s")
    one, two = scenes.products(world, "filters", 2)
    chosen = {
        "Category": ["Teapots", "Coats"],
        "Customer rating": ["4.5", "4"],
        "Brand": [one.brand],
        "Color": list(dict.fromkeys([one.colors[0].family, two.colors[-1].family])),
        "Size": ["M", "10"],
        "Material": [two.material],
        "Offers": ["On sale"],
    }
    narrowing = [flows.narrow(facet, value) for facet in chosen for value in chosen[facet]]
    for step in narrowing:
        yield case(every, step, HEADING, TITLES)
    for facet in ("Category", "Customer rating", "Brand", "Color"):
        yield case(
            results(department="Clothing"), read("list", Target("region", facet).find("link"))
        )
    teapots, coats = narrowing[:2]
    color = flows.narrow("Color", one.colors[0].family)
    yield case(every, teapots, coats, TITLES)
    yield case(every, teapots, teapots, HEADING)
    yield case(every, flows.narrow("Category", one.kind.name), color, TITLES)
    yield case(every, color, read("list", Target("region", "Category").find("link")))
    yield case(every, teapots, click("link", "Clear all filters"), HEADING)
    for low, high in [("30", "60"), ("", "25.50"), ("100", ""), ("cheap", "")]:
        bounds = [fill("Minimum price", low), fill("Maximum price", high), click("button", "Set")]
        yield case(every, *bounds, HEADING, TITLES)
    yield case(every, teapots, HEADING, Checkpoint())
    yield case(every, click("button", "Filters"), HEADING, Checkpoint(), viewport=PHONE)
    yield case(every, click("button", "Filters"), coats, TITLES, viewport=PHONE)


@families.add("sorting", "L1")
def sorting(world: World) -> Iterator[Case]:
    for name, _ in list(SORTS.values())[1:]:
        yield case(goto("/s"), select("Sort by", name), TITLES)
        yield case(results(category="Sneakers"), select("Sort by", name), TITLES)
    yield case(goto("/s"), click("link", "Next"), HEADING, TITLES)
    yield case(results(sort="price-up"), click("link", "Next"), ReadUrl(("sort", "page")), TITLES)
    yield case(results(page="2"), click("link", "Previous"), HEADING)
    yield case(results(page="2"), flows.narrow("Size", "M"), HEADING, TITLES)
    yield case(results(page="2"), read("list", Target("navigation", "Pages").find("link")))


@families.add("deals-and-sellers", "L1")
def deals_and_sellers(world: World) -> Iterator[Case]:
    yield case(goto("/deals"), read("list", Target("region", "Deals").find("article")))
    yield case(goto("/coupons"), entries_of("Coupons"))
    sellers = [goto(f"/seller/{name}") for name in catalog_of(world).sellers]
    for page in sellers:
        yield case(page, entries_of("About this seller"), _shelf("Featured from this seller"))
    for page in (goto("/deals"), goto("/coupons"), sellers[1]):
        yield from at_both_widths(page)


@families.add("help", "L1")
def help_pages(world: World) -> Iterator[Case]:
    for name in HELP_TOPICS.values():
        topic = Target("navigation", "Topics").find("link", name)
        yield case(goto("/help"), click(topic), read("text", "article"))
    tile = hover(Target("navigation", "Topics").find("link"))
    yield case(goto("/help"), tile, HEADING, Checkpoint())
    yield case(goto("/help/shipping"), rows_of("Speeds"))
    for path in ("/help", "/help/shipping", "/help/tax"):
        yield from at_both_widths(goto(path))
