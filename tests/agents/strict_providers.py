"""Anthropic's and OpenAI's APIs for the mock provider, refusing what their makers say they refuse.

Requests are checked against the types in the makers' SDKs, and against the rules in their
docstrings and guides. A token is four characters, or 1,200 for a picture.
"""

import base64
import hashlib
import json
import re
import types
from functools import cache
from io import BytesIO
from typing import Annotated, Literal, Required, Union, get_args, get_origin

from anthropic.types import Message
from anthropic.types import message_create_params as messages_params
from anthropic.types.beta import message_create_params as beta_params
from openai.types.responses import Response
from openai.types.responses.response_create_params import ResponseCreateParamsNonStreaming
from PIL import Image
from typing_extensions import get_type_hints, is_typeddict

from tests.provider import Raw, refusal

BETAS = {
    "computer_20251124": "computer-use-2025-11-24",
    "computer_20250124": "computer-use-2025-01-24",
}
ID_PREFIXES = {"reasoning": "rs", "message": "msg", "computer_call": "cu", "function_call": "fc"}
TAB_MEMBERS = ("new_tab", "list_tabs", "switch_tab", "close_tab")
PICTURE = re.compile(r"iVBORw0KGgo[A-Za-z0-9+/=]*")
hints_of = cache(lambda kind: get_type_hints(kind, include_extras=True))


def fits(value, kind):
    """Unlike pydantic, it takes no unknown key and looks into every iterable."""
    origin, inner = get_origin(kind), get_args(kind)
    if origin in (Required, Annotated):
        return fits(value, inner[0])
    if origin in (Union, types.UnionType):
        return any(fits(value, each) for each in inner)
    if origin is Literal:
        return value in inner
    if is_typeddict(kind):
        hints = hints_of(kind)
        needed = {key for key, hint in hints.items() if get_origin(hint) is Required}
        if not isinstance(value, dict) or not needed <= value.keys() <= hints.keys():
            return False
        return all(fits(value[key], hints[key]) for key in sorted(value, key="type".__ne__))
    if origin is dict:
        return isinstance(value, dict)
    if origin:  # a list of some kind
        return isinstance(value, list) and all(fits(each, inner[0]) for each in value)
    return isinstance(value, int | float if kind is float else kind)


def unmarked(value):
    text = json.dumps(value, sort_keys=True)
    return text.replace('"cache_control": {"type": "ephemeral"}, ', "")


def digest(value):
    return hashlib.sha256(unmarked(value).encode()).hexdigest()


def tokens_in(value):
    text, pictures = PICTURE.subn("", unmarked(value))
    return len(text) // 4 + 1200 * pictures


class Strict:
    """Each of `replies` is a list of blocks or items, with an ending or not, or a `Raw`, or a
    function of the request that gives one. The last is given for ever after."""

    def __init__(self, provider, *replies):
        self.provider, self.replies, self.faults, self.usages = provider, list(replies), [], []
        self.issued, self.cached, self.good_pictures = {}, set(), {}
        provider.reply = self

    def checked_picture(self, found):
        """A short stand-in for it, which is quicker to compare."""
        if found[0] not in self.good_pictures:
            with Image.open(BytesIO(base64.b64decode(found[0]))) as image:
                assert max(image.convert("RGB").size) <= 2000, "the image is too large"
            self.good_pictures[found[0]] = f"iVBORw0KGgo{len(self.good_pictures)}"
        return self.good_pictures[found[0]]

    def __call__(self, request):
        try:
            request = json.loads(PICTURE.sub(self.checked_picture, json.dumps(request)))
            self.check(request)
        except (AssertionError, OSError, LookupError) as fault:
            self.faults.append(repr(fault))
            return refusal(400, repr(fault))
        reply = self.replies.pop(0) if len(self.replies) > 1 else self.replies[0]
        reply = reply(request) if callable(reply) else reply
        if isinstance(reply, Raw):
            return reply
        parts, ending = reply if isinstance(reply, tuple) else (reply, None)
        response = self.response(request, parts, ending, len(self.provider.requests))
        self.usages.append(response["usage"])
        return Raw(200, json.dumps(response))


def text(words):
    return {"type": "text", "text": words}


def use(tool, /, **arguments):
    """As in use("browser.left_click", …) or use("finish", …)."""
    toolset, _, name = tool.rpartition(".")
    block = {"type": "tool_use", "name": name, "input": arguments}
    return block | {"toolset_name": toolset} if toolset else block


class Anthropic(Strict):
    def check(self, request):
        assert self.provider.path.startswith("/v1/messages"), self.provider.path
        betas, tools = self.provider.headers.get("anthropic-beta", ""), request.get("tools", [])
        params = beta_params if "computer-use" in betas else messages_params
        assert fits(request, params.MessageCreateParamsNonStreaming), "not of the SDK's type"
        assert all(BETAS.get(tool.get("type"), "") in betas for tool in tools), "no beta header"
        budget = request.get("thinking", {}).get("budget_tokens", 0)
        assert budget < request["max_tokens"], "max_tokens must be greater than budget_tokens"
        assert json.dumps(request).count('"cache_control"') <= 4, "too many cache marks"
        assert '"text": ""' not in json.dumps(request), "text blocks must not be empty"
        turns = request["messages"]
        assert [turn["role"] for turn in turns] == ["user", "assistant"] * (len(turns) // 2) + [
            "user"
        ]
        for index in range(0, len(turns), 2):
            before = turns[index - 1]["content"] if index else []
            self.check_results([b for b in before if b["type"] == "tool_use"], turns[index])
            ids = [block.get("id") or block.get("signature") for block in before]
            if ids := list(filter(None, ids)):
                content, prefix = self.issued[ids[0]]
                assert before == content, "thinking blocks must come back unchanged"
                assert prefix == self.prefix(request, index - 1), "the turns before were edited"

    def check_results(self, calls, turn):
        blocks = turn["content"]
        results = [block for block in blocks if block["type"] == "tool_result"]
        assert blocks[: len(calls)] == results, "the results must come first, one for each call"
        for call, result in zip(calls, results, strict=True):
            assert result["tool_use_id"] == call["id"]
            assert result.get("toolset_name") == call.get("toolset_name"), "toolset_name differs"
            kinds = [block["type"] for block in result["content"]]
            if result.get("is_error"):
                assert set(kinds) == {"text"}, "an error holds text alone"
            elif call["name"] in TAB_MEMBERS:
                assert kinds == ["browser_state"], "a tab member's result is the state alone"
            assert kinds.count("browser_state") <= (call.get("toolset_name") == "browser")
            for tabs in (block["tabs"] for block in result["content"] if "tabs" in block):
                assert sum(tab.get("active", False) for tab in tabs) == bool(tabs)

    def prefix(self, request, count):
        return digest([request.get("tools"), request["system"], request["messages"][:count]])

    def response(self, request, blocks, ending, number):
        content = [{"type": "thinking", "thinking": "Hm.", "signature": f"signed{number}"}]
        content += [
            block | {"id": f"toolu_{number}_{n}"} if block["type"] == "tool_use" else block
            for n, block in enumerate(blocks)
        ]
        issued = content, self.prefix(request, None)
        self.issued |= {b.get("id") or b.get("signature"): issued for b in content}
        calls = any(block["type"] == "tool_use" for block in blocks)
        response = {
            "id": f"msg_{number}",
            "type": "message",
            "role": "assistant",
            "model": request["model"],
            "content": content,
            "stop_reason": ending or ("tool_use" if calls else "end_turn"),
            "usage": self.usage(request),
        }
        Message.model_validate(response)
        return response

    def usage(self, request):
        """Only what ends at a mark is written, and only that can be read."""
        blocks = [*request["system"], *(b for turn in request["messages"] for b in turn["content"])]
        key, total, read, marked = digest(request.get("tools")), 0, 0, 0
        for block in blocks:
            key, total = digest([key, block]), total + tokens_in(block)
            if "cache_control" in block:
                read, marked = total if key in self.cached else read, total
                self.cached.add(key)
        return {
            "input_tokens": total - marked,
            "cache_read_input_tokens": read,
            "cache_creation_input_tokens": marked - read,
            "output_tokens": 100,
        }


def message(words, kind="output_text"):
    part = {"refusal": words} if kind == "refusal" else {"text": words, "annotations": []}
    about = {"type": "message", "role": "assistant", "status": "completed"}
    return about | {"content": [{"type": kind, **part}]}


def computer(*actions, checks=()):
    about = {"type": "computer_call", "status": "completed"}
    return about | {"actions": list(actions), "pending_safety_checks": list(checks)}


def function(tool, /, **arguments):
    return {"type": "function_call", "name": tool, "arguments": json.dumps(arguments)}


class OpenAI(Strict):
    def check(self, request):
        assert self.provider.path == "/v1/responses", self.provider.path
        # OpenAI's guide gives a screenshot a `detail`, which its SDK's type lacks.
        typed = json.loads(json.dumps(request))
        for item in typed["input"]:
            if item.get("type") == "computer_call_output":
                item["output"].pop("detail", None)
        assert fits(typed, ResponseCreateParamsNonStreaming), "not of the SDK's type"
        items, waiting = request["input"], {}
        said = [item["content"] for item in items if item.get("role") == "user"]
        assert json.dumps(said).count("input_image") < 2, "cannot use multiple image inputs"
        for index, item in enumerate(items):
            if "id" in item:
                output, place = self.issued[item["id"]]
                start = index - place
                assert items[start : start + len(output)] == output, "its reasoning is changed"
                assert len(output) > 1, "reasoning came without the item that follows it"
            if item.get("type", "").endswith("_call"):
                waiting[item["call_id"]] = item
            elif item.get("type", "").endswith("_output"):
                call = waiting.pop(item["call_id"])
                assert item["type"] == f"{call['type']}_output"
                checks = item.get("acknowledged_safety_checks", [])
                assert checks == call.get("pending_safety_checks", []), "unacknowledged checks"
        assert not waiting, "a call has no output"

    def response(self, request, items, ending, number):
        output = [{"type": "reasoning", "summary": [], "encrypted_content": f"secret{number}"}]
        output += map(dict, items)
        for place, item in enumerate(output):
            item["id"] = f"{ID_PREFIXES[item['type']]}_{number}_{place}"
            if item["type"].endswith("_call"):
                item["call_id"] = f"call_{number}_{place}"
            self.issued[item["id"]] = output, place
        key, total, read = digest([request["instructions"], request["tools"]]), 0, 0
        for item in request["input"]:
            key, total = digest([key, item]), total + tokens_in(item)
            read = total if key in self.cached else read
        self.cached.add(key)
        response = {
            "id": f"resp_{number}",
            "object": "response",
            "created_at": 0,
            "model": request["model"],
            "output": output,
            "status": "incomplete" if ending else "completed",
            "incomplete_details": ending and {"reason": ending},
            "parallel_tool_calls": True,
            "tool_choice": "auto",
            "tools": request["tools"],
            "usage": {
                "input_tokens": total,
                "input_tokens_details": {"cached_tokens": read, "cache_write_tokens": total - read},
                "output_tokens": 100,
                "output_tokens_details": {"reasoning_tokens": 60},
                "total_tokens": total + 100,
            },
        }
        Response.model_validate(response)
        return response
