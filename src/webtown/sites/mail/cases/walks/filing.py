"""Operations that read, find and file conversations."""

from datetime import datetime, timedelta
from urllib.parse import urlencode

from webtown.cases import MAIN, Operations, Turn, click, goto, read
from webtown.sites.mail import flows
from webtown.sites.mail.app.mailbox import Mailbox
from webtown.sites.mail.app.search import VIEWS
from webtown.sites.mail.cases.scenes import FOLDERS, THREAD
from webtown.sites.mail.cases.walks.turns import (
    OUTCOME,
    Steps,
    find_row,
    in_a_mailbox,
    listed,
    look_in,
    open_thread,
    some_thread,
)

operations = Operations()
_BINS = ("spam", "trash")
_MOVES = {"inbox": "Move to inbox", "archive": "Archive", "spam": "Report spam", "trash": "Delete"}


@operations.add("look", weight=2, by="anyone")
@in_a_mailbox
def look(turn: Turn, box: Mailbox) -> Steps:
    yield from look_in(turn, turn.dice.pick([*VIEWS, *_BINS, "inbox"]))
    yield FOLDERS


@operations.add("read", weight=3, by="anyone")
@in_a_mailbox
def read_one(turn: Turn, box: Mailbox) -> Steps:
    thread = some_thread(turn, box)
    yield from (*open_thread(box, thread), THREAD, FOLDERS)
    if files := [file for message in thread["messages"] for file in message["files"]]:
        yield click(MAIN.find("link", turn.dice.pick(files)["name"]))
        yield read("text", "region", "Preview")


@operations.add("search", weight=2, by="anyone")
@in_a_mailbox
def search(turn: Turn, box: Mailbox) -> Steps:
    dice, thread = turn.dice, some_thread(turn, box)
    last, word = (
        thread["messages"][-1],
        dice.pick([*filter(str.isalpha, thread["subject"].split())] or ["the"]),
    )
    day = datetime.fromisoformat(last["sent_at"]).date() + timedelta(days=dice.below(2))
    terms = [
        word,
        f"subject:{word}",
        f"from:{last['sender']}",
        f"to:{dice.pick(last['recipients'] + last['cc'] + last['bcc'])}",
        f"{dice.pick(['before', 'after'])}:{day}",
        f"is:{dice.pick(['read', 'unread', 'starred'])}",
        f"in:{dice.pick([thread['folder'], 'anywhere', 'sent'])}",
        "has:attachment",
        *(f'label:"{name}"' for name in thread["labels"]),
    ]
    chosen = dice.sample(terms, dice.between(1, 2))
    query = " ".join(f"-{term}" if dice.chance(15) else term for term in chosen)
    yield goto(f"/search?{urlencode({'q': query})}")
    yield listed(turn)


@operations.add("move", weight=4, by="anyone")
@in_a_mailbox
def move(turn: Turn, box: Mailbox) -> Steps:
    thread = some_thread(turn, box)
    places = ["inbox"] if thread["folder"] in _BINS else [*_MOVES, "trash"]
    place = turn.dice.pick([each for each in places if each != thread["folder"]])
    going, row = find_row(box, thread)
    yield going
    yield flows.SELECT_ALL if turn.dice.chance(10) else click(row.find("checkbox"))
    yield from (flows.tool(_MOVES[place]), *OUTCOME)
    yield from look_in(turn, place)


@operations.add("mark", weight=2, by="anyone")
@in_a_mailbox
def mark(turn: Turn, box: Mailbox) -> Steps:
    thread = some_thread(turn, box)
    marks = [flows.tool("Remove star" if thread["starred"] else "Add star")] * 2
    marks += [flows.tool("Mark unread")]
    marks += [flows.apply_label(each["name"]) for each in box.all("labels")[-2:]]
    marks += [click("button", f"Remove label {name}") for name in thread["labels"]]
    yield from (*open_thread(box, thread), turn.dice.pick(marks), *OUTCOME)
    yield from look_in(turn, turn.dice.pick(["starred", thread["folder"]]))


@operations.add("erase", by="anyone")
@in_a_mailbox
def erase(turn: Turn, box: Mailbox) -> Steps:
    if binned := [each for each in box.threads() if each["folder"] in _BINS]:
        thread = turn.dice.pick(binned)
        yield from (*open_thread(box, thread), THREAD, flows.tool("Delete forever"))
        yield click("button", turn.either("Yes, erase", "Cancel"))
        yield from look_in(turn, thread["folder"])
