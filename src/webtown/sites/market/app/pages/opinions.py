"""Read and write a product's reviews and questions."""

from starlette.responses import Response

from webtown.kit import Pages, Visit, found_by, sheet_of
from webtown.sites.market.app.opinions import questions_of, reviews_of
from webtown.sites.market.app.pages.account import auth
from webtown.sites.market.app.pages.product import viewed_pick
from webtown.sites.market.app.rules import rules_of

pages = Pages()
_REVIEWS_A_PAGE = 10


@pages.get("/p/{key}/reviews")
def reviews(visit: Visit, key: str) -> Response:
    pick, stars = viewed_pick(visit, key), visit.query.get("stars", "")
    shown = [r for r in reviews_of(visit.world, pick.product) if stars in ("", str(r.stars))]
    if visit.query.get("sort") == "helpful":
        shown.sort(key=lambda review: -review.helpful)
    sheet = sheet_of(shown, visit.query.get("page"), _REVIEWS_A_PAGE)
    return visit.render("product/reviews.html", pick=pick, sheet=sheet)


@pages.form("/p/{key}/review")
def write_review(visit: Visit, key: str) -> Response:
    pick, world, form = viewed_pick(visit, key), visit.world, visit.form
    author = {"user_id": auth.member(visit)["id"], "product": key}
    if world.find("reviews", **author):
        return visit.redirect(f"{pick.product.url}/reviews", "You have already reviewed this item.")
    if visit.posted:
        longest = rules_of(world.variant).longest_review
        stars = form.number("stars", 1, 5, "Choose a rating.")
        headline = form.text("headline", "Add a headline.")
        text = form.paragraph("text", longest, f"Keep it to {longest} characters.")
        if form.valid:
            review = {"stars": stars, "headline": headline, "text": text}
            world.insert("reviews", **author, **review, written_on=world.today)
            return visit.redirect(f"{pick.product.url}/reviews", "Thanks, your review is live.")
    return visit.render("product/write.html", pick=pick)


@pages.form("/p/{key}/questions")
def questions(visit: Visit, key: str) -> Response:
    pick, world, form = viewed_pick(visit, key), visit.world, visit.form
    if visit.posted:
        user = auth.member(visit, visit.address)
        longest = rules_of(world.variant).longest_note
        question = form.paragraph("question", longest, f"Keep it to {longest} characters.")
        form.require("question", question.endswith("?"), "End your question with a question mark.")
        if form.valid:
            world.insert("questions", user_id=user["id"], product=key, question=question)
            return visit.redirect(visit.request.url.path, "Your question is posted.")
    found = found_by(visit.query.get("about", ""), questions_of(world, pick.product), " ".join)
    return visit.render("product/questions.html", pick=pick, questions=found)
