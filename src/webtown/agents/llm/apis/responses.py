"""GPT with its computer tool, through OpenAI's Responses API."""

import json
from copy import deepcopy
from functools import cache
from io import BytesIO

import litellm
from PIL import Image

from webtown.agents.llm.conversation import (
    Ending,
    Prompt,
    Reply,
    ToolCall,
    ToolResult,
    Turn,
    Usage,
    data_url,
    paragraphs,
)
from webtown.base.files import Json
from webtown.browser.tab import DESKTOP

_DETAIL = "original"  # unscaled, so that the model's coordinates are the screen's


async def ask(prompt: Prompt, options: Json, *, cache: bool) -> Reply:
    options = dict(options)
    options["max_output_tokens"] = options.pop("max_tokens")
    if effort := options.pop("reasoning_effort", None):
        options["reasoning"] = {"effort": effort}
    if cache:
        options["prompt_cache_key"] = prompt.cache_key
    answer = await litellm.aresponses(
        instructions=prompt.system,
        input=[item for turn in prompt.turns for item in _items(turn)],
        tools=deepcopy(list(prompt.tools)),
        store=False,  # the provider keeps nothing, so the reasoning travels with the prompt
        include=["reasoning.encrypted_content"],
        **options,
    )
    response = answer.model_dump(exclude_none=True, exclude_unset=True, warnings=False)
    if response["status"] not in ("completed", "incomplete"):
        raise ValueError(f"the response is {response['status']}: {response.get('error')}")
    items = response["output"]
    parts = [part for item in items if item["type"] == "message" for part in item["content"]]
    return Reply(
        "\n".join(part.get("text") or part.get("refusal", "") for part in parts),
        _ending(response, parts),
        tuple(_call(item) for item in items if item["type"] in ("computer_call", "function_call")),
        tuple(items),
        _usage(response.get("usage", {})),
    )


def _ending(response: Json, parts: list[Json]) -> Ending:
    if any(part["type"] == "refusal" for part in parts):
        return "refused"
    if response["status"] == "completed":
        return "complete"
    reason = response.get("incomplete_details", {}).get("reason")
    return "filtered" if reason == "content_filter" else "cut_off"


def _call(item: Json) -> ToolCall:
    if item["type"] == "computer_call":
        return ToolCall(
            item["call_id"], "computer", item.get("actions") or [item.get("action")], item
        )
    try:
        arguments = json.loads(item["arguments"])
    except ValueError:  # the model is told that they are no object
        arguments = item["arguments"]
    return ToolCall(item["call_id"], item["name"], arguments, item)


def _items(turn: Turn | Reply) -> list[Json]:
    if isinstance(turn, Reply):
        return deepcopy(list(turn.raw)) or [{"role": "assistant", "content": turn.text}]
    items = [_output(result) for result in turn.results]
    # The output of a computer call is a picture and nothing else, so its words follow.
    words = [result.text for result in turn.results if result.call.raw["type"] == "computer_call"]
    if content := _content(paragraphs(*words, turn.text), turn.png):
        items.append({"role": "user", "content": content})
    return items


def _output(result: ToolResult) -> Json:
    call = result.call
    if call.raw["type"] == "function_call":
        output = _content(result.text or "Done.", result.png)
        return {"type": "function_call_output", "call_id": call.id, "output": output}
    url = data_url(result.png or _blank_screen())
    screenshot = {"type": "computer_screenshot", "image_url": url, "detail": _DETAIL}
    item = {"type": "computer_call_output", "call_id": call.id, "output": screenshot}
    # The sites are simulated and nobody is there to ask. Unanswered, a check stops the episode.
    checks = call.raw.get("pending_safety_checks")
    return item | {"acknowledged_safety_checks": checks} if checks else item


def _content(text: str, png: bytes) -> list[Json]:
    parts: list[Json] = [{"type": "input_text", "text": text}] if text else []
    if png:
        parts.append({"type": "input_image", "image_url": data_url(png), "detail": _DETAIL})
    return parts


@cache
def _blank_screen() -> bytes:
    """Stands in for a screenshot that cannot be sent."""
    Image.new("RGB", (DESKTOP.width, DESKTOP.height), "gray").save(png := BytesIO(), "PNG")
    return png.getvalue()


def _usage(usage: Json) -> Usage:
    details = usage.get("input_tokens_details", {})
    cached = details.get("cached_tokens", 0), details.get("cache_write_tokens", 0)
    return Usage(usage.get("input_tokens", 0), usage.get("output_tokens", 0), *cached)
