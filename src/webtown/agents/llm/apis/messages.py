"""Claude with its computer or browser tool, through Anthropic's Messages API."""

import re
from copy import deepcopy

import litellm

from webtown.agents.llm.conversation import (
    Ending,
    Prompt,
    Reply,
    Tab,
    ToolCall,
    ToolResult,
    Turn,
    Usage,
    in_base64,
)
from webtown.agents.llm.native_tools import BETA_HEADERS
from webtown.base.files import Json

_ENDINGS: dict[str, Ending] = {
    "max_tokens": "cut_off",
    "refusal": "refused",
    "model_context_window_exceeded": "context_full",
}
# The result of one of these is the list of tabs, and may hold nothing else.
_TAB_MEMBERS = ("new_tab", "list_tabs", "switch_tab", "close_tab")
_NOT_IN_A_LINE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_LONGEST_FIELD = 4096


async def ask(prompt: Prompt, options: Json, *, cache: bool) -> Reply:
    system: Json = {"role": "system", "content": _blocks(prompt.system)}
    messages = [_message(turn) for turn in prompt.turns]
    if cache:
        mark_for_the_cache([system, *messages])
    if beta := BETA_HEADERS.get(prompt.tools[0]["type"]):
        options = options | {"extra_headers": {"anthropic-beta": beta}}
    response = await litellm.anthropic.messages.acreate(
        system=system["content"], messages=messages, tools=deepcopy(list(prompt.tools)), **options
    )
    blocks = response["content"]
    return Reply(
        "\n".join(block["text"] for block in blocks if block["type"] == "text"),
        _ENDINGS.get(response["stop_reason"], "complete"),
        tuple(
            ToolCall(b["id"], b["name"], b["input"], b) for b in blocks if b["type"] == "tool_use"
        ),
        tuple(blocks),
        _usage(response["usage"]),
    )


def mark_for_the_cache(messages: list[Json]) -> None:
    """The system prompt, which all attempts share; where the last prompt ended; and the end.

    The provider looks only 20 blocks back from a mark, and a batch of calls can have more.
    """
    ours = [message for message in messages if message["role"] == "user"]
    for message in (messages[0], *ours[-2:]):
        message["content"][-1]["cache_control"] = {"type": "ephemeral"}


def _message(turn: Turn | Reply) -> Json:
    if isinstance(turn, Reply):
        return {"role": "assistant", "content": deepcopy(list(turn.raw)) or _blocks(turn.text)}
    results, after = [], []
    for result in turn.results:
        block, left_over = _result(result)
        results.append(block)
        after += left_over
    return {"role": "user", "content": [*results, *after, *_blocks(turn.text, turn.png)]}


def _result(result: ToolResult) -> tuple[Json, list[Json]]:
    """Its block, and what that may not hold, which must come after all of the results."""
    toolset = result.call.raw.get("toolset_name")
    block: Json = {"type": "tool_result", "tool_use_id": result.call.id}
    if toolset:
        block["toolset_name"] = toolset
    if result.failed:
        return block | {"is_error": True, "content": _blocks(result.text)}, _blocks("", result.png)
    shown = _blocks(result.text or ("" if result.png else "Done."), result.png)
    if toolset != "browser":
        return block | {"content": shown}, []
    state = {"type": "browser_state", "tabs": [_tab(*each) for each in enumerate(result.tabs)]}
    if result.call.name in _TAB_MEMBERS:
        return block | {"content": [state]}, _blocks(result.text, result.png)
    return block | {"content": [*shown, state]}, []


def _tab(index: int, tab: Tab) -> Json:
    title, url = (_NOT_IN_A_LINE.sub(" ", each)[:_LONGEST_FIELD] for each in (tab.title, tab.url))
    return {"tab_id": str(index), "title": title, "url": url, "active": tab.is_active}


def _blocks(text: str, png: bytes = b"") -> list[Json]:
    blocks: list[Json] = [{"type": "text", "text": text}] if text else []
    if png:
        source = {"type": "base64", "media_type": "image/png", "data": in_base64(png)}
        blocks.append({"type": "image", "source": source})
    return blocks


def _usage(usage: Json) -> Usage:
    read = usage.get("cache_read_input_tokens") or 0
    written = usage.get("cache_creation_input_tokens") or 0
    return Usage(usage["input_tokens"] + read + written, usage["output_tokens"], read, written)
