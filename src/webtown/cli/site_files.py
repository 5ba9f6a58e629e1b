"""Before a command's work, install each application that has a site file and see it run."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from webtown.cli.output import until_interrupted

if TYPE_CHECKING:
    from webtown.catalog.lookup import AnySite
    from webtown.external.external_site import ExternalSite
    from webtown.sandbox.sandbox import Sandbox


def checked_sites(names: Iterable[str], sandbox: "Sandbox") -> list["AnySite"]:
    from webtown.authoring.site import Site
    from webtown.catalog.lookup import any_site

    sites = [any_site(name) for name in dict.fromkeys(names)]
    return [site if isinstance(site, Site) else checked(site, sandbox) for site in sites]


def checked(site: "ExternalSite", sandbox: "Sandbox") -> "ExternalSite":
    from webtown.external.record.signing_in import check
    from webtown.rebuild.cases.batch import Settings

    site.installation.install()  # outside the event loop, so that Ctrl-C stops it
    until_interrupted(check(site, Settings(sandbox)))
    return site
