"""Which conversations a folder shows, and which a query with operators finds."""

import re

from webtown.kit import Row, parse_date
from webtown.sites.mail.app.mailbox import FOLDERS

VIEWS = ("inbox", "starred", "sent", "archive", "all", "spam", "trash")
_TERM = re.compile(r'(-?)(?:(\w+):)?(?:"([^"]*)"|(\S+))')


def shows(view: str, thread: Row) -> bool:
    if view in FOLDERS:
        return bool(thread["folder"] == view)
    if thread["folder"] in ("spam", "trash"):
        return False
    if view == "sent":
        return any(message["outgoing"] for message in thread["messages"])
    return bool(thread["starred"]) if view == "starred" else view == "all"


def search(query: str, threads: list[Row]) -> list[Row]:
    """Spam and trash are left out unless the query says where to look."""
    terms = [
        (bool(minus), operator, phrase or word)
        for minus, operator, phrase, word in _TERM.findall(query[:300].casefold())
    ]
    if not any(operator == "in" and not negated for negated, operator, _ in terms):
        terms.append((False, "in", "all"))
    return [t for t in threads if all(_holds(op, text, t) != minus for minus, op, text in terms)]


def _holds(operator: str, text: str, thread: Row) -> bool:
    messages = thread["messages"]
    match operator:
        case "from":
            return any(text in f"{m['name']} {m['sender']}".casefold() for m in messages)
        case "to":
            return any(text in to for m in messages for to in m["recipients"] + m["cc"] + m["bcc"])
        case "subject":
            return any(text in m["subject"].casefold() for m in messages)
        case "label":
            return text in map(str.casefold, thread["labels"])
        case "in":
            return text == "anywhere" or shows(text, thread)
        case "has":
            return text == "attachment" and any(m["files"] for m in messages)
        case "is":
            unread = thread["unread"]
            return bool(
                {"unread": unread, "read": not unread, "starred": thread["starred"]}.get(text)
            )
        case "before" | "after":
            day = parse_date(text) or parse_date(text.replace("/", "-"))
            is_before = messages[-1]["sent_at"] < str(day)
            return day is not None and is_before == (operator == "before")
    parts = []
    for message in messages:
        parts += [message["subject"], message["name"], message["sender"], message["body"]]
        parts += [file["name"] for file in message["files"]]
    return (f"{operator}:{text}" if operator else text) in " ".join(parts).casefold()
