"""The editor, drafts and publishing."""

from base64 import b64decode
from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    HEADING,
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    CaseStep,
    Checkpoint,
    Restart,
    Target,
    Upload,
    case,
    click,
    entries_of,
    fill,
    goto,
    press,
    read,
    scroll,
    type_text,
)
from webtown.kit import World
from webtown.sites.magazine import flows
from webtown.sites.magazine.app.rules import LONGEST_SUBTITLE, LONGEST_TITLE, rules_of
from webtown.sites.magazine.app.stories import published
from webtown.sites.magazine.cases.scenes import (
    CARDS,
    FREE,
    NOTE,
    OWN,
    STORY,
    SUBSCRIBER,
    TEXT,
    WALL,
    at,
    inside,
)

families = CaseFamilies()
GIF = b64decode("R0lGODlhAQABAIAAADNmmQAAACwAAAAAAQABAAACAkQBADs=")
_TITLE = "Salt on the Windows"
_WORDS = "All that winter the wind came off the water, and each day we wiped salt from the glass."
_PREVIEW = click("button", "Preview")
_PRINTED = Target("region", "Text")
_PICKER, _WALLED = Target("button", "Add a picture"), click("checkbox", "For subscribers only")


@families.add("editor", "L2")
def editor(world: World) -> Iterator[Case]:
    begun, everything = [*inside(world, FREE), *flows.write(_TITLE, _WORDS)], press("Control+a")
    for tool, role in (("Subheading", "heading"), ("Bulleted list", "listitem")):
        yield case(
            *begun,
            *flows.add_line("Then March", tool),
            _PREVIEW,
            read("list", _PRINTED.find(role)),
            TEXT,
        )
    looking: list[CaseStep] = [_PREVIEW, STORY, scroll(900), Checkpoint(regions=(_PRINTED,))]
    yield case(*begun, *flows.add_line("It never lets up", "Pull quote"), *looking)
    for tool in ("Bold", "Italic"):
        yield case(*begun, everything, click("button", tool), *looking)
    # With its paragraph deleted, the body begins with bare formatting.
    italic, bold = click("button", "Italic"), click("button", "Bold")
    emptied = [*begun, everything, press("Backspace"), press("Backspace"), italic]
    for rest in (
        [type_text(" was on the glass")],
        [type_text(" "), bold, type_text("water")],
    ):
        yield case(*emptied, type_text("Salt"), italic, *rest, *looking, goto("/desk"), OWN)
    linking = [
        click("button", "Insert link"),
        fill("Web address", "https://salt.example/"),
        click("button", "Add link"),
    ]
    yield case(*begun, everything, *linking, _PREVIEW, read("list", _PRINTED.find("link")), NOTE)
    yield case(
        *begun,
        Upload(_PICKER, "Harbor Wall.gif", GIF),
        _PREVIEW,
        read("name", _PRINTED.find("img")),
    )
    yield case(*begun, Upload(_PICKER, "notes.png", b"not a picture"), ERRORS)
    yield case(*begun, *flows.add_line("<script>salt()</script> & <b>sand</b>"), _PREVIEW, TEXT)
    yield case(
        *begun,
        flows.SAVE,
        TOAST,
        Restart(),
        *flows.at_desk(_TITLE, "link", "Edit"),
        read("text", flows.BODY),
    )
    for name, longest in (("Headline", LONGEST_TITLE), ("Subtitle", LONGEST_SUBTITLE)):
        yield case(*begun, fill(name, "o" * (longest + 1)), flows.SAVE, ERRORS)
    too_many = ", ".join("abcdef"[: rules_of(world.variant).most_tags + 1])
    for tags in (too_many, "salt & sand"):
        yield case(*begun, fill("Tags", tags), flows.SAVE, ERRORS)
    yield case(*begun, _WALLED, flows.SAVE, ERRORS)
    yield case(*inside(world, FREE, goto("/desk/new"), flows.PUBLISH), ERRORS)


@families.add("publishing", "L3")
def publishing(world: World) -> Iterator[Case]:
    ready = [
        *inside(world, SUBSCRIBER),
        *flows.write(_TITLE, _WORDS),
        *flows.file_under("water", "sea salt, winter"),
    ]
    stranger = [Actor("second"), goto("/"), *flows.search(_TITLE)]
    yield case(*ready, flows.PUBLISH, TOAST, STORY, entries_of("Tags"))
    yield case(*ready, flows.PUBLISH, Restart(), *stranger, CARDS)
    yield case(*ready, flows.PUBLISH, goto("/topics/sea-salt"), CARDS)
    yield case(*ready, flows.SAVE, goto("/desk"), OWN, *stranger, NOTE)
    yield case(
        *ready, _WALLED, flows.PUBLISH, *stranger, *flows.pick({"title": _TITLE}), TEXT, WALL
    )
    limits = rules_of(world.variant)
    for count in (limits.fewest_words - 1, limits.fewest_words, limits.words_a_minute + 1):
        yield case(
            *ready,
            fill(flows.BODY, " ".join(["salt"] * count)),
            flows.PUBLISH,
            ERRORS,
            goto("/desk"),
            OWN,
            goto("/sections/water"),
            CARDS,
        )
    for me in (SUBSCRIBER, FREE):
        (out,) = published(world, user_id=me)
        draft = world.all("stories", writer_id=me, status="draft")[0]
        here = inside(world, me)
        yield case(*here, *flows.at_desk(draft["title"], "link", "Edit"), flows.PUBLISH, STORY)
        yield case(*here, *flows.at_desk(draft["title"], "button", "Delete"), TOAST, OWN)
        yield case(
            *here,
            *flows.at_desk(out["title"], "button", "Unpublish"),
            TOAST,
            OWN,
            at(out),
            HEADING,
        )
        retitling = [fill("Headline", _TITLE), click("button", "Republish")]
        yield case(*here, *flows.at_desk(out["title"], "link", "Edit"), *retitling, at(out), STORY)
        yield case(
            *inside(world, 3 - me, goto(f"/desk/{draft['id']}")), HEADING, goto("/desk"), OWN
        )
