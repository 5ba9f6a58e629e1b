import pytest

from webtown.sites.registry import site_named


@pytest.fixture
def site():
    return site_named("superstore")
