"""What a site file says: how to install, seed and start an application, and how to explore it."""

import re
from collections.abc import Sequence
from typing import Annotated, Literal
from urllib.parse import unquote

from pydantic import Field, model_validator

from webtown.external.written import AnyCase, OwnPath, Several, Text, Version, Written


class Account(Written):
    name: str = Field(pattern=r"^[\w-]+$")
    """What cases and the brief call it, such as `admin`."""
    login: Text
    password: Text
    sign_in: OwnPath | None = None
    """The page with its sign-in form, if not the site's."""
    pages: Annotated[tuple[OwnPath, ...], Several] = ()
    """Where to start exploring as this account, beside the site's."""


class Purpose(Written):
    """Something that the application is for."""

    name: Text
    paths: Annotated[tuple[OwnPath, ...], Several] = Field(min_length=1)
    """Each is a start, and * stands for any text. A page belongs to the first purpose that fits."""
    weight: int = Field(1, ge=1, le=100)
    """Its share of the recorded cases. All the pages with no purpose together have 1."""


class Change(Written):
    """A fault for `webtown audit` to plant."""

    file: str
    """From the folder in which the commands run, after `install`."""
    old: Text = Field(min_length=1)
    new: Text


class SiteFile(Written):
    """Its commands are for `sh`, in a private folder with a copy of `files`."""

    version: Version = 1
    name: str = Field(pattern=r"^[a-z][a-z0-9-]{0,40}$")
    """It is served at http://NAME.localhost/."""
    title: Text = ""
    license: Text = ""
    homepage: str = ""
    files: Annotated[tuple[str, ...], Several] = ()
    """The files and folders that it needs, from this file's folder."""
    install: str = ""
    """Runs once, with your rights and your network."""
    seed: str = ""
    """Runs once, in the sandbox, and leaves the starting data in $DATA_DIR."""
    start: str = Field(min_length=1)
    """Stays in the foreground, listens on $HOST and $PORT, and writes under $DATA_DIR alone."""
    environment: dict[str, Text] = Field(default_factory=dict)
    """Variables for `seed` and `start`."""
    ready: OwnPath = "/"
    """It is ready when this answers with a status under 500."""
    ready_seconds: float = Field(30, gt=0, le=55)
    clock: Annotated[Literal["fixed", "real"], AnyCase] = "fixed"
    """`fixed` gives it the town's date, if it asks the C library for the time."""
    sign_in: OwnPath | None = None
    """The page with the sign-in form."""
    accounts: Annotated[tuple[Account, ...], Several] = ()
    pages: Annotated[tuple[OwnPath, ...], Several] = ("/",)
    """Where to start exploring."""
    avoid: Annotated[tuple[str, ...], Several] = ()
    """Paths to leave alone, with their query. Each is a start, and * stands for any text."""
    purposes: Annotated[tuple[Purpose, ...], Several] = ()
    """What it is for, by which the recorder spends its cases."""
    values: dict[str, Text] = Field(default_factory=dict)
    """A valid value for each field whose label or name has this text."""
    cases: str = "cases"
    """The folder of its case files."""
    notes: str = ""
    """For the rebuilding agent's brief, in Markdown."""
    originals: Annotated[tuple[str, ...], Several] = ()
    """The packages or modules that it is. A candidate that uses one gets a reward of 0."""
    changes: Annotated[tuple[Change, ...], Several] = ()

    @model_validator(mode="after")
    def _can_sign_in(self) -> "SiteFile":
        for index, account in enumerate(self.accounts):
            if not (account.sign_in or self.sign_in):
                raise ValueError(
                    f"the account {account.name} needs `sign_in`, the page of the form"
                )
            if account.name in [other.name for other in self.accounts[:index]]:
                raise ValueError(f"two accounts are named {account.name}")
        return self


def starts_like(address: str, patterns: Sequence[str]) -> bool:
    expressions = (".*".join(map(re.escape, pattern.split("*"))) for pattern in patterns)
    return any(re.match(each, form) for each in expressions for form in (address, unquote(address)))
