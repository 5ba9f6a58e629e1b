"""A product's page, its pictures, offers, reviews and questions."""

from collections.abc import Mapping
from dataclasses import replace

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit.drawings import drawing, paint
from webtown.kit.listing import found_by, sheet_of, slug
from webtown.kit.pages import Pages
from webtown.kit.visit import Visit
from webtown.sites.market.app.catalog import DATA, catalog_of
from webtown.sites.market.app.opinions import questions_of, reviews_of
from webtown.sites.market.app.pages.account import entrance
from webtown.sites.market.app.picks import Pick, nearest_pick
from webtown.sites.market.app.rules import rules_of
from webtown.sites.market.app.search import in_order

pages = Pages()
_RECENT, _RELATED, _REVIEWS_A_PAGE = 6, 6, 10
_VIEWS = ("front", "detail", "styled")


def read_pick(visit: Visit, key: str, options: Mapping[str, str]) -> Pick:
    if not (product := catalog_of(visit.world).products.get(key)):
        raise HTTPException(404)
    return nearest_pick(product, options)


def show_product(visit: Visit, pick: Pick) -> Response:
    world, product, session = visit.world, pick.product, visit.session.data
    recent = dict.fromkeys([product.id, *session.get("recent", [])])
    session["recent"] = list(recent)[:_RECENT]
    alike = in_order(catalog_of(world).kinds[product.kind.name])
    return visit.render(
        "product/page.html",
        pick=pick,
        views=_VIEWS,
        left_in={size: replace(pick, size=size).left(world) for size in product.kind.sizes},
        related=[each for each in alike if each is not product][:_RELATED],
        reviews=reviews_of(world, product)[:5],
        questions=questions_of(world, product)[:2],
        lists=world.all("lists", user_id=visit.session.user_id),
    )


@pages.get("/p/{key}")
def product_page(visit: Visit, key: str) -> Response:
    return show_product(visit, _viewed(visit, key))


@pages.get("/p/{key}/offers")
def offers(visit: Visit, key: str) -> Response:
    pick = _viewed(visit, key)
    every = sorted(pick.product.offers, key=lambda offer: (offer.price, offer.seller.name))
    return visit.render(
        "product/offers.html", pick=pick, picks=[replace(pick, offer=offer) for offer in every]
    )


@pages.get("/p/{key}/reviews")
def reviews(visit: Visit, key: str) -> Response:
    pick, stars = _viewed(visit, key), visit.query.get("stars", "")
    shown = [r for r in reviews_of(visit.world, pick.product) if stars in ("", str(r.stars))]
    if visit.query.get("sort") == "helpful":
        shown.sort(key=lambda review: -review.helpful)
    sheet = sheet_of(shown, visit.query.get("page"), _REVIEWS_A_PAGE)
    return visit.render("product/reviews.html", pick=pick, sheet=sheet)


@pages.form("/p/{key}/review")
def write_review(visit: Visit, key: str) -> Response:
    pick, world, form = _viewed(visit, key), visit.world, visit.form
    author = {"user_id": entrance.member(visit)["id"], "product": key}
    if world.find("reviews", **author):
        return visit.redirect(f"{pick.product.url}/reviews", "You have already reviewed this item.")
    if visit.posted:
        longest = rules_of(world.variant).longest_review
        stars = form.number("stars", 1, 5, "Choose a rating.")
        headline = form.text("headline", "Add a headline.")
        text = form.paragraph("text", longest, f"Keep it to {longest} characters.")
        if form.valid:
            world.insert("reviews", **author, stars=stars, headline=headline, text=text)
            return visit.redirect(f"{pick.product.url}/reviews", "Thanks, your review is live.")
    return visit.render("product/write.html", pick=pick)


@pages.form("/p/{key}/questions")
def questions(visit: Visit, key: str) -> Response:
    pick, world, form = _viewed(visit, key), visit.world, visit.form
    if visit.posted:
        user = entrance.member(visit, visit.address)
        longest = rules_of(world.variant).longest_note
        question = form.paragraph("question", longest, f"Keep it to {longest} characters.")
        form.require("question", question.endswith("?"), "End your question with a question mark.")
        if form.valid:
            world.insert("questions", user_id=user["id"], product=key, question=question)
            return visit.redirect(visit.request.url.path, "Your question is posted.")
    found = found_by(visit.query.get("about", ""), questions_of(world, pick.product), " ".join)
    return visit.render("product/questions.html", pick=pick, questions=found)


@pages.get("/img/{key}/{color}/{view}.svg")
def picture(visit: Visit, key: str, color: str, view: str) -> Response:
    product = read_pick(visit, key, {}).product
    shades = {slug(each.name): each.hex for each in product.colors}
    if color not in shades or view not in _VIEWS:
        raise HTTPException(404)
    return visit.picture(
        "product/picture.svg",
        product=product,
        view=view,
        look=int(key.rpartition("-")[2]),
        drawing=drawing(DATA / "drawings" / f"{product.kind.drawing}.webp"),
        paint=paint(shades[color]),
    )


def _viewed(visit: Visit, key: str) -> Pick:
    pick = read_pick(visit, key, visit.query)
    visit.world.emit("viewed", product=key)
    return pick
