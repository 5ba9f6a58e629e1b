"""The record under which webtown finds the site; see the entry point in pyproject.toml."""

from webtown.tasks import Site

from . import cases, tasks
from .app.application import application

site = Site(
    title="Lost and found",
    application=application,
    application_path=f"{__package__}.app.application:application",
    families=tasks.families,
    case_families=cases.families,
    events={"viewed": {"find": int}},
    irreversible=["finds"],
)
