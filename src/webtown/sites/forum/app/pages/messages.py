"""Private messages, one conversation for each two people."""

from starlette.responses import Response

from webtown.kit import Pages, Row, Visit
from webtown.sites.forum.app import people
from webtown.sites.forum.app.pages.account import auth
from webtown.sites.forum.app.pages.finding import person_at
from webtown.sites.forum.app.pages.posts import read_text

pages = Pages()
_NOT_ONESELF = "You cannot write to yourself."


def _conversations(visit: Visit, user_id: int) -> dict[int, list[Row]]:
    """By the other person, the one with the latest message first."""
    found: dict[int, list[Row]] = {}
    sql = "SELECT * FROM messages WHERE ? IN (sender, recipient) ORDER BY id DESC"
    for message in visit.world.rows(sql, user_id):
        other = message["recipient" if message["sender"] == user_id else "sender"]
        found.setdefault(other, []).insert(0, message)
    return found


@pages.form("/messages")
def conversations(visit: Visit) -> Response:
    user, form = auth.member(visit), visit.form
    if visit.posted:
        person = people.named(visit.world, form.get("handle"))
        form.require("handle", person, "Nobody has that username.")
        if person and (sent := _send(visit, user, person)):
            return sent
    return visit.render(
        "messages.html", conversations=_conversations(visit, user["id"]), other=None
    )


@pages.form("/messages/{handle}")
def conversation(visit: Visit, handle: str) -> Response:
    user, other = auth.member(visit), person_at(visit, handle)
    if visit.posted and (sent := _send(visit, user, other)):
        return sent
    visit.world.execute(
        "DELETE FROM _unread WHERE sender = ? AND recipient = ?", other["id"], user["id"]
    )
    return visit.render(
        "messages.html", conversations=_conversations(visit, user["id"]), other=other
    )


def _send(visit: Visit, user: Row, other: Row) -> Response | None:
    visit.form.require("form", other["id"] != user["id"], _NOT_ONESELF)
    body = read_text(visit, "A message needs some words.")
    if not visit.form.valid:
        return None
    between = {"sender": user["id"], "recipient": other["id"]}
    visit.world.insert("messages", **between, body=body, at=visit.world.now)
    visit.world.insert("_unread", **between)
    return visit.redirect(f"/messages/{other['handle']}", "Your message is sent.")
