"""Refuse a secret among a run's options, all of which `run.json` and the report keep."""

import json
import re
from collections.abc import Iterator, Mapping
from itertools import pairwise

from webtown.base.errors import UserError
from webtown.base.secret_text import ANY_KEY, without_secrets

# How a name ends if any value under it is a secret.
_SECRET_NAME = re.compile(
    r"((secret|pass_?w(or)?d|pass_?phrase|credential|authorization|bearer"
    r"|(api|access|secret|private|subscription|auth|license)_?key(_id)?"
    r"|(api|access|auth|bearer|session|refresh|security|hf|hub)_?token)s?|^token|^cookie)$"
)
# With one of these anywhere in its name, the value decides: it may be a sort key.
_DOUBTFUL_NAME = re.compile(
    r"(key|token|auth|secret|passw(or)?d|credential|cookie)s?(_|$)"
    r"|(^|_)(pass|pwd?|pat|sig|creds)$|^[kp]$"
)
_HARMLESS_NAME = re.compile(
    r"(cache|idempotency|sort|partition|public)_key$|(^|_)(env|var|file|path|dir|name)$"
)
_SWITCH_NAME = re.compile(r"(use|no|ask|has|is|with|allow|accept|require|hide|mask|skip)_")
_SWITCH = re.compile(r"(?i)true|false|yes|no|on|off|none|null|auto|include|omit|same-origin|[01]?")
_SHAPES = re.compile(
    r"(?i:\bbearer)\s+(?=[\w.~+/=-]*\d|[\w.~+/=-]{16})[\w.~+/=-]{6}"
    r"""|(?i:authorization["']?\s*[:=,]\s*["']?(basic|bearer|token|(api-?)?key)) +[\w.~+/=-]{6}"""
    r"|(?i:authorization)\W{1,4}\w+ +(?=[\w.~+/=-]*\d)[\w.~+/=-]{12}"
    r"|://[^/\s:@$]*:(?!\$)[^/\s@]+@"  # a password in a URL
    r"|\beyJ[\w-]{8,}\.[\w-]{8}"  # a JSON Web Token
    r"|(?<![\w/.-])(?:sk|hf|gsk|xai|pplx|glpat|nvapi)[-_](?=[\w-]*\d|[A-Za-z]{30})[\w-]{16}"
    rf"|{ANY_KEY.pattern}"
)
# As in `--api-key VALUE`, `-k VALUE`, `NAME=VALUE`, `?key=VALUE` and `"X-Api-Key: VALUE"`.
_NAMED_VALUE = re.compile(
    r"""(?<![\w-])(?:--?(?P<option>\w[\w-]{0,60})[ =]+|(?P<name>[\w-]{1,60})(?P<sign>=|["']?: ?))"""
    r"""(?=(?P<value>'[^']{1,200}'|"[^"]{1,200}"|"""
    r"""(?!-)[^\s"'&;,|`<>()[\]{}]{1,200}(?=$|[\s"'&;,|)}])))"""
)
_VARIABLE = re.compile(r"(^|[\s:=])(\$[\w{(]|`)")
# As curl's `-u bob:pw`, but neither an address nor Docker's `-u 1000:1000`.
_LOGIN_NAME = re.compile(r"^[uU]$|(^|_)(user|auth|login)$")
_LOGIN = re.compile(r"(?!\d+:\d+$|(localhost|[\w.-]+\.\w+):\d+(/|$))[\w.@+-]+:(?!//)\S+")
_LONG_WORD = re.compile(r"(?<![\w/.-])[A-Za-z0-9]{32,}(?![\w/.])")
# 32 hex digits are a key, unless the words before them say otherwise. A commit has 40.
_DIGEST_NAME = re.compile(
    r"(?<![a-z])(rev(ision)?|commit|checkout|ref|version|sha|md5|hash|digest|checksum|etag|seed"
    r"|(uu|gu)?id|run|experiment|trace|tag|name|fingerprint|(cache|idempotency)_key)s?[\W\d_]*$"
)


def refuse_secrets(settings: Mapping[str, object], command: str | None, model: str | None) -> None:
    """The error never repeats the secret."""
    for key, value in settings.items():
        pairs = _texts_in(key, json.loads(json.dumps(value, default=str)))
        if any(
            _is_named_as_secret(name, text) or _holds_a_secret(text, name) for name, text in pairs
        ):
            fix = "Have the agent read it from an environment variable."
            raise UserError(f"--set {key} looks like a secret, and run.json would keep it.", fix)
    if command and _holds_a_secret(command):
        fix = "Write its variable's name in single quotes, as in '--key $MY_KEY', with --pass-env."
        raise UserError("--agent-command holds a key, and run.json would keep it.", fix)
    if model and _SHAPES.search(model):
        fix = "Put the key in the provider's environment variable."
        raise UserError("--model holds a key, and run.json would keep it.", fix)


def _texts_in(name: str, value: object) -> Iterator[tuple[str, str]]:
    """Each with the name that it is nearest under, and any further out that may be a secret's."""
    if isinstance(value, dict):
        for inner, each in value.items():
            yield from _texts_in(inner, each)
            if _SECRET_NAME.search(_plain(name)):
                yield from _texts_in(name, each)
            elif _DOUBTFUL_NAME.search(_plain(name)):
                yield from _texts_in(f"{name}_{inner}", each)
    elif isinstance(value, list):
        for first, second in pairwise(value):  # a header, or a command's words
            if isinstance(first, str) and (len(value) == 2 or first.startswith("-")):
                yield from _texts_in(first.lstrip("-"), second)
        for each in value:
            yield from _texts_in(name, each)
    elif value and value is not True:
        yield name, str(value)


def _holds_a_secret(text: str, its_name: str = "") -> bool:
    if without_secrets(text) != text or _SHAPES.search(text):
        return True
    for option, name, sign, quoted in _NAMED_VALUE.findall(text):
        value = quoted.strip("'\"")
        # In a sentence or in code, a plain word may follow any name.
        is_given = option or (name.isupper() and sign == "=") or _is_no_plain_word(value)
        if is_given and not _VARIABLE.search(value) and _is_named_as_secret(option or name, value):
            return True
    for word in _LONG_WORD.finditer(text):
        before = _plain(f"{its_name} {text[max(0, word.start() - 40) : word.start()]}")
        is_hex_key = re.fullmatch(r"(?i)[\da-f]{32}", word[0]) and not _DIGEST_NAME.search(before)
        if is_hex_key or _is_mixed(word[0]):
            return True
    return False


def _is_named_as_secret(name: str, value: str) -> bool:
    name = _plain(name)
    if _SWITCH.fullmatch(value) or _HARMLESS_NAME.search(name):
        return False
    if _SECRET_NAME.search(name) and not _SWITCH_NAME.match(name):
        return True
    if _LOGIN_NAME.search(name) and _LOGIN.fullmatch(value):
        return True
    if re.search(r"(^|_)(pass|pwd?)$|(^|_)passw(or)?d_", name):  # people choose these
        return _is_no_plain_word(value) and not value.isdigit()
    if re.search(r"cookies?$", name) and "=" in value:
        return True
    return bool(_DOUBTFUL_NAME.search(name)) and _is_random(value)


def _is_no_plain_word(value: str) -> bool:
    if _is_prose_or_file(value):
        return False
    return len(value) >= 20 or (len(value) >= 6 and bool(re.search(r"\d", value)))


def _is_random(value: str) -> bool:
    """Unlike a number, or a label such as `webtown-run-1`."""
    return not _is_prose_or_file(value) and any(
        len(part) >= 20
        or (len(part) >= 8 and (_is_mixed(part) or len(re.findall(r"\d+|\D+", part)) > 2))
        for part in re.findall(r"[A-Za-z\d]+", value)
    )


def _is_prose_or_file(value: str) -> bool:
    return value.endswith((".json", ".pem", ".txt")) or bool(re.search(r"[\s<]", value))


def _is_mixed(word: str) -> bool:
    return all(re.search(kind, word) for kind in (r"\d", "[a-z]", "[A-Z]"))


def _plain(name: str) -> str:
    """`apiKey2` and `API-KEY-VALUE` are both `api_key`."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[-.]", "_", name).lower()
    return re.sub(r"(_?\d{1,4}|_(values?|val|str|string|text|list)){1,3}$", "", words)
