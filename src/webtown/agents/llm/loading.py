"""Check a model's settings, and only then import LiteLLM, which is slow."""

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING

from webtown.agents.llm.budget import Budget
from webtown.agents.llm.native_tools import BROWSER
from webtown.agents.llm.settings import ModelSettings
from webtown.base.errors import UserError
from webtown.base.extras import require_extra
from webtown.base.validation import validated

if TYPE_CHECKING:
    from webtown.agents.llm.model import Model

# Otherwise LiteLLM fetches tables from GitHub, reads a .env file, and probes for cloud metadata.
_OFFLINE = {
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
    "LITELLM_MODE": "PRODUCTION",
    "AWS_EC2_METADATA_DISABLED": "true",
    "NO_GCE_CHECK": "true",
}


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
