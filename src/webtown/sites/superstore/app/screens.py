"""How the app and the server talk.

Each screen has two routes: its own path gives the app's shell with the screen's state inside, and
the same path under `/api/screens` gives that state alone. The app changes things by posting forms.
"""

from collections.abc import Callable
from typing import TypeVar

from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response

from webtown.kit import AuthPages, Pages, Redirect, Row, Visit, adopt_guest_cart
from webtown.sites.superstore.app.goods import DATA
from webtown.sites.superstore.app.views import Json, frame, shown

T = TypeVar("T")
Loader = Callable[..., Json]
Action = Callable[..., str | None]
_API = "/api/screens"

auth = AuthPages(DATA.parent, on_sign_in=adopt_guest_cart)


def state_of(visit: Visit, screen: str, data: Json) -> Json:
    return {"screen": screen, "data": data, "notice": visit.take_flash(), **frame(visit)}


def member(visit: Visit) -> Row:
    """Anyone else is sent to sign in, and then back to the screen."""
    return auth.member(visit, "" if visit.posted else visit.address.removeprefix(_API))


def as_shown(visit: Visit, part: str, message: str) -> None:
    """Makes the form invalid if another tab has changed that part since the screen was drawn."""
    visit.form.unchanged(shown(frame(visit))[part], message)


def found(thing: T | None) -> T:
    if thing is None:
        raise HTTPException(404)
    return thing


class Screens(Pages):
    def screen(self, path: str, name: str) -> Callable[[Loader], Loader]:
        """The loader returns the data, with a `title`, for the app's component of this name."""

        def register(load: Loader) -> Loader:
            def shell(visit: Visit, **params: str) -> Response:
                state = state_of(visit, name, load(visit, **params))
                return visit.render("shell.html", state=state)

            def bare(visit: Visit, **params: str) -> Response:
                try:
                    return JSONResponse(state_of(visit, name, load(visit, **params)))
                except Redirect as redirect:
                    return JSONResponse({"go": redirect.location})

            self.get(path)(shell)
            self.get(_API + path)(bare)
            return load

        return register

    def action(self, path: str) -> Callable[[Action], Action]:
        """The action notes errors on the form, and may return the path to go on to."""

        def register(act: Action) -> Action:
            def handle(visit: Visit, **params: str) -> Response:
                try:
                    destination = act(visit, **params)
                except Redirect as redirect:
                    destination = redirect.location
                if not visit.form.valid:
                    return JSONResponse({"errors": visit.form.errors, **frame(visit)}, 422)
                return JSONResponse({"go": destination, **frame(visit)})

            self.post(f"/api{path}")(handle)
            return act

        return register
