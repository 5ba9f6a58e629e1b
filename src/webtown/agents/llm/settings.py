"""What `--model` and `--set` say to the `llm` agents. It is checked before LiteLLM is imported."""

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Self
from urllib.parse import urlsplit

from pydantic import Field, model_validator

from webtown.agents.llm.budget import Budget
from webtown.agents.llm.native_tools import BROWSER, NativeTool, See, ToolSetting, chosen_tool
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
_Price = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class ModelSettings(Strict):
    model: str
    see: See = "tree"
    tool: ToolSetting = "auto"
    api_base: str | None = None
    temperature: float | None = Field(default=None, ge=0)
    reasoning_effort: str | None = None
    max_tokens: int = Field(default=4096, ge=1)  # of one reply, without its reasoning
    reasoning_tokens: int | None = Field(default=None, ge=0)  # by default, as the effort needs
    max_chars: int = Field(default=200_000, ge=1000)  # of one prompt's pages and past turns
    cache: bool = True
    timeout: float = Field(default=300, gt=0)
    retries: int = Field(default=6, ge=0, le=20)
    backoff: float = Field(default=2, ge=0)  # seconds before the first retry, then doubled
    # Dollars for a million tokens, in place of LiteLLM's table.
    input_price: _Price | None = None
    output_price: _Price | None = None
    cache_read_price: _Price | None = None
    cache_write_price: _Price | None = None

    @property
    def native_tool(self) -> NativeTool | None:
        return chosen_tool(self.model, self.tool, self.see, self.api_base)

    @model_validator(mode="after")
    def _fit_together(self) -> Self:
        if (self.input_price is None) != (self.output_price is None):
            raise ValueError("set both input_price and output_price, or neither")
        cache_prices = self.cache_read_price, self.cache_write_price
        if self.input_price is None and cache_prices != (None, None):
            raise ValueError("a price for the cache needs input_price and output_price too")
        address = urlsplit(self.api_base or "")
        if "@" in address.netloc or address.query:
            raise ValueError("run.json would keep the login in api_base; put it in a variable")
        return self


def model_named(settings: Mapping[str, object], budget: Budget) -> "Model":
    """Refuses now whatever would fail in every attempt."""
    if "model" not in settings:
        raise UserError("The agent llm needs a model.", "Pass --model PROVIDER/NAME.")
    if str(settings.get("tool")).startswith("computer"):
        settings = {"see": "screenshot", **settings}
    checked = validated(ModelSettings, settings)
    if (tool := checked.native_tool) and (tool == BROWSER) == (checked.see == "screenshot"):
        fix = "A computer tool needs see=screenshot, and a browser tool see=tree or see=both."
        raise UserError(f"tool={checked.tool} does not fit see={checked.see}.", fix)
    require_extra("llm", "litellm")
    for name, value in _OFFLINE.items():
        os.environ.setdefault(name, value)
    from webtown.agents.llm.model import Model

    return Model(checked, budget).checked()
