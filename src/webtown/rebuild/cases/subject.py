"""What the rebuild benchmark needs to know about a site."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from webtown.rebuild.cases.definitions import Case


@dataclass(frozen=True)
class Subject:
    """The reference is one more candidate, so nothing here knows how it is made."""

    name: str
    hostname: str
    version: str  # changes whenever the reference does, its variant included
    package: Callable[[Path], None]  # leaves the reference as a candidate in an empty folder
    cases: list[Case]
    notes: str = ""  # for the brief, in Markdown: test accounts, and endpoints that no page reveals
    # The packages or modules that the reference is, if anybody can install it.
    originals: tuple[str, ...] = ()
    reads_may_write: bool = False  # whether a GET could change what a later visitor sees
