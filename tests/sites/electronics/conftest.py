import pytest

from webtown.catalog.registry import site_named
from webtown.sites.electronics.app.floor import Floor


@pytest.fixture
def site():
    return site_named("electronics")


@pytest.fixture
def floor(world):
    return Floor(world)
