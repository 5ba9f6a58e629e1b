"""Whose mailbox a request is for, and the JSON that the app gets back."""

from datetime import date

from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response

from webtown.kit import Visit, long_day
from webtown.sites.mail.app.mailbox import Mailbox, full_name


def mailbox_if_any(visit: Visit) -> Mailbox | None:
    if visit.session.user_id is not None:
        return Mailbox(visit.world, visit.session.user_id)
    if "demo" not in visit.session.data:
        return None
    box = Mailbox(visit.world, visit.session.data["demo"], is_demo=True)
    return box if visit.world.today < closing_day(box) else None


def closing_day(demo: Mailbox) -> date:
    return date.fromisoformat(demo.user["closes_on"])


def mailbox_of(visit: Visit) -> Mailbox:
    if box := mailbox_if_any(visit):
        return box
    raise HTTPException(401)


def shown(box: Mailbox, **content: object) -> Response:
    """A view's data, with what the frame around every view needs."""
    user = box.user
    me = {
        "name": full_name(user),
        "email": user["email"],
        "demo": box.is_demo,
        "closes": long_day(closing_day(box)) if box.is_demo else None,
        "shortcuts": bool(user["shortcuts"]),
        "away": bool(user["away"]),
        "forward_to": user["forward_to"],
        "unread": len(box.world.all("_threads", owner=box.owner, folder="inbox", unread=1)),
        "drafts": len(box.all("drafts")),
        "labels": sorted(box.all("labels"), key=lambda label: label["name"].casefold()),
    }
    return JSONResponse({"me": me, **content})


def done(visit: Visit, notice: str, **content: object) -> Response:
    return JSONResponse({"notice": visit.wording.say(notice), **content})


def refused(visit: Visit) -> Response:
    return JSONResponse({"errors": visit.form.errors}, 422)
