"""Ray, Harbor and BrowserGym themselves. `make peers` installs them and runs these."""

import socket

import pytest


@pytest.fixture(autouse=True, scope="session")
def loopback_alone():
    names = [name for _, name in socket.if_nameindex()]
    assert names == ["lo"], "These run in a network namespace of their own: use `make peers`."
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RAY_USAGE_STATS_ENABLED", "0")
        patch.setenv("HARBOR_TELEMETRY", "0")
        patch.setenv("LITELLM_LOCAL_MODEL_COST_MAP", "True")
        yield
