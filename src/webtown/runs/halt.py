"""Stop a run that cannot go on, after the attempts that are under way."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from webtown.agents.attempt import HaltError, OutageError
from webtown.base.errors import UserError
from webtown.hosting.remote import HostError
from webtown.runs.folder import RunFolder
from webtown.runs.model_calls import abandon_calls

MAX_OUTAGES_IN_A_ROW = 3


class Halt:
    def __init__(self) -> None:
        self.error: HaltError | None = None
        self._outages = 0

    @contextmanager
    def watching(self, attempt: Path) -> Iterator[None]:
        """What an attempt that is cut short has spent still counts for the run."""
        try:
            yield
        except BaseException as error:
            abandon_calls(attempt)
            self._outages += isinstance(error, OutageError | HostError)
            if isinstance(error, UserError):  # such as a host's refusal of the key
                self.error = self.error or HaltError(error.cause, error.fix)
                raise self.error from None
            if isinstance(error, HaltError):
                self.error = self.error or error
            elif self._outages >= MAX_OUTAGES_IN_A_ROW:
                cause = f"In {self._outages} tries in a row, {error}"
                self.error = self.error or HaltError(cause, "Try again when it is back.")
            raise
        self._outages = 0

    def tell(self, run: RunFolder) -> None:
        if self.error:
            cause, fix = self.error.args
            kept = f"What had ended is kept, and `webtown resume {run.path}` does the rest."
            raise UserError(f"{cause.rstrip('.')}.", f"{fix} {kept}", wrong_call=False)
