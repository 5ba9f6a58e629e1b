"""Read the files that say which operations an application's walks are made of."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Discriminator, Field, Tag, model_validator

from webtown.base.yaml_files import YamlFile, with_plain_keys
from webtown.external import written_steps
from webtown.external.written import AnyCase, Pattern, Several, Text, Version, Written
from webtown.external.written_steps import Element, WrittenStep
from webtown.rebuild.cases.definitions import CaseStep, Reading

ENDING = ".walks.yaml"
VISITOR = "visitor"
_ONLY_IN_CASES = (
    written_steps.Flow,
    written_steps.Checkpoint,
    written_steps.Actor,
    written_steps.Restart,
)
_KEYS_OF = {"text": {"like", "longest"}, "number": {"least", "most"}, "option": {"among"}}


class Fresh(Written):
    """Give a field a value that each walk draws anew."""

    fresh: Annotated[Literal["text", "number", "option", "search"], AnyCase]
    """`search` is a word of some text that the walk has typed before."""
    into: Element
    like: Text = ""
    """The text's shape, with {word}, {lower} for it in small letters, and {n} for a digit."""
    longest: int | None = Field(None, ge=1, le=10_000)
    least: int = 1
    most: int = 99
    among: Annotated[tuple[Text, ...], Several] = ()
    """By default, all the options that the list has."""

    @model_validator(mode="after")
    def _fits(self) -> "Fresh":
        for key in sorted(self.model_fields_set - {"fresh", "into", *_KEYS_OF.get(self.fresh, ())}):
            raise ValueError(f"`fresh: {self.fresh}` takes no `{key}`")
        if self.most < self.least:
            raise ValueError(f"`least` is above `most`, which is {self.most}")
        return self


def _kind_of(step: Any) -> str:
    is_fresh = isinstance(step, dict) and "fresh" in with_plain_keys(step)
    return "fresh step" if is_fresh else "case step"


_Step: Any = Annotated[
    Annotated[Fresh, Tag("fresh step")] | Annotated[WrittenStep, Tag("case step")],
    Discriminator(_kind_of),
]


class WrittenOperation(Written):
    name: Text = Field(min_length=1, max_length=100)
    by: Annotated[tuple[str, ...], Several] = Field((VISITOR,), min_length=1)
    """Who may do it: names under `sign_in`, or `visitor` for one who is signed out."""
    weight: int = Field(1, ge=1, le=100)
    steps: list[_Step] = Field(min_length=1, max_length=100)


class WalkFile(Written):
    """Walks chain these operations at random."""

    version: Version
    sign_in: dict[str, list[WrittenStep]] = Field(default_factory=dict)
    """Each account's steps."""
    ignore: Annotated[tuple[Pattern, ...], Several] = ()
    """Regular expressions for what varies, which every reading passes over."""
    operations: list[WrittenOperation] = Field(min_length=1)


LooseStep = CaseStep | Fresh


@dataclass(frozen=True)
class FormOperation:
    name: str
    by: tuple[str, ...]
    steps: tuple[LooseStep, ...]
    weight: int = 1


@dataclass(frozen=True)
class WalkPlan:
    sign_in: Mapping[str, Sequence[LooseStep]]
    ignore: tuple[str, ...]
    operations: tuple[FormOperation, ...]


def plan_in(paths: Sequence[Path]) -> WalkPlan:
    sign_in, ignore = dict[str, Sequence[LooseStep]](), list[str]()
    operations: dict[str, FormOperation] = {}
    for file in map(YamlFile, paths):
        written = file.read(WalkFile)
        ignore += written.ignore
        for name, flow in written.sign_in.items():
            sign_in[name] = (*_steps(flow, file, ("sign_in", name)),)
        for index, each in enumerate(written.operations):
            place: tuple[str | int, ...] = ("operations", index)
            if each.name in operations:
                raise file.error_at(place, f"There is already an operation {each.name!r}.")
            for name in sorted({*each.by} - {VISITOR, *written.sign_in}):
                fix = f"Add its steps under `sign_in`, or write `{VISITOR}`."
                raise file.error_at((*place, "by"), f"Nothing says how {name!r} signs in.", fix)
            steps = (*_steps(each.steps, file, (*place, "steps")),)
            if not any(isinstance(step, Reading) for step in steps):
                raise file.error_at(place, "The operation reads nothing.", "Add a `read` step.")
            operations[each.name] = FormOperation(each.name, each.by, steps, each.weight)
    return WalkPlan(sign_in, (*ignore,), (*operations.values(),))


def _steps(
    steps: Sequence[Any], file: YamlFile, place: tuple[str | int, ...]
) -> Iterator[LooseStep]:
    if not (steps and isinstance(steps[0], written_steps.Goto)):
        raise file.error_at(place, "A walk may come to these on any page.", "Begin with `goto`.")
    for index, step in enumerate(steps):
        if isinstance(step, _ONLY_IN_CASES):
            kind = type(step).__name__.lower()
            raise file.error_at((*place, index), f"A walk takes no `{kind}` step.")
        yield step if isinstance(step, Fresh) else step.step()
