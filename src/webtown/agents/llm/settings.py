"""What `--model` and `--set` say to the `llm` agents. It is checked before LiteLLM is imported."""

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal, Self
from urllib.parse import urlsplit

from pydantic import Field, model_validator

from webtown.agents.llm.budget import Budget
from webtown.kit.errors import UserError
from webtown.sites.extras import require_extra
from webtown.sites.validation import validated
from webtown.use.checks import Strict

if TYPE_CHECKING:
    from webtown.agents.llm.model import Model

LLM = "llm"
# Otherwise LiteLLM fetches tables from GitHub, reads a .env file, and probes for cloud metadata.
_OFFLINE = {
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
    "LITELLM_MODE": "PRODUCTION",
    "AWS_EC2_METADATA_DISABLED": "true",
    "NO_GCE_CHECK": "true",
}


class ModelSettings(Strict):
    model: str
    see: Literal["tree", "screenshot", "both"] = "tree"
    api_base: str | None = None
    temperature: float | None = Field(default=None, ge=0)
    reasoning_effort: str | None = None
    max_tokens: int = Field(default=4096, ge=1)  # of one reply
    max_chars: int = Field(default=100_000, ge=1000)  # of one prompt's page or past turns
    timeout: float = Field(default=300, gt=0)
    retries: int = Field(default=6, ge=0, le=20)
    backoff: float = Field(default=2, ge=0)  # seconds before the first retry, then doubled
    # Dollars for a million tokens, in place of LiteLLM's table.
    input_price: float | None = Field(default=None, ge=0, allow_inf_nan=False)
    output_price: float | None = Field(default=None, ge=0, allow_inf_nan=False)

    @model_validator(mode="after")
    def _fit_together(self) -> Self:
        if (self.input_price is None) != (self.output_price is None):
            raise ValueError("set both input_price and output_price, or neither")
        address = urlsplit(self.api_base or "")
        if "@" in address.netloc or address.query:
            raise ValueError("run.json would keep the login in api_base; put it in a variable")
        return self


def model_named(settings: Mapping[str, object], budget: Budget) -> "Model":
    """Refuses now whatever would fail in every attempt."""
    if "model" not in settings:
        raise UserError("The agent llm needs a model.", "Pass --model PROVIDER/NAME.")
    checked = validated(ModelSettings, settings)
    require_extra("llm", "litellm")
    for name, value in _OFFLINE.items():
        os.environ.setdefault(name, value)
    from webtown.agents.llm.model import Model

    return Model(checked, budget).checked()
