"""Puzzles to print."""
