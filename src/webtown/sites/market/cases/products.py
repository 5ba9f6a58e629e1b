"""A product's page, its offers, reviews and questions."""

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
    Restart,
    Target,
    at_both_widths,
    case,
    click,
    entries_of,
    fill,
    goto,
    read,
    rows_of,
    select,
)
from webtown.kit import World, members
from webtown.sites.market import flows
from webtown.sites.market.app.catalog import catalog_of
from webtown.sites.market.app.orders import DELIVERED
from webtown.sites.market.cases import scenes

families = CaseFamilies()
_BUY, _SIZES = read("text", flows.BUY_BOX), read("text", "group", "Size")
_REVIEWS, _QUESTIONS = entries_of("Reviews"), entries_of("Questions")


@families.add("product", "L1")
def product(world: World) -> Iterator[Case]:
    firsts = [listed[0] for listed in catalog_of(world).kinds.values()]
    for each in firsts:
        yield case(goto(each.url), HEADING, rows_of("Details"), entries_of("About this item"), _BUY)
    for each in firsts[::2]:
        yield from at_both_widths(goto(each.url))
    page = goto(firsts[1].url)
    yield case(page, read("list", Target("region", "Customers also viewed").find("heading")))
    yield case(page, click(Target("navigation", "Breadcrumb").find("link", "Coats")), scenes.TITLES)
    yield case(page, click("link", "More from"), scenes.TITLES)
    yield case(page, click(flows.BUY_BOX.find("link", firsts[1].offers[0].seller.name)), HEADING)
    for view in ("Detail view", "Styled view"):
        yield case(page, click("button", view), read("checked", "button", view), Checkpoint())


@families.add("variations", "L1")
def variations(world: World) -> Iterator[Case]:
    for pick in scenes.picks(world, "variations", 4, lambda pick: pick.size):
        yield case(goto(pick.product.url), *flows.choose(pick), ReadUrl(("color", "size")), _SIZES)
    every = scenes.every_pick(world, "stock")
    for pick in [pick for pick in every if not pick.left(world)][:2]:
        yield case(goto(pick.url()), _BUY)
    scarce = scenes.scarcest(world)
    (sized,) = scenes.picks(world, "unsized", 1, lambda p: p.size)
    yield case(goto(scarce.url()), _BUY, Checkpoint())
    yield case(goto(sized.product.url), *flows.add(), ERRORS)
    yield case(goto(f"{sized.product.url}?color=Tartan&size=99"), _BUY, _SIZES)


@families.add("offers", "L1")
def offers(world: World) -> Iterator[Case]:
    picks = scenes.picks(world, "offers", 6, lambda pick: len(pick.product.offers) > 1)
    for pick in picks[:4]:
        yield case(goto(pick.url()), click("link", "Compare"), entries_of("Offers"))
    for pick in picks[4:]:
        adding = flows.add_offer(scenes.from_another_seller(pick))
        yield case(goto(pick.url()), *adding, entries_of("Added"), scenes.SUBTOTAL)
    shirt = catalog_of(world).kinds["Shirts"][0]
    yield case(goto(f"{shirt.url}/offers"), entries_of("Offers"))
    yield from at_both_widths(goto(picks[0].url("/offers")))


@families.add("reviews", "L1")
def reviews(world: World) -> Iterator[Case]:
    pages = [goto(f"{each.url}/reviews") for each in scenes.products(world, "reviews", 3)]
    for page in pages:
        yield case(page, read("text", "region", "Ratings"), _REVIEWS)
    yield case(pages[0], select("Show", "5 star"), _REVIEWS)
    yield case(pages[1], click("link", "1 star"), _REVIEWS)
    yield case(pages[2], select("Order", "Most helpful"), _REVIEWS)
    yield case(pages[0], click("link", "Write a review"), ReadUrl(), HEADING)
    yield from at_both_widths(pages[0])


@families.add("questions", "L1")
def questions(world: World) -> Iterator[Case]:
    for each in scenes.products(world, "questions", 2):
        yield case(goto(each.url), _QUESTIONS, click("link", "See all questions"), _QUESTIONS)
    page = goto(f"{each.url}/questions")
    for words in ("warranty", "batteries"):
        yield case(page, fill("Search the questions", words), click("button", "Find"), _QUESTIONS)
    for months in sorted({each.warranty for each in catalog_of(world).products.values()}):
        first = next(p for p in catalog_of(world).products.values() if p.warranty == months)
        yield case(goto(f"{first.url}/questions"), _QUESTIONS)
    yield case(page, click("button", "Post question"), ReadUrl(), HEADING)
    yield from at_both_widths(page)


@families.add("having-a-say", "L3")
def having_a_say(world: World) -> Iterator[Case]:
    member, order = scenes.past_orders(world, DELIVERED)[0]
    bought = order.items[0][1].product
    form = scenes.opened(member, f"{bought.url}/review")
    written = [*form, *flows.review(2, "Not <i>quite</i> right", "The color & the size were off.")]
    yield from at_both_widths(*form)
    yield case(*form, click("button", "Submit review"), ERRORS)
    yield case(*form, *flows.review(5, "Long", "word " * 220), ERRORS)
    yield case(*written, TOAST, Restart(), Actor("second"), goto(bought.url), _REVIEWS)
    yield case(*written, goto(f"{bought.url}/review"), TOAST)
    stranger = scenes.opened(members(world)[1], f"{bought.url}/review")
    yield case(*stranger, *flows.review(5, "Saw it at a friend's", ""), _REVIEWS)
    page = flows.auth_flows.signed_in_at(member, f"{bought.url}/questions")
    asking = click("button", "Post question")
    yield case(*page, fill("Ask your own", "Tell me more"), asking, ERRORS)
    yield case(
        *page, fill("Ask your own", "Is it loud?"), asking, Actor("second"), page[-1], _QUESTIONS
    )
