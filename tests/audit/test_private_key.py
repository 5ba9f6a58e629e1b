import asyncio
from types import SimpleNamespace

import pytest

from webtown.audit.mutants.suspects import Suspects
from webtown.base.variant import Variant
from webtown.catalog.lookup import any_site


@pytest.mark.anyio
async def test_a_private_variants_key_is_on_no_command_line(tmp_path, monkeypatch):
    site, variant = any_site("permits"), Variant.named("seven green herons")
    site.subject(variant).package(tmp_path / "tree")
    start, commands = asyncio.create_subprocess_exec, []

    def note_and_start(*command, **options):
        commands.append(command)
        return start(*command, **options)

    monkeypatch.setattr(asyncio, "create_subprocess_exec", note_and_start)
    scope, traces = SimpleNamespace(kit_site=site, variant=variant), SimpleNamespace(assets=list)
    assert await Suspects(scope, [], traces, tmp_path).learn(tmp_path / "tree")
    assert len(commands) == 1
    assert variant.key not in str(commands)
