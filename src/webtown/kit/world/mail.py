"""A world's mailbox."""

from dataclasses import dataclass
from datetime import datetime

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


def mailbox(world: World, skip: int = 0) -> list[Mail]:
    """Oldest first."""
    rows = world.rows("SELECT * FROM _mail WHERE id > ? ORDER BY id", skip)
    return [Mail(sent_at=datetime.fromisoformat(row.pop("sent_at")), **row) for row in rows]
