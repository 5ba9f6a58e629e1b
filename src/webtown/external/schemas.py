"""The JSON Schemas of site files, case files and walk files, for editors."""

import json
from pathlib import Path

from webtown.base.files import write_whole
from webtown.external.case_file import CaseFile
from webtown.external.site_file import SiteFile
from webtown.external.walk_file import WalkFile
from webtown.external.written import Written

CASES, WALKS = "cases.schema.json", "walks.schema.json"


def schemas() -> dict[str, str]:
    """By file name."""
    draft = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    models: dict[str, type[Written]] = {
        CASES: CaseFile,
        "site.schema.json": SiteFile,
        WALKS: WalkFile,
    }
    found = {name: model.model_json_schema() for name, model in models.items()}
    return {name: json.dumps(draft | schema, indent=2) + "\n" for name, schema in found.items()}


def beside(case_file: Path, schema: str = CASES) -> str:
    """Puts the schema in its folder, and returns the line that tells an editor so."""
    case_file.parent.mkdir(parents=True, exist_ok=True)
    write_whole(case_file.with_name(schema), schemas()[schema])
    return f"# yaml-language-server: $schema={schema}\n"
