import pandas as pd
import pytest

from hivewalk.words import commonness, define


@pytest.mark.parametrize("look_up", [commonness, define])
def test_a_column_or_an_index_of_words_lines_up_with_its_table(look_up):
    words = ["game", "abalone", "game"]
    expected = list(look_up(words))
    by_number, by_word = pd.DataFrame({"word": words}, [7, 3, 5]), pd.DataFrame({"n": [1, 2, 3]}, words)
    assert list(by_number.assign(found=look_up(by_number.word)).found) == expected
    assert list(by_word.assign(found=look_up(by_word.index)).found) == expected
    assert expected[0] != expected[1]
