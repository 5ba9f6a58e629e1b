"""Register, confirm by mail, sign in and out, and reset a password."""

from urllib.parse import urlencode

from starlette.responses import Response

from webtown.kit import accounts
from webtown.kit.pages import Pages
from webtown.kit.visit import Redirect, Visit
from webtown.kit.world import Row
from webtown.sites.flights.app.rules import rules_of

pages = Pages()
_BAD_CODE = "That code is wrong or has expired."


def signed_in_user(visit: Visit) -> Row:
    if user := visit.user:
        return user
    raise Redirect(f"/sign-in?{urlencode({'next': '/account' if visit.posted else visit.address})}")


def read_new_password(visit: Visit, field: str = "password") -> str:
    password, shortest = visit.form.secret(field), rules_of(visit.world.variant).min_password
    visit.form.require(field, len(password) >= shortest, f"Use at least {shortest} characters.")
    return password


@pages.form("/sign-in")
def sign_in(visit: Visit) -> Response:
    form = visit.form
    if visit.posted:
        email = form.email("email", "Enter a valid email address.")
        form.text("password", "Enter your password.")
        user = accounts.user_with_email(visit.world, email)
        if user and accounts.has_password(user, form.secret("password")):
            if not user["confirmed"]:
                return _ask_to_confirm(visit, user)
            return _welcome(visit, user, f"Welcome back, {user['first_name']}.")
        form.require("form", not form.valid, "That email and password do not match.")
    return visit.render("account/sign_in.html")


@pages.post("/sign-out")
def sign_out(visit: Visit) -> Response:
    visit.session.sign_out()
    return visit.redirect("/", "You are signed out.")


@pages.form("/register")
def register(visit: Visit) -> Response:
    form, world = visit.form, visit.world
    if visit.posted:
        first_name = form.name("first_name", "Enter a first name, in letters.")
        last_name = form.name("last_name", "Enter a last name, in letters.")
        email = form.email("email", "Enter a valid email address.")
        taken = accounts.user_with_email(world, email)
        form.require("email", not taken, "An account with that email already exists.")
        password = read_new_password(visit)
        if form.valid:
            user = accounts.create_user(
                world, email=email, password=password, first_name=first_name, last_name=last_name
            )
            return _ask_to_confirm(visit, user)
    return visit.render("account/register.html")


@pages.form("/confirm")
def confirm_email(visit: Visit) -> Response:
    world, form = visit.world, visit.form
    user = accounts.user_with_email(world, visit.session.data.get("confirming", ""))
    if not user or user["confirmed"]:
        return visit.redirect("/sign-in")
    if form.checked("resend"):
        visit.flash("We sent a new code.")
        return _ask_to_confirm(visit, user)
    if visit.posted:
        if accounts.redeem_code(world, user, "confirm", form.get("code")):
            world.update("users", user["id"], confirmed=True)
            return _welcome(visit, user, "Your account is ready.")
        form.require("code", False, _BAD_CODE)
    return visit.render("account/confirm.html", email=user["email"])


@pages.form("/forgot-password")
def forgot_password(visit: Visit) -> Response:
    if visit.posted:
        email = visit.form.email("email", "Enter a valid email address.")
        if visit.form.valid:
            # The next page is the same either way, so it does not tell who has an account.
            if user := accounts.user_with_email(visit.world, email):
                code = accounts.issue_code(visit.world, user, "reset")
                visit.mail(email, "mail/reset.txt", member=user, code=code)
            visit.session.data["resetting"] = email
            return visit.redirect("/reset-password")
    return visit.render("account/forgot.html")


@pages.form("/reset-password")
def reset_password(visit: Visit) -> Response:
    world, form, email = visit.world, visit.form, visit.session.data.get("resetting")
    if not email:
        return visit.redirect("/forgot-password")
    if visit.posted:
        password, user = read_new_password(visit), accounts.user_with_email(world, email)
        if form.valid and user and accounts.redeem_code(world, user, "reset", form.get("code")):
            accounts.set_password(world, user, password)
            visit.session.sign_out()
            return visit.redirect("/sign-in", "Your password is changed. Sign in with it.")
        form.require("code", not form.valid, _BAD_CODE)
    return visit.render("account/reset.html", email=email)


def _ask_to_confirm(visit: Visit, user: Row) -> Response:
    code = accounts.issue_code(visit.world, user, "confirm")
    visit.mail(user["email"], "mail/confirm.txt", member=user, code=code)
    visit.session.data["confirming"] = user["email"]
    return visit.redirect("/confirm")


def _welcome(visit: Visit, user: Row, greeting: str) -> Response:
    visit.session.sign_in(user)
    visit.world.emit("sign_in", email=user["email"])
    return visit.redirect(visit.query.get("next", "/"), greeting)
