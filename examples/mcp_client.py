"""The official MCP client on `webtown mcp`: `python -m examples.mcp_client [TASK [OPTION…]]`."""

import asyncio
import os
import sys

from mcp import Client, StdioServerParameters

from examples.route import TASK, next_action


async def main() -> None:
    arguments = ["-m", "webtown", "mcp", *(sys.argv[1:] or [TASK])]
    server = StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))
    async with Client(server) as client:
        page, steps = (await client.call_tool("observe")).content[0].text, 0
        while page != "The episode has ended.":
            print(page[:300], end="\n…\n\n")
            reply = await client.call_tool("act", {"action": next_action(page, steps)})
            page, steps = reply.content[0].text, steps + 1


asyncio.run(main())
