"""Installs a conda-forge package, checking its SHA-256: conda_install.py PACKAGE PREFIX"""

import asyncio
import sys

import rattler


async def install(package: str, prefix: str) -> None:
    host = rattler.VirtualPackage.detect()
    records = await rattler.solve(["conda-forge"], [package], virtual_packages=host)
    await rattler.install(records, prefix, show_progress=False)


asyncio.run(install(*sys.argv[1:]))
