"""Exports, each written by a process of its own, so that the preview goes on drawing.

That process runs this module: it reads its job as JSON, and reports in lines of JSON.
"""

import asyncio
import json
import os
import sys
from collections.abc import AsyncGenerator
from contextlib import redirect_stdout, suppress
from pathlib import Path
from typing import Any

from perceptron_viz.messages import logger
from perceptron_viz.output.files import WriteError, discard_drafts
from perceptron_viz.preview.faults import describe_fault
from perceptron_viz.story.settings import Settings

_NICENESS = 5


async def export(settings: Settings, path: Path) -> AsyncGenerator[dict[str, Any], None]:
    """Reports of `progress` from 0 to 1, then one of `done` or `error`. Close it to cancel."""
    job = {"scene": settings.scene, "options": settings.options(), "path": path}
    command = [sys.executable, "-P", "-m", __name__]
    # A session of its own keeps the terminal's Ctrl-C from it; the server ends it instead.
    process = await asyncio.create_subprocess_exec(
        *command,
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        start_new_session=True,
    )
    try:
        assert process.stdin is not None and process.stdout is not None
        process.stdin.write(json.dumps(job, default=str).encode())
        process.stdin.close()
        async for line in process.stdout:
            yield (report := json.loads(line))
            if "progress" not in report:
                return
        yield {"error": {"message": "The export stopped, perhaps for lack of memory."}}
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


def _write(job: dict[str, Any]) -> None:
    from perceptron_viz.output.writing import frame_count, write_clip
    from perceptron_viz.story.opening import open_scene

    scene = open_scene(Settings.parse(job["scene"], job["options"]))
    done, total = 0, frame_count(scene)

    def advance(frames: int) -> None:
        nonlocal done
        if 100 * (done + frames) // total > 100 * done // total:
            _report(progress=(done + frames) / total)
        done += frames

    write_clip(scene, Path(job["path"]), advance)


def _report(**facts: Any) -> None:
    try:
        print(json.dumps(facts), file=sys.__stdout__, flush=True)
    except OSError:  # The preview has been killed.
        discard_drafts()
        os._exit(1)


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    logger.disabled = True
    try:
        with redirect_stdout(sys.stderr):
            _write(json.load(sys.stdin))
    except WriteError as error:
        _report(error={"message": str(error)})
    except (Exception, SystemExit) as error:
        _report(error=describe_fault(error))
    else:
        _report(done=True)
