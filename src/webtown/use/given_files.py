"""The files that a task puts in the user's folder, as plain data."""

import base64
import binascii
import re
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_serializer, model_validator

from webtown.use.checks import Strict

MAX_FILES = 20
MAX_FILE_BYTES = 5 << 20
MAX_TASK_BYTES = 10 << 20
_MAX_NAME_BYTES = 200
_PLAIN_NAME = re.compile(r"(?![.\s])[^/\\\x00-\x1f\x7f]+(?<!\s)")


class GivenFile(Strict):
    """It holds its content, so that a task needs nothing else wherever it is sent."""

    name: str
    text: str | None = Field(default=None, repr=False)
    base64: str | None = Field(default=None, repr=False)

    @classmethod
    def of(cls, name: str, content: bytes) -> Self:
        return cls(name=name, base64=base64.b64encode(content).decode())

    @property
    def content(self) -> bytes:
        if self.text is not None:
            return self.text.encode()
        return base64.b64decode("".join(str(self.base64).split()), validate=True)

    @model_validator(mode="after")
    def _can_be_saved(self) -> Self:
        if not _PLAIN_NAME.fullmatch(self.name) or len(self.name.encode()) > _MAX_NAME_BYTES:
            raise ValueError(
                f"{self.name[:80]!r} cannot be a file's name, which has 1 to {_MAX_NAME_BYTES}"
                " bytes, no slash, no space at either end and no dot at the start"
            )
        if (self.text is None) == (self.base64 is None):
            raise ValueError(f"{self.name!r} needs exactly one of 'text', 'path' and 'base64'")
        try:
            size = len(self.content)
        except binascii.Error as error:
            raise ValueError(f"the base64 of {self.name!r} is damaged ({error})") from None
        if size > MAX_FILE_BYTES:
            raise ValueError(f"{self.name!r} is over {MAX_FILE_BYTES >> 20} MB")
        return self

    @model_serializer
    def _with_one_content(self) -> dict[str, Any]:
        return {key: value for key, value in self if value is not None}


def _fitting_one_folder(files: list[GivenFile]) -> list[GivenFile]:
    if len(files) > MAX_FILES:
        raise ValueError(f"a task may have {MAX_FILES} files, and this one has {len(files)}")
    names = [file.name.casefold() for file in files]  # as on macOS, where a folder may be made
    if twice := [file.name for file in files if names.count(file.name.casefold()) > 1]:
        raise ValueError(f"two files are named {twice[0]!r}")
    if sum(len(file.content) for file in files) > MAX_TASK_BYTES:
        raise ValueError(f"together they are over {MAX_TASK_BYTES >> 20} MB")
    return files


GivenFiles = Annotated[list[GivenFile], AfterValidator(_fitting_one_folder)]
