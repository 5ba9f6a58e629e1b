"""A member's own pages: profile, wallet and saved hotels."""

from pathlib import Path

from starlette.responses import JSONResponse, Response

from webtown.kit import AuthPages, Pages, Visit, read_card
from webtown.sites.travel.app.listings import listing_of
from webtown.sites.travel.app.offers import Availability
from webtown.sites.travel.app.pages.hotel import known_hotel
from webtown.sites.travel.app.search import sample_stay
from webtown.sites.travel.app.words import words

auth = AuthPages(Path(__file__).parent.parent)
pages = Pages(auth.pages)


def saved_by(visit: Visit) -> list[str]:
    """The ids of the visitor's saved hotels, latest first."""
    rows = visit.world.all("saved_hotels", user_id=visit.session.user_id)
    return [row["hotel"] for row in reversed(rows)]


@pages.form(auth.paths.account)
def profile(visit: Visit) -> Response:
    user, form = auth.member(visit), visit.form
    shown = {key: user[key] for key in ("first_name", "last_name", "phone")}
    stale = "Your profile has changed since you opened the page. Check it again."
    if visit.posted and form.unchanged(shown, stale):
        names, bad_phone = auth.read_names(visit), "Give a mobile number with 10 digits."
        phone = form.phone("phone", bad_phone) if form.get("phone") else ""
        if form.valid:
            visit.world.update("users", user["id"], phone=phone, **names)
            return visit.redirect(auth.paths.account, "Your profile is up to date.")
    else:
        form.values = dict(shown)
    return visit.render("account/profile.html", shown=shown)


@pages.form("/members/wallet")
def wallet(visit: Visit) -> Response:
    world, user = visit.world, auth.member(visit)
    if visit.posted:
        card = read_card(visit.form, world.today, words("checkout"))
        if visit.form.valid:
            world.insert("cards", user_id=user["id"], **card)
            return visit.redirect("/members/wallet", f"Card ending in {card['ending']} added.")
    return visit.render("account/wallet.html", cards=world.all("cards", user_id=user["id"]))


@pages.post("/members/wallet/{card_id}/remove")
def remove_card(visit: Visit, card_id: str) -> Response:
    auth.member(visit, "/members/wallet")
    if not visit.world.find("cards", id=card_id):
        return visit.redirect("/members/wallet", "That card is no longer in your wallet.")
    card = visit.owned("cards", card_id)
    visit.world.delete("cards", card["id"])
    return visit.redirect("/members/wallet", f"Card ending in {card['ending']} removed.")


@pages.get("/saved")
def saved(visit: Visit) -> Response:
    world = visit.world
    auth.member(visit)
    listings = [
        listing_of(Availability(world, sample_stay(world, hotel.place), member=True), hotel)
        for hotel in (known_hotel(visit, hotel_id) for hotel_id in saved_by(visit))
    ]
    return visit.render("account/saved.html", listings=listings)


@pages.post("/saved/{hotel_id}")
def save(visit: Visit, hotel_id: str) -> Response:
    world, hotel = visit.world, known_hotel(visit, hotel_id)
    key = {"user_id": auth.member(visit, hotel.url)["id"], "hotel": hotel.id}
    row, wanted = world.find("saved_hotels", **key), visit.form.checked("saved")
    if wanted and not row:
        world.insert("saved_hotels", **key)
    elif row and not wanted:
        world.delete("saved_hotels", row["id"])
    news = "is on your saved list" if wanted else "is off your saved list"
    return JSONResponse({"saved": wanted, "message": f"{hotel.name} {news}."})
