"""Before a command's work, install each application that has a site file and see it run."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from webtown.cli.output import until_interrupted

if TYPE_CHECKING:
    from webtown.rebuild.sandbox.walls import Sandbox
    from webtown.sites.external.external_site import ExternalSite
    from webtown.sites.lookup import AnySite


def checked_sites(names: Iterable[str], sandbox: "Sandbox") -> list["AnySite"]:
    from webtown.sites.lookup import any_site
    from webtown.sites.site import Site

    sites = [any_site(name) for name in dict.fromkeys(names)]
    return [site if isinstance(site, Site) else checked(site, sandbox) for site in sites]


def checked(site: "ExternalSite", sandbox: "Sandbox") -> "ExternalSite":
    from webtown.rebuild.batch import Settings
    from webtown.record.signing_in import check

    site.installation.install()  # outside the event loop, so that Ctrl-C stops it
    until_interrupted(check(site, Settings(sandbox)), lambda: "")
    return site
