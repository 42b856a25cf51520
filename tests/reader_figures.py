"""Figures as readers make them. `savefig(bbox_inches="tight")` saves each rightly."""

import networkx as nx
import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.patches import Patch

FIGURES = {}


def on_axes(draw):
    def make():
        ax = Figure((6.4, 4)).subplots()
        draw(ax)
        ax.set_title("The title")
        return ax.figure

    FIGURES[draw.__name__] = make


def whole(make):
    FIGURES[make.__name__] = make


@on_axes
def bars(ax):
    ax.bar_label(ax.bar(["short", "long"], [1, 2], label="Words"), padding=3)
    ax.legend()


@on_axes
def labels_on_bars(ax):
    ax.bar_label(ax.barh(["a row with a rather long name", "b"], [3, 5]), label_type="center", color="white")


@on_axes
def logarithms(ax):
    pd.Series(np.arange(1, 2000) ** 0.5).plot.hist(ax=ax, logy=True, xlabel="$x^2$")


@on_axes
def twins(ax):
    ax.plot([1, 3, 2])
    ax.set_ylabel("Words", color="C0")
    other = ax.twinx()
    other.plot([30, 10, 20], "C1")
    other.set_ylabel("Points", color="C1")


@on_axes
def colour_bar(ax):
    ax.figure.colorbar(ax.scatter([1, 2, 3], [3, 1, 2], c=[1, 2, 3]), label="Heat")


@on_axes
def grey_key(ax):
    ax.imshow([[0, 1], [1, 0]], cmap="Greys")
    keys = [
        Patch(facecolor=fill, edgecolor="grey", label=name) for fill, name in [("black", "has"), ("white", "lacks")]
    ]
    ax.legend(handles=keys, loc="upper left", bbox_to_anchor=(1, 1))


@on_axes
def table(ax):
    ax.plot([1, 2])
    ax.table([["one", "two"]], bbox=(0, -0.3, 1, 0.15))


@on_axes
def inset_and_arrow(ax):
    ax.plot([1, 3, 2], "k")
    ax.inset_axes((0.4, 0.1, 0.3, 0.3)).plot([2, 1])
    ax.annotate("the peak", (1, 3), (0.1, 2.7), arrowprops={"arrowstyle": "->"})


@on_axes
def caption_below(ax):
    ax.plot([120, 210, 160])
    ax.figure.text(0.5, -0.04, "Holidays are left out.", ha="center")


@on_axes
def network(ax):
    graph = nx.path_graph("abc", nx.DiGraph)
    places = nx.circular_layout(graph)
    nx.draw_networkx(graph, places, ax=ax)
    nx.draw_networkx_edge_labels(graph, places, {("a", "b"): "edge"}, ax=ax)


@on_axes
def pie(ax):
    ax.pie([1, 2, 3], labels=["one", "two", "three"])


@whole
def legend_at_right():
    figure = Figure((6.4, 4))
    for ax, name in zip(figure.subplots(2), ["short list", "long list"], strict=True):
        ax.plot([9, 6, 2], label=name, color=f"C{len(name) % 2}")
    figure.suptitle("The title")
    figure.legend(loc="center left", bbox_to_anchor=(1, 0.5))
    return figure


@whole
def constrained():
    figure = Figure((6.4, 4), layout="constrained")
    for ax, name in zip(figure.subplots(1, 2), ["Left", "Right"], strict=True):
        ax.plot([1, 2], label=name)
        ax.set_title(name)
    figure.suptitle("The title")
    figure.supxlabel("Letters")
    figure.legend(loc="outside lower right", ncols=2)
    return figure


@whole
def polar():
    figure = Figure((6.4, 4))
    figure.add_subplot(projection="polar").plot([0, 1, 2, 3], [1, 2, 3, 4])
    figure.axes[0].set_title("The title")
    return figure
