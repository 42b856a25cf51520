import re

from hivewalk import bee
from hivewalk.words import offensive_words

WORDS = ["allegep", "game", "glam", "gleam", "megaplex"]


def test_the_whole_page_is_shown_without_an_answer():
    hints = bee.hints("G/AELMPX", WORDS)
    text, html = repr(hints), hints._repr_html_()
    for page in (text, re.sub("<.*?>", " ", html)):
        page = " ".join(page.split())
        assert page.startswith("5 words, 29 points, 1 pangram.")
        assert "4 5 7 8 all A - - 1 - 1 E - - - - - G 2 1 - - 3" in page and "all 2 1 1 1 5" in page
        assert page.endswith("AL-1 GA-1 GL-2 ME-1")
        assert not any(word in page.lower() for word in WORDS)


def test_progress_is_masked_and_stays_text():
    rude = max(offensive_words(), key=len)
    state = bee.progress("G/AELMPX", ["gleam", "<b>$x$", rude], WORDS)
    text, html = repr(state), state._repr_html_()
    for page in (text, html):
        assert "Solid: 5 points from 1 word. Nice is 2 points away." in page and "Found: GLEAM." in page
        assert "Still to find: 4 words, 24 points" in page and "GL-1" in page
        assert rude not in page.lower() and rude[0].upper() + "*" * (len(rude) - 1) in page
    assert "<B>$X$" in text and "&lt;B&gt;<span>$</span>X" in html and "<B>" not in html


def test_nothing_left():
    assert repr(bee.progress("G/AELMPX", WORDS, WORDS)).endswith("Still to find: 0 words, 0 points, 0 pangrams.")
