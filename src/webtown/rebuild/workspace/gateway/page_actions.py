"""The commands of `browse` that do something to a page, as the browser's actions."""

from argparse import Namespace
from collections.abc import Callable
from pathlib import PurePosixPath

from webtown.browser import actions


def action_of(given: Namespace, file: str, url_of: Callable[[str], str]) -> actions.Action | None:
    match given.command:
        case "open":
            return actions.Goto(url=url_of(given.url))
        case "click" | "hover":
            place = {"ref": given.ref} if given.y is None else {"x": given.ref, "y": given.y}
            return (actions.Click if given.command == "click" else actions.Hover)(**place)
        case "drag":
            x, y, to_x, to_y = given.x, given.y, given.to_x, given.to_y
            ends = actions.Pointing(x=x, y=y), actions.Pointing(x=to_x, y=to_y)
            return actions.Drag(path=ends)
        case "fill":
            return actions.Fill(ref=given.ref, text=given.text)
        case "select":
            return actions.Select(ref=given.ref, option=given.option)
        case "upload":
            return actions.Upload(ref=given.ref, name=PurePosixPath(given.file).name, base64=file)
        case "type":
            return actions.Type(text=given.text)
        case "press":
            return actions.Press(key=given.key)
        case "scroll":
            return actions.Scroll(dy=given.down, dx=given.right or 0)
        case "back" | "forward" | "reload":
            return actions.Navigate(type=given.command)
        case "wait":
            return actions.Wait()
        case "tab":
            return actions.SwitchTab(index=given.index)
        case "new-tab" | "close-tab":
            return actions.ChangeTabs(type=given.command.replace("-", "_"))
    return None
