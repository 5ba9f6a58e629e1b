"""One owner's mail. A demo's is kept apart, in tables whose changes are not logged."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from starlette.exceptions import HTTPException

from webtown.kit import Row, World

FOLDERS = ("inbox", "archive", "spam", "trash")
COLORS = ("blue", "green", "amber", "red", "purple", "gray")
_OWN_TABLES = ("users", "drafts", "labels", "contacts", "filters")


@dataclass(frozen=True)
class Letter:
    name: str
    sender: str
    recipients: list[str]
    subject: str
    body: str
    sent_at: datetime
    cc: list[str] = field(default_factory=list)
    files: list[tuple[str, bytes]] = field(default_factory=list)
    chain: int | None = None


def create_demo_tables(world: World) -> None:
    for table in _OWN_TABLES:
        (found,) = world.rows("SELECT sql FROM sqlite_master WHERE name = ?", table)
        world.execute(found["sql"].replace(table, f"_demo_{table}", 1).replace(" UNIQUE", ""))
    world.execute("ALTER TABLE _demo_users ADD COLUMN closes_on TEXT")


@dataclass(frozen=True)
class Mailbox:
    world: World
    user_id: int
    is_demo: bool = False

    @property
    def owner(self) -> int:
        return -self.user_id if self.is_demo else self.user_id

    @property
    def user(self) -> Row:
        return self.world.get(self.table("users"), self.user_id)

    def table(self, name: str) -> str:
        return f"_demo_{name}" if self.is_demo else name

    def all(self, table: str) -> list[Row]:
        return self.world.all(self.table(table), user_id=self.user_id)

    def one(self, table: str, row_id: int | None) -> Row:
        return _found(self.world.find(self.table(table), id=row_id, user_id=self.user_id))

    def add(self, table: str, /, **values: object) -> int:
        return self.world.insert(self.table(table), user_id=self.user_id, **values)

    def change(self, table: str, row_id: int, /, **values: object) -> None:
        self.world.update(self.table(table), row_id, **values)

    def remove(self, table: str, row_id: int | None) -> None:
        self.world.delete(self.table(table), self.one(table, row_id)["id"])

    def threads(self) -> list[Row]:
        """Each with its `messages`, and the one with the latest message first."""
        found: dict[int, Row] = {
            t["id"]: t | {"messages": []} for t in self.world.all("_threads", owner=self.owner)
        }
        for message in self.world.rows(
            "SELECT m.* FROM _threads t JOIN _messages m ON thread_id = t.id"
            " WHERE owner = ? ORDER BY m.id",
            self.owner,
        ):
            found[message["thread_id"]]["messages"].append(message)
        return sorted(found.values(), key=_recency, reverse=True)

    def thread(self, thread_id: int | None) -> Row:
        thread = _found(self.world.find("_threads", id=thread_id, owner=self.owner))
        return thread | {"messages": self.world.all("_messages", thread_id=thread_id)}

    def start_thread(self, subject: str, folder: str, **columns: object) -> int:
        filing = {"folder": folder, "filed_on": self.world.today}
        thread_id = self.world.insert(
            "_threads", owner=self.owner, subject=subject, **filing, **columns
        )
        self.note_filing(thread_id)
        return thread_id

    def note_filing(self, thread_id: int) -> None:
        """Record where a thread lies, so that a change to it is seen. This is nobody's decision."""
        if self.is_demo:
            return
        thread = self.world.get("_threads", thread_id)
        filing = {key: thread[key] for key in ("folder", "starred", "labels")}
        (logged,) = self.world.rows("SELECT coalesce(max(id), 0) AS last FROM _events")
        if self.world.find("conversations", id=thread_id):
            self.world.update("conversations", thread_id, **filing)
        else:
            self.add("conversations", id=thread_id, **filing)
        self.world.execute("DELETE FROM _events WHERE id > ?", logged["last"])

    def append(
        self, thread_id: int, letter: Letter, *, outgoing: bool, bcc: Sequence[str] = ()
    ) -> None:
        self.world.insert(
            "_messages",
            thread_id=thread_id,
            name=letter.name,
            sender=letter.sender,
            recipients=letter.recipients,
            cc=letter.cc,
            bcc=bcc,
            subject=letter.subject,
            body=letter.body,
            files=[self.keep_file(*file) for file in letter.files],
            sent_at=letter.sent_at,
            outgoing=outgoing,
        )

    def refile(self, thread_id: int, **changes: object) -> None:
        """The owner's own decision, which is logged."""
        folder = self.world.get("_threads", thread_id)["folder"]
        if changes.get("folder", folder) != folder:
            self.world.update("_threads", thread_id, filed_on=self.world.today)
        self.world.update("_threads", thread_id, **changes)
        if not self.is_demo:
            self.world.update("conversations", thread_id, **changes)

    def destroy(self, thread_id: int) -> None:
        """With its files, but for those that a draft has taken along."""
        messages = self.world.all("_messages", thread_id=thread_id)
        for file_id in file_ids(messages) - file_ids(self.all("drafts")):
            self.world.delete("_files", file_id)
        self.world.execute("DELETE FROM _messages WHERE thread_id = ?", thread_id)
        self.world.delete("conversations", thread_id)
        self.world.delete("_threads", thread_id)

    def keep_file(self, name: str, content: bytes) -> Row:
        file_id = self.world.insert("_files", owner=self.owner, name=name, content=content)
        return {"id": file_id, "name": name, "size": len(content)}

    def file(self, file_id: int | None) -> Row:
        return _found(self.world.find("_files", id=file_id, owner=self.owner))


def mailbox_of_owner(world: World, owner: int) -> Mailbox:
    return Mailbox(world, abs(owner), is_demo=owner < 0)


def file_ids(messages: list[Row]) -> set[int]:
    return {file["id"] for message in messages for file in message["files"]}


def full_name(user: Row) -> str:
    return f"{user['first_name']} {user['last_name']}"


def _recency(thread: Row) -> tuple[str, int]:
    return thread["messages"][-1]["sent_at"], thread["messages"][-1]["id"]


def _found(row: Row | None) -> Row:
    if row is None:
        raise HTTPException(404)
    return row
