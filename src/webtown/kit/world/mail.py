"""A world's mailbox."""

from dataclasses import dataclass
from datetime import datetime

from webtown.kit.variants.wording import Wording
from webtown.kit.world.world import World


@dataclass(frozen=True)
class Mail:
    id: int
    sender: str
    recipient: str
    subject: str
    text: str
    sent_at: datetime


def send_mail(world: World, *, sender: str, recipient: str, subject: str, text: str) -> None:
    world.insert(
        "_mail", sender=sender, recipient=recipient, subject=subject, text=text, sent_at=world.now
    )


def send_written(world: World, recipient: str, written: str, wording: Wording) -> None:
    """It starts with a `From:` line, a `Subject:` line and an empty one."""
    sender, subject, _, text = written.split("\n", 3)
    send_mail(
        world,
        sender=sender.removeprefix("From: "),
        recipient=recipient,
        subject=subject.removeprefix("Subject: "),
        text=wording.link(text),
    )


def mailbox(world: World, skip: int = 0) -> list[Mail]:
    """Oldest first."""
    rows = world.rows("SELECT * FROM _mail WHERE id > ? ORDER BY id", skip)
    return [Mail(sent_at=datetime.fromisoformat(row.pop("sent_at")), **row) for row in rows]
