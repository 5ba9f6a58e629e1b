"""What can go wrong in the browser, by whose fault."""


class BrowserError(Exception):
    """The browser has gone. Never an agent's or a candidate's fault."""


class ProtocolError(Exception):
    """The browser refused a command, most often because the page had just moved on."""


class ActionError(Exception):
    """An action or a step cannot be done on this page; the message says why."""


class StallError(ActionError):
    """The page gave no answer in time."""


class CrashError(ActionError):
    """The page's process has died, by the page's own doing or because something killed it."""
