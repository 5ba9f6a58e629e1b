"""A product's page, its picture and its reviews."""

from starlette.responses import Response

from webtown.kit import Pages, Visit, parse_int, sheet_of
from webtown.sites.electronics.app.events import log_shown, log_stock
from webtown.sites.electronics.app.floor import floor_of
from webtown.sites.electronics.app.pages.account import auth
from webtown.sites.electronics.app.pictures import VIEWS, look_of
from webtown.sites.electronics.app.reviews import signature

pages = Pages()
_REVIEWS_A_PAGE = 8
LONGEST_REVIEW = 1000


@pages.get("/product/{sku}")
def product_page(visit: Visit, sku: str) -> Response:
    world, floor = visit.world, floor_of(visit)
    product = floor.product(sku)
    series = floor.series_of(product)
    others = [each for each in floor.products_in(product.category) if each not in series]
    similar = sorted(others, key=lambda each: abs(each.price - product.price))[:5]
    log_shown(world, [*series, *similar])
    log_stock(world, [product], [floor.my_store])
    return visit.render(
        "shop/product.html",
        product=product,
        views=VIEWS,
        models=[each for each in series if each.finish == product.finish],
        colors=[each for each in series if each.specs == product.specs],
        similar=similar,
        reviews=floor.reviews(product)[:_REVIEWS_A_PAGE],
        is_saved=world.find("saved_items", user_id=visit.session.user_id, product=sku),
    )


@pages.get("/pictures/{sku}.svg")
def picture(visit: Visit, sku: str) -> Response:
    product = floor_of(visit).product(sku)
    look = look_of(visit.world.variant, product)
    view = visit.query.get("view")
    return visit.picture("pictures/product.svg", product=product, look=look, view=view)


@pages.get("/product/{sku}/reviews")
def reviews(visit: Visit, sku: str) -> Response:
    product, stars = floor_of(visit).product(sku), parse_int(visit.query.get("stars"))
    found = [each for each in floor_of(visit).reviews(product) if stars in (None, each.stars)]
    log_shown(visit.world, [product])
    sheet = sheet_of(found, visit.query.get("page"), _REVIEWS_A_PAGE)
    return visit.render("shop/reviews.html", product=product, sheet=sheet, stars=stars)


@pages.form("/product/{sku}/reviews/new")
def write_review(visit: Visit, sku: str) -> Response:
    world, form, product = visit.world, visit.form, floor_of(visit).product(sku)
    user, listed_at = auth.member(visit), f"{product.url}/reviews"
    if world.find("reviews", user_id=user["id"], product=sku):
        return visit.redirect(listed_at, "You've already reviewed this product.")
    if visit.posted:
        stars = form.number("stars", 1, 5, "Please choose a rating.")
        title = form.text("title", "Please give your review a headline.")
        too_long = f"Please keep your review to {LONGEST_REVIEW} characters."
        text = form.paragraph("text", LONGEST_REVIEW, too_long)
        form.require("text", text, "Please tell us what you think.")
        if form.valid:
            author = signature(user["first_name"], user["last_name"])
            review = {"author": author, "stars": stars, "title": title, "text": text}
            world.insert(
                "reviews", user_id=user["id"], product=sku, written_on=world.today, **review
            )
            return visit.redirect(listed_at, "Thanks! Your review is posted.")
    return visit.render("shop/write_review.html", product=product)
