"""What a command's SITE means: an installed site, a ready site file, or the path of one."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from webtown.authoring.site import Site
from webtown.base.errors import UserError, unknown
from webtown.base.files import Json, decoded
from webtown.base.versions import ENGINE_VERSION, Version
from webtown.catalog.registry import TOWN, site_named, site_names

if TYPE_CHECKING:
    from webtown.external.external_site import ExternalSite

AnySite: TypeAlias = "Site | ExternalSite"
READY = Path(__file__).parents[1] / "external" / "ready"
SITE_FILE = "site.yaml"


def ready_names() -> list[str]:
    """The open-source applications that have a site file here."""
    return sorted(path.parent.name for path in READY.glob(f"*/{SITE_FILE}"))


def is_path(name: str) -> bool:
    return name not in (TOWN, *site_names(), *ready_names())


def describes_an_application(selector: str) -> bool:
    """As against naming tasks. A task file may be YAML too, but has no command."""
    path = Path(selector)
    if not is_path(selector):
        return selector in ready_names() and selector not in site_names()
    if path.suffix.lower() in (".yaml", ".yml") and path.is_file():
        with path.open("rb") as file:
            return bool(re.search(r"(?im)^start\s*:", decoded(file.read(1 << 20))))
    return (path / SITE_FILE).is_file()


def any_site(name: str) -> AnySite:
    return site_named(name) if name in (TOWN, *site_names()) else external_site(name)


def version_of(site: AnySite) -> Version:
    if isinstance(site, Site) and site.version is not None:
        return site.version
    return site.digest


def versions_of(sites: Iterable[AnySite]) -> Json:
    """As a run stores them. A site that spans others depends on their versions too."""
    found = {}
    for site in dict.fromkeys(sites):
        spanned = site.application.parts[1:] if isinstance(site, Site) else []
        for each in (site, *(site_named(part.name) for part in spanned)):
            found[each.name] = version_of(each)
    return {"engine": ENGINE_VERSION, "sites": found}


def external_site(name: str) -> "ExternalSite":
    from webtown.external.external_site import SUFFIXES, ExternalSite

    if name in (TOWN, *site_names()):
        raise UserError(f"{name} is a site with cases of its own.", "Name a site file.")
    if "://" in name:
        fix = "Write a site file that starts a private copy, as docs/any-application.md shows."
        raise UserError("A live site is never explored.", fix)
    path = READY / name if name in ready_names() else Path(name).expanduser()
    path = path / SITE_FILE if path.is_dir() else path
    if not path.is_file() and path.suffix.lower() not in SUFFIXES:
        raise unknown("site", name, [*site_names(), *ready_names()])
    return ExternalSite(path)
