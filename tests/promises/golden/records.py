"""The stored digests of the golden outputs, each set under the version that gave them."""

import hashlib
import json
from dataclasses import asdict, dataclass
from pathlib import Path

FOLDER = Path(__file__).with_name("records")
ENGINE = "engine"
RENEW = "python -m tests.promises.golden"
_NAMED = 12  # changed parts, in a message


@dataclass(frozen=True)
class Record:
    version: int
    released: bool
    digests: dict[str, str]  # by the name of a part, such as "page GET /cart"

    @classmethod
    def of(cls, version, outputs):
        digests = {
            part: hashlib.sha256(ascii(outputs[part]).encode()).hexdigest()[:12]
            for part in sorted(outputs)
        }
        return cls(version, released=False, digests=digests)

    def changed_parts(self, other):
        parts = sorted({*self.digests, *other.digests})
        changed = [part for part in parts if self.digests.get(part) != other.digests.get(part)]
        more = f" and {len(changed) - _NAMED} more" if len(changed) > _NAMED else ""
        return ", ".join(changed[:_NAMED]) + more


def load(name):
    path = FOLDER / f"{name}.json"
    return Record(**json.loads(path.read_text())) if path.exists() else None


def save(name, record):
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / f"{name}.json").write_text(json.dumps(asdict(record), indent=1) + "\n")


def objection(name, today):
    """What is wrong with the stored record and how to mend it, or None."""
    stored, renew = load(name), f"`{RENEW} {name}`"
    if stored is None or stored.version != today.version:
        return f"Version {today.version} of {name} has no record. Run {renew}."
    if not (changed := stored.changed_parts(today)):
        return None
    cause = f"These outputs of {name} have changed under version {today.version}: {changed}."
    if not stored.released:
        return f"{cause} That version is not released, so if you meant this, run {renew}."
    place = "src/webtown/base/versions.py" if name == ENGINE else "its site.py"
    return f"{cause} That version is released: raise it in {place}, then run {renew}."


def renew(name, today):
    """Raises ValueError rather than give a released version another meaning."""
    stored = load(name)
    if stored and today.version < stored.version:
        raise ValueError(f"{name} had version {stored.version}, and a version never goes down.")
    if not (stored and stored.released and stored.version == today.version):
        save(name, today)
    elif reason := objection(name, today):
        raise ValueError(reason)
