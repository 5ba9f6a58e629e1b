"""The command line of `browse`. Its help is part of the brief."""

import argparse
from typing import NoReturn

from webtown.browser.errors import ActionError
from webtown.rebuild.workspace.gateway.browsers import FIRST, MAX_VISITORS

# Each command's arguments, as `name`, `name:int` or `name?` for one that may be left out.
COMMANDS = {
    "open": ("url", "Go to a path such as /help."),
    "state": ("", "Show the page: its URL, status and tree, with a [ref] for each element."),
    "click": ("ref:int y:int?", "Click an element, or with two numbers the point X Y."),
    "hover": ("ref:int y:int?", "Move the mouse there."),
    "drag": ("x:int y:int to_x:int to_y:int", "Drag from one point to another."),
    "fill": ("ref:int text", "Replace what a field holds."),
    "select": ("ref:int option", "Choose an option by its label."),
    "upload": ("ref:int file", "Give a file of yours to a file field, or a button that asks."),
    "type": ("text", "Type key by key where the focus is."),
    "press": ("key", "Press a key or chord, such as Enter or Control+a."),
    "scroll": ("down:int right:int?", "Scroll by pixels where the mouse is."),
    "back": ("", "Go back."),
    "forward": ("", "Go forward."),
    "reload": ("", "Load the page again."),
    "wait": ("days? unit?", "Let two seconds of the page's time pass, or move the clock (below)."),
    "time": ("", "Show the reference's date and time."),
    "tab": ("index:int", "Switch to a tab, numbered from 0."),
    "new-tab": ("", "Open an empty tab."),
    "close-tab": ("", "Close this tab."),
    "screenshot": ("file", "Save the viewport as a PNG."),
    "measure": ("ref:int?", "Boxes, type, paint and layers of an element, or of the viewport."),
    "cookies": ("", "List this browser's cookies."),
    "mail": ("", "Show the mail that the reference, or your copy, has sent."),
    "assets": ("", "List the images, fonts and media that pages have loaded."),
    "save": ("asset file", "Save one of those, or a drawing:REF that measure names."),
    "download": ("file", "Save the file that the page has just downloaded."),
    "reset": ("width?", "Be a new visitor: 1280 or desktop, 390 or phone, or scrollbars."),
    "reset-data": ("", "Put the reference's data and clock back as they were at the start."),
    "compare": ("url?", "Judge your copy's picture and tree: the open page, or that URL."),
}
_OPTIONS_AND_NOTES = f"""
  --copy PORT             Act on your own server, started on this port.
  --as NAME               Act as a visitor with a browser of their own. There can be
                          {MAX_VISITORS} at once, and the default is `{FIRST}`.
  --quiet                 Leave out the tree after an action.

`reset` renews one visitor on both sides, or with --copy on yours alone.
`compare URL` opens it as two new visitors, or with --as in a spare tab of that visitor's.
`wait 3`, `wait 2 hours` or `wait 30 minutes` restarts the reference that much later, on the same
data. Every browser's clock follows. `reset` with no width or option takes a clock that has moved
back to the start, and the data with it, as `reset-data` does."""


def usage() -> str:
    def spelled(argument: str) -> str:
        name = argument.rstrip("?").partition(":")[0].upper()
        return f"[{name}]" if argument.endswith("?") else name

    lines = ["browse [--copy PORT] [--as NAME] [--quiet] COMMAND", ""]
    for command, (arguments, purpose) in COMMANDS.items():
        lines.append(f"  {' '.join([command, *map(spelled, arguments.split())]):<24}{purpose}")
    return "\n".join([*lines, _OPTIONS_AND_NOTES])


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ActionError(f"{message}. See `browse --help`")


def parse(words: list[str]) -> argparse.Namespace:
    """Options come before the command, so that any text can follow it."""
    parser = _Parser(prog="browse", add_help=False)
    parser.add_argument("--copy", type=int)
    parser.add_argument("--as", dest="visitor")
    parser.add_argument("--quiet", action="store_true")
    parser.add_argument("-h", "--help", action="store_true")
    commands = parser.add_subparsers(dest="command")
    for command, (arguments, _) in COMMANDS.items():
        subparser = commands.add_parser(command, add_help=False, prefix_chars="\0")
        for argument in arguments.split():
            name, _, kind = argument.rstrip("?").partition(":")
            optional = "?" if argument.endswith("?") else None
            subparser.add_argument(name, type=int if kind else str, nargs=optional)
    given = parser.parse_args(words)
    if given.copy is not None and not 0 < given.copy < 1 << 16:
        raise ActionError(f"{given.copy} is not a port")
    if given.visitor == "":
        raise ActionError("--as needs a name")
    return given
