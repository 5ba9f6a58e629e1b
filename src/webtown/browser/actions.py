"""The things that an agent can do, as plain data."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

Text = Annotated[str, Field(max_length=10_000)]
Pixels = Annotated[float, Field(ge=-100_000, le=100_000)]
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


class FindMouse(_Action):
    """The observation's notes say where the mouse is."""

    type: Literal["find_mouse"] = "find_mouse"


class Hover(Pointing):
    type: Literal["hover"] = "hover"


class Fill(_Action):
    """Replace a field's content."""

    type: Literal["fill"] = "fill"
    ref: int
    text: Text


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
    """A key or a chord: `Enter`, `Control+a`."""

    type: Literal["press"] = "press"
    key: Text
    ref: int | None = None  # an element that gets the focus first
    count: int = Field(default=1, ge=1, le=100)


class Key(_Action):
    """Hold a key through the actions that follow, or let it go."""

    type: Literal["key_down", "key_up"]
    key: Text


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


class ChangeTabs(_Action):
    type: Literal["new_tab", "close_tab"]
    index: int | None = None  # of the tab to close, if it is not the current one


class Wait(_Action):
    """Let a step's worth of the page's time pass."""

    type: Literal["wait"] = "wait"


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


class Request(_Action):
    """All that is known of a step of an agent that drives its own browser."""

    type: Literal["request"] = "request"
    method: Text
    url: Text


Action = (
    Click
    | Hover
    | MouseButton
    | Drag
    | FindMouse
    | Check
    | Focus
    | Key
    | Fill
    | Select
    | Upload
    | Type
    | Press
    | Scroll
    | ScrollTo
    | Goto
    | Navigate
    | SwitchTab
    | ChangeTabs
    | Wait
    | Finish
    | Unread
    | Request
)
