"""Plain text and pictures, for any model, through LiteLLM's chat API."""

from typing import Any

import litellm

from webtown.agents.llm.apis.messages import mark_for_the_cache
from webtown.agents.llm.conversation import Ending, Prompt, Reply, Turn, Usage, data_url
from webtown.agents.llm.native_tools import claude_version, is_served_by_openai
from webtown.base.files import Json

_ENDINGS: dict[str, Ending] = {
    "length": "cut_off",
    "content_filter": "filtered",
    # LiteLLM files these two of Anthropic's under those above, and keeps the true one aside.
    "refusal": "refused",
    "model_context_window_exceeded": "context_full",
}


async def ask(prompt: Prompt, options: Json, *, cache: bool) -> Reply:
    messages = [{"role": "system", "content": prompt.system}, *map(_message, prompt.turns)]
    model = options["model"]
    if cache and _caches_only_when_told(model):
        for message in messages:
            if isinstance(message["content"], str):
                message["content"] = [{"type": "text", "text": message["content"]}]
        mark_for_the_cache(messages)
    elif cache and is_served_by_openai(model, options.get("api_base")):
        options = options | {"prompt_cache_key": prompt.cache_key}
    response = await litellm.acompletion(messages=messages, **options)
    choice = response.choices[0]
    refusal = _field(choice.message, "refusal")
    reason = _field(choice.message, "stop_reason") or _field(choice, "native_finish_reason")
    ending = _ENDINGS.get(reason) or _ENDINGS.get(choice.finish_reason, "complete")
    text = choice.message.content or refusal or ""
    return Reply(text, "refused" if refusal else ending, usage=_usage(response.usage))


def _caches_only_when_told(model: str) -> bool:
    """Claude does. LiteLLM's table lacks the newest, and tells which of the older ones can."""
    version = claude_version(model)
    return bool(version and (version >= (4, 0) or litellm.utils.supports_prompt_caching(model)))


def _message(turn: Turn | Reply) -> Json:
    if isinstance(turn, Reply):
        return {"role": "assistant", "content": turn.text}
    if not turn.png:
        return {"role": "user", "content": turn.text}
    picture = {"type": "image_url", "image_url": {"url": data_url(turn.png)}}
    return {"role": "user", "content": [picture, {"type": "text", "text": turn.text}]}


def _field(part: Any, name: str) -> Any:
    aside = getattr(part, "provider_specific_fields", None) or {}
    return getattr(part, name, None) or aside.get(name)


def _usage(usage: Any) -> Usage:
    sent, details = usage.prompt_tokens or 0, usage.prompt_tokens_details
    # Some servers count reasoning in the total alone.
    received = max(usage.completion_tokens or 0, (usage.total_tokens or 0) - sent)
    written = _field(details, "cache_creation_tokens") or _field(details, "cache_write_tokens")
    return Usage(sent, received, _field(details, "cached_tokens") or 0, written or 0)
