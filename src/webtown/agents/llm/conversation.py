"""What is said to a model and what it replies, in a form that fits every provider's API."""

import base64
import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from webtown.base.files import Json

# Why a reply ended: by itself, at the limit of its tokens, or stopped by the model or by a filter.
Ending = Literal["complete", "cut_off", "refused", "filtered", "context_full"]

PICTURE_CHARS = 5000  # the room that one takes


@dataclass(frozen=True)
class ToolCall:
    id: str
    name: str
    arguments: object
    raw: Json  # as the provider sent it


@dataclass(frozen=True)
class Tab:
    title: str
    url: str
    is_active: bool


@dataclass(frozen=True)
class ToolResult:
    call: ToolCall
    text: str = ""
    png: bytes = b""
    failed: bool = False
    tabs: tuple[Tab, ...] = ()


@dataclass(frozen=True)
class Turn:
    """Our side: the results of the model's tool calls, if it made any, and then a message."""

    text: str = ""
    png: bytes = b""
    results: tuple[ToolResult, ...] = ()

    @property
    def all_text(self) -> str:
        return paragraphs(*(result.text for result in self.results), self.text)

    @property
    def pictures(self) -> list[bytes]:
        return [png for png in (*(result.png for result in self.results), self.png) if png]

    @property
    def size(self) -> int:
        return len(self.all_text) + PICTURE_CHARS * len(self.pictures)

    def with_text(self, more: str) -> Self:
        return replace(self, text=paragraphs(self.text, more))

    def without_pictures(self) -> Self:
        results = tuple(replace(result, png=b"") for result in self.results)
        return replace(self, png=b"", results=results)


@dataclass(frozen=True)
class Usage:
    """In tokens. What was `sent` includes what was read from the cache and written to it."""

    sent: int = 0
    received: int = 0
    cache_read: int = 0
    cache_written: int = 0


@dataclass(frozen=True)
class Reply:
    text: str
    ending: Ending = "complete"
    calls: tuple[ToolCall, ...] = ()
    # The provider's own blocks or items, with the reasoning, which must go back unchanged.
    raw: tuple[Json, ...] = ()
    usage: Usage = field(default_factory=Usage)

    @property
    def all_text(self) -> str:
        calls = (f"{c.name} {json.dumps(c.arguments, ensure_ascii=False)}" for c in self.calls)
        return "\n".join(filter(None, [self.text, *calls]))

    @property
    def size(self) -> int:
        return len(json.dumps(self.raw)) if self.raw else len(self.text)

    def as_text(self) -> Self:
        """Without its tool calls and its reasoning. No provider takes an empty message."""
        return replace(self, text=self.text.strip() or "(nothing)", calls=(), raw=())


@dataclass(frozen=True)
class Prompt:
    system: str
    turns: Sequence[Turn | Reply]  # in turn, with ours first and last
    tools: Sequence[Json] = ()
    cache_key: str = ""  # the same for all prompts of one attempt


def paragraphs(*texts: str) -> str:
    """A page's text can hold half a surrogate pair, which no request can carry."""
    return "\n\n".join(filter(None, texts)).encode(errors="replace").decode()


def in_base64(png: bytes) -> str:
    return base64.b64encode(png).decode()


def data_url(png: bytes) -> str:
    return f"data:image/png;base64,{in_base64(png)}"
