"""Each kind of step as a case file has it. Its first key says which kind it is."""

import re
from base64 import b64decode
from datetime import timedelta
from typing import Annotated, Any, Literal, Union

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Discriminator,
    Field,
    PlainValidator,
    Tag,
    WithJsonSchema,
    model_validator,
)

from webtown.base.errors import nearest
from webtown.base.yaml_files import with_plain_keys
from webtown.browser import steps
from webtown.browser.targets import Target
from webtown.external.target_text import parse_target
from webtown.external.written import AnyCase, OwnPath, Pattern, Several, Text, Wait, Written
from webtown.rebuild.cases import definitions
from webtown.rebuild.cases.definitions import Aspect, CaseStep

Element = Annotated[
    Target,
    PlainValidator(lambda text: parse_target(str(text))),
    WithJsonSchema({"type": "string", "examples": ['button "Save" in row with "Dune"']}),
]
Name = Annotated[str, Field(pattern=r"^\w+$")]


def _with_a_group(pattern: str) -> str:
    if not re.compile(pattern).groups:
        raise ValueError("put the part to keep in round brackets")
    return pattern


Finding = Annotated[Pattern, AfterValidator(_with_a_group)]


class Goto(Written):
    goto: OwnPath

    def step(self) -> CaseStep:
        return steps.goto(self.goto)


class Click(Written):
    click: Element
    times: int = Field(1, ge=1, le=2)
    """2 makes it a double click."""
    if_there: bool = False
    """Go on without it, if the page does not let it be clicked."""

    def step(self) -> CaseStep:
        click = steps.Do("click" if self.times == 1 else "double_click", self.click)
        return definitions.IfThere(click) if self.if_there else click


class Hover(Written):
    hover: Element

    def step(self) -> CaseStep:
        return steps.hover(self.hover)


class See(Written):
    see: Element
    """Go on only if the page has this."""

    def step(self) -> CaseStep:
        return steps.see(self.see)


class Fill(Written):
    fill: Element
    text: Text

    def step(self) -> CaseStep:
        return steps.fill(self.fill, self.text)


class Select(Written):
    select: Element
    option: Text

    def step(self) -> CaseStep:
        return steps.select(self.select, self.option)


class Type(Written):
    type: Text

    def step(self) -> CaseStep:
        return steps.type_text(self.type)


class Press(Written):
    press: Text
    """A key, such as Enter or Control+A."""

    def step(self) -> CaseStep:
        return steps.press(self.press)


class Scroll(Written):
    scroll: int
    """Pixels down, or up if negative."""

    def step(self) -> CaseStep:
        return steps.scroll(self.scroll)


class Browser(Written):
    browser: Annotated[Literal["reload", "back", "new_tab", "close_tab"], AnyCase]

    def step(self) -> CaseStep:
        return steps.Do(self.browser)


class Upload(Written):
    upload: Element
    name: str
    content: Annotated[bytes, BeforeValidator(lambda text: b64decode(str(text)))]
    """In Base64."""

    def step(self) -> CaseStep:
        return steps.Upload(self.upload, self.name, self.content)


class Drag(Written):
    drag: Element
    onto: Element

    def step(self) -> CaseStep:
        return steps.Drag(self.drag, self.onto)


class Capture(Written):
    capture: Name
    """Later steps have it as {name}, and a copy may choose another value."""
    of: Element
    pattern: Finding

    def step(self) -> CaseStep:
        return steps.Capture(self.capture, self.of, self.pattern)


class Read(Written):
    read: Annotated[Aspect | Literal["url", "download"], AnyCase]
    of: Element | None = None
    parameters: Annotated[tuple[str, ...], Several] = ()
    """Those of the URL's query that count."""
    ignore: Annotated[tuple[Pattern, ...], Several] = ()
    """Regular expressions for what varies."""

    @model_validator(mode="after")
    def _fits(self) -> "Read":
        if (self.of is None) != (self.read in ("url", "download")):
            raise ValueError(f"`read: {self.read}` {'takes no' if self.of else 'needs'} `of`")
        if self.parameters and self.read != "url":
            raise ValueError("only `read: url` takes `parameters`")
        return self

    def step(self) -> CaseStep:
        if self.read == "url":
            return definitions.ReadUrl(self.parameters, self.ignore)
        if self.read == "download" or self.of is None:
            return definitions.ReadDownload()
        return definitions.Read(self.read, self.of, self.ignore)


class Cookie(Written):
    cookie: Annotated[Literal["issued", "dropped"], AnyCase]
    """Whether the step before did this to a sign-in cookie that meets the contract."""

    def step(self) -> CaseStep:
        return definitions.ReadCookie(self.cookie)


class Mail(Written):
    mail: str
    """Read the next mail to this address, or with `keep` and `pattern` capture a part of it."""
    keep: Name | None = None
    pattern: Finding = "(.+)"

    def step(self) -> CaseStep:
        return definitions.ReadMail(self.mail, self.keep or "", self.pattern if self.keep else "")


class Checkpoint(Written):
    checkpoint: Annotated[tuple[Element, ...], Several]
    """The regions to compare; `page` for the whole viewport."""
    masks: Annotated[tuple[Element, ...], Several] = ()

    def step(self) -> CaseStep:
        regions = tuple(each for each in self.checkpoint if each.role != "page")
        return definitions.Checkpoint(regions, self.masks)


class Actor(Written):
    actor: Text
    """Go on as this visitor, who has a browser of their own. A case starts as `first`."""

    def step(self) -> CaseStep:
        return definitions.Actor(self.actor)


class Restart(Written):
    restart: Annotated[Literal["same data", "fresh data"], AnyCase]
    later: Wait | None = None
    """How far the clock has moved on when it starts, such as `3 days`."""

    def step(self) -> CaseStep:
        return definitions.Restart(self.restart == "fresh data", self.later or timedelta())


class Mailbox(Written):
    mailbox: Annotated[Literal["empty"], AnyCase]
    """Drop the mails that no step has read, so that the next one read is new."""

    def step(self) -> CaseStep:
        return definitions.EmptyMailbox()


class WrittenRequest(Written):
    request: OwnPath
    form: dict[str, Text] | None = None
    """POST this."""
    compare: Annotated[tuple[str, ...], Several] = ("status", "type")
    """Any of status, type, path, text, json, and names of headers."""
    generated: dict[str, Pattern] = Field(default_factory=dict)
    """The keys of the JSON whose values a copy may choose, each with its shape."""
    times: int = Field(1, ge=1, le=100)
    """Send so many at once, and read the replies in no order."""

    def step(self) -> CaseStep:
        one = definitions.Request(self.request, self.form, self.compare, self.generated)
        return one if self.times == 1 else definitions.Parallel((one,) * self.times)


class Flow(Written):
    flow: str
    """Take the steps that `flows` has under this name."""


_KINDS: dict[str, Any] = {
    kind.__name__.removeprefix("Written").lower(): kind
    for kind in Written.__subclasses__()
    if kind.__module__ == __name__
}


def _kind_of(step: Any) -> str | None:
    keys = with_plain_keys(step) if isinstance(step, dict) else []
    return next((f"{key} step" for key in keys if key in _KINDS), None)


def _known(step: Any) -> Any:
    if _kind_of(step) is None:
        word = str(next(iter(step), "") if isinstance(step, dict) else step)[:80]
        raise ValueError(f"{word!r} starts no step. Did you mean `{nearest(word, _KINDS)}: …`?")
    return step


_TAGGED = tuple(Annotated[kind, Tag(f"{key} step")] for key, kind in _KINDS.items())
WrittenStep: Any = Annotated[Union[_TAGGED], Discriminator(_kind_of), BeforeValidator(_known)]  # noqa: UP007
