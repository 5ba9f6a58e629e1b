"""What an audit is of, and how much of it each probe takes."""

import tomllib
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol, TypeVar

from pydantic import Field

from webtown.audit.journal import Journal
from webtown.authoring.site import Site
from webtown.base.errors import UserError
from webtown.base.files import read_toml
from webtown.base.sampling import spread
from webtown.base.validation import validated
from webtown.base.variant import Variant
from webtown.base.workers import default_workers, share_out
from webtown.catalog.lookup import AnySite
from webtown.rebuild.cases.batch import Settings
from webtown.rebuild.cases.definitions import Case
from webtown.rebuild.cases.recordings import Recordings, engine_digest
from webtown.rebuild.cases.subject import Subject
from webtown.use.checks import Strict

_WALKS = 20
_CASES_A_WALK = 10  # in cost


class _Named(Protocol):
    @property
    def id(self) -> str: ...


T = TypeVar("T")
R = TypeVar("R")
N = TypeVar("N", bound=_Named)


def family_of(task_or_case: _Named) -> str:
    return task_or_case.id.rpartition("/")[0]


class Reasons(Strict):
    """A site's `audit.toml`: why what looks like a fault is none."""

    # By the name of a value in goals: how a task's words determine it without giving it.
    derived: dict[str, str] = Field(default_factory=dict)
    # By the name of a value that the words give and the world keeps: why no goal need look at it.
    unchecked: dict[str, str] = Field(default_factory=dict)
    # By a mutant's id: why no user could see its fault.
    unseen: dict[str, str] = Field(default_factory=dict)


@dataclass(frozen=True)
class Scope:
    site: AnySite
    variant: Variant
    settings: Settings
    journal: Journal
    browser: str
    limit: int | None = None
    exhaustive: bool = False
    seed: int = 0  # of the mutants and the monkey
    actions: int | None = None  # the monkey's
    walks: range | None = None  # these take the place of all the cases

    @property
    def kit_site(self) -> Site:
        """For the probes that need more than a site file says."""
        assert isinstance(self.site, Site)
        return self.site

    @cached_property
    def subject(self) -> Subject:
        return self.site.subject(self.variant)

    @cached_property
    def recordings(self) -> Recordings:
        return Recordings(self.subject.name, self.subject.version, self.browser)

    @cached_property
    def key(self) -> tuple[object, ...]:
        """All that a result in the browser depends on, beside its own steps."""
        site = self.site
        digest = site.application.digest if isinstance(site, Site) else self.subject.version
        return site.name, digest, self.variant, self.browser, engine_digest()

    @cached_property
    def reasons(self) -> Reasons:
        path = self.kit_site.application.folder.parent / "audit.toml"
        try:
            return validated(Reasons, read_toml(path))
        except FileNotFoundError:
            return Reasons()
        except (tomllib.TOMLDecodeError, UserError) as error:
            raise UserError(f"{path}: {error}") from None

    @cached_property
    def written_cases(self) -> list[Case]:
        return [] if self.walks else self.every(self.subject.written_cases)

    @cached_property
    def undrawn_walks(self) -> list[Case]:
        if self.walks:
            return self.every(self.subject.walks(self.walks))
        published = [case for case in self.subject.cases if case.is_walk]
        return self.at_most(spread(published, self.limit and self.limit // _CASES_A_WALK), _WALKS)

    def every(self, items: Sequence[T]) -> list[T]:
        return spread(items, self.limit)

    def of_each(self, items: Sequence[N], count: int) -> list[N]:
        """For a probe that is slow: so many of each family."""
        families = defaultdict(list)
        for item in items:
            families[family_of(item)].append(item)
        return [item for family in families.values() for item in self.at_most(family, count)]

    def at_most(self, items: Sequence[T], count: int) -> list[T]:
        return spread(items, None if self.exhaustive else count)

    async def map(self, stage: str, do: Callable[[T], Awaitable[R]], items: Sequence[T]) -> list[R]:
        """Several at a time, with progress shown. The results are in the order of the items."""
        results: dict[int, R] = {}

        async def work(waiting: Iterator[int]) -> None:
            for index in waiting:
                results[index] = await do(items[index])
                self.progress(stage, len(results), len(items))

        await share_out(range(len(items)), self.settings.workers or default_workers(), work)
        return [results[index] for index in range(len(items))]

    def progress(self, stage: str, done: int, total: int) -> None:
        self.settings.progress(f"{self.site.name}: {stage}", done, total)
