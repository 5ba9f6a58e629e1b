"""Mail between members and to the outside, and whose mail is whose."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    CaseStep,
    Race,
    ReadMail,
    Restart,
    at_both_widths,
    case,
    click,
    fill,
    goto,
    read,
)
from webtown.kit import World, members
from webtown.sites.mail import flows
from webtown.sites.mail.cases.scenes import FOLDERS, PAGE, ROWS, THREAD
from webtown.sites.mail.flows import auth_flows

families = CaseFamilies()
_ADA, _KITES = "ada@example.com", flows.open_conversation("Kites")


@families.add("members", "L1")
def own_mail(world: World) -> Iterator[Case]:
    for member in members(world):
        yield from at_both_widths(*auth_flows.sign_in(member), ROWS, FOLDERS)
    yield from at_both_widths(*auth_flows.signed_in_at(members(world)[0], "/account"), PAGE)


@families.add("delivery", "L3")
def delivery(world: World) -> Iterator[Case]:
    one, two = members(world)
    writer: list[CaseStep] = [Actor("writer"), *auth_flows.sign_in(one)]
    reader: list[CaseStep] = [Actor("reader"), *auth_flows.sign_in(two)]
    sent = flows.send(two.email, "Kites", "Windy.")
    looking: list[CaseStep] = [Actor("reader"), goto("/")]
    yield case(*writer, *sent, Restart(), *reader, ROWS, FOLDERS, *_KITES, THREAD)
    yield case(
        *writer,
        *sent,
        *reader,
        *_KITES,
        *flows.reply("Good."),
        Actor("writer"),
        goto("/"),
        ROWS,
        *_KITES,
        THREAD,
    )
    yield case(
        *writer,
        *flows.send(_ADA, "Kites", "Windy.", bcc=two.email),
        ReadMail(_ADA),
        *reader,
        *_KITES,
        THREAD,
    )
    copied = flows.send(two.email, "Kites", "Windy.", _ADA)
    yield case(
        *writer,
        *copied,
        *reader,
        *_KITES,
        click("link", "Reply to all"),
        read("value", "textbox", "Cc"),
    )
    filed = [*flows.compose(two.email, "Kites", ""), flows.attach("list.txt", b"Spars"), flows.SEND]
    yield case(*writer, *filed, *reader, *_KITES, click("link", "list.txt"), PAGE)
    away = [*reader, *flows.set_away("Gone sailing.")]
    yield case(
        *away, *writer, *sent, *flows.send(two.email, "Gliders", "Calm."), ROWS, *_KITES, THREAD
    )
    for copy in ("Keep in the inbox", "Archive it", "Delete it"):
        yield case(
            *reader,
            *flows.set_forwarding(_ADA, copy),
            *writer,
            *sent,
            ReadMail(_ADA),
            *looking,
            PAGE,
        )
    junked = [*flows.settings("Filters"), *flows.add_filter(one.email, place="Treat as spam")]
    yield case(*away, *junked, *writer, *sent, ROWS, *looking, flows.folder("Spam"), ROWS)
    renamed = [goto("/account"), fill("First name", "Zed"), click("button", "Save profile")]
    yield case(*writer, *renamed, TOAST, goto("/"), *sent, *reader, ROWS)


@families.add("races", "T3")
def races(world: World) -> Iterator[Case]:
    member, actors = members(world)[0], ("first", "second")
    draft = world.all("drafts", user_id=1)[0]["subject"]
    for ready, step in [
        ([flows.folder("Drafts"), click("link", draft)], flows.SEND),
        ([*flows.settings("Labels"), fill("Label name", "Taxes")], click("button", "Save label")),
    ]:
        both = [s for name in actors for s in (Actor(name), *auth_flows.sign_in(member), *ready)]
        yield case(*both, Race(actors, step, ERRORS), goto("/folder/sent"), ROWS)
