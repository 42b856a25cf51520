import pytest

from hivewalk import times
from hivewalk.words import NotFetchedError


@pytest.fixture(scope="session")
def archive():
    try:
        return times.load_archive()
    except NotFetchedError as error:
        pytest.skip(str(error))
