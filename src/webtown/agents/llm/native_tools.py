"""Which of its provider's computer and browser tools a model gets, and the tools beside it."""

import os
import re
from typing import Literal
from urllib.parse import urlsplit

from webtown.base.errors import UserError
from webtown.base.files import Json
from webtown.browser.tab import DESKTOP

See = Literal["tree", "screenshot", "both"]
# The `type` of each in a request. "computer" is OpenAI's, and the others are Anthropic's.
NativeTool = Literal[
    "browser_toolset_20260801",
    "computer_toolset_20260801",
    "computer_20251124",
    "computer_20250124",
    "computer",
]
ToolSetting = Literal["auto", "text", "browser"] | NativeTool

BROWSER: NativeTool = "browser_toolset_20260801"
OPENAI_COMPUTER: NativeTool = "computer"
BETA_HEADERS = {
    "computer_20251124": "computer-use-2025-11-24",
    "computer_20250124": "computer-use-2025-01-24",
}
_TOOLSETS_SINCE = (4, 8)
_NEED_A_PICTURE = (
    "screenshot",
    "zoom",
    "mouse_move",
    "left_mouse_down",
    "left_mouse_up",
    "left_click_drag",
)


def chosen_tool(
    model: str, asked: ToolSetting, see: See, api_base: str | None
) -> NativeTool | None:
    """None is plain text."""
    if asked == "auto":
        return _default_tool(model, see, api_base)
    if asked == "text":
        return None
    if asked == "browser":
        if (claude_version(model) or (0, 0)) < _TOOLSETS_SINCE:
            fix = f"Leave out --set tool, or insist with --set tool={BROWSER}."
            raise UserError("Only Claude 4.8 and later are known to have a browser tool.", fix)
        return BROWSER
    if asked == "computer" and claude_version(model):
        return _claudes_computer(model) or "computer_20250124"
    return asked


def _default_tool(model: str, see: See, api_base: str | None) -> NativeTool | None:
    """Only from the makers themselves: other hosts offer fewer tools, and offer them later."""
    version = claude_version(model)
    if version and model.startswith(("anthropic/", "claude-")):
        if see == "screenshot":
            return _claudes_computer(model)
        return BROWSER if version >= _TOOLSETS_SINCE else None
    if see == "screenshot" and is_served_by_openai(model, api_base) and _has_computer(model):
        return OPENAI_COMPUTER
    return None


def claude_version(model: str) -> tuple[int, int] | None:
    """Such as (4, 5) for claude-opus-4-5-20251101, and (3, 7) for claude-3-7-sonnet."""
    found = re.search(r"claude-(?:[a-z]+-)?(\d)(?:[-.](\d\d?))?(?!\d)", model.lower())
    return (int(found[1]), int(found[2] or 0)) if found else None


def _claudes_computer(model: str) -> NativeTool | None:
    version = claude_version(model) or (0, 0)
    if version >= _TOOLSETS_SINCE and not model.startswith(("bedrock/", "azure_ai/")):
        return "computer_toolset_20260801"
    if version >= (4, 6) or (version == (4, 5) and "opus" in model):
        return "computer_20251124"
    return "computer_20250124" if version >= (3, 7) else None


def is_served_by_openai(model: str, api_base: str | None) -> bool:
    """Many other servers go by `openai/`, and have the chat API alone."""
    address = api_base or os.environ.get("OPENAI_BASE_URL") or os.environ.get("OPENAI_API_BASE")
    host = (urlsplit(address).hostname or "") if address else "api.openai.com"
    return model.startswith(("openai/", "gpt-")) and host.endswith(".openai.com")


def _has_computer(model: str) -> bool:
    found = re.search(r"gpt-(\d+)(?:\.(\d+))?", model)
    version = (int(found[1]), int(found[2] or 0)) if found else (0, 0)
    return version >= (5, 4) and not re.search("nano|chat|instant", model)


def tools_for(tool: NativeTool, see: See) -> list[Json]:
    """The provider's own comes first."""
    ours = [_FINISH, _NOTE, _LIST_FILES, _READ_FILE]
    if tool == BROWSER:
        configs = {"file_upload": {"enabled": True}}
        if see == "tree":
            configs |= {member: {"enabled": False} for member in _NEED_A_PICTURE}
        return [{"type": tool, "configs": configs}, *ours]
    ours.append(_UPLOAD)
    if tool == OPENAI_COMPUTER:
        return [{"type": tool}, *map(_for_openai, ours)]
    native: Json = {"type": tool}
    if tool in BETA_HEADERS:
        native |= {"name": "computer"}
        native |= {"display_width_px": DESKTOP.width, "display_height_px": DESKTOP.height}
    if tool == "computer_20251124":
        native["enable_zoom"] = True
    return [native, *ours]


def _tool(name: str, description: str, required: list[str], /, **properties: Json) -> Json:
    schema = {"type": "object", "properties": properties, "required": required}
    return {"name": name, "description": description, "input_schema": schema}


def _for_openai(tool: Json) -> Json:
    named = {"type": "function", "name": tool["name"], "description": tool["description"]}
    return named | {"parameters": tool["input_schema"], "strict": False}


_FINISH = _tool(
    "finish",
    "End the errand. Give the answer if one was asked for, or the reason if it is impossible.",
    [],
    answer={"type": "string"},
    impossible={"type": "boolean", "description": "True if the errand cannot be done."},
)
_NOTE = _tool(
    "note",
    "Keep a fact for later. Notes stay when older turns are dropped. It uses no step.",
    ["text"],
    text={"type": "string"},
    replace_all={"type": "boolean", "description": "True to erase all earlier notes."},
)
_LIST_FILES = _tool("list_files", "List the user's files, with downloads. It uses no step.", [])
_READ_FILE = _tool(
    "read_file",
    "Read a page of one of the user's files: text, CSV, a PDF or a picture. It uses no step.",
    ["name"],
    name={"type": "string"},
    page={"type": "integer", "description": "From 1."},
)
_UPLOAD = _tool(
    "upload",
    "Give some of the user's files to the file field or upload button at x and y on the screen. "
    "Leave out x and y if the file chooser is open.",
    ["name"],
    name={"type": "array", "items": {"type": "string"}, "description": "The files' names."},
    x={"type": "integer"},
    y={"type": "integer"},
)
