"""Filing, labels and contacts in the demo, and what of them lasts."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    Flow,
    ReadUrl,
    Restart,
    case,
    click,
    entries_of,
    fill,
    goto,
    read,
)
from webtown.kit import World
from webtown.sites.mail import flows
from webtown.sites.mail.app.rules import rules_of
from webtown.sites.mail.cases.scenes import FOLDERS, PAGE, ROWS, THREAD, demo_rows, first_page
from webtown.sites.mail.flows import OPEN_DEMO

families = CaseFamilies()
_LABELS, _PEOPLE = entries_of("Your labels"), entries_of("People")


@families.add("filing", "L2")
def filing(world: World) -> Iterator[Case]:
    first, second, *_ = first_page(world)
    both, opened = [flows.tick(first), flows.tick(second)], [flows.open_listed(second)]
    for button, place in [
        ("Archive", "Archived"),
        ("Delete", "Trash"),
        ("Report spam", "Spam"),
        ("Mark unread", "Inbox"),
        ("Add star", "Starred"),
    ]:
        for choosing in (both, opened):
            yield case(
                *OPEN_DEMO, *choosing, flows.tool(button), TOAST, flows.folder(place), ROWS, FOLDERS
            )
    yield case(*OPEN_DEMO, flows.SELECT_ALL, flows.tool("Mark read"), TOAST, ROWS, FOLDERS)
    yield case(
        *OPEN_DEMO, click(flows.LIST.find("button", "Star")), TOAST, flows.folder("Starred"), PAGE
    )
    for place in ("Spam", "Trash"):
        chosen = [*OPEN_DEMO, flows.folder(place), flows.SELECT_ALL]
        yield case(*chosen, flows.tool("Move to inbox"), PAGE, flows.folder("Inbox"), ROWS)
        for answer in ("Yes, erase", "Cancel"):
            yield case(*chosen, flows.tool("Delete forever"), click("button", answer), PAGE)


@families.add("labels", "L2")
def labels(world: World) -> Iterator[Case]:
    start, first = [*OPEN_DEMO, *flows.settings("Labels")], first_page(world)[0]
    made = [*start, *flows.save_label("Taxes", "Red")]
    yield case(*made, TOAST, _LABELS, read("text", "navigation", "Labels"))
    for name in ("", "work", "x" * 25, 'The "best"'):
        yield case(*start, *flows.save_label(name), ERRORS)
    room = rules_of(world.variant).labels - len(demo_rows(world, "labels"))
    filling = [step for n in range(room + 1) for step in flows.save_label(f"Box {n}")]
    yield case(*start, *filling, ERRORS, _LABELS)
    renamed = [*start, click("button", "Edit Finance"), *flows.save_label("Money")]
    yield case(*renamed, *flows.settings("Filters"), PAGE, *flows.search("label:money"), PAGE)
    yield case(*start, click("button", "Delete Work"), TOAST, flows.folder("All mail"), ROWS)
    labeled = [*made, *flows.open_conversation(first), flows.apply_label("Taxes")]
    yield case(*labeled, THREAD, click("button", "Remove label Taxes"), TOAST, THREAD)
    yield case(*OPEN_DEMO, flows.SELECT_ALL, flows.apply_label("Home"), TOAST, ROWS)


@families.add("contacts", "L2")
def contacts(world: World) -> Iterator[Case]:
    known = demo_rows(world, "contacts")[0]
    opened = [*OPEN_DEMO, flows.CONTACTS, click("link", known["name"])]
    added = flows.add_contact("Ada Byrne", "Ada@Example.com", "(415) 555 0134", "Byrne & Co")
    yield case(*OPEN_DEMO, *added, TOAST, _PEOPLE)
    for wrong in [("", "", ""), ("Ada", known["email"], ""), ("Ada", "ada@example.com", "12")]:
        yield case(*OPEN_DEMO, *flows.add_contact(*wrong), ERRORS)
    yield case(*opened, fill("Company", "Tern Books"), click("button", "Save contact"), _PEOPLE)
    yield case(*opened, click("button", "Delete contact"), TOAST, _PEOPLE)
    yield case(*OPEN_DEMO, *added, fill("Find a person", "byrne &"), _PEOPLE)
    suggested = [*flows.compose("ada by", "", ""), click("button", "Ada Byrne")]
    yield case(*OPEN_DEMO, *added, *suggested, read("value", "textbox", "To"))


@families.add("demo-lasts", "L3")
def demo_lasts(world: World) -> Iterator[Case]:
    changes: list[tuple[Flow, str]] = [
        ([flows.SELECT_ALL, flows.tool("Delete")], "/folder/trash"),
        (flows.add_contact("Ada Byrne", "ada@example.com"), "/contacts"),
        (flows.send("ada@example.com", "Kites", "Windy on Sunday."), "/folder/sent"),
        ([*flows.settings("Labels"), *flows.save_label("Taxes")], "/settings/labels"),
    ]
    for steps, path in changes:
        yield case(*OPEN_DEMO, *steps, Restart(), goto(path), PAGE)
        yield case(*OPEN_DEMO, *steps, TOAST, Actor("second"), *OPEN_DEMO, goto(path), PAGE)
    left = [*OPEN_DEMO, *changes[0][0], click("button", "Leave the demo")]
    yield case(*left, TOAST, goto("/folder/inbox"), ReadUrl(), *OPEN_DEMO, ROWS)
