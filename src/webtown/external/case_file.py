"""Read a file of cases."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from webtown.base.errors import nearest
from webtown.base.yaml_files import YamlFile
from webtown.browser.tab import DESKTOP, PHONE
from webtown.external.written import AnyCase, Several, Version, Written
from webtown.external.written_steps import Flow, WrittenStep
from webtown.rebuild.cases.definitions import Case, CaseStep, Checkpoint, Kind, Level, Reading

FORMAT_VERSION = 1
VIEWPORTS = {"desktop": DESKTOP, "phone": PHONE}
CASE_NAME = r"^[\w][\w.-]{0,60}(/[\w][\w.-]{0,60}){0,2}$"


class WrittenCase(Written):
    name: str = Field(pattern=CASE_NAME)
    """FAMILY/NAME, with no spaces."""
    level: Annotated[Level, BeforeValidator(lambda level: str(level).upper())] = "L1"
    """T1 HTTP; L1 the response; L2 state read back; L3 persistence, other users; T3 contract."""
    kind: Annotated[Kind, AnyCase] = "journey"
    viewport: Annotated[Literal["desktop", "phone"], AnyCase] = "desktop"
    steps: list[WrittenStep] = Field(max_length=500)


class CaseFile(Written):
    """Cases say what to do and what to look at. The expected values are recorded."""

    version: Version
    flows: dict[str, list[WrittenStep]] = Field(default_factory=dict)
    """Steps that several cases share, by name."""
    cases: Annotated[list[WrittenCase], Several]


def cases_in(paths: Sequence[Path], site: str) -> list[Case]:
    cases, homes = [], dict[str, Path]()
    for path in paths:
        file = YamlFile(path)
        written = file.read(CaseFile)
        for index, each in enumerate(written.cases):
            place: tuple[str | int, ...] = ("cases", index)
            if each.name in homes:
                raise file.error_at(place, f"{homes[each.name]} already has a case {each.name!r}.")
            steps = tuple(_steps(each.steps, written, file, (*place, "steps")))
            if not any(isinstance(step, Reading | Checkpoint) for step in steps):
                raise file.error_at(place, "The case reads nothing.", "Add a `read` step.")
            homes[each.name], viewport = path, VIEWPORTS[each.viewport]
            cases.append(Case(steps, viewport, f"{site}/{each.name}", each.level, each.kind))
    return cases


def _steps(
    steps: Sequence[Any], written: CaseFile, file: YamlFile, place: tuple[str | int, ...]
) -> Iterator[CaseStep]:
    for index, step in enumerate(steps):
        if not isinstance(step, Flow):
            yield step.step()
        elif place[0] == "flows":
            raise file.error_at((*place, index), "A flow cannot take another.", "Write it out.")
        elif step.flow not in written.flows:
            guess = nearest(step.flow, written.flows)
            fix = f"Did you mean {guess!r}?" if guess else "Add it under `flows`."
            raise file.error_at((*place, index), f"Unknown flow {step.flow!r}.", fix)
        else:
            yield from _steps(written.flows[step.flow], written, file, ("flows", step.flow))
