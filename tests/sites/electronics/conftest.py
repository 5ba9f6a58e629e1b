import pytest

from webtown.sites.electronics.app.floor import Floor
from webtown.sites.registry import site_named


@pytest.fixture
def site():
    return site_named("electronics")


@pytest.fixture
def floor(world):
    return Floor(world)
