"""Draw mutants in an order that nobody chose."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from webtown.audit.mutants import edits
from webtown.audit.mutants.edits import Edit
from webtown.audit.mutants.script_edits import script_edits
from webtown.base.sampling import in_turns

_EDITS: dict[str, tuple[str, Callable[[str], Iterator[Edit]]]] = {
    ".py": ("python", edits.python_edits),
    ".html": ("template", edits.template_edits),
    ".txt": ("template", edits.template_edits),
    ".js": ("script", script_edits),
    ".css": ("style", edits.style_edits),
}
_VARIANT = Path("lib/webtown/base/variant.py")
_OTHER_CHOICE = """

def _choose(self, name, *options, usual=Variant.choose):
    chosen = usual(self, name, *options)
    return next(each for each in options if each != chosen) if name == {name!r} else chosen


Variant.choose = _choose
"""


@dataclass(frozen=True)
class Mutant:
    id: str  # it outlasts changes elsewhere in its file
    kind: str
    what: str
    path: Path  # in the packaged site
    edit: Edit

    def apply(self, tree: Path) -> None:
        """The file may be a link to the original's, so it is replaced and not written to."""
        source, edit = (tree / self.path).read_text(encoding="utf-8"), self.edit
        (tree / self.path).unlink()
        mutated = source[: edit.start] + edit.new + source[edit.end :]
        (tree / self.path).write_text(mutated, encoding="utf-8")


def drawn(tree: Path, folder: Path, choices: Iterable[str], seed: int) -> list[Mutant]:
    """All of them, with the kinds taking turns, and within each kind its operators.

    `folder` is the application's, and `choices` are the names of what its variant chooses.
    """
    kinds = defaultdict[str, dict[str, list[Mutant]]](lambda: defaultdict(list))
    every = [*_of_choices(tree, choices), *_of_files(tree, folder)]
    for mutant in sorted(every, key=lambda mutant: _digest(seed, mutant.id)):
        kinds[mutant.kind][mutant.edit.operator].append(mutant)
    return in_turns(in_turns(kinds[kind].values()) for kind in sorted(kinds))


def _of_choices(tree: Path, choices: Iterable[str]) -> Iterator[Mutant]:
    end = len((tree / _VARIANT).read_text(encoding="utf-8"))
    for name in choices:
        edit = Edit("another choice", end, end, _OTHER_CHOICE.format(name=name))
        yield Mutant(f"rule {name}", "rule", f"{name!r} is another variant's", _VARIANT, edit)


def _of_files(tree: Path, folder: Path) -> Iterator[Mutant]:
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        if path.suffix not in _EDITS or {"data", "vendor"} & set(name.parts):
            continue
        (kind, edits_of), source = _EDITS[path.suffix], path.read_text(encoding="utf-8")
        seen = Counter[object]()
        for edit in edits_of(source):
            before = source[: edit.start].rpartition("\n")[2]
            old = " ".join(source[edit.start : edit.end].split())
            seen[place := (edit.selector, before, old, edit.new)] += 1
            line = source.count("\n", 0, edit.start) + 1
            what = f"{edit.operator} in line {line}: {old[:80]!r} became {edit.new[:80]!r}"
            mutant_id = f"{name.as_posix()} {_digest(place, seen[place])[:6]}"
            yield Mutant(mutant_id, kind, what, path.relative_to(tree), edit)


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()
