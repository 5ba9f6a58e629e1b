"""What a provider's error means: whether to try again, and whether the call may be billed."""

import re
from collections.abc import Iterator
from contextlib import suppress

from litellm.exceptions import ContentPolicyViolationError, ContextWindowExceededError

from webtown.agents.attempt import HaltError
from webtown.base.secret_text import without_secrets

_TRY_AGAIN = (408, 409, 425, 429)
_BAD_CONTENT = (400, 415, 422)
_GAVE_UP_WAITING = (408, 502, 504, 524)  # a gateway did, and the model may have worked on
# LiteLLM sends with httpx, but for Anthropic's own API, where its Rust client has other errors.
_REFUSALS = {"HTTPStatusError", "MaskedHTTPStatusError", "RustUpstreamError"}
_UNREACHED = "client error (Connect)"
# What LiteLLM does not tell from other errors.
_TOO_LONG = re.compile(
    r"maximum model length|context (size|length|window).{0,30}exceeded|prompt is too long"
    r"|exceeds? (the )?context (window|limit)",
    re.I,
)
_TOO_MANY_PICTURES = re.compile(
    r"too many images|too much media|(at most|up to|more than|maximum of) \d+ image"
    r"|number of images|multiple image inputs",
    re.I,
)
_NO_KEY = re.compile(r"missing credentials|api_key client option must be set", re.I)


class ContextFullError(Exception):
    """The prompt is too long for the model."""


class RefusalError(RuntimeError):
    """The model will not do the task, so the attempt ends with the score that it has."""


class BlockedPromptError(RefusalError):
    """The provider's filter did not let the prompt through."""


class BadRequestError(HaltError):
    """The provider found fault with the request, which may be only with its newest picture."""


class TooManyPicturesError(BadRequestError):
    pass


def in_words(error: BaseException) -> str:
    return " ".join(without_secrets(str(error) or type(error).__name__).split())[:400]


def raise_if_lasting(error: Exception) -> None:
    """Returns if the same request is worth another try."""
    said, status = in_words(error), _status_of(error)
    if isinstance(error, ContextWindowExceededError) or status == 413 or _TOO_LONG.search(said):
        raise ContextFullError(said)
    if isinstance(error, ContentPolicyViolationError):
        raise BlockedPromptError(f"the provider's filter blocked the prompt: {said}")
    cause = f"The provider refused the request: {said}"
    fix = "Check --model, the settings and the provider's key."
    if _NO_KEY.search(said):
        raise HaltError(cause, fix)
    if status in _BAD_CONTENT:
        raise (TooManyPicturesError if _TOO_MANY_PICTURES.search(said) else BadRequestError)(
            cause, fix
        )
    if 400 <= status < 500 and status not in _TRY_AGAIN:
        raise HaltError(cause, fix)


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    for _ in range(20):
        if error is None:
            return
        yield error
        error = error.__cause__ or error.__context__


def _status_of(error: BaseException) -> int:
    status = getattr(error, "status_code", 0)
    return status if isinstance(status, int) else 0


def may_be_billed(error: BaseException) -> bool:
    """Unless the request never arrived, or the provider said that it had not done the work."""
    kinds = {type(cause).__name__ for cause in _causes(error)}
    if _NO_KEY.search(str(error)) or any(_UNREACHED in str(cause) for cause in _causes(error)):
        return False
    was_refused = kinds & _REFUSALS and _status_of(error) not in _GAVE_UP_WAITING
    was_never_sent = 400 <= _status_of(error) < 408 or kinds & {"ConnectError", "ConnectTimeout"}
    return not (was_never_sent or was_refused)


def retry_after(error: BaseException) -> float:
    for cause in _causes(error):
        for reply in (getattr(cause, "response", None), cause):
            with suppress(AttributeError, KeyError, TypeError, ValueError):
                return float(dict(reply.headers)["retry-after"])  # type: ignore[union-attr]
    return 0
