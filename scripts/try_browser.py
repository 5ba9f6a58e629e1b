"""Exit with 0 if webtown can find and start a browser; otherwise say why not."""

import asyncio
import sys

from webtown.base.errors import UserError
from webtown.browser.chromium import launch


async def start_and_stop() -> None:
    async with launch():
        pass


try:
    asyncio.run(start_and_stop())
except UserError as error:
    sys.exit(str(error))
