"""browser-use, in a virtual environment of its own, which need not have webtown.

webtown run flights --model NAME --agent-command "ITS_PYTHON examples/browser_use_agent.py" \
    --pass-env OPENAI_API_KEY --allow-host api.openai.com

For another server, also pass OPENAI_BASE_URL, and allow its host.
"""

import asyncio
import json
import os
from pathlib import Path

os.environ.setdefault("ANONYMIZED_TELEMETRY", "false")
os.environ.setdefault("BROWSER_USE_VERSION_CHECK", "false")

from browser_use import Agent, Browser, ChatOpenAI


async def main() -> None:
    agent = Agent(
        task=os.environ["WEBTOWN_TASK"],
        llm=ChatOpenAI(model=os.environ["WEBTOWN_MODEL"]),
        browser=Browser(cdp_url=os.environ["WEBTOWN_CDP_URL"]),
        available_file_paths=[*map(str, Path(os.environ["WEBTOWN_FILES"]).iterdir())],
        use_judge=False,
        directly_open_url=False,  # the browser is at the start page already
    )
    history = await agent.run(max_steps=int(os.environ["WEBTOWN_MAX_STEPS"]))
    gave_up = history.is_successful() is False
    print(json.dumps({"answer": history.final_result(), "impossible": gave_up}))


asyncio.run(main())
