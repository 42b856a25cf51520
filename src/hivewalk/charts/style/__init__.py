"""The style: matplotlib's `settings`, ours with the user's laid over them, and the `palette` for a background."""
