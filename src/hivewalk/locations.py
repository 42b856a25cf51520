"""Where bundled and fetched files live, and what the machine offers."""

import os
from pathlib import Path

from platformdirs import user_cache_path


def bundled(folder: str) -> Path:
    """`data` or `notebooks`: inside the package when installed from a wheel, else atop the checkout."""
    package = Path(__file__).resolve().parent
    return package / folder if (package / folder).is_dir() else package.parents[1] / folder


def fetched(name: str) -> Path:
    """Where `hivewalk fetch` puts `name`: in $HIVEWALK_DATA if that is set, else the user's cache."""
    folder = os.environ.get("HIVEWALK_DATA")
    return (Path(folder).expanduser() if folder else user_cache_path("hivewalk")) / name


def usable_cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
