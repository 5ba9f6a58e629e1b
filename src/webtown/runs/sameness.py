"""Whether two runs, or two parts of one, met the same engine, sites and browser."""

from webtown.base.errors import UserError
from webtown.base.files import Json
from webtown.base.versions import version_differences
from webtown.runs.folder import RunFolder


def differences(first: Json, second: Json) -> list[str]:
    """Each has a run's `engine`, `sites` and `browser`."""
    found = version_differences(first, second)
    if first["browser"] != second["browser"]:
        found.append(f"the browser differs ({first['browser']} and {second['browser']})")
    return found


def check_sameness(run: RunFolder, now: Json, *, anyway: bool) -> None:
    """A run that goes on `anyway` says so from then on."""
    if not (changes := differences(run.settings, now)):
        return
    if not anyway:
        fix = "Start a new run, or pass --anyway to finish this one and have that recorded."
        raise UserError(f"Since {run.path} began, {'; '.join(changes)}.", fix, wrong_call=False)
    run.settings["mixed"] = list(dict.fromkeys([*run.settings.get("mixed", []), *changes]))
    run.save_settings()
