"""How to start two makers' coding agents, and how to read what they print."""

import json
import os
import shlex
import shutil
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from pydantic import BaseModel, Field

from webtown.base.errors import UserError
from webtown.use.agent import ModelCall


@dataclass(frozen=True)
class Transcript:
    """What matters of a session's output."""

    final_message: str = ""
    error: str = ""
    calls: tuple[ModelCall, ...] = ()  # one, with the whole session's tokens


class _Usage(BaseModel):
    input_tokens: int = Field(default=0, ge=0)
    output_tokens: int = Field(default=0, ge=0)
    # Claude Code counts these apart from `input_tokens`. Codex includes its cached ones.
    cache_creation_input_tokens: int = Field(default=0, ge=0)
    cache_read_input_tokens: int = Field(default=0, ge=0)

    def as_call(self, model: str, cost: float | None = None) -> ModelCall:
        cached = self.cache_creation_input_tokens + self.cache_read_input_tokens
        return ModelCall(model, self.input_tokens + cached, self.output_tokens, cost)


class _Event(BaseModel):
    """A line of either one's JSON output, as far as we read it."""

    type: str
    usage: _Usage = _Usage()
    # Claude Code's `result`.
    result: str = ""
    subtype: str = ""
    is_error: bool = False
    total_cost_usd: float | None = Field(default=None, ge=0, allow_inf_nan=False)
    # Codex's `item.completed` and `turn.failed`.
    item: dict[str, object] = {}
    error: dict[str, object] = {}


def _events(printed: str, kind: str) -> list[_Event]:
    events = []
    for line in printed.split("\n"):
        with suppress(ValueError, RecursionError):
            events.append(_Event.model_validate(json.loads(line)))
    return [event for event in events if event.type == kind]


def _read_claude_code(printed: str, model: str) -> Transcript:
    if not (results := _events(printed, "result")):
        return Transcript()
    last = results[-1]
    calls = (last.usage.as_call(model, last.total_cost_usd),)
    if last.is_error:
        return Transcript(error=last.result or last.subtype, calls=calls)
    return Transcript(last.result, calls=calls)


def _read_codex(printed: str, model: str) -> Transcript:
    items = [event.item for event in _events(printed, "item.completed")]
    messages = [str(item.get("text", "")) for item in items if item.get("type") == "agent_message"]
    errors = [str(event.error.get("message", "")) for event in _events(printed, "turn.failed")]
    calls = tuple(event.usage.as_call(model) for event in _events(printed, "turn.completed"))
    return Transcript("".join(messages[-1:]), "".join(errors[-1:]), calls)


@dataclass(frozen=True)
class Preset:
    """Our sandbox stands in for the CLI's own, and for its prompts."""

    name: str
    command: str
    install: str
    host: str
    keys: Mapping[str, str]  # each variable that may hold its key, and the name that it reads
    read: Callable[[str, str], Transcript]  # given its standard output and the model's name
    environment: Mapping[str, str] = field(default_factory=dict)

    def command_for(self, model: str | None) -> str:
        if not shutil.which(self.command.split()[0]):
            fix = f"Run `{self.install}`."
            raise UserError(f"{self.name} is not installed.", fix, wrong_call=False)
        return self.command + (f" --model {shlex.quote(model)}" if model else "")

    def key(self) -> dict[str, str]:
        for variable, read_as in self.keys.items():
            if key := os.environ.get(variable):
                return {read_as: key}
        fix = f"Set {' or '.join(self.keys)}; a login in your home folder is not visible to it."
        raise UserError(f"{self.name} needs a key.", fix, wrong_call=False)


_CODEX = Preset(
    "codex",
    "codex exec --json --skip-git-repo-check --dangerously-bypass-approvals-and-sandbox"
    " -c web_search=disabled -c analytics.enabled=false",
    install="npm install -g @openai/codex",
    host="api.openai.com",
    keys={"CODEX_API_KEY": "CODEX_API_KEY", "OPENAI_API_KEY": "CODEX_API_KEY"},
    read=_read_codex,
)
_CLAUDE_CODE = Preset(
    "claude-code",
    "claude --print --verbose --output-format stream-json --dangerously-skip-permissions"
    " --disallowed-tools WebSearch,WebFetch",
    install="npm install -g @anthropic-ai/claude-code",
    host="api.anthropic.com",
    keys={name: name for name in ("ANTHROPIC_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN")},
    read=_read_claude_code,
    environment={"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1"},
)
PRESETS = {preset.name: preset for preset in (_CODEX, _CLAUDE_CODE)}
