"""Turn what a person did on a page into the steps of a case."""

from pathlib import PurePath

from pydantic import BaseModel

from webtown.browser import steps
from webtown.browser.targets import Target
from webtown.browser.tree import CONTROLS, FIELDS, parse_tree
from webtown.external.record.locating import Locator
from webtown.external.record.survey import address_of
from webtown.rebuild.cases.definitions import CaseStep, Checkpoint, Read, ReadUrl


class Gesture(BaseModel):
    kind: str
    url: str
    tree: str
    refs: list[int]  # of the element, and of those around it, from the inside out
    text: str = ""


def steps_for(gesture: Gesture, *, is_first: bool) -> list[CaseStep]:
    page, text = Locator(parse_tree(gesture.tree)), gesture.text
    nodes = [page.nodes[ref] for ref in gesture.refs if ref in page.nodes]
    if gesture.kind != "read":
        nodes = [node for node in nodes if node.role in CONTROLS | {"listbox"}] or nodes
    match gesture.kind, page.target(nodes[0]) if nodes else None:
        case "open", _ if is_first or text in ("navigate", "back_forward"):
            return [steps.goto(address_of(gesture.url))]
        case "open", _ if text == "reload":
            return [steps.reload()]
        case "press", _:
            return [steps.press(text)]
        case "checkpoint", _:
            return [Checkpoint()]
        case "page", _:
            return [ReadUrl(), Read("text", page.content)]
        case "click", Target() as target:
            return [steps.click(target)]
        case "fill", Target() as target:
            return [steps.fill(target, text)]
        case "select", Target() as target:
            return [steps.select(target, text)]
        case "upload", Target() as target:  # the file itself may be private
            return [steps.Upload(target, PurePath(text).name, b"A file to upload.\n")]
        case "read", Target() as target if nodes[0].role in ("checkbox", "radio", "switch"):
            return [Read("checked", target)]
        case "read", Target() as target:
            return [Read("value" if nodes[0].role in FIELDS | {"spinbutton"} else "text", target)]
    return []
