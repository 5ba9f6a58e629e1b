"""What `--model` and `--set` say to the `llm` agents."""

from typing import Annotated, Self
from urllib.parse import urlsplit

from pydantic import Field, model_validator

from webtown.agents.llm.native_tools import NativeTool, See, ToolSetting, chosen_tool
from webtown.use.checks import Strict

LLM = "llm"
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
