import pytest
from matplotlib.figure import Figure
from pypdf import PdfReader

from hivewalk import charts
from hivewalk.charts.saving.pictures import use_small_fonts


def test_a_small_font_spaces_letters_as_the_whole_one_does():
    figure = Figure()
    with charts.styled():
        texts = [figure.text(0, 0, "AVATAR To 1,000", weight=weight) for weight in ("normal", "bold")]
        widths = [text.get_window_extent().width for text in texts]
        use_small_fonts(figure)
        assert len({text.get_fontproperties().get_file() for text in texts} - {None}) == 2
        assert [text.get_window_extent().width for text in texts] == pytest.approx(widths)


@pytest.mark.filterwarnings("error:Glyph")
def test_a_pdf_has_every_alphabet_as_truetype_text(tmp_path):
    ax = Figure().add_subplot(title="Plain title", xlabel="λέξη", ylabel="Score")
    ax.bar(["word", "слово"], [1, 2])
    charts.export(ax, tmp_path, "mixed")
    (page,) = PdfReader(tmp_path / "mixed.pdf").pages
    assert all(words in page.extract_text() for words in ("Plain title", "λέξη", "Score", "word", "слово"))
    assert {font["/DescendantFonts"][0]["/Subtype"] for font in page["/Resources"]["/Font"].values()} == {
        "/CIDFontType2"
    }
