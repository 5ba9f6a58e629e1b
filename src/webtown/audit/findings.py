"""What a probe found."""

from dataclasses import dataclass, field

from webtown.base.files import Json


@dataclass
class Finding:
    probe: str
    must: str  # what it must get
    tried: int = 0
    got: str = ""  # in a few words, where the count of faults does not say it
    faults: list[str] = field(default_factory=list)
    details: Json = field(default_factory=dict)

    def note(self, subject: str, fault: str | None) -> None:
        """One more try."""
        self.tried += 1
        if fault:
            self.faults.append(f"{subject}: {fault}")
