"""Images for the report: what failed in `failures/`, and every checkpoint in `checkpoints/`."""

from pathlib import Path

from webtown.base.files import store_by_content
from webtown.rebuild.cases.definitions import Case
from webtown.rebuild.cases.visual import difference_image
from webtown.rebuild.verify.causes import by_first_cause
from webtown.rebuild.verify.verdicts import Verdict

_CAUSES_ILLUSTRATED = 20


def save_images(out: Path, case: Case, candidate: bytes, reference: bytes | None) -> dict[str, str]:
    """Returns each image's path, relative to `out`."""
    images = {"candidate": candidate}
    if reference:
        difference = difference_image(reference, candidate)
        images = {"reference": reference, **images, "difference": difference}
    paths = {name: f"failures/{case.id.replace('/', '-')}-{name}.png" for name in images}
    (out / "failures").mkdir(exist_ok=True)
    for name, png in images.items():
        (out / paths[name]).write_bytes(png)
    return paths


def save_checkpoint(out: Path, reference: bytes, candidate: bytes) -> dict[str, str]:
    """Returns each image's path, relative to `out`. Identical images have no difference."""
    images = {"reference": reference, "candidate": candidate}
    if reference != candidate:
        images["difference"] = difference_image(reference, candidate)
    stored = {name: store_by_content(out / "checkpoints", png) for name, png in images.items()}
    return {name: path.relative_to(out).as_posix() for name, path in stored.items()}


def lacking_a_reference(verdicts: list[Verdict]) -> list[Verdict]:
    """The first case of each of the commonest causes, if it has the candidate's image alone."""
    firsts = [group[0] for group in list(by_first_cause(verdicts).values())[:_CAUSES_ILLUSTRATED]]
    return [verdict for verdict in firsts if list(verdict.images) == ["candidate"]]
