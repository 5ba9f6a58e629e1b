"""Importing this makes `webtown/Use-v0` known to Gymnasium."""

import gymnasium

# Both wrappers expect `reset` first, and `restore` does as well. It checks that itself.
gymnasium.register(
    "webtown/Use-v0", "webtown.adapters.gym:UseEnv", order_enforce=False, disable_env_checker=True
)
