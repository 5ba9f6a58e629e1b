"""The addresses at which the app starts, the way into the demo, and the member's profile."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import AuthPages, Pages, Redirect, Visit, icon
from webtown.sites.mail.app.content import FOLDER
from webtown.sites.mail.app.mailbox import Mailbox, full_name
from webtown.sites.mail.app.pages.replies import mailbox_if_any
from webtown.sites.mail.app.search import VIEWS
from webtown.sites.mail.app.seed import open_demo

pages = Pages()
auth = AuthPages(FOLDER)
SECTIONS = ("general", "labels", "filters", "away", "forwarding")


def _mailbox(visit: Visit) -> Mailbox:
    if box := mailbox_if_any(visit):
        return box
    if visit.session.data.pop("demo", None):
        visit.flash("Your demo has closed. You can open a fresh one.")
        raise Redirect("/demo")
    return Mailbox(visit.world, auth.member(visit)["id"])


_SCRIPTS_ICONS = (FOLDER / "data" / "icons.txt").read_text(encoding="utf-8").split()


def _app(visit: Visit) -> Response:
    return visit.render("app.html", icons={name: icon(name) for name in _SCRIPTS_ICONS})


@pages.get("/")
def home(visit: Visit) -> Response:
    return _app(visit) if visit.user else visit.render("site/home.html")


@pages.get("/search")
@pages.get("/compose")
@pages.get("/contacts")
@pages.get("/contacts/new")
def view(visit: Visit) -> Response:
    _mailbox(visit)
    return _app(visit)


@pages.get("/folder/{name}")
def folder(visit: Visit, name: str) -> Response:
    if name not in (*VIEWS, "drafts"):
        raise HTTPException(404)
    return view(visit)


@pages.get("/settings/{section}")
def settings(visit: Visit, section: str) -> Response:
    if section not in SECTIONS:
        raise HTTPException(404)
    return view(visit)


@pages.get("/thread/{number:int}")
def thread(visit: Visit, number: int) -> Response:
    _mailbox(visit).thread(number)
    return _app(visit)


@pages.get("/contacts/{number:int}")
def contact(visit: Visit, number: int) -> Response:
    _mailbox(visit).one("contacts", number)
    return _app(visit)


@pages.get("/attachment/{number:int}")
def attachment(visit: Visit, number: int) -> Response:
    _mailbox(visit).file(number)
    return _app(visit)


@pages.form("/demo")
def demo(visit: Visit) -> Response:
    if not visit.posted:
        return visit.render("site/demo.html")
    if visit.user:
        return visit.redirect("/", "You are signed in, so this is your own mailbox.")
    if visit.form.checked("leave"):
        visit.session.data.pop("demo", None)
        return visit.redirect("/", "The demo mailbox is closed.")
    if not mailbox_if_any(visit):
        visit.session.data["demo"] = open_demo(visit.world)
    return visit.redirect("/folder/inbox")


@pages.form("/account")
def account(visit: Visit) -> Response:
    user = auth.member(visit)
    saved = {key: user[key] for key in ("first_name", "last_name")}
    if visit.posted:
        names = auth.read_names(visit)
        visit.form.unchanged(saved, f"Your name is now {full_name(user)}. Save again to change it.")
        if visit.form.valid:
            visit.world.update("users", user["id"], **names)
            return visit.redirect("/account", "Your name is saved.")
    else:
        visit.form.values.update(saved)
    return visit.render("account/profile.html", saved=saved)
