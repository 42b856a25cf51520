"""What hivewalk refuses on purpose. Any other exception is a bug, ours or the caller's."""

# It begins a message's last sentence, if only a program can act on that. A notebook leaves the sentence out.
IN_PYTHON = " In Python, "


class Refusal(Exception):
    """Its message is a sentence for the user, with the cause and the remedy."""


class BadValueError(Refusal, ValueError):
    pass


class HivewalkWarning(UserWarning):
    """Something was done, but not quite as it was asked. A report shows it on the page."""


class BadTypeError(Refusal, TypeError):
    pass


class NoPuzzleError(BadValueError):
    """No puzzle fits what was asked for. The message names what stood in the way."""
