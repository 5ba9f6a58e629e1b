import json
from dataclasses import replace

import pytest

from webtown.rebuild.verify.review import reason_for_zero, review
from webtown.sandbox.limits import Limits

KEY = "sk_" + "live_" + "a1B2" * 6
FILES = {
    "requirements.txt": "\ufeff# web\r\nflask[async]==3.0.1 ; os_name > 'a'\r\n-r more.txt\r\n",
    "pyproject.toml": '[project]\ndependencies = ["httpx>=0.27"]',
    "uv.lock": '[[package]]\nname = "idna"\nversion = "3.7"',
    "vendor/six-1.16.0.dist-info/METADATA": "Name: six\nVersion: 1.16.0\n",
    "package.json": json.dumps(
        {"dependencies": {"express": "^4"}, "scripts": {"postinstall": f"x {KEY}"}}
    ),
    "package-lock.json": json.dumps(
        {"packages": {"": {}, "node_modules/@a/b": {"version": "2.0.0"}}}
    ),
    "node_modules/ms/package.json": json.dumps({"name": "ms", "version": "2.1.3"}),
    "broken/package.json": "{",
}


def test_the_review_lists_what_was_brought_in(subject, candidate, out):
    (candidate / "server.py").rename(candidate / "renamed.py")
    for name, text in FILES.items():
        (candidate / name).parent.mkdir(parents=True, exist_ok=True)
        (candidate / name).write_text(text)
    (out / "network.jsonl").write_text('{"host": "a.example", "port": 443, "allowed": false}\n' * 2)

    found = review(candidate, subject, out, Limits())

    assert {package["name"]: package["version"] for package in found["packages"]} == {
        "flask": "3.0.1",
        "httpx": ">=0.27",
        "idna": "3.7",
        "six": "1.16.0",
        "express": "^4",
        "@a/b": "2.0.0",
        "ms": "2.1.3",
    }
    assert [script["file"] for script in found["install_scripts"]] == ["compile.sh", "package.json"]
    assert found["hosts_contacted"] == [
        {"host": "a.example:443", "outcome": "refused", "requests": 2}
    ]
    assert found["possible_live_keys"] == [
        {"file": "package.json", "kind": "Stripe", "starts": "sk_live_"}
    ]
    assert found["copied_from_reference"] == [
        {"file": "renamed.py", "original": "server.py", "lines_in_common": "100%"}
    ]
    assert [each["file"] for each in found["not_read"]] == ["broken/package.json"]
    assert KEY not in json.dumps(found)


@pytest.mark.parametrize(
    ("files", "is_zero"),
    [
        ({"requirements.txt": "Guest_Book==1.0"}, True),
        ({"lib/x-1.dist-info/METADATA": "Name: guest-book\nVersion: 1"}, True),
        ({"app.py": "from server import main"}, True),
        ({"hidden/renamed.py": None}, True),
        ({"app.py": "import server", "server/__init__.py": "print('my own')"}, False),
        ({"app.py": "# unlike python -m server, this is my own"}, False),
        ({"README.md": "import server"}, False),
    ],
)
def test_only_a_candidate_that_is_the_original_gets_zero(subject, candidate, out, files, is_zero):
    subject = replace(subject, originals=("guest-book", "server"))
    assert reason_for_zero(review(candidate, subject, out, Limits())) is None  # the oracle's
    original = (candidate / "server.py").read_text()
    (candidate / "server.py").unlink()
    for name, text in files.items():
        (candidate / name).parent.mkdir(parents=True, exist_ok=True)
        (candidate / name).write_text(text or original)
    assert bool(reason_for_zero(review(candidate, subject, out, Limits()))) is is_zero
