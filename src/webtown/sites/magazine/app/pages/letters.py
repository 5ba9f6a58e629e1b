"""Newsletters. An address that is not the member's own is proved by a mailed code."""

from datetime import datetime, timedelta

from starlette.responses import Response

from webtown.kit import Pages, Visit
from webtown.sites.magazine.app.pages.account import auth
from webtown.sites.magazine.app.rules import CODE_MINUTES, CODE_TRIES, LETTERS
from webtown.sites.magazine.app.stories import switch

pages = Pages()


def _save(visit: Visit, email: str, chosen: list[str]) -> Response:
    for letter in LETTERS:
        switch(visit.world, "mailings", letter in chosen, email=email, letter=letter)
    return visit.redirect("/newsletters", f"{email} gets {', '.join(chosen) or 'no letters'}.")


@pages.form("/newsletters")
def newsletters(visit: Visit) -> Response:
    form, own = visit.form, visit.user["email"] if visit.user else ""
    if not visit.posted:
        form.values = {"email": own}
        had = [row["letter"] for row in visit.world.all("mailings", email=own)]
        return visit.render("letters.html", chosen=had)
    email = form.email("email", auth.says.bad_email)
    chosen = [letter for letter in LETTERS if letter in form.every("letter")]
    form.require("letter", chosen or (own and email == own), "Choose at least one letter.")
    if not form.valid:
        return visit.render("letters.html", chosen=chosen)
    if email == own:
        return _save(visit, email, chosen)
    code = str(visit.world.dice("letter code").between(100_000, 999_999))
    ends = (visit.world.now + timedelta(minutes=CODE_MINUTES)).isoformat()
    asked = {"email": email, "chosen": chosen, "code": code, "ends": ends, "misses": 0}
    visit.session.data["letters"] = asked
    visit.mail(email, "mail/letters.txt", code=code, chosen=chosen)
    return visit.redirect("/newsletters/confirm")


@pages.form("/newsletters/confirm")
def confirm(visit: Visit) -> Response:
    if not (asked := visit.session.data.get("letters")):
        return visit.redirect("/newsletters")
    moved_on = "You have asked for another address since. Type the code that we sent there."
    if visit.posted and visit.form.unchanged(asked["email"], moved_on):
        is_fresh = visit.world.now < datetime.fromisoformat(asked["ends"])
        if visit.form.get("code") == asked["code"] and is_fresh and asked["misses"] < CODE_TRIES:
            del visit.session.data["letters"]
            return _save(visit, asked["email"], asked["chosen"])
        asked["misses"] += 1
        visit.form.require("code", False, auth.says.bad_code)
    return visit.render("letters_confirm.html", email=asked["email"])
