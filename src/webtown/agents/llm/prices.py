"""What a call cost, and the most that one can cost."""

import json
from contextlib import suppress

import litellm

from webtown.agents.llm.conversation import Prompt, Reply, Usage
from webtown.agents.llm.settings import ModelSettings

_CACHE_WRITE_FACTOR = 1.25  # Anthropic's and OpenAI's, for the shortest lifetime
_TOKENS_AROUND_A_MESSAGE = 16
_TOKENS_AROUND_A_RESULT = 64
_TOKENS_OF_A_NATIVE_TOOL = 12_000  # its provider adds its instructions to the prompt


def cost_of(usage: Usage, settings: ModelSettings) -> float | None:
    """LiteLLM's 0 may only mean that it does not know, so free is what the user says is."""
    if settings.input_price is None or settings.output_price is None:
        return _cost_by_table(usage, settings.model)
    read, write = settings.cache_read_price, settings.cache_write_price
    millionths = (
        max(usage.sent - usage.cache_read - usage.cache_written, 0) * settings.input_price
        + usage.cache_read * (settings.input_price if read is None else read)
        + usage.cache_written
        * (settings.input_price * _CACHE_WRITE_FACTOR if write is None else write)
        + usage.received * settings.output_price
    )
    return millionths / 1e6


def _cost_by_table(usage: Usage, model: str) -> float | None:
    cached = {"cached_tokens": usage.cache_read, "cache_creation_tokens": usage.cache_written}
    counted = litellm.Usage(
        prompt_tokens=usage.sent,
        completion_tokens=usage.received,
        total_tokens=usage.sent + usage.received,
        prompt_tokens_details=cached,
    )
    with suppress(Exception):  # it raises a bare one for some models that it does not know
        prices = litellm.cost_per_token(model, usage.sent, usage.received, usage_object=counted)
        return sum(prices) or None
    return None


def most_cost_of(prompt: Prompt, max_tokens: int, settings: ModelSettings) -> float | None:
    """A cache can expire at any time, and then the whole prompt is written to it again."""
    sent = _most_tokens(prompt, settings.model)
    cases = Usage(sent, max_tokens), Usage(sent, max_tokens, cache_written=sent)
    return max(
        filter(None, (cost_of(usage, settings) for usage in cases)),
        default=cost_of(cases[0], settings),
    )


def _most_tokens(prompt: Prompt, model: str) -> int:
    """What the provider last counted, and a token for each byte since: none is shorter."""
    picture = 40_000 if "4o-mini" in model else 4000  # one family counts it many times over
    tokens = _bytes_in(prompt.system) + _TOKENS_AROUND_A_MESSAGE
    if prompt.tools:
        tokens += _TOKENS_OF_A_NATIVE_TOOL + len(json.dumps(prompt.tools))
    for turn in prompt.turns:
        if not isinstance(turn, Reply):
            tokens += _bytes_in(turn.all_text) + picture * len(turn.pictures)
            tokens += sum(_TOKENS_AROUND_A_RESULT + _bytes_in(str(r.tabs)) for r in turn.results)
        elif turn.usage.sent and turn.usage.received:
            tokens = turn.usage.sent + turn.usage.received
        else:
            tokens += max(turn.size, _bytes_in(turn.text))
        tokens += _TOKENS_AROUND_A_MESSAGE
    return tokens


def _bytes_in(text: str) -> int:
    return len(text.encode(errors="replace"))
