"""What every check is made from, and what it returns."""

from dataclasses import dataclass

from pydantic import BaseModel, ConfigDict


class Strict(BaseModel):
    """Read from files, so a key that is not known is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


@dataclass(frozen=True)
class Finding:
    met: bool
    found: str
    unreadable: str = ""  # why a reply could not be read as exactly one answer
