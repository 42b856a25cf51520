import matplotlib
import pytest
from matplotlib.figure import Figure

from hivewalk.publish.colours import contrast, palette
from hivewalk.publish.style import colour, style_settings, styled
from hivewalk.publish.text import text_width
from hivewalk.words import SCOWL_SIZES

DARK = ["dark_background", {"axes.facecolor": "#111111"}, {"figure.facecolor": "navy"}]
NAMES = ["enable", "unix", "unix calibrated", "wordnet", "mine", "yours", *(f"scowl-{size}" for size in SCOWL_SIZES)]


@pytest.mark.parametrize("style", [None, *DARK])
def test_what_a_style_leaves_unsaid_can_be_read(style):
    settings = style_settings(style)
    for key in ("text.color", "axes.labelcolor", "xtick.labelcolor", "ytick.labelcolor"):
        assert contrast(settings[key], settings["figure.facecolor"]) >= 4.5
        assert contrast(settings[key], settings["axes.facecolor"]) >= 4.5
    assert all(contrast(one["color"], settings["axes.facecolor"]) >= 2 for one in settings["axes.prop_cycle"])


def test_styles_nest_and_end(tmp_path):
    (tmp_path / "house.mplstyle").write_text("font.size: 20\ntext.usetex: True")
    with styled(tmp_path / "house.mplstyle"), styled(), styled("dark_background"):
        assert matplotlib.rcParams["xtick.labelsize"] == 19
        assert matplotlib.rcParams["axes.facecolor"] == "black"
        assert not matplotlib.rcParams["text.usetex"]
    assert style_settings()["font.size"] == 10


@pytest.mark.parametrize("style", ["no such", 3, {"no.such": 1}, {"font.size": "big"}, ["ggplot", None]])
def test_a_bad_style_is_refused(style):
    with pytest.raises(ValueError, match="style"):
        style_settings(style)


def test_the_palette_sees_through_transparent_axes():
    ax = Figure(facecolor="black").add_subplot(facecolor="none")
    with styled():
        assert palette(ax).paper == "#000000" and contrast(palette(ax).muted, "black") >= 4.5
        ax.set_facecolor("white")
        assert palette(ax).ink == "#222222"


@pytest.mark.parametrize("style", [None, *DARK, {"axes.prop_cycle": "cycler(color=['red', 'blue'])"}])
def test_no_two_lists_share_a_colour(style):
    with styled(style):
        inks = palette(Figure().add_subplot())
    assert len(set(inks.dictionaries(NAMES).values())) == len(NAMES)
    assert inks.dictionaries(NAMES) == inks.dictionaries(NAMES[::-1])


def test_each_size_of_scowl_has_its_own_colour():
    assert len({colour(f"scowl-{size}") for size in SCOWL_SIZES}) == len(SCOWL_SIZES)


def test_text_is_measured_in_the_style_s_font():
    with styled():
        narrow = text_width("iiii", 10)
    with styled({"font.family": "monospace"}):
        assert text_width("iiii", 10) > 2 * narrow


@pytest.mark.parametrize("style", [None, "ggplot", "dark_background", {"axes.prop_cycle": "cycler(color=['red'])"}])
def test_a_list_keeps_its_colour_from_chart_to_chart(style):
    with styled(style):
        inks = palette(Figure().add_subplot())
        seen = [
            inks.dictionaries(names) for names in (["wordnet"], ["a", "unix", "wordnet"], ["b", "a"], ["b", "unix"])
        ]
        assert all(one == colour(name) for colours in seen for name, one in colours.items())
        assert (colour("wordnet") == "#009e73") == (style is None)
