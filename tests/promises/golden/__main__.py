"""Renew the records of golden outputs: `python -m tests.promises.golden [engine | SITE…]`."""

import argparse
import asyncio
import sys
from dataclasses import replace

from tests.promises.golden import records
from tests.promises.golden.engine import engine_record
from tests.promises.golden.sites import built_in_sites, site_record


async def main():
    sites = {site.name: site for site in built_in_sites()}
    parser = argparse.ArgumentParser(prog=records.RENEW, description=__doc__)
    parser.add_argument("names", nargs="*", help="by default the engine and every site")
    parser.add_argument("--release", action="store_true", help="freeze these versions")
    asked, known = parser.parse_args(), [records.ENGINE, *sites]
    if strange := [name for name in asked.names if name not in known]:
        parser.error(f"{strange[0]} is not one of {', '.join(known)}")
    refusals = []
    for name in asked.names or known:
        today = await (site_record(sites[name]) if name in sites else engine_record())
        try:
            records.renew(name, replace(today, released=asked.release))
        except ValueError as error:
            refusals.append(str(error))
        else:
            print(f"{name}: version {today.version}, {len(today.digests)} parts")
    return "\n".join(refusals) or None


sys.exit(asyncio.run(main()))
