"""Find the installed sites, and what they add: host names and evaluator types."""

from collections.abc import Mapping
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any, Literal
from urllib.parse import urlsplit

from webtown.authoring.site import Site
from webtown.base.errors import UserError, unknown
from webtown.base.validation import validated
from webtown.sandbox.plugins import GROUP
from webtown.use.evaluator import Evaluator
from webtown.use.goals import EvaluatorSettings, Rubric

# The errands across sites go by this name. It is no application, and so no site that is listed.
TOWN = "town"


@cache
def _entry_points() -> dict[str, EntryPoint]:
    return dict(sorted((point.name, point) for point in entry_points(group=GROUP)))


def site_names() -> list[str]:
    return list(_entry_points())


def site_named(name: str) -> Site:
    if name == TOWN:
        return _town()
    if name not in _entry_points():
        raise unknown("site", name, site_names())
    try:
        site: Site = _entry_points()[name].load()
    except ImportError as error:
        if not (error.name or "").startswith("webtown."):
            raise
        cause = f"The site {name!r} imports what this webtown does not have: {error}."
        fix = "A site imports from webtown.kit, webtown.tasks and webtown.cases; see CHANGELOG.md."
        raise UserError(cause, fix, wrong_call=False) from error
    return site


@cache
def _town() -> Site:
    from webtown.sites.town.site import town_of  # it loads the parts of many sites

    return town_of(all_sites())


def all_sites() -> list[Site]:
    return [site_named(name) for name in site_names()]


def sites_with_tasks() -> list[Site]:
    return [*all_sites(), site_named(TOWN)]


def origin_of(site: Site) -> Literal["built-in", "plugin"]:
    return "built-in" if _entry_points()[site.name].module.startswith("webtown.") else "plugin"


def locate(url: str) -> tuple[Site, str]:
    """The site that a start URL means, and the same URL on that site's own host."""
    try:
        parts = urlsplit(url.strip() if "//" in url else f"//{url.strip()}")
    except ValueError as error:
        raise UserError(f"The start URL {url!r} is not a URL.") from error
    hostname = (parts.hostname or "").removeprefix("www.")
    site = _site_at(hostname)
    own = parts._replace(scheme="http", netloc=site.application.hostname, path=parts.path or "/")
    return site, own.geturl()


def _site_at(hostname: str) -> Site:
    name, _, domain = hostname.partition(".")
    if domain == "localhost" and name in (*_entry_points(), TOWN):
        return site_named(name)  # without loading the others
    hosts = {host: s for s in all_sites() for host in (s.application.hostname, *s.aliases)}
    if hostname not in hosts:
        raise unknown("site", hostname, hosts)
    return hosts[hostname]


def settings_of(evaluator: Mapping[str, Any]) -> EvaluatorSettings:
    types: dict[str, type[EvaluatorSettings]] = {"GoalEvaluator": Rubric}
    for site in [] if str(evaluator.get("type")) in types else all_sites():
        types |= site.evaluators
    if "type" not in evaluator:
        raise UserError("The evaluator has no 'type'.", f"Use one of: {', '.join(types)}.")
    if (name := str(evaluator["type"])) not in types:
        raise unknown("evaluator type", name, types)
    return validated(types[name], evaluator, "evaluator")


def instantiate(evaluator: Mapping[str, Any]) -> Evaluator:
    """Build a fresh evaluator from a task's configuration. Registered types only."""
    return Evaluator(settings_of(evaluator).rubric())
