"""The words from which projects and issues are made."""

from pathlib import Path

from webtown.kit import read_toml

FOLDER = Path(__file__).parent
CONTENT = read_toml(FOLDER / "data" / "content.toml")
