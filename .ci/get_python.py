"""Install conda-forge's newest Python in a folder, with rattler, the conda project's own library."""

import asyncio
import os
import sys

import rattler


async def install(folder: str) -> None:
    packages = await rattler.solve(["conda-forge"], ["python"], virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(packages, folder, show_progress=False)


asyncio.run(install(sys.argv[1]))
os._exit(0)  # rattler's threads may outlive the install, and can crash Python as it shuts down
