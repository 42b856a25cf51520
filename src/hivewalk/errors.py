"""What can go wrong in setting a puzzle of either kind."""


class NoPuzzleError(ValueError):
    """No puzzle fits what was asked for. The message names what stood in the way."""
