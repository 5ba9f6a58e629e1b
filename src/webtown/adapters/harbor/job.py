"""What the gateway and the verifier of an exported task are told. Its agent never sees this."""

from pathlib import Path, PurePosixPath
from typing import Literal

from webtown.base.errors import UserError
from webtown.base.validation import validated
from webtown.catalog.lookup import SITE_FILE, any_site
from webtown.runs.disk import read_json
from webtown.use.checks import Strict
from webtown.use.tasks import TaskConfig

FILE = "job.json"
SITE = "site"  # a folder beside it, for an application that has a site file
EPISODE = "/episode"  # where the gateway keeps the trajectory, which Harbor hands to the verifier
GATEWAY = "gateway"  # the name of its service
# The agent calls it on a shared volume, so that no network policy stands between the two.
SOCKET = PurePosixPath("/gateway/socket")
WHOLE = "whole"  # a file in EPISODE: the gateway outlived the episode, or the agent
IS_ALIVE = f"python -c \"from socket import *; socket(AF_UNIX).connect('{SOCKET}')\""
COLLECT = f"{IS_ALIVE} && touch {EPISODE}/{WHOLE}"  # Harbor runs it when the agent has stopped


class Job(Strict):
    version: Literal[1] = 1
    site: str
    variant: int
    limit: int | None = None  # on a rebuild's cases
    task: TaskConfig | None = None  # None for a rebuild
    collects: bool = False  # whether its task.toml has COLLECT


def job_in(folder: Path) -> Job:
    if not (folder / FILE).is_file():
        raise UserError(f"{folder} is not from `webtown export harbor`: it has no {FILE}.")
    job = validated(Job, read_json(folder / FILE))
    if (folder / SITE / SITE_FILE).is_file():
        job = job.model_copy(update={"site": str(folder / SITE / SITE_FILE)})
    any_site(job.site)
    return job
