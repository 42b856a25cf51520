"""Many bees written at once, as `str(Bee(letters, center))` writes one."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from hivewalk.bee.solving import Bee
from hivewalk.words import is_letter, lower_letters, upper


def labels(letters: pd.Series, centers: pd.Series) -> list[str]:
    """Rows as a survey has them are written together, as an array of characters. Others need `Bee` to tidy them."""
    hives, middles = _capitals(letters), _capitals(centers)
    if hives is not None and middles is not None and middles.shape[1] == 1:
        is_center = hives == middles
        if np.count_nonzero(is_center) == len(hives):
            outer = hives[~is_center].reshape(len(hives), -1)
            written = np.hstack([middles, np.full_like(middles, ord("/")), outer])
            return written.view(f"U{written.shape[1]}").ravel().tolist()
    return [str(Bee(*pair)) for pair in zip(letters, centers, strict=True)]


def _capitals(column: pd.Series) -> NDArray[np.uint32] | None:
    """A row of code points for each text, if all are of one length, and are distinct lower-case letters in order."""
    if not pd.api.types.is_string_dtype(column):
        return None
    rows, distinct = pd.factorize(np.asarray(column))
    text = "".join(distinct)
    if not text or rows.min() < 0 or len(set(map(len, distinct))) > 1:
        return None
    capitals = upper(text)
    if not all(map(is_letter, set(text))) or lower_letters(text) != text or len(capitals) != len(text):
        return None
    points = _code_points(text).reshape(len(distinct), -1)
    if (points[:, :-1] >= points[:, 1:]).any():
        return None
    return _code_points(capitals).reshape(points.shape).take(rows, axis=0)


def _code_points(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le"), np.uint32)
