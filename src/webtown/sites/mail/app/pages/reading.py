"""Lists of conversations, one conversation, its attachments, and filing them."""

import csv
from datetime import datetime
from io import StringIO
from urllib.parse import quote

from starlette.responses import Response

from webtown.kit import Pages, Row, Visit, clock_time, counted, long_day, parse_int, sheet_of
from webtown.sites.mail.app.days import erased_on
from webtown.sites.mail.app.mailbox import FOLDERS, Mailbox
from webtown.sites.mail.app.pages.replies import done, mailbox_of, refused, shown
from webtown.sites.mail.app.rules import rules_of
from webtown.sites.mail.app.search import search, shows

pages = Pages()
_PREVIEW_BYTES, _DAYS_WITHOUT_YEAR = 20_000, 365
_OUTCOMES = {
    "inbox": "moved to the inbox",
    "archive": "archived",
    "spam": "marked as spam",
    "trash": "moved to the trash",
    "star": "starred",
    "unstar": "unstarred",
    "read": "marked as read",
    "unread": "marked as unread",
    "label": "labeled",
    "unlabel": "unlabeled",
    "destroy": "deleted for good",
}


def _when(sent: datetime, now: datetime) -> str:
    age, day = (now.date() - sent.date()).days, f"{sent:%b} {sent.day}"
    if age == 0:
        return clock_time(sent)
    return day if age < _DAYS_WITHOUT_YEAR else f"{day}, {sent.year}"


def _summary(thread: Row, now: datetime) -> Row:
    messages = thread["messages"]
    last, names = messages[-1], ["me" if m["outgoing"] else m["name"] for m in messages]
    sent = datetime.fromisoformat(last["sent_at"])
    opening = next((p for p in last["body"].split("\n\n") if not p.endswith(",")), "")
    addressed = f"To: {', '.join(last['recipients'])}"
    return {key: thread[key] for key in ("id", "subject", "unread", "starred", "labels")} | {
        "people": addressed if set(names) == {"me"} else ", ".join(dict.fromkeys(names)),
        "count": len(messages),
        "snippet": opening if len(opening) <= 70 else f"{opening[:70].rpartition(' ')[0]}…",
        "files": any(message["files"] for message in messages),
        "when": _when(sent, now),
    }


@pages.get("/api/threads")
def threads(visit: Visit) -> Response:
    box, world = mailbox_of(visit), visit.world
    view, query = visit.query.get("view", ""), visit.query.get("q", "")
    found = [t for t in box.threads() if shows(view, t)] if view else search(query, box.threads())
    world.emit("listed", mailbox=box.user["email"], view=view, query=query[:300])
    rules = rules_of(world.variant)
    sheet = sheet_of(found, visit.query.get("page"), rules.page_size)
    rows = [_summary(thread, world.now) for thread in sheet.things]
    return shown(box, **vars(sheet) | {"things": rows}, days_kept=rules.days_kept.get(view))


@pages.get("/api/threads/{number:int}")
def thread(visit: Visit, number: int) -> Response:
    box = mailbox_of(visit)
    found = box.thread(number)
    visit.world.update("_threads", number, unread=0)
    visit.world.emit(
        "opened", mailbox=box.user["email"], conversation=number, subject=found["subject"]
    )
    for message in found["messages"]:
        sent = datetime.fromisoformat(message["sent_at"])
        message["when"] = f"{long_day(sent)}, {clock_time(sent)}"
        if message["subject"].removeprefix("Re: ") == found["subject"].removeprefix("Re: "):
            del message["subject"]  # the heading has it
    keys = ("id", "subject", "folder", "starred", "labels", "messages")
    erased = erased_on(visit.world, found)
    return shown(box, thread={key: found[key] for key in keys}, erased=erased and long_day(erased))


@pages.post("/api/threads")
def act(visit: Visit) -> Response:
    box, form = mailbox_of(visit), visit.form
    action = form.choice("action", _OUTCOMES, "That cannot be done to a conversation.")
    chosen = [box.thread(parse_int(each)) for each in dict.fromkeys(form.every("id"))]
    form.require("id", chosen, "Select a conversation first.")
    if action in ("label", "unlabel"):
        form.choice("label", [each["name"] for each in box.all("labels")], "That label is gone.")
    if action == "destroy":
        is_binned = all(each["folder"] in ("spam", "trash") for each in chosen)
        form.require("id", is_binned, "Only spam and trash can be deleted for good.")
    if not form.valid:
        return refused(visit)
    for each in chosen:
        _apply(box, each, action, form.get("label"))
    return done(visit, f"{counted(len(chosen), 'conversation')} {_OUTCOMES[action]}.")


def _apply(box: Mailbox, thread: Row, action: str, label: str) -> None:
    if action in FOLDERS:
        box.refile(thread["id"], folder=action)
    elif action in ("star", "unstar"):
        box.refile(thread["id"], starred=action == "star")
    elif action in ("read", "unread"):
        box.world.update("_threads", thread["id"], unread=action == "unread")
    elif action == "destroy":
        box.destroy(thread["id"])
    else:
        others = [name for name in thread["labels"] if name != label]
        box.refile(thread["id"], labels=sorted([*others, label] if action == "label" else others))


def _opened_file(visit: Visit, number: int) -> Row:
    file = mailbox_of(visit).file(number)
    visit.world.emit("attachment", file=number, name=file["name"])
    return file


@pages.get("/api/files/{number:int}")
def preview(visit: Visit, number: int) -> Response:
    file = _opened_file(visit, number)
    name, content = file["name"].lower(), file["content"]
    text = content[:_PREVIEW_BYTES].decode("utf-8-sig", errors="replace")
    found: Row = {}
    if name.endswith(".csv"):
        found["rows"] = [row for row in csv.reader(StringIO(text, newline="")) if row]
    elif name.endswith((".txt", ".md")):
        found["text"] = text
    is_cut = bool(found) and len(content) > _PREVIEW_BYTES
    return shown(mailbox_of(visit), id=number, name=file["name"], is_cut=is_cut, **found)


@pages.get("/download/{number:int}")
def download(visit: Visit, number: int) -> Response:
    file = _opened_file(visit, number)
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(file['name'])}"}
    return Response(file["content"], media_type="application/octet-stream", headers=headers)
