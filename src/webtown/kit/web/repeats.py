"""A form that is sent twice acts once: the second time gets the first one's answer.

Each page numbers its forms, so a fresh page with the same values is no repeat. Only the last form
that changed something is kept: after any other, the visitor may well mean the same thing again.
"""

from starlette.requests import Request
from starlette.responses import Response

from webtown.kit.ui.forms import Form, fingerprint
from webtown.kit.web.sessions import COOKIE
from webtown.kit.web.visit import FLASH, PAGES, Visit
from webtown.kit.world.events import ROW_CHANGED
from webtown.kit.world.world import Row, World


def state_of(visit: Visit) -> object:
    """It differs after a handler that has acted. An event alone, or a message, is no act."""
    world, session = visit.world, visit.session
    (events,) = world.execute(
        "SELECT count(*) FROM _events WHERE kind != ?", ROW_CHANGED
    ).fetchone()
    kept = {key: value for key, value in session.data.items() if key not in (FLASH, PAGES)}
    return world.db.total_changes - events, repr(kept)


def first_sending(world: World, request: Request, form: Form) -> Row | None:
    """Of a form that is a repeat. Signing in replaces the cookie, and a repeat may have either."""
    key = _key_of(request, form)
    sent = world.find("_sent_forms", key=key) if key else None
    is_own = sent and request.cookies.get(COOKIE) in (sent["old_session"], sent["session"])
    return sent if is_own else None


def answer_again(visit: Visit, sent: Row) -> Response:
    if sent["flash"]:
        visit.session.data[FLASH] = sent["flash"]
    response = Response(sent["body"], sent["status"], media_type=sent["media_type"])
    response.raw_headers = [(k.encode("latin-1"), v.encode("latin-1")) for k, v in sent["headers"]]
    return response


def remember(visit: Visit, response: Response) -> None:
    """In place of the visitor's form before it."""
    world, session, cookie = visit.world, visit.session, visit.request.cookies.get(COOKIE)
    world.execute("DELETE FROM _sent_forms WHERE session = ?", cookie)
    if (key := _key_of(visit.request, visit.form)) and hasattr(response, "body"):
        world.insert(
            "_sent_forms",
            key=key,
            old_session=cookie,
            session=session.token,
            flash=session.data.get(FLASH, ""),
            status=response.status_code,
            media_type=response.media_type,
            headers=response.headers.items(),
            body=bytes(response.body),
        )


def _key_of(request: Request, form: Form) -> str | None:
    """None for a script's request: its page stays, and may mean the same one again."""
    is_numbered = "_" in form.secret("csrf")
    if not is_numbered or "text/html" not in request.headers.get("Accept", ""):
        return None
    return fingerprint([str(request.url), form.as_sent()])
