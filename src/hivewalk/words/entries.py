"""What every source hands to the cleaning pipeline."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Entries:
    """Raw entries, with `notes` on how they were read and `cautions` that the user must be warned of."""

    items: list[str]
    notes: tuple[str, ...] = ()
    cautions: tuple[str, ...] = ()

    def after(self, *notes: str) -> "Entries":
        """The same, with notes on the steps that came before."""
        return replace(self, notes=(*filter(None, notes), *self.notes))
