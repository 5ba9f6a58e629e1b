"""Turn the forms that worked into the operations of walks, and write them as a walk file."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from webtown.external.case_text import line_text, step_text, yaml_text
from webtown.external.record.purposes import Purposes
from webtown.external.record.survey import shape_of
from webtown.external.walk_file import FormOperation, Fresh, LooseStep, WalkPlan

_HEAVIEST = 20


@dataclass(frozen=True)
class Learned:
    """A try of a form that stored something, or searched, with its values left open."""

    form: object  # the same for each try of it
    button: str
    address: str
    persona: str
    steps: tuple[LooseStep, ...]

    @property
    def freshness(self) -> int:
        return sum(isinstance(step, Fresh) for step in self.steps)


def operations_from(tries: Sequence[Learned], purposes: Purposes) -> Iterator[FormOperation]:
    """For each form, button and persona, the try that varies most. Personas share equal ones."""
    best: dict[object, Learned] = {}
    for each in sorted(tries, key=lambda each: (-each.freshness, len(each.address), repr(each))):
        best.setdefault((each.form, each.button, each.persona), each)
    alike: dict[str, list[Learned]] = {}
    for each in sorted(best.values(), key=lambda each: (each.address, repr(each))):
        alike.setdefault(repr(each.steps), []).append(each)
    sizes = Counter(purposes.of(first.address) for first, *_ in alike.values())
    weights = {purpose: purpose.weight / size for purpose, size in sizes.items()}
    names = Counter[str]()
    for group in alike.values():
        first, by = group[0], (*dict.fromkeys(each.persona for each in group),)
        names[name := f"{first.button[:30]} at {shape_of(first.address)[:60]}"] += 1
        weight = min(_HEAVIEST, round(weights[purposes.of(first.address)] / min(weights.values())))
        operation = FormOperation(name, by, first.steps, weight)
        yield replace(operation, name=f"{name} ({names[name]})") if names[name] > 1 else operation


def plan_text(plan: WalkPlan) -> str:
    lines = ["version: 1", *(["sign_in:"] if plan.sign_in else [])]
    for name, flow in plan.sign_in.items():
        lines += [f"  {yaml_text(name)}:", *(f"    - {_text(step)}" for step in flow)]
    lines += ["ignore:", *(f"  - {yaml_text(pattern)}" for pattern in plan.ignore), "operations:"]
    for each in plan.operations:
        lines += [f"  - name: {yaml_text(each.name)}", f"    by: {yaml_text([*each.by])}"]
        lines += [f"    weight: {each.weight}"] * (each.weight > 1)
        lines += ["    steps:", *(f"      - {_text(step)}" for step in each.steps)]
    return "\n".join([*lines, ""])


def _text(step: LooseStep) -> str:
    if not isinstance(step, Fresh):
        return step_text(step)
    given = {key: value for key, value in step if key in step.model_fields_set}
    return line_text(given | {"among": [*step.among]})
