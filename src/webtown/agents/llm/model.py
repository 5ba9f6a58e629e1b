"""Ask a model through LiteLLM: within a budget, with retries, and with every call on record."""

import asyncio
import base64
import logging
import random
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import litellm
from litellm.exceptions import ContextWindowExceededError

from webtown.agents.attempt import HaltError, LogCalls, OutageError, without_secrets
from webtown.agents.llm.budget import Budget
from webtown.agents.llm.settings import ModelSettings
from webtown.kit.errors import UserError
from webtown.use.agent import ModelCall

litellm.suppress_debug_info = True
litellm.disable_hf_tokenizer_download = True
litellm.disable_aiohttp_transport = True  # its sessions complain at exit that they are open
logging.getLogger("LiteLLM").setLevel(logging.CRITICAL)  # its records quote requests

# Where both agents give up: on replies that they cannot read, and on shortening a prompt.
MAX_UNREAD_IN_A_ROW = 5
FEWEST_CHARS = 500

_LONGEST_WAIT = 120
_TRY_AGAIN = (408, 409, 425, 429)
_GAVE_UP_WAITING = (408, 502, 504, 524)  # a gateway did, and the model may have worked on
_TOKENS_AROUND_A_MESSAGE = 16
# What LiteLLM does not tell from other errors.
_TOO_LONG = re.compile(r"maximum model length|context (size|length|window).{0,30}exceeded", re.I)
_NO_KEY = re.compile(r"missing credentials|api_key client option must be set", re.I)


class ContextFullError(Exception):
    """The prompt is too long for the model."""


@dataclass(frozen=True)
class Turn:
    role: str
    text: str
    png: bytes = b""

    def message(self) -> dict[str, Any]:
        if not self.png:
            return {"role": self.role, "content": self.text}
        url = f"data:image/png;base64,{base64.b64encode(self.png).decode()}"
        picture = {"type": "image_url", "image_url": {"url": url}}
        return {"role": self.role, "content": [{"type": "text", "text": self.text}, picture]}


@dataclass
class Model:
    settings: ModelSettings
    budget: Budget
    log_calls: LogCalls = lambda step, calls: None
    spent: float = 0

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
        if self._price(1000, 1000) is None:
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

    async def ask(self, step: int, turns: list[Turn]) -> str:
        """The reply's text, which may be empty."""
        for retry in range(self.settings.retries + 1):
            most = self._price(self._most_tokens(turns), self.settings.max_tokens)
            async with self.budget.reserving(most or 0, self.spent):
                try:
                    return await self._call(step, turns, most)
                except Exception as error:
                    failure = error
            said = " ".join(without_secrets(str(failure) or type(failure).__name__).split())[:400]
            status = _status_of(failure)
            if (
                isinstance(failure, ContextWindowExceededError)
                or status == 413
                or _TOO_LONG.search(said)
            ):
                raise ContextFullError(said)
            if isinstance(failure, litellm.exceptions.ContentPolicyViolationError):
                raise RuntimeError(f"the model refused: {said}")
            if (400 <= status < 500 and status not in _TRY_AGAIN) or _NO_KEY.search(said):
                fix = "Check --model, the settings and the provider's key."
                raise HaltError(f"The provider refused the request: {said}", fix)
            if retry < self.settings.retries:
                backoff = self.settings.backoff * 2**retry * random.uniform(1, 1.5)
                await asyncio.sleep(min(max(backoff, _retry_after(failure)), _LONGEST_WAIT))
        raise OutageError(f"the provider failed {retry + 1} times in a row: {said}")

    async def _call(self, step: int, turns: list[Turn], most: float | None) -> str:
        settings, asked = self.settings, turns[-1].text
        passed_on = {
            "model",
            "api_base",
            "temperature",
            "reasoning_effort",
            "max_tokens",
            "timeout",
        }
        try:
            async with asyncio.timeout(settings.timeout):
                response = await litellm.acompletion(
                    messages=[turn.message() for turn in turns],
                    max_retries=0,
                    api_key="none" if self._missing_keys else None,  # a local server needs none
                    **settings.model_dump(include=passed_on, exclude_none=True),
                )
            text = without_secrets(response.choices[0].message.content or "")
        except BaseException as error:  # Ctrl-C too, since the provider works on regardless
            if _may_be_billed(error):
                note = f"({type(error).__name__}: counted at the most that it can have cost)"
                self._charge(step, ModelCall(settings.model, 0, 0, most, asked, note))
            raise
        usage, sent = response.usage, response.usage.prompt_tokens or 0
        # Some servers count reasoning in the total alone.
        tokens = sent, max(usage.completion_tokens or 0, (usage.total_tokens or 0) - sent)
        cost = self._price(*tokens, usage) if sent and (tokens[1] or not text) else most
        self._charge(step, ModelCall(settings.model, *tokens, cost, asked, text))
        return text

    def _charge(self, step: int, call: ModelCall) -> None:
        self.spent += call.cost or 0
        self.budget.spent += call.cost or 0
        self.log_calls(step, [call])

    def _most_tokens(self, turns: list[Turn]) -> int:
        """No token is shorter than a byte. One family counts a picture many times over."""
        picture = 40_000 if "4o-mini" in self.settings.model else 4000
        return sum(
            len(turn.text.encode(errors="replace"))
            + _TOKENS_AROUND_A_MESSAGE
            + picture * bool(turn.png)
            for turn in turns
        )

    def _price(self, sent: int, received: int, usage: Any = None) -> float | None:
        """LiteLLM's 0 may only mean that it does not know, so free is what the user says is."""
        settings = self.settings
        if settings.input_price is not None and settings.output_price is not None:
            return (sent * settings.input_price + received * settings.output_price) / 1e6
        with suppress(Exception):  # it raises a bare one for some models that it does not know
            prices = litellm.cost_per_token(settings.model, sent, received, usage_object=usage)
            return sum(prices) or None
        return None


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    for _ in range(20):
        if error is None:
            return
        yield error
        error = error.__cause__ or error.__context__


def _status_of(error: BaseException) -> int:
    status = getattr(error, "status_code", 0)
    return status if isinstance(status, int) else 0


def _may_be_billed(error: BaseException) -> bool:
    """Unless the request never arrived, or the provider said that it had not done the work."""
    kinds = {type(cause).__name__ for cause in _causes(error)}
    if _NO_KEY.search(str(error)):
        return False
    was_refused = (
        kinds & {"HTTPStatusError", "MaskedHTTPStatusError"}
        and _status_of(error) not in _GAVE_UP_WAITING
    )
    was_never_sent = 400 <= _status_of(error) < 408 or kinds & {"ConnectError", "ConnectTimeout"}
    return not (was_never_sent or was_refused)


def _retry_after(error: BaseException) -> float:
    for cause in _causes(error):
        with suppress(AttributeError, KeyError, TypeError, ValueError):
            return float(cause.response.headers["retry-after"])  # type: ignore[attr-defined]
    return 0
