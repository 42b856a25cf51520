import signal

import pytest


@pytest.fixture
def handle():
    """Sets the handler of SIGINT or SIGTERM until the test ends."""
    usual = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    yield signal.signal
    for number, handler in usual.items():
        signal.signal(number, handler)
