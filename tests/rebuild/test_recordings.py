"""What is cached of the reference is never trusted once it is damaged."""

from types import SimpleNamespace

import pytest

from webtown.rebuild.cases.recordings import Recording, Recordings
from webtown.rebuild.cases.traces import Exchange, Trace, Traces, View

CASE, OTHER = SimpleNamespace(digest="one"), SimpleNamespace(digest="two")
RECORDING = Recording({1: ["Water the ferns", 2.5], 10: "São Paulo"}, {})


@pytest.fixture
def recordings(tmp_path):
    cache = Recordings("site")
    cache.folder = tmp_path
    cache.save(CASE, RECORDING)
    return cache


def test_no_changed_bit_and_no_other_cases_file_gives_another_recording(recordings, tmp_path):
    assert recordings.load(CASE) == RECORDING
    whole = (file := tmp_path / "one.json").read_bytes()
    for place in range(len(whole)):
        for mask in (1, 2, 3):  # the last turns the version into 1
            file.write_bytes(whole[:place] + bytes([whole[place] ^ mask]) + whole[place + 1 :])
            assert recordings.load(CASE) is None
    file.write_bytes(whole.rpartition(b', "sha256"')[0] + b"}")
    (tmp_path / "two.json").write_bytes(whole)
    assert (recordings.load(CASE), recordings.load(OTHER)) == (None, None)


@pytest.mark.parametrize("word", ["ferns", "color"])
def test_a_damaged_trace_or_asset_is_taken_again(recordings, tmp_path, word):
    asset = Exchange("GET", "/a.css", {}, "", 200, {"cache-control": "immutable"}, "a{color:red}")
    traces = Traces(recordings)
    traces.save(CASE, Trace([asset], [View("/", "ferns", [])]))
    traces.drop_if_damaged()
    assert traces.load(CASE)
    for file in tmp_path.rglob("*.json"):
        file.write_text(file.read_text().replace(word, "other"))
    traces.drop_if_damaged()
    assert traces.load(CASE) is None
