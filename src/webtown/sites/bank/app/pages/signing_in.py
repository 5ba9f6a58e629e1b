"""Signing in, the profile, and whose accounts a page may show."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import AuthPages, Pages, Redirect, Row, Visit
from webtown.sites.bank.app.catalog import FOLDER
from webtown.sites.bank.app.ledger import accounts_of

auth = AuthPages(FOLDER)
pages = Pages(auth.pages)


def customer(visit: Visit) -> tuple[int, dict[str, Row]]:
    """The member's id, and accounts by theirs. One who has none is sent to the overview."""
    user_id: int = auth.member(visit)["id"]
    if not (accounts := accounts_of(visit.world, user_id)):
        raise Redirect("/accounts")
    return user_id, {str(account["id"]): account for account in accounts}


def own_account(visit: Visit, number: int) -> Row:
    if account := customer(visit)[1].get(str(number)):
        return account
    raise HTTPException(404)


@pages.form("/profile")
def profile(visit: Visit) -> Response:
    user, form = auth.member(visit), visit.form
    if visit.posted:
        names = auth.read_names(visit)
        phone = form.phone("phone", "Enter a ten-digit phone number.") if form.get("phone") else ""
        if form.valid:
            visit.world.update("users", user["id"], **names, phone=phone)
            return visit.redirect("/profile", "Your details are saved.")
    else:
        form.values = {key: user[key] for key in ("first_name", "last_name", "phone")}
    return visit.render("account/profile.html")
