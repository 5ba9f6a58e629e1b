"""What holds of the mailboxes after every operation."""

from collections.abc import Iterator

from webtown.kit import World
from webtown.sites.mail.app.days import erased_on
from webtown.sites.mail.app.mailbox import file_ids, mailbox_of_owner


def mail_leaves_only_through_the_bins(start: World, now: World) -> Iterator[str]:
    """And on time. The log says where a member's erased mail lay."""
    for thread in now.all("_threads"):
        if (day := erased_on(now, thread)) and day <= now.today:
            yield f"“{thread['subject']}” was due to be erased on {day}"
    changes = [event.data for event in now.events() if event.data.get("table") == "conversations"]
    for folder in {change["before"]["folder"] for change in changes if not change["after"]}:
        if folder not in ("spam", "trash"):
            yield f"a conversation was erased from the {folder}"


def labels_exist(start: World, now: World) -> Iterator[str]:
    for owner in {thread["owner"] for thread in now.all("_threads")}:
        box = mailbox_of_owner(now, owner)
        used = {name for thread in now.all("_threads", owner=owner) for name in thread["labels"]}
        used |= {rule["label"] for rule in box.all("filters") if rule["label"]}
        for name in used - {label["name"] for label in box.all("labels")}:
            yield f"the label {name} is in use, but is gone"


def attachments_exist(start: World, now: World) -> Iterator[str]:
    stored = {row["id"] for row in now.rows("SELECT id FROM _files")}
    for table in ("_messages", "drafts", "_demo_drafts"):
        if file_ids(now.all(table)) - stored:
            yield f"a row of {table} has lost an attachment"


def blind_copies_stay_blind(start: World, now: World) -> Iterator[str]:
    for message in now.all("_messages", outgoing=False):
        if message["bcc"]:
            yield f"a recipient of “{message['subject']}” can see its blind copies"


LAWS = (mail_leaves_only_through_the_bins, labels_exist, attachments_exist, blind_copies_stay_blind)
