"""The one error for what a user can mend."""

import difflib
from collections.abc import Iterable


class UserError(Exception):
    """A cause and the way out. The command line prints it without a traceback."""

    def __init__(
        self, cause: str, fix: str = "", *, wrong_call: bool = True, output: str = ""
    ) -> None:
        super().__init__(f"{cause} {fix}".strip())
        self.cause = cause
        self.fix = fix
        self.output = output  # the last lines of the program that failed, if one did
        # A wrong call exits with 2; a job that this machine could not do exits with 1.
        self.wrong_call = wrong_call


def nearest(word: str, choices: Iterable[str], likeness: float = 0) -> str | None:
    """None if no choice has that `likeness` to it, from 0 to 1."""
    by_folded = {choice.casefold(): choice for choice in choices}
    matches = difflib.get_close_matches(word.casefold()[:200], by_folded, n=1, cutoff=likeness)
    return by_folded[matches[0]] if matches else None


def unknown(kind: str, word: str, choices: Iterable[str], more: str = "") -> UserError:
    """The error for a name that is not among the choices."""
    guess = nearest(word, choices)
    hint = f"Did you mean {guess!r}?" if guess else ""
    return UserError(f"Unknown {kind} {word[:200]!r}.", f"{hint} {more}".strip())
