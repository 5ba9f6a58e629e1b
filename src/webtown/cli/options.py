"""The options that several commands share."""

import re
from pathlib import Path

import click

from webtown.base.variant import PHRASE_VARIABLE, Variant
from webtown.cli.settings_file import apply_settings_file

PATH = click.Path(path_type=Path)
_MOST_NUMBERS = 100_000


class OrderedGroup(click.Group):
    """Lists its commands in the order that they were added."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


def numbers(text: str) -> range:
    """One number, or a first and a last."""
    found = re.fullmatch(r"([0-9]{1,15})(?:-([0-9]{1,15}))?", text.replace(" ", ""))
    if not found or not (chosen := range(int(found[1]), int(found[2] or found[1]) + 1)):
        raise ValueError("give a number, or the first and the last, such as 200-249.")
    if len(chosen) > _MOST_NUMBERS:
        raise ValueError(f"give at most {_MOST_NUMBERS:,} at once.")
    return chosen


def variant_seed(name: str) -> int:
    """From here on a phrase is known by its fingerprint."""
    return Variant.named(name).unlocked().seed


selectors = click.argument(
    "selectors",
    nargs=-1,
    metavar="[SELECTOR]...",
    help="A site, family, task id, glob, task file or 'all'.",
)
sites = click.argument(
    "sites", nargs=-1, metavar="[SITE]...", help="Or site files. By default every site with tasks."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON array.")
variant = click.option(
    "--variant",
    type=variant_seed,
    default=0,
    envvar=PHRASE_VARIABLE,
    show_envvar=True,
    metavar="N|PHRASE",
    help="Redraw the sites from a number or a secret phrase; 0 is public.",
)
hard_conditions = click.option(
    "--conditions",
    multiple=True,
    metavar="NAMES",
    help="Any of slow, flaky, expiry and popup, with commas; or all.",
)
limit = click.option(
    "--limit", type=click.IntRange(min=1), help="Take a fixed, evenly spread sample of this size."
)
repeats = click.option(
    "--repeats", type=click.IntRange(min=1, max=1000), default=1, help="Attempts at each."
)
workers = click.option(
    "--workers",
    type=click.IntRange(min=1, max=4096),
    help="Browsers at once; by default one a core.",
)
out = click.option("--out", type=PATH, help="A new or empty folder; by default one under runs/.")
sandbox_kind = click.option(
    "--sandbox",
    default="bubblewrap",
    help="'bubblewrap', or 'none' to run the code with all your rights.",
)
allow_hosts = click.option(
    "--allow-host", multiple=True, help="A HOST or HOST:PORT that the agent's program may reach."
)
pass_env = click.option(
    "--pass-env", multiple=True, help="The name of a variable that the agent's program gets."
)
mounts = click.option(
    "--mount", multiple=True, help="A file or folder that the agent's program may read."
)
run_path = click.argument("folder", type=PATH, metavar="DIR", help="The folder of a run.")
fail_under = click.option(
    "--fail-under",
    type=click.FloatRange(min=0, max=1),
    help="Exit with 1 if the mean score is under this.",
)
baseline = click.option(
    "--baseline", type=PATH, help="Exit with 1 if the score is significantly under this run's."
)
model = click.option("--model", help="The model that the agent is to use.")
agent_settings = click.option(
    "--set", "given", multiple=True, metavar="KEY=VALUE", help="A setting for the agent."
)
max_cost = click.option(
    "--max-cost",
    type=click.FloatRange(min=0, max=1e9),
    help="The dollars that llm may spend in the whole run.",
)
max_cost_per_attempt = click.option(
    "--max-cost-per-attempt",
    type=click.FloatRange(min=0, max=1e9),
    help="The dollars that llm may spend on one attempt.",
)
one_task = click.argument("task", metavar="TASK", help="A task id, or a file with one task.")
keys_file = click.option(
    "--keys",
    type=PATH,
    envvar="WEBTOWN_KEYS",
    show_envvar=True,
    help="The file of keys; by default in ~/.config/webtown.",
)
ray_address = click.option(
    "--ray", metavar="ADDRESS", help="Spread the work over this Ray cluster."
)
config = click.option(
    "--config",
    type=PATH,
    expose_value=False,
    is_eager=True,
    callback=apply_settings_file,
    help="A TOML file of these options, which the command line overrides.",
)
