"""Writing, drafts, uploads, filters and settings in the demo."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    TOAST,
    Case,
    CaseFamilies,
    ReadDownload,
    case,
    click,
    entries_of,
    fill,
    read,
    reload,
)
from webtown.kit import World
from webtown.sites.mail import flows
from webtown.sites.mail.app.rules import rules_of
from webtown.sites.mail.app.seed import demo_address
from webtown.sites.mail.cases.scenes import FOLDERS, PAGE, ROWS, THREAD, demo_rows, demo_threads
from webtown.sites.mail.flows import OPEN_DEMO, SEND

families = CaseFamilies()
_ADA, _TEXT = "ada@example.com", "Windy on Sunday. Bring <b>string</b>."
_KITES = flows.open_conversation("Kites")


@families.add("sending", "L2")
def sending(world: World) -> Iterator[Case]:
    most = rules_of(world.variant).recipients
    crowd = [f"guest{n}@example.com" for n in range(most)]
    yield case(
        *OPEN_DEMO, *flows.send(_ADA, "Kites", _TEXT, "bo@example.com"), TOAST, *_KITES, THREAD
    )
    yield case(*OPEN_DEMO, *flows.send(", ".join(crowd), "Kites", _TEXT), *_KITES, THREAD)
    yield case(*OPEN_DEMO, *flows.send(demo_address(world), "Kites", _TEXT), ROWS, FOLDERS)
    for wrong in [
        ("", "", ""),
        ("ada", "Kites", ""),
        (_ADA, "Kites", "", "bo@", "cy"),
        (", ".join(crowd), "Kites", "", _ADA),
        (_ADA, "Kites", "x" * 5001),
    ]:
        yield case(*OPEN_DEMO, *flows.send(*wrong), ERRORS)
    told = {thread["facts"]["story"]: thread["subject"] for thread in demo_threads(world)}
    for subject in (told["budget"], told["feedback"]):
        opened = [*OPEN_DEMO, *flows.open_conversation(subject)]
        yield case(*opened, *flows.reply("Noted."), THREAD, flows.folder("Sent"), ROWS)
        yield case(
            *opened,
            *flows.forward(_ADA, "See below."),
            *flows.open_conversation(f"Fwd: {subject}"),
            THREAD,
        )


@families.add("drafts-and-files", "L2")
def drafts_and_files(world: World) -> Iterator[Case]:
    rules, listed = rules_of(world.variant), entries_of("Drafts")
    written = [*OPEN_DEMO, *flows.compose(_ADA, "Kites", _TEXT)]
    keep = click("button", "Save draft")
    again = [*written, keep, click("link", "Kites")]
    note = flows.attach("list.txt", b"Spars\nTail\n")
    yield case(*written, keep, TOAST, listed, FOLDERS)
    yield case(
        *again,
        reload(),
        read("value", "textbox", "Message"),
        fill("Subject", "Gliders"),
        keep,
        listed,
    )
    yield case(*again, SEND, flows.folder("Drafts"), listed, *_KITES, THREAD)
    yield case(*again, click("button", "Discard draft"), TOAST, listed)
    yield case(*OPEN_DEMO, *flows.compose("", "", ""), keep, ERRORS)
    yield case(*written, note, SEND, *_KITES, click("link", "Download list.txt"), ReadDownload())
    yield case(*written, note, keep, click("link", "Kites"), SEND, *_KITES, THREAD)
    yield case(*written, note, click("button", "Remove list.txt"), SEND, *_KITES, THREAD)
    largest = b"x" * rules.file_kb * 1024
    yield case(
        *written,
        flows.attach("map.bin", largest),
        SEND,
        *_KITES,
        THREAD,
        click("link", "map.bin"),
        PAGE,
    )
    for name, content in [("map.bin", largest + b"x"), ("run.exe", b"x"), ("none.txt", b"")]:
        yield case(*written, flows.attach(name, content), ERRORS)
    yield case(*written, *[note] * (rules.files + 1), SEND, ERRORS)


@families.add("filters", "L2")
def filters(world: World) -> Iterator[Case]:
    start, listed = [*OPEN_DEMO, *flows.settings("Filters")], entries_of("Your filters")
    arriving = flows.send(demo_address(world), "Kites for sale", _TEXT)
    for making, place in [
        (flows.add_filter(subject="KITES", place="Delete it"), "Trash"),
        (flows.add_filter("robin", place="Treat as spam"), "Spam"),
        (flows.add_filter("robin", "kites", label="Home", ticks=["Star it"]), "Starred"),
        (flows.add_filter(subject="sale", ticks=["Mark it as read"]), "Inbox"),
        (flows.add_filter("robin", "gliders", "Archive it"), "Inbox"),
        (
            flows.add_filter("robin", place="Archive it")
            + flows.add_filter("robin", "", "Delete it", "Work"),
            "Archived",
        ),
    ]:
        yield case(*start, *making, TOAST, listed, *arriving, flows.folder(place), ROWS)
    yield case(*start, *flows.add_filter(), ERRORS)
    room = rules_of(world.variant).filters - len(demo_rows(world, "filters"))
    filling = [
        step for n in range(room + 1) for step in flows.add_filter(f"shop{n}", "", "Archive it")
    ]
    yield case(*start, *filling, ERRORS, listed)
    yield case(*start, click("button", "Delete"), TOAST, listed)


@families.add("settings", "L2")
def settings(world: World) -> Iterator[Case]:
    general, most = [*OPEN_DEMO, *flows.settings("General")], rules_of(world.variant).signature
    signed = [*general, fill("Signature", "Robin\nKite maker"), flows.SAVE]
    yield case(*signed, TOAST, *flows.send(_ADA, "Kites", _TEXT), *_KITES, THREAD)
    yield case(*general, fill("Signature", "x" * (most + 1)), flows.SAVE, ERRORS)
    yield case(*OPEN_DEMO, *flows.set_away("Gone sailing.", "01/01/2026"), reload(), PAGE)
    for wrong in [("", ""), ("Away.", "12/31/2025"), ("x" * 301, "soon")]:
        yield case(*OPEN_DEMO, *flows.set_away(*wrong), ERRORS)
    for address in (_ADA, "ada", demo_address(world)):
        yield case(*OPEN_DEMO, *flows.set_forwarding(address), ERRORS)
