"""The JSON Schemas of site files and case files, for editors."""

import json
from pathlib import Path

from webtown.base.files import write_whole
from webtown.external.case_file import CaseFile
from webtown.external.site_file import SiteFile

CASES = "cases.schema.json"


def schemas() -> dict[str, str]:
    """By file name."""
    draft = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    found = {CASES: CaseFile.model_json_schema(), "site.schema.json": SiteFile.model_json_schema()}
    return {name: json.dumps(draft | schema, indent=2) + "\n" for name, schema in found.items()}


def beside(case_file: Path) -> str:
    """Puts the schema in its folder, and returns the line that tells an editor so."""
    case_file.parent.mkdir(parents=True, exist_ok=True)
    write_whole(case_file.with_name(CASES), schemas()[CASES])
    return f"# yaml-language-server: $schema={CASES}\n"
