"""A folder of reference sheets: checking a sheet against it, and accepting a change."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from support.likeness import changed, highlighted
from support.sheets import laid_out

ACCEPT = "./run test tests/pictures --accept-pictures"


@dataclass
class References:
    folder: Path
    differences: Path

    def file(self, name):
        # Lossless WebP. PNG is about three times as large, and a palette errs by more than
        # a grid line is worth.
        return self.folder / f"{name}.webp"

    def difference_file(self, name):
        return self.differences / f"{name}.png"

    def strays(self, names):
        """The files that belong to none of these scenes."""
        return sorted(set(self.folder.glob("[!.]*")) - set(map(self.file, names)))

    def complaint(self, name, sheet):
        """What is wrong with the sheet, or None. A difference is also drawn, to its own file."""
        self.difference_file(name).unlink(missing_ok=True)
        advice = f"If that is meant, run: {ACCEPT} -k scene_{name}"
        if not self.file(name).exists():
            return f"There is no {self.file(name)}.\n{advice}"
        with Image.open(self.file(name)) as image:
            reference = np.asarray(image.convert("RGB"))
        if reference.shape != sheet.pixels.shape:
            found, rows = ["the size of the sheet"], [[reference, sheet.pixels]]
        else:
            found, rows = _changed_panels(reference, sheet)
        if not found:
            return None
        self.differences.mkdir(parents=True, exist_ok=True)
        Image.fromarray(laid_out(rows)[0]).save(self.difference_file(name))
        see = f"See {self.difference_file(name)} (reference | now | difference)."
        return "\n".join([f"{name} has changed in:", *(f"  {each}" for each in found), see, advice])

    def accept(self, name, sheet):
        """A sheet that passes is left alone, so that git sees only real changes."""
        if self.complaint(name, sheet):
            self.folder.mkdir(parents=True, exist_ok=True)
            # The greatest effort takes seconds, but git keeps every version.
            image = Image.fromarray(sheet.pixels)
            image.save(self.file(name), lossless=True, quality=100, method=6)


def _changed_panels(reference, sheet):
    found, rows = [], []
    for name, place in sheet.panels:
        before, now = reference[place], sheet.pixels[place]
        mask = changed(before, now)
        if mask.any():
            found.append(f"{name}: {mask.sum()} pixels")
            rows.append([before, now, highlighted(before, mask)])
    return found, rows
