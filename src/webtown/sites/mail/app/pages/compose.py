"""Writing: new mail, replies, forwards, drafts and uploads."""

import re
from datetime import datetime

from starlette.responses import Response

from webtown.kit import Form, Pages, Row, Visit, fingerprint, long_day, parse_int
from webtown.sites.mail.app.delivery import arrive, deliver
from webtown.sites.mail.app.mailbox import Letter, Mailbox, full_name
from webtown.sites.mail.app.pages.replies import done, mailbox_of, refused, shown
from webtown.sites.mail.app.rules import MAX_BODY, rules_of

pages = Pages()
_ADDRESS = re.compile(r"[^@\s<>\"]+@[\w-]+(\.[\w-]+)+")
_NAMED = re.compile(r"(?:(?<![^\s,;>])[^\s,;<>@]+\s*)*<([^<>]*)>")  # Ann Lee <ann@lee.example>
_PROGRAMS = (".exe", ".bat", ".js", ".scr")
_FIELDS = ("recipients", "cc", "bcc")


@pages.get("/api/drafts")
def drafts(visit: Visit) -> Response:
    box = mailbox_of(visit)
    return shown(box, drafts=box.all("drafts")[::-1])


@pages.get("/api/compose")
def start(visit: Visit) -> Response:
    box, query = mailbox_of(visit), visit.query
    draft: Row = {"id": "", "kind": "new", "conversation": None, "subject": "", "body": ""}
    draft |= {"recipients": query.getlist("to"), "cc": [], "bcc": [], "files": []}
    if "draft" in query:
        draft = box.one("drafts", parse_int(query.get("draft")))
    elif "reply" in query:
        draft |= _reply(box, box.thread(parse_int(query.get("reply"))), to_all="all" in query)
    elif "forward" in query:
        thread = box.thread(parse_int(query.get("forward")))
        draft |= {"kind": "forward", "conversation": thread["id"]}
        draft["subject"] = f"Fwd: {thread['subject']}"
        draft["files"] = [file for message in thread["messages"] for file in message["files"]]
    source = _source(box, draft)
    if not source:
        draft |= {"kind": "new", "conversation": None}
    return shown(
        box,
        draft=draft,
        shown=fingerprint(_beside_the_fields(box, draft)),
        quoted=_quoted(source) if source else "",
        signature=box.user["signature"],
        contacts=box.all("contacts"),
    )


def _reply(box: Mailbox, thread: Row, *, to_all: bool) -> Row:
    messages = thread["messages"]
    last = next((m for m in reversed(messages) if not m["outgoing"]), messages[-1])
    to = last["recipients"] if last["outgoing"] else [last["sender"]]
    others = [a for a in last["recipients"] + last["cc"] if a not in (*to, box.user["email"])]
    return {
        "kind": "reply",
        "conversation": thread["id"],
        "recipients": to,
        "cc": others if to_all else [],
        "subject": f"Re: {thread['subject'].removeprefix('Re: ')}",
    }


def _source(box: Mailbox, draft: Row) -> Row | None:
    """The conversation that it answers or forwards, unless that has been deleted since."""
    is_there = box.world.find("_threads", id=draft["conversation"], owner=box.owner)
    return box.thread(draft["conversation"]) if is_there else None


def _quoted(thread: Row) -> str:
    return "\n\n".join(
        f"On {long_day(datetime.fromisoformat(m['sent_at']))}, {m['name']} wrote:\n{m['body']}"
        for m in thread["messages"]
    )


def _beside_the_fields(box: Mailbox, draft: Row) -> object:
    """What the composer shows, and another tab or new mail can change meanwhile."""
    source = _source(box, draft) if draft["kind"] == "forward" else None
    stored = box.world.find(box.table("drafts"), id=draft["id"])
    return stored, box.user["signature"], source and _quoted(source)


def _addresses(form: Form, field: str) -> list[str]:
    typed = form.paragraph(field, 1000, "That is too many addresses.").lower()
    parts = re.split(r"[,;\s]+", _NAMED.sub(r" \1 ", typed))
    return list(dict.fromkeys(filter(None, parts)))


def _read_draft(visit: Visit, box: Mailbox) -> Row:
    form, most = visit.form, rules_of(visit.world.variant).files
    files = [box.file(parse_int(each)) for each in dict.fromkeys(form.every("file"))]
    form.require("file", len(files) <= most, f"A message can carry {most} files at most.")
    draft: Row = {field: _addresses(form, field) for field in _FIELDS} | {
        "conversation": parse_int(form.get("conversation")),
        "subject": form.get("subject"),
        "body": form.lines("body", MAX_BODY, f"Keep the text within {MAX_BODY:,} characters."),
        "files": [{"id": f["id"], "name": f["name"], "size": len(f["content"])} for f in files],
    }
    if form.get("kind") in ("reply", "forward") and _source(box, draft):
        draft["kind"] = form.get("kind")
    else:
        form.require("form", form.get("kind") != "forward", "That conversation has been erased.")
        draft |= {"kind": "new", "conversation": None}
    if stored := form.get("id"):
        is_there = any(str(each["id"]) == stored for each in box.all("drafts"))
        form.require("id", is_there, "This draft has already been sent or discarded.")
    if form.valid:
        message = "This message has changed since you opened it. Check it, and try again."
        form.unchanged(_beside_the_fields(box, draft | {"id": stored}), message)
    return draft


@pages.post("/api/drafts")
def save(visit: Visit) -> Response:
    box, form = mailbox_of(visit), visit.form
    draft = _read_draft(visit, box)
    has_any = any(draft[key] for key in (*_FIELDS, "subject", "body", "files"))
    form.require("body", has_any, "There is nothing to save yet.")
    if not form.valid:
        return refused(visit)
    if form.get("id"):
        box.change("drafts", int(form.get("id")), **draft)
    else:
        box.add("drafts", **draft)
    return done(visit, "Draft saved.")


@pages.post("/api/drafts/discard")
def discard(visit: Visit) -> Response:
    mailbox_of(visit).remove("drafts", parse_int(visit.form.get("id")))
    return done(visit, "Draft discarded.")


@pages.post("/api/files")
def upload(visit: Visit) -> Response:
    box, form, most = mailbox_of(visit), visit.form, rules_of(visit.world.variant).file_kb
    name, content = form.file_names.get("file", ""), form.files.get("file", b"")
    form.require("file", name and content, "That file is empty.")
    form.require("file", not name.lower().endswith(_PROGRAMS), "Programs cannot be attached.")
    form.require("file", len(content) <= most * 1024, f"A file can be {most} KB at most.")
    return done(visit, "", file=box.keep_file(name, content)) if form.valid else refused(visit)


@pages.post("/api/send")
def send(visit: Visit) -> Response:
    box, form, most = mailbox_of(visit), visit.form, rules_of(visit.world.variant).recipients
    draft = _read_draft(visit, box)
    everyone = list(dict.fromkeys(address for field in _FIELDS for address in draft[field]))
    form.require("recipients", draft["recipients"], "Add at least one recipient.")
    for field in _FIELDS:
        for address in draft[field]:
            form.require(field, _ADDRESS.fullmatch(address), f"“{address}” is not an address.")
    form.require("recipients", len(everyone) <= most, f"Write to {most} people at most.")
    form.require("subject", draft["subject"], "Give the message a subject.")
    if draft["kind"] == "reply":
        form.require("body", draft["body"] or draft["files"], "Write your reply first.")
    if not form.valid:
        return refused(visit)
    if stored := form.get("id"):
        box.remove("drafts", int(stored))
    letter = _keep_copy(box, draft)
    for address in everyone:
        if address == letter.sender:
            arrive(box, letter)
        else:
            deliver(box, letter, address)
    if not box.is_demo:
        box.add("sent", **draft | {"files": [file["name"] for file in draft["files"]]})
    return done(visit, "Message sent.", is_reply=draft["kind"] == "reply")


def _keep_copy(box: Mailbox, draft: Row) -> Letter:
    user, source = box.user, _source(box, draft)
    parts = [draft["body"], user["signature"] and f"--\n{user['signature']}"]
    if source and draft["kind"] == "reply":
        thread_id, chain = source["id"], source["chain"] or source["id"]
    else:
        thread_id = chain = box.start_thread(draft["subject"], "archive")
        parts += ["Forwarded conversation:", _quoted(source)] if source else []
    box.world.update("_threads", thread_id, chain=chain)
    letter = Letter(
        name=full_name(user),
        sender=user["email"],
        recipients=draft["recipients"],
        subject=draft["subject"],
        body="\n\n".join(filter(None, parts)),
        sent_at=box.world.now,
        cc=draft["cc"],
        files=[(file["name"], box.file(file["id"])["content"]) for file in draft["files"]],
        chain=chain,
    )
    box.append(thread_id, letter, outgoing=True, bcc=draft["bcc"])
    return letter
