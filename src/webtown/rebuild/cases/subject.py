"""What the rebuild benchmark needs to know about a site."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from webtown.base.errors import UserError
from webtown.rebuild.candidate.given_file import GivenFile
from webtown.rebuild.cases.definitions import Case
from webtown.rebuild.cases.walking import Walking, undrawn_walks

_UNSEEN_WALKS = 17  # percent


@dataclass(frozen=True)
class Subject:
    """The reference is one more candidate, so nothing here knows how it is made."""

    name: str
    hostname: str
    version: str  # changes whenever the reference does, its variant included
    package: Callable[[Path], None]  # leaves the reference as a candidate in an empty folder
    cases: list[Case]  # the written ones, and then the published walks
    notes: str = ""  # for the brief, in Markdown: test accounts, and endpoints that no page reveals
    # The packages or modules that the reference is, if anybody can install it.
    originals: tuple[str, ...] = ()
    reads_may_write: bool = False  # whether a GET could change what a later visitor sees
    walking: Walking | None = None
    data_file: GivenFile | None = None  # its input; `version` covers both texts

    @property
    def written_cases(self) -> list[Case]:
        return [case for case in self.cases if not case.is_walk]

    def draws_unseen(self, walk: Case) -> bool:
        """Whether a walk starts on the unseen data file."""
        assert self.walking is not None
        assert walk.walk is not None
        dice = self.walking.dice("unseen", walk.walk)
        return self.data_file is not None and dice.chance(_UNSEEN_WALKS)

    def walks(self, numbers: Iterable[int]) -> list[Case]:
        """Any number has one, published or not."""
        if self.walking is None:
            raise UserError(f"{self.name} has no walks.", "`webtown sites` lists those that do.")
        return undrawn_walks(self.name, numbers)
