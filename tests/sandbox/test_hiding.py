"""What a sandbox must not see, and what its logs must not keep."""

import base64
import json
import os
import subprocess
import sys
from urllib.parse import quote_plus

import pytest

from webtown.base.secret_text import without_secrets
from webtown.sandbox.log import Log

SECRET = 'made-up/key+"of tests"??>>'
ENCODINGS = {
    "plain": lambda text: text,
    "url": quote_plus,
    "json": json.dumps,
    "hex": lambda text: text.encode().hex(),
    "base64": lambda text: base64.b64encode(text.encode()).decode(),
    "base64 for urls": lambda text: base64.urlsafe_b64encode(text.encode()).decode(),
}
LISTING = """
import subprocess, sys
from pathlib import Path
from webtown.sandbox.answers import answers_in
from webtown.sandbox.sandbox import Mount, Sandbox

folder = Path(sys.argv[1])
wrapper = Sandbox().hiding(*answers_in(folder)).wrapper([Mount(folder, str(folder))])
subprocess.run([*wrapper, "find", sys.argv[1], "-name", "*.py", "-size", "+0", "-printf", "%P\\n"])
"""


@pytest.mark.parametrize("before", ["", "a:", "me:", "you:"])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_secret_is_removed_however_a_program_encodes_it(tmp_path, monkeypatch, encoding, before):
    monkeypatch.setenv("MY_KEY", SECRET)
    encoded = ENCODINGS[encoding](f"{before}{SECRET}\n")
    log = Log(tmp_path / "log", 1, [SECRET])
    for letter in [*f"sent {encoded} to it", ""]:
        log.write(letter.encode())
    for kept in ((tmp_path / "log").read_text(), without_secrets(f"sent {encoded} to it")):
        assert kept.startswith("sent ")
        assert kept.endswith(" to it")
        assert not any(encoded[n : n + 10] in kept for n in range(len(encoded) - 10))


def test_the_package_of_a_site_of_ones_own_is_hidden_with_its_other_copies(tmp_path):
    packages = "env/lib/python3.11/site-packages"
    shown = ["ours/agent.py", f"{packages}/library.py"]
    hidden = [
        "ours/pets/site.py",
        "ours/pets/tasks.py",
        "lone.py",
        f"{packages}/ours/pets/tasks.py",
    ]
    files = dict.fromkeys([*shown, *hidden], "raise SystemExit") | {
        "pets-1.dist-info/METADATA": "Name: pets",
        "pets-1.dist-info/entry_points.txt": "[webtown.sites]\na=ours.pets.site:site\nb=lone:site",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    variables = os.environ | {"PYTHONPATH": str(tmp_path)}
    seen = subprocess.check_output([sys.executable, "-c", LISTING, tmp_path], env=variables)
    assert sorted(seen.decode().split()) == sorted(shown)
