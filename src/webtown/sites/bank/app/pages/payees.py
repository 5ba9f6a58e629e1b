"""The people and companies that a member pays."""

import re

from starlette.responses import Response

from webtown.kit import Pages, Visit
from webtown.sites.bank.app import schedule
from webtown.sites.bank.app.pages.signing_in import customer

pages = Pages()


@pages.form("/payees")
def payees(visit: Visit) -> Response:
    world, form = visit.world, visit.form
    user_id, _ = customer(visit)
    known = sorted(world.all("payees", user_id=user_id), key=lambda p: p["name"].casefold())
    if visit.posted:
        form.text("name", "Enter the name of the person or company.")
        name = form.paragraph("name", 50, "Keep the name to 50 characters.")
        is_new = all(payee["name"].casefold() != name.casefold() for payee in known)
        form.require("name", is_new, "You already have a payee with that name.")
        number = re.sub(r"[ -]", "", form.get("number"))
        is_number = re.fullmatch(r"[0-9]{6,17}", number)
        form.require("number", is_number, "An account number has 6 to 17 digits.")
        if form.valid:
            world.insert("payees", user_id=user_id, name=name, number=number)
            return visit.redirect("/payees", f"{name} is now one of your payees.")
    return visit.render("member/payees.html", payees=known)


@pages.post("/payees/{number:int}/remove")
def remove_payee(visit: Visit, number: int) -> Response:
    user_id, _ = customer(visit)
    if not visit.world.find("payees", id=number):
        return visit.redirect("/payees", "That payee has been removed.")
    payee = visit.owned("payees", number)
    if any(each["payee"] == payee["name"] for each in schedule.still_to_come(visit.world, user_id)):
        return visit.redirect("/payees", f"Cancel what is scheduled for {payee['name']} first.")
    visit.world.delete("payees", number)
    return visit.redirect("/payees", f"{payee['name']} was removed.")
