"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from webtown.base.variant import PHRASE_VARIABLE, Variant
from webtown.cli.settings_file import apply_settings_file


def variant_seed(name: str) -> int:
    """From here on a phrase is known by its fingerprint."""
    return Variant.named(name).unlocked().seed


Selectors = Annotated[
    list[str] | None,
    Argument(metavar="SELECTOR...", help="A site, family, task id, glob, task file or 'all'."),
]
AsJson = Annotated[bool, Option("--json", help="Print one JSON array.")]
VariantSeed = Annotated[
    int,
    Option(
        "--variant",
        metavar="N|PHRASE",
        envvar=PHRASE_VARIABLE,
        parser=variant_seed,
        help="Redraw the sites from a number or a secret phrase; 0 is public.",
    ),
]
HardConditions = Annotated[
    list[str] | None,
    Option(metavar="NAMES", help="Any of slow, flaky, expiry and popup, with commas; or all."),
]
Limit = Annotated[
    int | None, Option(min=1, help="Take a fixed, evenly spread sample of this size.")
]
Repeats = Annotated[int, Option(min=1, max=1000, help="Attempts at each.")]
Workers = Annotated[
    int | None, Option(min=1, max=4096, help="Browsers at once; by default one a core.")
]
Out = Annotated[Path | None, Option(help="A new or empty folder; by default one under runs/.")]
SandboxKind = Annotated[
    str, Option("--sandbox", help="'bubblewrap', or 'none' to run the code with all your rights.")
]
AllowHosts = Annotated[
    list[str] | None, Option(help="A HOST or HOST:PORT that the agent's program may reach.")
]
PassEnv = Annotated[
    list[str] | None, Option(help="The name of a variable that the agent's program gets.")
]
Mounts = Annotated[
    list[str] | None, Option(help="A file or folder that the agent's program may read.")
]
RunPath = Annotated[Path, Argument(metavar="DIR", help="The folder of a run.")]
FailUnder = Annotated[
    float | None, Option(min=0, max=1, help="Exit with 1 if the mean score is under this.")
]
Baseline = Annotated[
    Path | None, Option(help="Exit with 1 if the score is significantly under this run's.")
]
Model = Annotated[str | None, Option(help="The model that the agent is to use.")]
AgentSettings = Annotated[
    list[str] | None, Option("--set", metavar="KEY=VALUE", help="A setting for the agent.")
]
MaxCost = Annotated[
    float | None, Option(min=0, max=1e9, help="The dollars that llm may spend in the whole run.")
]
MaxCostPerAttempt = Annotated[
    float | None, Option(min=0, max=1e9, help="The dollars that llm may spend on one attempt.")
]
OneTask = Annotated[str, Argument(metavar="TASK", help="A task id, or a file with one task.")]
KeysFile = Annotated[
    Path | None,
    Option(envvar="WEBTOWN_KEYS", help="The file of keys; by default in ~/.config/webtown."),
]
RayAddress = Annotated[
    str | None, Option("--ray", metavar="ADDRESS", help="Spread the work over this Ray cluster.")
]
Config = Annotated[
    Path | None,
    Option(
        is_eager=True,
        callback=apply_settings_file,
        help="A TOML file of these options, which the command line overrides.",
    ),
]
