"""Dark ink on white: shadows, tinted paper and noise are taken out."""

from dataclasses import dataclass

import numpy as np

from backend.documents.scans.pixels import Grey, filtered, resized

CELL = 4  # The background is estimated at this fraction of the resolution.
_DARKEST_PAPER = 24
_FAINTEST_INK = 36  # The back of a thin sheet shows through less than this.
_NOISY = 5.0  # standard deviation, in grey levels
_MEDIAN_STEP_PER_DEVIATION = 0.954


@dataclass(frozen=True)
class Flat:
    """Pixels darker than `threshold` are ink."""

    pixels: Grey
    threshold: int


def coarse(pixels: Grey) -> Grey:
    rows, columns = pixels.shape
    return resized(pixels, max(1, columns // CELL), max(1, rows // CELL), "AREA")


def is_negative(pixels: Grey) -> bool:
    """Whether its thin strokes are light, as on a dark screen."""
    small = coarse(pixels)[::2, ::2]
    if np.median(small) > 150:
        return False
    rows, columns = (side // 16 * 16 for side in pixels.shape)
    if not rows or not columns:
        return bool(pixels.mean() > np.median(pixels))
    tiles = pixels[:rows:2, :columns:2].reshape(rows // 16, 8, columns // 16, 8)
    tiles = tiles[:, :, :: 1 + rows * columns // 1_000_000]
    least, middle, most = np.sort(tiles.swapaxes(1, 2).reshape(-1, 64))[:, [1, 32, 62]].T.astype(
        int
    )
    lean = (most - middle) - (middle - least)
    return bool((lean > 50).sum() > 1.5 * (lean < -50).sum())


def lighting(small: Grey) -> Grey:
    """The paper's brightness, also under pictures and panels. Far darker areas are no shadow."""
    return np.maximum(closed(small, max(small.shape) // 8), np.uint8(0.4 * small.max()))


def divided(pixels: Grey, paper: Grey) -> Grey:
    """The paper becomes 240, not white, so that its noise is not clipped."""
    scaled = pixels * np.float32(240) / np.maximum(paper, _DARKEST_PAPER)
    return np.minimum(scaled, 255, out=scaled).astype(np.uint8)


def flatten(pixels: Grey, window: float) -> Flat:
    """Whatever is dark but nowhere `window` pixels thick is ink. The rest becomes white."""
    rows, columns = pixels.shape
    paper = resized(closed(coarse(pixels), round(window / CELL / 2)), columns, rows, "BILINEAR")
    flat = divided(pixels, paper)
    if (noise := _noise(flat)) > _NOISY:
        flat = filtered(flat, "gblur", f"sigma={min(0.45 + noise / 60, 0.9):.2f}")
    sample = flat[::3, ::3]
    white = float(np.median(sample))
    deviation = max(0.0, float(np.percentile(sample, 84)) - white)
    ink = sample[sample < white - max(_FAINTEST_INK, 5 * deviation)]
    black = float(np.percentile(ink, 10)) if ink.size else 0.0
    threshold = white - max(_FAINTEST_INK, 4 * deviation, 0.27 * (white - black))
    white -= min(2 * deviation + 4, (white - black) / 3)
    black = min(black, white - 80)
    levels = np.interp(np.arange(256), [black, white], [0, 255]).astype(np.uint8)
    return Flat(np.take(levels, flat), int(levels[max(0, round(threshold))]))


def closed(pixels: Grey, radius: int) -> Grey:
    """A morphological closing: it removes what is dark and thin, and keeps a shadow's edge."""
    return 255 - dilated(255 - dilated(pixels, radius), radius)


def dilated(pixels: Grey, radius: int) -> Grey:
    """The lightest pixel within `radius` across and down."""
    for _ in range(2):
        pixels, reach = np.pad(pixels, ((radius, radius), (0, 0)), "edge"), 1
        while step := min(reach, 2 * radius + 1 - reach):
            pixels, reach = np.maximum(pixels[step:], pixels[:-step]), reach + step
        pixels = np.ascontiguousarray(pixels.T)
    return pixels


def _noise(pixels: Grey) -> float:
    steps = np.abs(np.diff(pixels[::8].astype(np.int16), axis=1))
    return float(np.median(steps)) / _MEDIAN_STEP_PER_DEVIATION if steps.size else 0.0
