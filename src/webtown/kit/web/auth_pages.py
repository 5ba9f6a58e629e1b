"""The pages that register, confirm by mail, sign in and out, and reset or change a password.

They work as they are. A site changes their paths and messages in `data/auth.toml`, and their look
with templates of the same names as the kit's in `templates/account/` and `templates/mail/`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlencode

from starlette.responses import Response

from webtown.base.errors import unknown
from webtown.base.files import read_toml
from webtown.kit.domains import accounts
from webtown.kit.web.pages import Page
from webtown.kit.web.sessions import ON_SIGN_IN
from webtown.kit.web.visit import Redirect, Visit
from webtown.kit.world.world import Row


@dataclass(frozen=True)
class Paths:
    account: str  # the site's own page for members
    sign_in: str
    sign_out: str
    register: str
    confirm: str
    forgot: str
    reset: str
    password: str


@dataclass(frozen=True)
class Messages:
    bad_first_name: str
    bad_last_name: str
    bad_email: str
    email_taken: str
    no_password: str
    short_password: str  # may hold {length}
    no_match: str
    wrong_password: str
    bad_code: str
    code_sent: str
    welcome: str  # may hold {name}
    confirmed: str
    signed_out: str
    password_reset: str
    password_changed: str


def _settings(path: Path) -> dict[str, dict[str, str]]:
    """The kit's defaults, with the entries of a site's file in their place."""
    defaults = read_toml(Path(__file__).parent / "auth.toml")
    own = read_toml(path) if path.exists() else {}
    for table, entries in own.items():
        if table not in defaults:
            raise unknown(f"table in {path}:", table, defaults)
        for key in entries:
            if key not in defaults[table]:
                raise unknown(f"key under [{table}] in {path}:", key, defaults[table])
    return {table: entries | own.get(table, {}) for table, entries in defaults.items()}


def _on_the_way(visit: Visit, path: str) -> str:
    """With the page to which the visitor will go back once signed in, if this one names any."""
    after = visit.query.get("next")
    return f"{path}?{urlencode({'next': after})}" if after else path


class AuthPages:
    """`folder` is the application's."""

    def __init__(
        self, folder: Path, on_sign_in: Callable[[Visit], None] = lambda visit: None
    ) -> None:
        settings = _settings(folder / "data" / "auth.toml")
        self.paths = Paths(**settings["paths"])
        self.says = Messages(**settings["messages"])
        self._on_sign_in = on_sign_in

    @property
    def pages(self) -> list[Page]:
        forms = {
            self.paths.sign_in: self._sign_in,
            self.paths.register: self._register,
            self.paths.confirm: self._confirm_email,
            self.paths.forgot: self._forgot_password,
            self.paths.reset: self._reset_password,
            self.paths.password: self._change_password,
        }
        return [
            *(Page(path, ("GET", "POST"), handler) for path, handler in forms.items()),
            Page(self.paths.sign_out, ("POST",), self._sign_out),
        ]

    def member(self, visit: Visit, come_back_to: str = "") -> Row:
        """The user who is signed in. Anyone else is sent to sign in, and then back."""
        if user := visit.user:
            return user
        after = come_back_to or (self.paths.account if visit.posted else visit.address)
        raise Redirect(f"{self.paths.sign_in}?{urlencode({'next': after})}")

    def _sign_in(self, visit: Visit) -> Response:
        form = visit.form
        if visit.posted:
            email = form.email("email", self.says.bad_email)
            form.require("password", form.secret("password"), self.says.no_password)
            user = accounts.user_with_email(visit.world, email)
            if user and accounts.has_password(user, form.secret("password")):
                if not user["confirmed"]:
                    return self._ask_to_confirm(visit, user)
                if tell := visit.request.scope.get(ON_SIGN_IN):
                    tell()
                return self._welcome(visit, user, self.says.welcome.format(name=user["first_name"]))
            form.require("form", not form.valid, self.says.no_match)
        return visit.render("account/sign_in.html", paths=self.paths)

    def _sign_out(self, visit: Visit) -> Response:
        visit.session.sign_out()
        return visit.redirect("/", self.says.signed_out)

    def _register(self, visit: Visit) -> Response:
        form, world = visit.form, visit.world
        if visit.posted:
            names = self.read_names(visit)
            email = form.email("email", self.says.bad_email)
            form.require("email", not accounts.user_with_email(world, email), self.says.email_taken)
            password = self._read_new_password(visit)
            if form.valid:
                user = accounts.create_user(world, email=email, password=password, **names)
                return self._ask_to_confirm(visit, user)
        return visit.render("account/register.html")

    def _confirm_email(self, visit: Visit) -> Response:
        world, form = visit.world, visit.form
        user = accounts.user_with_email(world, visit.session.data.get("confirming", ""))
        if not user or user["confirmed"]:
            return visit.redirect(self.paths.sign_in)
        if form.checked("resend"):
            visit.flash(self.says.code_sent)
            return self._ask_to_confirm(visit, user)
        if visit.posted:
            if accounts.redeem_code(world, user, "confirm", form.get("code")):
                world.update("users", user["id"], confirmed=True)
                return self._welcome(visit, user, self.says.confirmed)
            form.require("code", False, self.says.bad_code)
        return visit.render("account/confirm.html", email=user["email"])

    def _forgot_password(self, visit: Visit) -> Response:
        if visit.posted:
            email = visit.form.email("email", self.says.bad_email)
            if visit.form.valid:
                # The next page is the same either way, so it does not tell who has an account.
                if user := accounts.user_with_email(visit.world, email):
                    code = accounts.issue_code(visit.world, user, "reset")
                    visit.mail(email, "mail/reset.txt", member=user, code=code)
                visit.session.data["resetting"] = email
                return visit.redirect(_on_the_way(visit, self.paths.reset))
        return visit.render("account/forgot.html")

    def _reset_password(self, visit: Visit) -> Response:
        world, form, email = visit.world, visit.form, visit.session.data.get("resetting")
        if not email:
            return visit.redirect(self.paths.forgot)
        if visit.posted:
            password, user = self._read_new_password(visit), accounts.user_with_email(world, email)
            if form.valid and user and accounts.redeem_code(world, user, "reset", form.get("code")):
                accounts.set_password(world, user, password)
                visit.session.sign_out()
                signing_in = _on_the_way(visit, self.paths.sign_in)
                return visit.redirect(signing_in, self.says.password_reset)
            form.require("code", not form.valid, self.says.bad_code)
        return visit.render("account/reset.html", email=email)

    def _change_password(self, visit: Visit) -> Response:
        user, form = self.member(visit), visit.form
        if visit.posted:
            knows_it = accounts.has_password(user, form.secret("current"))
            form.require("current", knows_it, self.says.wrong_password)
            password = self._read_new_password(visit)
            if form.valid:
                accounts.set_password(visit.world, user, password)
                visit.session.replace_token()
                return visit.redirect(self.paths.password, self.says.password_changed)
        return visit.render("account/password.html")

    def read_names(self, visit: Visit) -> dict[str, str]:
        return {
            "first_name": visit.form.name("first_name", self.says.bad_first_name),
            "last_name": visit.form.name("last_name", self.says.bad_last_name),
        }

    def _read_new_password(self, visit: Visit) -> str:
        password = visit.form.secret("password")
        too_short = self.says.short_password.format(length=accounts.MIN_PASSWORD)
        visit.form.require("password", len(password) >= accounts.MIN_PASSWORD, too_short)
        return password

    def _ask_to_confirm(self, visit: Visit, user: Row) -> Response:
        code = accounts.issue_code(visit.world, user, "confirm")
        visit.mail(user["email"], "mail/confirm.txt", member=user, code=code)
        visit.session.data["confirming"] = user["email"]
        return visit.redirect(_on_the_way(visit, self.paths.confirm))

    def _welcome(self, visit: Visit, user: Row, greeting: str) -> Response:
        visit.session.sign_in(user)
        self._on_sign_in(visit)
        visit.world.emit("sign_in", email=user["email"])
        return visit.redirect(visit.query.get("next", "/"), greeting)
