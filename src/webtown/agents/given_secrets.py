"""Refuse a secret among a run's options, all of which `run.json` and the report keep."""

import json
import re
from collections.abc import Iterator, Mapping

from webtown.agents.attempt import without_secrets
from webtown.base.errors import UserError
from webtown.rebuild.verify.review import ANY_KEY

# The last word of a name. The first kind is always a secret's; the second may be a sort key's.
_SECRET_NAME = re.compile(
    r"(secret|passw(or)?d|passphrase|credentials?|authorization|cookie|bearer"
    r"|(api|access|secret|private|subscription|auth|license)_?key(_id)?"
    r"|(^|api|access|auth|bearer|session|refresh|security|hf|hub)_?token)$"
)
_DOUBTFUL_NAME = re.compile(r"(key|token|auth|(^|_)(pass|pwd|pat|sig))$")
_SHAPES = re.compile(
    r"(?i:\bbearer)\s+(?=[\w.~+/=-]*\d|[\w.~+/=-]{16})[\w.~+/=-]{6}"
    r"|(?i:authorization)\W{1,4}\w+ +[\w.~+/=-]{6}"
    r"|://[^/\s:@$]*:[^/\s@$]+@"  # a password in a URL
    r"|\beyJ[\w-]{8,}\.[\w-]{8}"  # a JSON Web Token
    r"|(?<![\w/.-])(?:sk|hf|gsk|xai|pplx|glpat|nvapi)[-_](?=[\w-]*\d|[A-Za-z]{30})[\w-]{16}"
)
# As in `--api-key VALUE`, `NAME=VALUE`, `?key=VALUE` and `"X-Api-Key: VALUE"`.
_NAMED_VALUE = re.compile(
    r"""(?<![\w-])(?:--([\w-]{1,60})[ =]+|([\w-]{1,60})(?:=|["']?: ?))"""
    r"""["']?(?=(\w[\w.~+/=!@#%^*-]{3,200})(?:$|[\s"'&;,]))"""
)
_LONG_WORD = re.compile(r"(?<![\w/.-])[A-Za-z0-9]{32,}(?![\w/.])")


def refuse_secrets(settings: Mapping[str, object], command: str | None, model: str | None) -> None:
    """The error never repeats the secret."""
    for key, value in settings.items():
        pairs = _texts_in(key, json.loads(json.dumps(value, default=str)))
        if any(_is_named_as_secret(*pair) or _holds_a_secret(pair[1]) for pair in pairs):
            fix = "Have the agent read it from an environment variable."
            raise UserError(f"--set {key} looks like a secret, and run.json would keep it.", fix)
    if command and _holds_a_secret(command):
        fix = "Write its variable's name in single quotes, as in '--key $MY_KEY', with --pass-env."
        raise UserError("--agent-command holds a key, and run.json would keep it.", fix)
    if model and (ANY_KEY.search(model) or _SHAPES.search(model)):
        fix = "Put the key in the provider's environment variable."
        raise UserError("--model holds a key, and run.json would keep it.", fix)


def _texts_in(name: str, value: object) -> Iterator[tuple[str, str]]:
    """Each with the name that it is nearest under."""
    if isinstance(value, dict):
        for inner, each in value.items():
            yield from _texts_in(name if _SECRET_NAME.search(_plain(name)) else inner, each)
    elif isinstance(value, list):
        if len(value) == 2 and isinstance(value[0], str):  # such as a header
            yield from _texts_in(value[0], value[1])
        for each in value:
            yield from _texts_in(name, each)
    elif value and value is not True:
        yield name, str(value)


def _holds_a_secret(text: str) -> bool:
    if without_secrets(text) != text or ANY_KEY.search(text) or _SHAPES.search(text):
        return True
    for option, name, value in _NAMED_VALUE.findall(text):
        # In a sentence or in code, a plain word may follow any name.
        is_given = option or name.isupper() or _is_random(value)
        if is_given and _is_named_as_secret(option or name, value):
            return True
    return any(
        all(re.search(kind, word) for kind in (r"\d", "[a-z]", "[A-Z]"))
        for word in _LONG_WORD.findall(text)
    )


def _is_named_as_secret(name: str, value: str) -> bool:
    name = _plain(name)
    return bool(_SECRET_NAME.search(name) or (_DOUBTFUL_NAME.search(name) and _is_random(value)))


def _is_random(value: str) -> bool:
    if value.endswith((".json", ".pem", ".txt")) or re.search(r"[\s<]", value):
        return False
    return len(value) >= 20 or (len(value) >= 6 and bool(re.search(r"\d", value)))


def _plain(name: str) -> str:
    return name.lower().replace("-", "_")
