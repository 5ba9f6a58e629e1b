"""The frame in which a card is typed. The page around it gets a token, and never the number."""

from starlette.responses import JSONResponse, Response

from webtown.kit import Pages, Visit, read_card

pages = Pages()
_SAYS = {
    "holder": "Please enter the name on the card.",
    "card": "That card number isn't valid.",
    "expiry": "Please enter an expiration date that hasn't passed, as MM/YY.",
    "code": "The security code has 3 or 4 digits.",
    "declined": "This card was declined. Please try another.",
}


@pages.form("/secure/card")
def card_frame(visit: Visit) -> Response:
    if not visit.posted:
        return visit.render("checkout/card_frame.html", says=_SAYS)
    card = read_card(visit.form, visit.world.today, _SAYS)
    if not visit.form.valid:
        return JSONResponse({"errors": visit.form.errors}, 422)
    token = f"tok_{visit.world.dice('card token').text(20)}"
    visit.session.data["card"] = {token: card}
    return JSONResponse({"token": token})


def redeem_card(visit: Visit) -> dict[str, str]:
    """The card behind the form's token, which works once and in its own session alone."""
    card: dict[str, str] = visit.session.data.pop("card", {}).get(visit.form.get("token"), {})
    visit.form.require("token", card, "Please enter your card details again.")
    return card
