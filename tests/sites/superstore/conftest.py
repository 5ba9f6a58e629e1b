import pytest

from webtown.catalog.registry import site_named


@pytest.fixture
def site():
    return site_named("superstore")
