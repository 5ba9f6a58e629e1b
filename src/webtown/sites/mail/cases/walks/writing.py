"""Operations that write mail and drafts."""

from webtown.cases import MAIN, Flow, Operations, ReadMail, Target, Turn, click, goto, read
from webtown.sites.mail import flows
from webtown.sites.mail.app.mailbox import Mailbox
from webtown.sites.mail.app.rules import rules_of
from webtown.sites.mail.cases.scenes import THREAD
from webtown.sites.mail.cases.walks.turns import (
    OUTCOME,
    Steps,
    in_a_mailbox,
    look_in,
    open_thread,
    other_members,
    some_thread,
)

operations = Operations()
TOPICS = ("Kites", "Invoice", "Statement")  # in subjects, so that filters have mail to catch
_ADA, _KEEP = "ada@example.com", click("button", "Save draft")


def _recipient(turn: Turn, box: Mailbox) -> str:
    others, own = other_members(turn), box.user["email"]
    likely = [own, own] if box.is_demo else others * 3
    return turn.either(turn.dice.pick([*likely, own, _ADA]), "", "ada@", "ada lee")


def _fields(turn: Turn, box: Mailbox) -> dict[str, str]:
    dice, most = turn.dice, rules_of(box.world.variant).recipients
    copies = turn.number(1, most - 1) if dice.chance(25) else 0
    return {
        "To": _recipient(turn, box),
        "Cc": ", ".join(f"guest{n}@example.com" for n in range(copies)),
        "Bcc": _recipient(turn, box) if dice.chance(20) else "",
        "Subject": turn.either(f"{dice.pick(TOPICS)} {turn.text()}", ""),
        "Message": turn.text(),
    }


def _attaching(turn: Turn) -> Flow:
    most = rules_of(turn.world.variant).file_kb * 1024
    name, content = turn.dice.pick(
        [
            ("note.txt", turn.text().encode()),
            ("parts.csv", b'Part,Price\n"Spar, long","$1,200"\n'),
            ("map.bin", b"x" * (most + turn.dice.below(2))),
            ("run.exe", b"x"),
        ]
    )
    return [flows.attach(name, content)] if turn.dice.chance(25) else []


@operations.add("write", weight=7, by="anyone")
@in_a_mailbox
def write(turn: Turn, box: Mailbox) -> Steps:
    fields = _fields(turn, box)
    yield goto("/compose")
    yield from turn.send([*flows.fill_in(fields), *_attaching(turn), flows.SEND], *OUTCOME)
    if _ADA in fields.values() and len(turn.world.all("sent")) > len(box.world.all("sent")):
        yield ReadMail(_ADA)
    yield from look_in(turn, turn.dice.pick(["sent", "inbox"]))


@operations.add("reply", weight=3, by="anyone")
@in_a_mailbox
def reply(turn: Turn, box: Mailbox) -> Steps:
    yield from open_thread(box, some_thread(turn, box))
    to_all = MAIN.find("link", "Reply to all")
    yield click(
        to_all if turn.sees(to_all) and turn.dice.chance(60) else MAIN.find("link", "Reply")
    )
    yield from (read("value", MAIN.find("textbox", name)) for name in ("To", "Cc", "Subject"))
    subject, body = turn.text() if turn.dice.chance(20) else "", turn.either(turn.text(), "")
    sending = [*flows.fill_in({"Subject": subject, "Message": body}), flows.SEND]
    yield from turn.send(sending, *OUTCOME)
    if turn.sees(THREAD.target):
        yield THREAD


@operations.add("forward", by="anyone")
@in_a_mailbox
def forward(turn: Turn, box: Mailbox) -> Steps:
    yield from open_thread(box, some_thread(turn, box))
    yield from turn.send(flows.forward(_recipient(turn, box), turn.text()), *OUTCOME)
    yield from look_in(turn, "sent")


@operations.add("save-draft", by="anyone")
@in_a_mailbox
def save_draft(turn: Turn, box: Mailbox) -> Steps:
    fields = turn.either(_fields(turn, box), {})
    yield goto("/compose")
    yield from turn.send([*flows.fill_in(fields), *_attaching(turn), _KEEP], *OUTCOME)
    yield from look_in(turn, "drafts")


@operations.add("finish-draft", weight=2, by="anyone")
@in_a_mailbox
def finish_draft(turn: Turn, box: Mailbox) -> Steps:
    if not (count := len(box.all("drafts"))):
        return
    row = Target("list", "Drafts").find("listitem", nth=turn.dice.pick([0, count - 1]))
    yield from (goto("/folder/drafts"), click(row.find("link")))
    yield from (read("value", MAIN.find("textbox", name)) for name in ("To", "Bcc", "Message"))
    yield from flows.fill_in({"Message": turn.text()} if turn.dice.chance(40) else {})
    ending = turn.dice.pick([flows.SEND, flows.SEND, _KEEP, click("button", "Discard draft")])
    yield from turn.send([ending], *OUTCOME)
    yield from look_in(turn, "drafts")
