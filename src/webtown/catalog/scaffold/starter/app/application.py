"""The site, put together."""

from pathlib import Path

from webtown.kit import Application

from .finds import populate
from .pages import pages

application = Application(
    name="starter",
    folder=Path(__file__).parent,
    pages=pages,
    populate=populate,
    template_names=lambda variant: {},
)
