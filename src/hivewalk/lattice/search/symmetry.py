"""The ways to map a board onto itself that keep its lines and pins."""

from dataclasses import dataclass
from itertools import islice

import networkx as nx
import numpy as np
from numpy.typing import NDArray

from hivewalk.lattice.search.problem import Problem

MOST_IMAGES = 65  # that a search makes use of: the identity, and one for each bit of a number


@dataclass(frozen=True, eq=False)
class Symmetries:
    """Each symmetry is one of `images`, followed by a shuffle within each group of `twins`.

    Twins can change places while all other circles stay, as a star's points can. Setting them apart keeps the list
    short: a complete graph has just one image.
    """

    twins: list[list[int]]
    images: NDArray[np.int64]  # a row for each, with the circle that each circle goes to

    def kinds(self) -> list[int]:
        """The lowest circle of each kind. Circles that a symmetry exchanges are of one kind."""
        return sorted({int(self.images[:, group].min()) for group in self.twins})

    def first_spellings(self, letters: NDArray[np.str_]) -> list[str]:
        """For each row of letters, the first in alphabetical order of all that the symmetries turn it into."""
        first = None
        for image in self.images:
            turned = np.ascontiguousarray(letters[:, image])
            for group in self.twins:
                turned[:, group] = np.sort(turned[:, group])
            spelt = turned.view(f"U{len(image)}").ravel()
            first = spelt if first is None else np.where(spelt < first, spelt, first)
        return [] if first is None else first.tolist()


def symmetries(problem: Problem, most: int = MOST_IMAGES) -> Symmetries:
    """With up to `most` images, the identity among them."""
    moves, pinned, circles = problem.moves.tolist(), problem.pinned.tolist(), range(len(problem.moves))
    lines = {(a, b) for a in circles for b in circles if moves[a] >> b & 1}

    def are_twins(a: int, b: int) -> bool:
        swap = {a: b, b: a}
        return pinned[a] == pinned[b] and all((swap.get(x, x), swap.get(y, y)) in lines for x, y in lines)

    twins: dict[int, list[int]] = {}
    for circle in circles:
        twins.setdefault(next((first for first in twins if are_twins(first, circle)), circle), []).append(circle)

    groups: nx.DiGraph = nx.DiGraph()
    for first, group in twins.items():
        groups.add_node(first, kind=(len(group), pinned[first], (first, first) in lines, (first, group[-1]) in lines))
    groups.add_edges_from(sorted((a, b) for a, b in lines if a != b and a in twins and b in twins))
    images = {tuple(circles)}
    for mapping in islice(nx.isomorphism.DiGraphMatcher(groups, groups, lambda a, b: a == b).isomorphisms_iter(), most):
        moved = {a: b for first, group in twins.items() for a, b in zip(group, twins[mapping[first]], strict=True)}
        images.add(tuple(moved[circle] for circle in circles))
    return Symmetries(list(twins.values()), np.array(sorted(images)[:most], np.int64))
