"""Write cases as the text of a case file, a step a line."""

from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import yaml

from webtown.browser import steps
from webtown.browser.tab import PHONE
from webtown.browser.targets import Target
from webtown.external.case_file import FORMAT_VERSION
from webtown.external.target_text import target_text
from webtown.external.written import wait_text
from webtown.rebuild.cases import definitions
from webtown.rebuild.cases.definitions import Case, CaseStep

Flows = Mapping[str, Sequence[CaseStep]]


def file_text(found: Sequence[Case], flows: Flows) -> str:
    lines = [f"version: {FORMAT_VERSION}"]
    if flows:
        lines.append("flows:")
    for name, flow in flows.items():
        lines += [f"  {yaml_text(name)}:", *(f"    - {step_text(step)}" for step in flow)]
    return "\n".join([*lines, "cases:", ""]) + "".join(case_text(each, flows) for each in found)


def case_text(case: Case, flows: Flows) -> str:
    lines = [f"  - name: {yaml_text(case.id.partition('/')[2])}"]
    if case.level != "L1":
        lines.append(f"    level: {case.level}")
    if case.kind != "journey":
        lines.append(f"    kind: {case.kind}")
    if case.viewport == PHONE:
        lines.append("    viewport: phone")
    lines += ["    steps:", *(f"      - {line_text(step)}" for step in _folded(case.steps, flows))]
    return "\n".join([*lines, ""])


def step_text(step: CaseStep) -> str:
    return line_text(_written(step))


def _folded(rest: Sequence[CaseStep], flows: Flows) -> Iterator[dict[str, Any]]:
    """With a flow's name in place of its steps."""
    while rest:
        name = next((name for name, flow in flows.items() if [*rest[: len(flow)]] == [*flow]), "")
        yield {"flow": name} if name else _written(rest[0])
        rest = rest[len(flows[name]) if name else 1 :]


def line_text(step: dict[str, Any]) -> str:
    given = {key: value for key, value in step.items() if value != []}
    return yaml_text(given) if len(given) > 1 else yaml_text(given)[1:-1]


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_line(self, text: str) -> yaml.Node:
        style = None if text.isprintable() else '"'  # the other styles would break the line
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_line)
_Dumper.add_representer(Target, lambda dumper, target: dumper.represent_line(target_text(target)))


def yaml_text(value: Any) -> str:
    options: dict[str, Any] = {"allow_unicode": True, "sort_keys": False, "width": 1 << 30}
    return str(yaml.dump([value], Dumper=_Dumper, default_flow_style=True, **options))[1:-2]


def _written(step: CaseStep) -> dict[str, Any]:
    match step:
        case steps.Do(verb="reload" | "back" | "new_tab" | "close_tab"):
            return {"browser": step.verb}
        case steps.Do(verb="fill"):
            return {"fill": step.target, "text": step.text}
        case steps.Do(verb="select"):
            return {"select": step.target, "option": step.text}
        case steps.Do(verb="scroll"):
            return {"scroll": int(step.text)}
        case steps.Do(verb="double_click"):
            return {"click": step.target, "times": 2}
        case definitions.IfThere(step=steps.Do(verb="click" | "double_click")):
            return _written(step.step) | {"if_there": True}
        case definitions.EmptyMailbox():
            return {"mailbox": "empty"}
        case steps.Do():
            return {step.verb: step.target or step.text}
        case steps.See():
            return {"see": step.target}
        case steps.Upload():
            content = b64encode(step.content or b"").decode()
            return {"upload": step.target, "name": step.name, "content": content}
        case steps.Drag():
            return {"drag": step.target, "onto": step.onto}
        case steps.Capture():
            return {"capture": step.name, "of": step.target, "pattern": step.pattern}
        case definitions.Read():
            return {"read": step.aspect, "of": step.target, "ignore": [*step.ignore]}
        case definitions.ReadUrl():
            return {"read": "url", "parameters": [*step.parameters], "ignore": [*step.ignore]}
        case definitions.ReadDownload():
            return {"read": "download"}
        case definitions.ReadCookie():
            return {"cookie": step.change}
        case definitions.Checkpoint():
            return {"checkpoint": [*step.regions] or "page", "masks": [*step.masks]}
        case definitions.Actor():
            return {"actor": step.name}
        case definitions.Restart():
            later = {"later": wait_text(step.later)} if step.later else {}
            return {"restart": "fresh data" if step.fresh_data else "same data", **later}
        case definitions.Request(form=None) if not step.generated:
            return {"request": step.path, "compare": [*step.read]}
    raise ValueError(f"no recorder makes the step {step!r}")
