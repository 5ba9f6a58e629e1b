"""The things that an agent can do, as plain data."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StrictBool, model_validator

Text = Annotated[str, Field(max_length=10_000)]
Pixels = Annotated[float, Field(ge=-100_000, le=100_000)]
Seconds = Annotated[float, Field(ge=0, le=100)]
Button = Literal["left", "middle", "right"]


class _Action(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", coerce_numbers_to_str=True, defer_build=True
    )


class Pointing(_Action):
    """At an element of the tree, at a point of the screenshot, or else where the mouse is."""

    ref: int | None = None
    x: Pixels | None = None
    y: Pixels | None = None

    @model_validator(mode="after")
    def _has_one_place(self) -> Self:
        if (self.x is None) != (self.y is None) or None not in (self.ref, self.x):
            raise ValueError("give either ref, or x and y")
        return self


class _Mouse(Pointing):
    modifiers: tuple[Text, ...] = Field(default=(), max_length=4)  # keys that are held meanwhile


class Click(_Mouse):
    type: Literal["click"] = "click"
    button: Button = "left"
    count: int = Field(default=1, ge=1, le=3)


class MouseButton(Pointing):
    type: Literal["mouse_down", "mouse_up"]
    button: Button = "left"


class Drag(_Action):
    """Press at the first place, move through the others, and let go."""

    type: Literal["drag"] = "drag"
    path: tuple[Pointing, ...] = Field(min_length=2, max_length=100)
    modifiers: tuple[Text, ...] = Field(default=(), max_length=4)


class Hover(_Mouse):
    type: Literal["hover"] = "hover"


class Fill(_Action):
    """Replace a field's content."""

    type: Literal["fill"] = "fill"
    ref: int
    text: Text
    by_keys: bool = False  # for a field that listens for each key


class Check(_Action):
    """Click a checkbox, radio button or switch, unless it is already so."""

    type: Literal["check"] = "check"
    ref: int
    checked: bool = True


class Focus(_Action):
    type: Literal["focus"] = "focus"
    ref: int


class Select(_Action):
    """Choose an option of a `<select>` by its label, or several where it takes several."""

    type: Literal["select"] = "select"
    ref: int
    option: Text | Annotated[tuple[Text, ...], Field(max_length=100)]


class SetValue(_Action):
    """`Fill`, `Select` or `Check`, whichever suits the element."""

    type: Literal["set_value"] = "set_value"
    ref: int
    value: StrictBool | Text


class Upload(Pointing):
    """Give one or more of the user's files to a file field, or to what opens a file chooser.

    With no place they go to the chooser that is open. With `base64` the file is a new one.
    """

    type: Literal["upload"] = "upload"
    name: Text | Annotated[tuple[Text, ...], Field(min_length=1, max_length=20)]
    base64: str | None = Field(default=None, max_length=8 << 20)

    @model_validator(mode="after")
    def _has_one_name_for_its_content(self) -> Self:
        if self.base64 is not None and not isinstance(self.name, str):
            raise ValueError("base64 is the content of one file")
        return self


class Type(_Action):
    """Type key by key into whatever has the focus."""

    type: Literal["type"] = "type"
    text: Text


class Press(_Action):
    """A key, a chord, or several with spaces between: `Enter`, `Control+a`, `Tab Tab`."""

    type: Literal["press"] = "press"
    key: Text
    ref: int | None = None  # an element that gets the focus first
    count: int = Field(default=1, ge=1, le=100)


class Key(_Action):
    """Hold a key through the actions that follow, or let it go."""

    type: Literal["key_down", "key_up"]
    key: Text


class HoldKey(_Action):
    """Hold a key or a chord while the page's time passes."""

    type: Literal["hold_key"] = "hold_key"
    key: Text
    seconds: Seconds


class Scroll(Pointing):
    """Turn the wheel."""

    type: Literal["scroll"] = "scroll"
    dx: Pixels = 0
    dy: Pixels = 0


class ScrollTo(_Action):
    """Bring an element into view."""

    type: Literal["scroll_to"] = "scroll_to"
    ref: int


class Goto(_Action):
    """A URL, or a path on the current site."""

    type: Literal["goto"] = "goto"
    url: Text


class Navigate(_Action):
    type: Literal["back", "forward", "reload"]


class SwitchTab(_Action):
    type: Literal["switch_tab"] = "switch_tab"
    index: int


class OnTab(_Action):
    """A `SwitchTab`, unless that tab is the current one. Then it is nothing, and uses no step."""

    type: Literal["on_tab"] = "on_tab"
    index: int


class ChangeTabs(_Action):
    type: Literal["new_tab", "close_tab"]
    index: int | None = None  # of the tab to close, if it is not the current one

    @model_validator(mode="after")
    def _has_an_index_only_to_close(self) -> Self:
        if self.type == "new_tab" and self.index is not None:
            raise ValueError("a new tab takes no index; it is the last")
        return self


class Wait(_Action):
    """Let a step's worth of the page's time pass, or more."""

    type: Literal["wait"] = "wait"
    seconds: Seconds | None = None


class Finish(_Action):
    """End the episode: with the answer if the task asks for one, or as impossible."""

    type: Literal["finish"] = "finish"
    answer: Text = ""
    impossible: bool = False


class Unread(_Action):
    """What an agent sent in place of an action. It costs a step, whose notes give the reason."""

    type: Literal["unread"] = "unread"
    text: Text
    reason: Text


class PageRequest(_Action):
    """All that is known of a step of an agent that drives its own browser."""

    type: Literal["request"] = "request"
    method: Text
    url: Text


class Look(_Action):
    """It changes nothing and uses no step. The answer is in the notes, or is the screenshot."""


class Screenshot(Look):
    type: Literal["screenshot"] = "screenshot"


class Zoom(Look):
    """A region of the screen, enlarged: from its top left corner to its bottom right."""

    type: Literal["zoom"] = "zoom"
    x0: Pixels
    y0: Pixels
    x1: Pixels
    y1: Pixels


class ListFiles(Look):
    type: Literal["list_files"] = "list_files"


class ReadFile(Look):
    type: Literal["read_file"] = "read_file"
    name: Text
    page: int = Field(default=1, ge=1)


class ReadPage(Look):
    """The tree, or the part of it under `ref`."""

    type: Literal["read_page"] = "read_page"
    ref: int | None = None
    depth: int | None = Field(default=None, ge=1)
    controls_only: bool = False


class PageText(Look):
    type: Literal["page_text"] = "page_text"


class Find(Look):
    """The elements that share the most words with the query."""

    type: Literal["find"] = "find"
    query: Text


class ListTabs(Look):
    type: Literal["list_tabs"] = "list_tabs"


class FindMouse(Look):
    type: Literal["find_mouse"] = "find_mouse"


Action = (
    Click
    | Hover
    | MouseButton
    | Drag
    | Check
    | Focus
    | Key
    | Fill
    | Select
    | SetValue
    | Upload
    | Type
    | Press
    | HoldKey
    | Scroll
    | ScrollTo
    | Goto
    | Navigate
    | SwitchTab
    | OnTab
    | ChangeTabs
    | Wait
    | Finish
    | Unread
    | PageRequest
    | Screenshot
    | Zoom
    | ListFiles
    | ReadFile
    | ReadPage
    | PageText
    | Find
    | ListTabs
    | FindMouse
)
