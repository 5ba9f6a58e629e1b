"""What the cases share: the demo's mail, and the parts of a page that they read."""

from webtown.cases import entries_of, read
from webtown.kit import Row, World
from webtown.sites.mail.app.mailbox import Mailbox
from webtown.sites.mail.app.rules import rules_of
from webtown.sites.mail.app.search import shows
from webtown.sites.mail.app.seed import open_demo

PAGE, ROWS = read("text", "main"), entries_of("Conversations")
THREAD, FOLDERS = read("text", "region", "Conversation"), read("text", "navigation", "Folders")
REQUEST = read("text", "region", "Request")


def demo_rows(world: World, table: str) -> list[Row]:
    with world.fork() as copy:
        return Mailbox(copy, open_demo(copy), is_demo=True).all(table)


def demo_threads(world: World, view: str = "all") -> list[Row]:
    with world.fork() as copy:
        return [t for t in Mailbox(copy, open_demo(copy), is_demo=True).threads() if shows(view, t)]


def first_page(world: World) -> list[str]:
    """The subjects on the inbox's."""
    return [t["subject"] for t in demo_threads(world, "inbox")[: rules_of(world.variant).page_size]]
