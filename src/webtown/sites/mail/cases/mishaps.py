"""Double clicks, Back, second tabs, and writing that must not be lost."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    HEADING,
    TOAST,
    Case,
    CaseFamilies,
    Flow,
    back,
    case,
    click,
    close_tab,
    double_click,
    entries_of,
    fill,
    goto,
    new_tab,
    read,
)
from webtown.kit import World, members
from webtown.sites.mail import flows
from webtown.sites.mail.cases.scenes import ROWS, THREAD, demo_rows
from webtown.sites.mail.flows import OPEN_DEMO, SAVE, SEND, auth_flows

families = CaseFamilies()
_ADA, _KITES = "ada@example.com", flows.open_conversation("Kites")
_WRITTEN = [*OPEN_DEMO, *flows.compose(_ADA, "Kites", "Windy.")]
_BODY, _KEEP = read("value", "textbox", "Message"), click("button", "Save draft")


def _elsewhere(path: str, *steps: Flow) -> Flow:
    return [new_tab(), goto(path), *(step for flow in steps for step in flow), close_tab()]


@families.add("sent-once", "L2")
def sent_once(world: World) -> Iterator[Case]:
    yield case(*_WRITTEN, double_click("button", "Send now"), flows.folder("Sent"), ROWS)
    yield case(*_WRITTEN, double_click("button", "Save draft"), entries_of("Drafts"))
    replied = [*_WRITTEN, SEND, *_KITES, *flows.reply("And cold.")]
    yield case(*replied, back(), SEND, ERRORS, *_KITES, THREAD)


@families.add("nothing-lost", "L2")
def nothing_lost(world: World) -> Iterator[Case]:
    named = flows.send(f"{_ADA} Bo Lund <bo@example.com>", "Kites", "", bcc="cy@example.com")
    yield case(*OPEN_DEMO, *named, *flows.search("to:cy@"), flows.open_listed("Kites"), THREAD)
    opening, *rest = flows.reply("And cold.")
    renamed = [*_WRITTEN, SEND, *_KITES, opening, fill("Subject", "Gliders"), *rest]
    yield case(*renamed, THREAD, *flows.search("subject:gliders"), ROWS)
    sheet = flows.attach("Parts.CSV", b'Part,Note\r\n"Spar, long","the ""good"" one"\r\n')
    yield case(*_WRITTEN, sheet, SEND, *_KITES, click("link", "Parts.CSV"), read("list", "cell"))


@families.add("second-tab", "L2")
def second_tab(world: World) -> Iterator[Case]:
    draft = click("link", "Kites")
    edited = _elsewhere("/folder/drafts", [draft, fill("Message", "Calm."), _KEEP])
    yield case(*_WRITTEN, _KEEP, draft, *edited, SEND, ERRORS, _BODY, SEND, *_KITES, THREAD)
    forwarding = [*_WRITTEN, SEND, *_KITES, *flows.forward("bo@example.com")[:-1]]
    grown = _elsewhere("/folder/sent", _KITES, flows.reply("And cold."))
    yield case(*forwarding, *grown, SEND, ERRORS, SEND, *flows.open_conversation("Fwd:"), THREAD)
    erasing = [flows.tick("Kites"), flows.tool("Delete forever"), click("button", "Yes, erase")]
    erased = _elsewhere(
        "/folder/sent", _KITES, [flows.tool("Delete"), flows.folder("Trash")], erasing
    )
    yield case(*forwarding, *erased, SEND, ERRORS)
    yield case(*_WRITTEN, SEND, *_KITES, *flows.reply("Cold.")[:-1], *erased, SEND, TOAST, HEADING)
    contact, keep = click("link", demo_rows(world, "contacts")[0]["name"]), "Save contact"
    moved = _elsewhere("/contacts", [contact, fill("Company", "Tern Books"), click("button", keep)])
    phoning = [*OPEN_DEMO, flows.CONTACTS, contact, fill("Phone", "415-555-0134"), *moved]
    yield case(*phoning, click("button", keep), ERRORS, click("button", keep), entries_of("People"))
    signed = _elsewhere("/settings/general", [fill("Signature", "Robin"), SAVE])
    general = [*OPEN_DEMO, goto("/settings/general"), *signed]
    yield case(*general, SAVE, ERRORS, read("value", "textbox", "Signature"))
    profile = click("button", "Save profile")
    renamed = _elsewhere("/account", [fill("First name", "Zed"), profile])
    yield case(*auth_flows.signed_in_at(members(world)[0], "/account"), *renamed, profile, ERRORS)
