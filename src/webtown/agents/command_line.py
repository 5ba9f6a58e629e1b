"""Find the files that an agent's command line needs, so that they can be mounted."""

import os
import re
import shlex
import shutil
import subprocess
from itertools import dropwhile, takewhile
from pathlib import Path

from webtown.base.errors import UserError
from webtown.sandbox.sandbox import is_always_visible, search_path

_ASSIGNMENT = re.compile(r"\w+=")
_INTERPRETER = re.compile(r"python[\d.]*|node|(ba|da|z)?sh|perl|ruby")


def with_its_files(command: str, *, prefers_venv: bool = False) -> tuple[str, list[Path]]:
    """The program, and the script that an interpreter is to run. No other word counts as a file.

    Returns the command with their full paths, since it runs in the workspace. With
    `prefers_venv`, `python` is that of the active virtual environment and not the sandbox's own.
    """
    program, *arguments = dropwhile(_ASSIGNMENT.match, [*_words(command), ";"])
    files = {program: shutil.which(program, path=search_path()) or shutil.which(program)}
    if prefers_venv and (yours := shutil.which(program)) and _in_virtual_environment(yours):
        files[program] = yours
    if not files[program] and not _is_known_to_the_shell(program):
        raise UserError(f"--agent-command starts with {program!r}, which is not a program here.")
    if _INTERPRETER.fullmatch(Path(program).name):
        script = next((word for word in arguments if not word.startswith("-")), "")
        has_own_code = {"-c", "-m", "-e"} & set(takewhile(script.__ne__, arguments))
        if os.path.isfile(script):  # noqa: PTH113 - unlike Path's, it never raises
            files[script] = script
        elif not has_own_code and re.fullmatch(r"[\w./ -]+\.\w+", script):
            raise UserError(f"--agent-command names the script {script!r}, which does not exist.")
    mounts = []
    for word, file in files.items():
        if not file:
            continue
        # A virtual environment's Python is a link, and knows its environment by the link's place.
        path = Path(file).absolute() if _in_virtual_environment(file) else Path(file).resolve()
        if not is_always_visible(path):
            mounts += _installations_of(path)
        elif "/" not in word and word == program:
            continue
        spelled = rf"""(?<!\S)(["']?){re.escape(word)}\1(?![^\s;&|])"""
        command = re.sub(spelled, shlex.quote(str(path)).replace("\\", r"\\"), command, count=1)
    return command, mounts


def _words(command: str) -> list[str]:
    lexer = shlex.shlex(command, posix=True, punctuation_chars=True)
    lexer.whitespace_split = True
    try:
        words = list(lexer)
    except ValueError as error:
        raise UserError(f"--agent-command cannot be read: {str(error).lower()}.") from None
    if not words:
        raise UserError("--agent-command is empty.", "Give the command line that runs your agent.")
    return words


def _is_known_to_the_shell(word: str) -> bool:
    if word in ("browse", "preflight") or not re.fullmatch(r"[\w./-]+", word):
        return True
    asked = ["/bin/sh", "-c", 'command -v -- "$0"', word]
    return subprocess.run(asked, capture_output=True, check=False).returncode == 0


def _in_virtual_environment(file: str | Path) -> bool:
    return (Path(file).absolute().parent.parent / "pyvenv.cfg").is_file()


def _installations_of(program: Path) -> list[Path]:
    if _in_virtual_environment(program):
        return [program.parent.parent, *_python_under(program.parent)]
    packages = [folder for folder in program.parents if folder.name == "node_modules"]
    return [packages[-1] if packages else program]


def _python_under(programs: Path) -> list[Path]:
    """The installation that a virtual environment's `python` links to, by each of its names."""
    link, found = programs / "python", []
    while link.is_symlink() and link.exists():
        link = Path(os.path.normpath(link.parent / link.readlink()))
        if link.parent != programs and not is_always_visible(link):
            is_installation = any(link.parent.parent.glob("lib/python*/os.py"))
            found.append(link.parent.parent if is_installation else link)
    return found
