"""For a player: ranks, hints and progress."""
