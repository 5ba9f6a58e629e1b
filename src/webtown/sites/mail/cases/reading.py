"""The demo's folders, searches, conversations and attachments."""

from collections.abc import Iterator

from webtown.cases import (
    HEADING,
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    CaseStep,
    Checkpoint,
    ReadDownload,
    ReadUrl,
    at_both_widths,
    back,
    case,
    click,
    goto,
    press,
    read,
    reload,
)
from webtown.kit import World
from webtown.sites.mail import flows
from webtown.sites.mail.app.pages.shell import SECTIONS
from webtown.sites.mail.cases.scenes import (
    FOLDERS,
    PAGE,
    ROWS,
    THREAD,
    demo_rows,
    demo_threads,
    first_page,
)
from webtown.sites.mail.flows import OPEN_DEMO

families = CaseFamilies()


@families.add("app-pages", "L1")
def app_pages(world: World) -> Iterator[Case]:
    sections = [f"/settings/{name}" for name in SECTIONS]
    for path in (
        "/folder/inbox",
        "/folder/drafts",
        "/compose",
        "/contacts",
        "/contacts/new",
        *sections,
    ):
        yield from at_both_widths(*OPEN_DEMO, goto(path), PAGE)
    told = {thread["facts"]["story"]: thread for thread in demo_threads(world)}
    yield from at_both_widths(*OPEN_DEMO, *flows.open_conversation(told["deadline"]["subject"]))
    budget = flows.open_conversation(told["budget"]["subject"])
    yield from at_both_widths(*OPEN_DEMO, *budget, click("link", "budget.csv"))
    yield from at_both_widths(*OPEN_DEMO, flows.SELECT_ALL)
    yield from at_both_widths(*OPEN_DEMO, *flows.search("zeppelin"))
    yield case(*OPEN_DEMO, press("?"), read("text", "dialog"), Checkpoint())
    yield case(*OPEN_DEMO, goto("/settings/general"), HEADING, goto("/settings/nothing"), HEADING)
    yield case(*OPEN_DEMO, goto("/compose?draft=999999"), HEADING, Checkpoint())
    contact = goto(f"/contacts/{demo_rows(world, 'contacts')[0]['id']}")
    yield case(*OPEN_DEMO, contact, HEADING, Actor("second"), *OPEN_DEMO, contact, HEADING)


@families.add("folders", "L1")
def folders(world: World) -> Iterator[Case]:
    for name in ("Starred", "Sent", "Archived", "All mail", "Spam", "Trash"):
        yield case(*OPEN_DEMO, flows.folder(name), PAGE, ReadUrl())
    older = [flows.folder("All mail"), click("link", "Older")]
    yield case(*OPEN_DEMO, *older, reload(), PAGE, click("link", "Newer"), ROWS)
    yield case(*OPEN_DEMO, flows.folder("Spam"), back(), HEADING, FOLDERS)
    yield case(*OPEN_DEMO, click("link", "Work"), PAGE)


@families.add("searching", "L1")
def searching(world: World) -> Iterator[Case]:
    for query in (
        "from:corvid",
        'from:"Larch Credit"',
        "to:okafor",
        "subject:budget",
        "has:attachment",
        "is:unread",
        "is:read label:work",
        "is:starred",
        "label:Travel",
        "before:2025-11-01",
        "after:2025-12-10",
        "after:2025-10-01 before:2025-12-01 has:attachment",
        "LOCKBOX",
        '"hold shelf"',
        "folio",
        "pottery",
        "pottery in:spam",
        "in:anywhere from:corvid",
        "label:work -has:attachment",
        "in:sent",
        "before:someday",
    ):
        yield case(*OPEN_DEMO, *flows.search(query), PAGE)


@families.add("conversations", "L2")
def conversations(world: World) -> Iterator[Case]:
    threads = demo_threads(world)
    for thread in threads[:8]:
        yield case(*OPEN_DEMO, *flows.open_conversation(thread["subject"]), THREAD, FOLDERS)
    for thread in [each for each in threads if each["messages"][-1]["outgoing"]][:3]:
        replying = *flows.open_conversation(thread["subject"]), flows.reply("")[0]
        yield case(*OPEN_DEMO, *replying, PAGE, Checkpoint())
    answered = *flows.open_conversation(threads[0]["subject"]), *flows.reply("Noted.")
    yield case(*OPEN_DEMO, *answered, flows.reply("")[0], PAGE, Checkpoint())
    for thread in threads:
        for file in thread["messages"][0]["files"]:
            opened = [*OPEN_DEMO, *flows.open_conversation(thread["subject"])]
            fetching: list[CaseStep] = [click("link", f"Download {file['name']}"), ReadDownload()]
            yield case(*opened, *fetching, click("link", file["name"]), PAGE)


@families.add("shortcuts", "L2")
def shortcuts(world: World) -> Iterator[Case]:
    opened = [*OPEN_DEMO, flows.open_listed(first_page(world)[0])]
    yield case(*OPEN_DEMO, press("c"), HEADING, press("u"), HEADING)
    yield case(*OPEN_DEMO, press("?"), read("text", "dialog"))
    yield case(*OPEN_DEMO, *map(press, "jjjk"), press("Enter"), THREAD)
    yield case(*OPEN_DEMO, *map(press, "jxjxe"), TOAST, ROWS)
    for key in "rfs#!":
        yield case(*opened, press(key), PAGE)
    off = [*flows.settings("General"), click("checkbox", "Use keyboard shortcuts"), flows.SAVE]
    yield case(*OPEN_DEMO, *off, flows.folder("Sent"), press("c"), HEADING)
