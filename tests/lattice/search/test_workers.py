import signal

import pytest

from hivewalk.lattice.search.workers import Workers


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_only_sets_the_flag(handle, number):
    """An exception could land between the taking of a lock and its release."""
    handle(number, signal.default_int_handler)
    with Workers(1) as workers:
        try:
            signal.raise_signal(number)
        except KeyboardInterrupt:
            pytest.fail("it raised")
    assert workers.interrupted and signal.getsignal(number) is signal.default_int_handler


def test_a_programs_own_way_to_end_is_left_alone(handle):
    heard = []
    handle(signal.SIGTERM, lambda *_: heard.append("end"))
    with Workers(1) as workers:
        signal.raise_signal(signal.SIGTERM)
    assert heard == ["end"] and not workers.interrupted
