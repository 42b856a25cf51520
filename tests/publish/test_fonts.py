import pytest
from matplotlib.figure import Figure
from pypdf import PdfReader

from hivewalk import charts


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
