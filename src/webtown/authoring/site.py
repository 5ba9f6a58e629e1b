"""The record that describes a site to both benchmarks."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path

from webtown.authoring.operations import Walks
from webtown.authoring.rewording import reworded
from webtown.base.errors import UserError
from webtown.base.files import digest_of_folders
from webtown.base.variant import PUBLIC, Variant
from webtown.kit.web.application import BASE, KIT, Application
from webtown.kit.world.events import EventTypes
from webtown.kit.world.world import World
from webtown.rebuild.candidate.given_file import GivenFile
from webtown.rebuild.candidate.packaging import package_application
from webtown.rebuild.cases.definitions import Case, CaseFamily, cases_of
from webtown.rebuild.cases.subject import Subject
from webtown.rebuild.cases.walking import undrawn_walks
from webtown.use.goals import EvaluatorSettings
from webtown.use.tasks import Family, SideEffect


@dataclass(frozen=True, eq=False)
class Site:
    """A package offers one under the entry-point group `webtown.sites`."""

    title: str
    application: Application
    # Where the application is, as `module:name`, for packaging it as a candidate.
    application_path: str
    families: Sequence[Family]
    case_families: Sequence[CaseFamily]
    # The events that its pages emit, each with the keys of its data and their types.
    events: EventTypes = field(default_factory=dict)
    # What a rebuilding agent must be told: test accounts, and endpoints that no page reveals.
    brief_notes: Callable[[World], str] = lambda world: ""
    # For every task: see `Rubric`.
    irreversible: Sequence[str] = ()
    may_change: Sequence[str] = ()
    # Shorthands that task files can name as their evaluator's `type`.
    evaluators: Mapping[str, type[EvaluatorSettings]] = field(default_factory=dict)
    # Other benchmarks' host names for a site of this kind. They are never fetched.
    aliases: Sequence[str] = ()
    # The faults of accessibility that it has on purpose: an axe-core rule, and where and why.
    deliberate_faults: Mapping[str, str] = field(default_factory=dict)
    side_effect: Callable[[World], SideEffect] | None = None
    # For tasks in users' files: what may change along with a table, or a `table.column`, that a
    # goal asks to change. A table stands for new rows in it.
    follows: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # Raise it whenever its pages, tasks or cases change. With none, runs store `digest`.
    version: int | None = None
    # Its errands across sites, which are listed under `town`. Each is a chain of parts.
    town_families: Sequence[Family] = ()
    walks: Walks | None = None

    @property
    def name(self) -> str:
        return self.application.name

    @property
    def url(self) -> str:
        return f"http://{self.application.hostname}/"

    @cached_property
    def digest(self) -> str:
        """Changes with any file that its pages, tasks or cases are made from."""
        # `use` holds the words that tasks share, and how their goals are judged.
        shared = BASE, KIT, Path(__file__).parent, KIT.parent / "use"
        own = (each.folder.parent for each in (self.application, *self.application.parts))
        return digest_of_folders(*shared, *dict.fromkeys(own))[:12]

    def subject(self, variant: Variant = PUBLIC) -> Subject:
        """The site as the rebuild benchmark sees it."""
        if not self.case_families:
            raise UserError(f"{self.name} has no cases.", "`webtown sites` lists those that do.")
        wording = self.application.edition(variant).wording
        with self.application.new_world(variant, "small") as world:
            written = reworded(self._written_cases(world), wording)
            notes = wording.link(self.brief_notes(world))
            return Subject(
                self.name,
                self.application.hostname,
                f"{self.application.digest} {variant.seed}",
                partial(package_application, self.application_path, variant),
                [*written, *undrawn_walks(self.name)] if self.walks else written,
                notes,
                walking=self.walks.walking(world, wording, self.digest) if self.walks else None,
                data_file=self._given_file(variant, notes),
            )

    def _written_cases(self, world: World) -> list[Case]:
        if self.application.data_file:
            with self.application.unseen_world(world.variant) as unseen:
                return cases_of(self.name, self.case_families, world, unseen)
        cases = cases_of(self.name, self.case_families, world, world)
        if asking := next((each for each in cases if each.unseen), None):
            fix = "Give its `Application` a `data_file`."
            raise UserError(f"{asking.id} asks for unseen data, and the site has none.", fix)
        return cases

    def _given_file(self, variant: Variant, notes: str) -> GivenFile | None:
        if (file := self.application.data_file) is None:
            return None
        if file.name not in notes:
            fix = "State its format in `brief_notes`."
            raise UserError(f"The brief of {self.name} does not mention {file.name}.", fix)
        return GivenFile(file.name, partial(file.text, variant))
