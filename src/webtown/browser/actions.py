"""The things that an agent can do, as plain data."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

Text = Annotated[str, Field(max_length=10_000)]
Pixels = Annotated[float, Field(ge=-100_000, le=100_000)]


class _Action(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Pointing(_Action):
    """At the element with a reference from the tree, or at a point of the screenshot."""

    ref: int | None = None
    x: Pixels | None = None
    y: Pixels | None = None

    @model_validator(mode="after")
    def _has_one_place(self) -> Self:
        given = (self.ref is not None, self.x is not None, self.y is not None)
        if given not in ((True, False, False), (False, True, True)):
            raise ValueError("give either ref, or x and y")
        return self


class Click(Pointing):
    type: Literal["click"] = "click"
    button: Literal["left", "middle", "right"] = "left"
    count: int = Field(default=1, ge=1, le=3)


class Hover(Pointing):
    type: Literal["hover"] = "hover"


class Fill(_Action):
    """Replace a field's content."""

    type: Literal["fill"] = "fill"
    ref: int
    text: Text


class Select(_Action):
    """Choose an option of a `<select>` by its label."""

    type: Literal["select"] = "select"
    ref: int
    option: Text


class Upload(_Action):
    """Give a file field a file with this content."""

    type: Literal["upload"] = "upload"
    ref: int
    name: Text
    base64: str = Field(max_length=8 << 20)


class Type(_Action):
    """Type key by key into whatever has the focus."""

    type: Literal["type"] = "type"
    text: Text


class Press(_Action):
    """A key or a chord: `Enter`, `Control+a`."""

    type: Literal["press"] = "press"
    key: Text


class Scroll(_Action):
    """Turn the wheel where the mouse is."""

    type: Literal["scroll"] = "scroll"
    dx: Pixels = 0
    dy: Pixels = 0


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


class Wait(_Action):
    """Let a step's worth of the page's time pass."""

    type: Literal["wait"] = "wait"


class Finish(_Action):
    """End the episode: with the answer if the task asks for one, or as impossible."""

    type: Literal["finish"] = "finish"
    answer: Text = ""
    impossible: bool = False


Action = (
    Click
    | Hover
    | Fill
    | Select
    | Upload
    | Type
    | Press
    | Scroll
    | Goto
    | Navigate
    | SwitchTab
    | ChangeTabs
    | Wait
    | Finish
)
