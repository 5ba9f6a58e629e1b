"""A site file, with its cases, as the rebuild benchmark sees it."""

import hashlib
from dataclasses import replace
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path

import yaml

from webtown.base.errors import UserError
from webtown.base.variant import PUBLIC, Variant
from webtown.base.yaml_files import YamlFile
from webtown.external.case_file import cases_in
from webtown.external.installation import APP, Installation, copy_sources
from webtown.external.site_file import SiteFile
from webtown.external.walk_file import ENDING, WalkPlan, plan_in
from webtown.external.walking import walking_of
from webtown.kit.web.templating import environment
from webtown.rebuild.cases.definitions import Case
from webtown.rebuild.cases.subject import Subject
from webtown.rebuild.cases.walking import undrawn_walks

SUFFIXES = (".yaml", ".yml")


class ExternalSite:
    def __init__(self, path: Path) -> None:
        self._source = source = YamlFile(path)
        self.path = path.resolve()
        self.file = source.read(SiteFile)
        self.name, self.title = self.file.name, self.file.title or self.file.name
        self.hostname = f"{self.name}.localhost"
        self.home = next(iter(self.file.pages), "/")
        self.cases_folder = (self.path.parent / self.file.cases).resolve()
        self.sources = [(self.path.parent / name).resolve() for name in self.file.files]
        for index, each in enumerate(self.sources):
            if not each.exists():
                raise source.error_at(("files", index), f"{each} does not exist.")
            if self.cases_folder.is_relative_to(each):
                fix = "List what is in it one by one, or put the site file beside it."
                raise source.error_at(("files", index), f"{each} holds the cases.", fix)
            if each.name in [other.name for other in self.sources[:index]]:
                raise source.error_at(("files", index), f"Two files are named {each.name}.")
        self.installation = Installation(self.file, self.sources)

    @property
    def case_files(self) -> list[Path]:
        found = self.cases_folder.glob("[!.]*")
        files = (path for path in found if path.suffix.lower() in SUFFIXES)
        return sorted(path for path in files if not path.name.endswith(ENDING))

    @property
    def walk_files(self) -> list[Path]:
        return sorted(self.cases_folder.glob(f"[!.]*{ENDING}"))

    @cached_property
    def walk_plan(self) -> WalkPlan | None:
        return plan_in(self.walk_files) if self.walk_files else None

    @property
    def walks(self) -> list[Case]:
        return undrawn_walks(self.name) if self.walk_plan else []

    @cached_property
    def cases(self) -> list[Case]:
        return cases_in(self.case_files, self.name)

    @property
    def digest(self) -> str:
        """Changes whenever its pages, cases or operations do."""
        cases = [(case.id, case.digest) for case in self.cases]
        parts = self.installation.digest, cases, *([self.walk_plan] if self.walk_plan else [])
        return hashlib.sha256(ascii(parts).encode()).hexdigest()[:12]

    def subject(self, variant: Variant = PUBLIC) -> Subject:
        if variant.seed:
            raise UserError(f"{self.name} has no variants.", "Leave out --variant.")
        if not self.cases:
            fix = f"Run `webtown record {self.path}`, or write some in {self.cases_folder}."
            raise UserError(f"{self.name} has no cases.", fix)
        walking = walking_of(self.name, self.home, self.walk_plan) if self.walk_plan else None
        return replace(self.with_cases([*self.cases, *self.walks]), walking=walking)

    def check_changes(self) -> None:
        """Each must find its text in the application, which is installed if it has not been."""
        for index, change in enumerate(self.file.changes):
            name = Path(change.file)
            path = self.installation.folder / APP / name
            if name.is_absolute() or ".." in name.parts or not path.is_file():
                cause = f"The application has no file {change.file}."
                fix = f"Give its path from {self.installation.folder / APP}."
                raise self._source.error_at(("changes", index, "file"), cause, fix)
            if change.old.encode() not in path.read_bytes():
                cause = f"{change.file} does not hold {change.old!r}."
                raise self._source.error_at(("changes", index, "old"), cause, f"See {path}.")

    def copy_to(self, path: Path) -> None:
        """The site file, with its files and cases in folders beside it."""
        copy_sources(self.sources, path.with_name("files"))
        copy_sources([*self.case_files, *self.walk_files], path.with_name("cases"))
        moved = {"files": [f"files/{each.name}" for each in self.sources], "cases": "cases"}
        written = self.file.model_dump(mode="json", exclude_defaults=True) | moved
        path.write_text(yaml.safe_dump(written, sort_keys=False), encoding="utf-8")

    def with_cases(self, cases: list[Case]) -> Subject:
        """It is installed, if it has not been."""
        installation = self.installation
        notes = environment(Path(__file__).parent, {}).get_template("notes.md")
        # By the real clock, yesterday's recordings show other dates.
        day = f" {datetime.now(UTC):%F}" if self.file.clock == "real" else ""
        return Subject(
            self.name,
            self.hostname,
            f"{installation.digest} {installation.stamp}{day}",
            installation.package,
            cases,
            notes.render(file=self.file),
            self.file.originals,
            reads_may_write=True,
        )
