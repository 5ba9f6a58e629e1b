"""A mailbox's signature, labels, filters, automatic reply and forwarding."""

from starlette.responses import Response

from webtown.kit import Pages, Row, Visit, fingerprint, parse_int
from webtown.sites.mail.app.mailbox import COLORS, FOLDERS, Mailbox
from webtown.sites.mail.app.pages.replies import done, mailbox_of, refused, shown
from webtown.sites.mail.app.rules import MAX_AWAY_TEXT, MAX_LABEL_NAME, rules_of

pages = Pages()
_SHOWN = ("signature", "away_text", "away_until", "forward_copy")
_COLUMNS = {  # by section
    "general": ("signature", "shortcuts"),
    "away": ("away", "away_text", "away_until"),
    "forwarding": ("forward_to", "forward_copy"),
}
_CHANGED = "These settings have changed since you opened them. Check them, and try again."


@pages.get("/api/options")
def options(visit: Visit) -> Response:
    box = mailbox_of(visit)
    user = box.user
    prints = {section: fingerprint(_values(user, section)) for section in _COLUMNS}
    prints["labels"] = fingerprint(box.all("labels"))
    values = {key: user[key] for key in _SHOWN}
    return shown(box, filters=box.all("filters"), shown=prints, **values)


def _values(user: Row, section: str) -> list[object]:
    return [user[column] for column in _COLUMNS[section]]


def _saved(visit: Visit, box: Mailbox, **values: object) -> Response:
    if not visit.form.valid:
        return refused(visit)
    box.change("users", box.user_id, **values)
    return done(visit, "Settings saved.")


@pages.post("/api/options/general")
def general(visit: Visit) -> Response:
    box, form, most = mailbox_of(visit), visit.form, rules_of(visit.world.variant).signature
    form.unchanged(_values(box.user, "general"), _CHANGED)
    signature = form.lines("signature", most, f"A signature can have {most} characters at most.")
    return _saved(visit, box, signature=signature, shortcuts=form.checked("shortcuts"))


@pages.post("/api/options/away")
def away(visit: Visit) -> Response:
    box, form = mailbox_of(visit), visit.form
    form.unchanged(_values(box.user, "away"), _CHANGED)
    is_on = form.checked("away")
    text = form.lines("away_text", MAX_AWAY_TEXT, f"Keep it within {MAX_AWAY_TEXT} characters.")
    form.require("away_text", text or not is_on, "Write what the reply should say.")
    until = form.get("away_until") and form.day("away_until", "Write the day as MM/DD/YYYY.")
    if until and is_on:
        form.require("away_until", until >= visit.world.today, "That day has passed.")
    if form.valid:
        visit.world.execute("DELETE FROM _answered WHERE owner = ?", box.owner)
    return _saved(visit, box, away=is_on, away_text=text, away_until=until)


@pages.post("/api/options/forwarding")
def forwarding(visit: Visit) -> Response:
    box, form = mailbox_of(visit), visit.form
    form.unchanged(_values(box.user, "forwarding"), _CHANGED)
    address = form.get("forward_to") and form.email("forward_to", "That is not an address.")
    form.require("forward_to", address != box.user["email"], "Mail cannot be forwarded to itself.")
    form.require("forward_to", not (address and box.is_demo), "Forwarding needs a real account.")
    copy = form.choice("forward_copy", ("inbox", "archive", "trash"), "Say where your copy goes.")
    return _saved(visit, box, forward_to=address, forward_copy=copy)


@pages.post("/api/labels")
def save_label(visit: Visit) -> Response:
    box, form, most = mailbox_of(visit), visit.form, rules_of(visit.world.variant).labels
    known = box.one("labels", parse_int(form.get("id"))) if form.get("id") else None
    if known:
        form.unchanged(box.all("labels"), _CHANGED)
    others = [each["name"].casefold() for each in box.all("labels") if each != known]
    name = form.text("name", "Give the label a name.")
    form.require("name", len(name) <= MAX_LABEL_NAME, f"Use {MAX_LABEL_NAME} characters at most.")
    form.require("name", '"' not in name, "A name cannot have quotation marks.")
    form.require("name", name.casefold() not in others, "You already have that label.")
    form.require("name", len(others) < most, f"A mailbox can have {most} labels at most.")
    color = form.choice("color", COLORS, "Choose a color.")
    if not form.valid:
        return refused(visit)
    if known:
        box.change("labels", known["id"], name=name, color=color)
        _replace_label(box, known["name"], name)
    else:
        box.add("labels", name=name, color=color)
    return done(visit, "Label saved.")


@pages.post("/api/labels/remove")
def remove_label(visit: Visit) -> Response:
    box = mailbox_of(visit)
    label = box.one("labels", parse_int(visit.form.get("id")))
    box.remove("labels", label["id"])
    _replace_label(box, label["name"], "")
    return done(visit, "Label deleted. Its conversations are kept.")


def _replace_label(box: Mailbox, old: str, new: str) -> None:
    for thread in box.threads():
        if old in thread["labels"]:
            box.refile(thread["id"], labels=sorted(({*thread["labels"]} - {old} | {new}) - {""}))
    for rule in box.all("filters"):
        if rule["label"] == old:
            box.change("filters", rule["id"], label=new)


@pages.post("/api/filters")
def add_filter(visit: Visit) -> Response:
    box, form, most = mailbox_of(visit), visit.form, rules_of(visit.world.variant).filters
    labels = ["", *(each["name"] for each in box.all("labels"))]
    sender, subject = form.get("sender"), form.get("subject")
    folder = form.choice("folder", FOLDERS, "Say where the mail goes.")
    marks = {
        "label": form.choice("label", labels, "That label is gone."),
        "star": form.checked("star"),
        "mark_read": form.checked("mark_read"),
    }
    form.require("sender", sender or subject, "Give a sender or a subject to look for.")
    form.require("folder", folder != "inbox" or any(marks.values()), "Choose something to do.")
    form.require("form", len(box.all("filters")) < most, f"You can have {most} filters at most.")
    if not form.valid:
        return refused(visit)
    box.add("filters", sender=sender, subject=subject, folder=folder, **marks)
    return done(visit, "Filter saved. It acts on mail that arrives from now on.")


@pages.post("/api/filters/remove")
def remove_filter(visit: Visit) -> Response:
    mailbox_of(visit).remove("filters", parse_int(visit.form.get("id")))
    return done(visit, "Filter deleted.")
