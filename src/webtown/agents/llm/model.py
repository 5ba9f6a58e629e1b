"""Ask a model through LiteLLM: within a budget, with retries, and with every call on record."""

import asyncio
import logging
import random
import warnings
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

import litellm

from webtown.agents.attempt import LogCalls, OutageError
from webtown.agents.llm import failures
from webtown.agents.llm.apis import chat, messages, responses
from webtown.agents.llm.budget import Budget
from webtown.agents.llm.conversation import Prompt, Reply, Usage, paragraphs
from webtown.agents.llm.native_tools import OPENAI_COMPUTER
from webtown.agents.llm.prices import cost_of, most_cost_of
from webtown.agents.llm.settings import ModelSettings
from webtown.base import pauses
from webtown.base.errors import UserError
from webtown.base.secret_text import without_secrets
from webtown.use.agent import ModelCall

litellm.suppress_debug_info = True
litellm.disable_hf_tokenizer_download = True
litellm.disable_aiohttp_transport = True  # its sessions complain at exit that they are open
logging.getLogger("LiteLLM").setLevel(logging.CRITICAL)  # its records quote requests
warnings.filterwarnings("ignore", ".*`ReadOnly` qualifier")  # pydantic's, about LiteLLM's own types

MAX_UNREAD_IN_A_ROW = 5  # replies, after which both agents give up

_LONGEST_WAIT = 120
# By `reasoning_effort`. Each is well above the thinking budget that LiteLLM asks for at it.
_REASONING_TOKENS = {
    "none": 0,
    "minimal": 4096,
    "low": 4096,
    "medium": 8192,
    "high": 16_384,
    "xhigh": 32_768,
    "max": 49_152,
}
_USUAL_REASONING_TOKENS = _REASONING_TOKENS["high"]
_PASSED_ON = {"model", "api_base", "temperature", "reasoning_effort", "timeout"}


@dataclass
class Findings:
    """What the attempts of a run have found out about its model."""

    takes_pictures: bool = False


@dataclass
class Model:
    settings: ModelSettings
    budget: Budget
    log_calls: LogCalls = lambda step, calls: None
    spent: float = 0
    findings: Findings = field(default_factory=Findings)

    def for_attempt(self, log_calls: LogCalls) -> Self:
        return replace(self, log_calls=log_calls, spent=0)

    def checked(self) -> Self:
        name = self.settings.model
        try:
            litellm.get_llm_provider(name, api_base=self.settings.api_base)
        except litellm.exceptions.BadRequestError:
            fix = "Write it as LiteLLM does, such as openai/NAME or anthropic/NAME."
            raise UserError(f"No provider is known for the model {name!r}.", fix) from None
        if (lacking := self._missing_keys) and not self.settings.api_base:
            raise UserError(
                f"{name} needs a key.", f"Set {' or '.join(lacking)}.", wrong_call=False
            )
        if cost_of(Usage(1000, 1000), self.settings) is None:
            cause = f"The price of {name} is not known"
            fix = "Give it in dollars a million tokens: --set input_price=… --set output_price=…."
            if self.budget.is_limited:
                raise UserError(f"{cause}, so its cost cannot be limited.", fix)
            warnings.warn(f"{cause}, so the cost will be unknown. {fix}", stacklevel=1)
        return self

    @cached_property
    def _missing_keys(self) -> list[str]:
        """Only of a provider that has no other way to sign in."""
        missing = litellm.validate_environment(self.settings.model)["missing_keys"]
        return list(missing) if all(name.endswith("_API_KEY") for name in missing) else []

    @cached_property
    def max_tokens(self) -> int:
        """Providers count reasoning within a reply's limit, so it gets room of its own."""
        settings = self.settings
        known: dict[str, Any] = {}
        with suppress(Exception):  # it raises a bare one for a model that it does not know
            known = litellm.get_model_info(settings.model)
        if settings.reasoning_tokens is not None:
            return settings.max_tokens + settings.reasoning_tokens
        if not settings.reasoning_effort and not known.get("supports_reasoning"):
            return settings.max_tokens
        room = _REASONING_TOKENS.get(settings.reasoning_effort or "", _USUAL_REASONING_TOKENS)
        wanted = settings.max_tokens + room
        return int(min(wanted, known.get("max_output_tokens") or wanted))

    async def ask(self, step: int, prompt: Prompt) -> Reply:
        """It may be empty, cut off or filtered. Raises the errors in `failures`."""
        most = most_cost_of(prompt, self.max_tokens, self.settings)
        for retry in range(self.settings.retries + 1):
            async with self.budget.reserving(most or 0, self.spent):
                try:
                    reply = await self._call(step, prompt, most)
                    break
                except Exception as error:
                    failure = error
            failures.raise_if_lasting(failure)
            if retry < self.settings.retries:
                backoff = self.settings.backoff * 2**retry * random.uniform(1, 1.5)
                await asyncio.sleep(min(max(backoff, failures.retry_after(failure)), _LONGEST_WAIT))
        else:
            said = failures.in_words(failure)
            raise OutageError(f"the provider failed {retry + 1} times in a row: {said}")
        if reply.ending == "refused":
            raise failures.RefusalError(f"the model refused: {reply.text or 'it gave no reason'}")
        if reply.ending == "context_full":
            raise failures.ContextFullError("the reply ran into the end of the model's context")
        return reply

    def why_unfinished(self, reply: Reply) -> str:
        """For the model to read."""
        if reply.ending == "filtered":
            return "the provider's content filter stopped the reply, and nothing was done"
        return (
            f"the reply was cut off at {self.max_tokens} tokens, and nothing was done; be briefer"
        )

    async def _call(self, step: int, prompt: Prompt, most: float | None) -> Reply:
        settings, asked = self.settings, prompt.turns[-1].all_text
        options = settings.model_dump(include=_PASSED_ON, exclude_none=True)
        options |= {"max_tokens": self.max_tokens, "max_retries": 0}
        if self._missing_keys:
            options["api_key"] = "none"  # a local server needs none
        ask = chat.ask
        if prompt.tools:
            ask = responses.ask if prompt.tools[0]["type"] == OPENAI_COMPUTER else messages.ask
        try:
            async with pauses.timeout(settings.timeout):
                reply = await ask(prompt, options, cache=settings.cache)
        except BaseException as error:  # Ctrl-C too, since the provider works on regardless
            if failures.may_be_billed(error):
                note = f"({type(error).__name__}: counted at the most that it can have cost)"
                self._charge(step, ModelCall(settings.model, 0, 0, most, asked, note))
            raise
        reply = replace(reply, text=paragraphs(without_secrets(reply.text)))
        usage = reply.usage
        is_counted = usage.sent and (usage.received or not reply.all_text)
        call = ModelCall(
            settings.model,
            usage.sent,
            usage.received,
            cost_of(usage, settings) if is_counted else most,
            request=asked,
            reply=reply.all_text,
            cache_read_tokens=usage.cache_read,
            cache_write_tokens=usage.cache_written,
            ending=reply.ending,
        )
        self._charge(step, call)
        return reply

    def _charge(self, step: int, call: ModelCall) -> None:
        self.spent += call.cost or 0
        self.budget.spent += call.cost or 0
        self.log_calls(step, [call])
