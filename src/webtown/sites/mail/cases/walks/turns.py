"""What the operations share: whose mailbox a turn is in, and how to reach a conversation."""

from collections.abc import Callable, Iterator
from functools import wraps

from webtown.cases import ERRORS, MAIN, TOAST, CaseStep, Target, Turn, click, entries_of, goto, read
from webtown.kit import Row, members
from webtown.sites.mail import flows
from webtown.sites.mail.app.mailbox import Mailbox
from webtown.sites.mail.app.pages.replies import closing_day
from webtown.sites.mail.app.rules import rules_of
from webtown.sites.mail.app.search import shows

Steps = Iterator[CaseStep]
NOTICE = MAIN.find("status")
OUTCOME = (ERRORS, read("list", NOTICE))
DEMO = "demo"  # in a walk's memory: the id of the one that its guest has open
_LATEST = 3  # conversations, among which are those that the walk has made


def box_of(turn: Turn) -> Mailbox:
    """As it is now."""
    if turn.walker.is_member:
        return Mailbox(turn.world, turn.user["id"])
    return Mailbox(turn.world, turn.memory[DEMO], is_demo=True)


def in_a_mailbox(operation: Callable[[Turn, Mailbox], Steps]) -> Callable[[Turn], Steps]:
    """A guest first opens the demo, if they have none or it has closed."""

    @wraps(operation)
    def steps(turn: Turn) -> Steps:
        if not turn.walker.is_member:
            if DEMO in turn.memory and closing_day(box_of(turn)) <= turn.world.today:
                yield from (goto("/folder/inbox"), TOAST)
                del turn.memory[DEMO]
            if DEMO not in turn.memory:
                yield from flows.OPEN_DEMO
                turn.memory[DEMO] = turn.world.all("_demo_users")[-1]["id"]
        yield from operation(turn, box_of(turn))

    return steps


def listed(turn: Turn, name: str = "Conversations") -> CaseStep:
    """An empty list may be left out of the page."""
    is_there = turn.sees(Target("list", name).find("listitem"))
    return entries_of(name) if is_there else read("count", MAIN.find("listitem"))


def look_in(turn: Turn, view: str) -> Steps:
    yield goto(f"/folder/{view}")
    yield listed(turn, "Drafts" if view == "drafts" else "Conversations")


def other_members(turn: Turn) -> list[str]:
    return [each.email for each in members(turn.world) if each.email != turn.person.email]


def some_thread(turn: Turn, box: Mailbox) -> Row:
    threads = box.threads()
    return turn.dice.pick(threads[:_LATEST] if turn.dice.chance(65) else threads)


def find_row(box: Mailbox, thread: Row) -> tuple[CaseStep, Target]:
    """The step to the page of its folder that lists it, and its row there."""
    ids = [each["id"] for each in box.threads() if shows(thread["folder"], each)]
    page, place = divmod(ids.index(thread["id"]), rules_of(box.world.variant).page_size)
    query = f"?page={page + 1}" if page else ""
    return goto(f"/folder/{thread['folder']}{query}"), flows.LIST.find("listitem", nth=place)


def open_thread(box: Mailbox, thread: Row) -> Steps:
    going, row = find_row(box, thread)
    yield from (going, click(row.find("link", thread["subject"][:30])))
