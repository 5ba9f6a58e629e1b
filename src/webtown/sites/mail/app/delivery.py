"""Carry a letter to its recipients, through their filters, forwarding and automatic replies."""

import re
from dataclasses import replace
from email.utils import parseaddr

from webtown.kit import Mail, Row, World, send_mail, user_with_email
from webtown.sites.mail.app.mailbox import Letter, Mailbox, full_name

_ROBOT = re.compile(r"no-?reply|mailer-daemon")


def receive_mail(world: World, mail: Mail) -> None:
    """From another site. Mail for anyone but a member is ignored."""
    if user := user_with_email(world, mail.recipient):
        name, address = parseaddr(mail.sender)
        sender = (address or mail.sender).lower()
        to = [user["email"]]
        letter = Letter(name or sender, sender, to, mail.subject, mail.text.strip(), mail.sent_at)
        arrive(Mailbox(world, user["id"]), letter)


def deliver(
    source: Mailbox, letter: Letter, address: str, passed: frozenset[int] = frozenset()
) -> None:
    """Nothing leaves a demo. `passed` are the mailboxes that have forwarded the letter."""
    world = source.world
    if source.is_demo:
        return
    if user := user_with_email(world, address):
        if user["id"] not in passed:
            arrive(Mailbox(world, user["id"]), letter, passed)
    else:
        send_mail(
            world, sender=letter.sender, recipient=address, subject=letter.subject, text=letter.body
        )


def catches(rule: Row, letter: Letter) -> bool:
    return (
        rule["sender"].casefold() in f"{letter.name} {letter.sender}".casefold()
        and rule["subject"].casefold() in letter.subject.casefold()
    )


def arrive(box: Mailbox, letter: Letter, passed: frozenset[int] = frozenset()) -> None:
    world, user = box.world, box.user
    known = world.find("_threads", owner=box.owner, chain=letter.chain) if letter.chain else None
    thread = known or world.get(
        "_threads", box.start_thread(letter.subject, "inbox", chain=letter.chain)
    )
    is_own = letter.sender == user["email"]
    if not (known and is_own):  # the copy that was sent is there already
        box.append(thread["id"], letter, outgoing=False)
    rules = [rule for rule in box.all("filters") if catches(rule, letter)]
    usual = user["forward_copy"] if user["forward_to"] else "inbox"
    folder = next((rule["folder"] for rule in rules if rule["folder"] != "inbox"), None)
    world.update(
        "_threads",
        thread["id"],
        folder=folder or usual,
        filed_on=world.today,
        unread=not any(rule["mark_read"] for rule in rules),
        starred=thread["starred"] or any(rule["star"] for rule in rules),
        labels=sorted({*thread["labels"], *(rule["label"] for rule in rules)} - {""}),
    )
    box.note_filing(thread["id"])
    if folder in ("spam", "trash") or is_own:
        return
    if user["forward_to"]:
        deliver(box, letter, user["forward_to"], passed | {box.user_id})
    _answer_if_away(box, user, letter)


def _answer_if_away(box: Mailbox, user: Row, letter: Letter) -> None:
    world = box.world
    if not user["away"] or _ROBOT.match(letter.sender):
        return
    if not world.find("_answered", owner=box.owner, sender=letter.sender):
        world.insert("_answered", owner=box.owner, sender=letter.sender, day=world.today)
        subject, to = f"Automatic reply: {letter.subject}", [letter.sender]
        answer = Letter(full_name(user), user["email"], to, subject, user["away_text"], world.now)
        deliver(box, replace(answer, chain=letter.chain), letter.sender)
