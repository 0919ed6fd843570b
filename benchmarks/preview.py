"""How the preview feels, as ratios within one run.

It starts the real command, and asks for frames at 960x540 over the page's own socket. Times are
medians of wall-clock time, so run it on a quiet machine.
"""

import json
import math
import signal
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from websockets.sync.client import ClientConnection, connect

from benchmarks.measuring import report
from perceptron_viz.preview.frames import compressed
from perceptron_viz.preview.protocol import Reply
from perceptron_viz.story.catalogue import SCENE_NAMES
from perceptron_viz.story.opening import open_scene
from perceptron_viz.story.settings import Settings

SAMPLES = 40
MOST_RATIO = 2
BURST, MOST_ANSWERED = 300, 30
CHANGES, MOST_GROWTH = 3000, 0.1


@contextmanager
def running_preview() -> Iterator[tuple[str, int]]:
    """The page's address, and the server's process id."""
    command = [sys.executable, "-m", "perceptron_viz", "preview", "--no-open", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout is not None
        try:
            yield server.stdout.readline().strip(), server.pid
        finally:
            server.send_signal(signal.SIGINT)


def tab(address: str) -> ClientConnection:
    return connect(f"ws{address.removeprefix('http')}socket", max_size=None, proxy=None)


def send(socket: ClientConnection, **request: Any) -> None:
    socket.send(json.dumps({"kind": "frame", "lines": 540, **request}))


def receive(socket: ClientConnection) -> dict[str, Any]:
    facts = Reply.unpacked(bytes(socket.recv(decode=False))).facts
    if "error" in facts:
        raise RuntimeError(facts["error"]["message"])
    return facts


def ask(socket: ClientConnection, **request: Any) -> dict[str, Any]:
    send(socket, **request)
    return receive(socket)


def medians_ms(*series: list[Callable[[], object]]) -> list[float]:
    """The series take turns, so that a change in the machine's load falls on all alike."""
    spent: list[list[float]] = [[] for _ in series]
    for actions in zip(*series, strict=True):
        for action, times in zip(actions, spent, strict=True):
            began = time.perf_counter()
            action()
            times.append(time.perf_counter() - began)
    return [1000 * statistics.median(times) for times in spent]


def drag_steps(
    socket: ClientConnection, name: str, turn: float, count: int
) -> list[Callable[[], object]]:
    """The requests of a drag that turns the scene's vector by `turn`; none if it has no vector."""
    first = ask(socket, scene=name)
    handles = first["handles"] or {"knobs": [], "view": None}
    on_map = (first["line"] or {}).get("map", {"knobs": []})["knobs"]
    knob = next((knob for knob in handles["knobs"] + on_map if knob["kind"] == "tip"), None)
    if knob is None:
        return []
    grip = {"hold": handles["view"], "dragging": knob["name"] if knob in handles["knobs"] else None}
    last = first

    def move(angle: float) -> None:
        nonlocal last
        tip = (complex(*knob["vector"]) or 1) * np.exp(1j * angle)
        typed = f"{tip.real:.3f},{tip.imag:.3f}"
        options = {option: text.format(typed) for option, text in knob["sets"].items()}
        if last["window"]:
            options["window"] = last["window"]
        last = ask(socket, scene=name, options=options, at=last["at"], draft=True, **grip)

    return [partial(move, angle) for angle in np.linspace(0, turn, count)]


def feel(address: str, name: str) -> tuple[float, float, float, float]:
    """The milliseconds of a frame drawn directly, a seek, a scrub and a drag (NaN for no vector).

    A seek is answered with the exact frame, a scrub or a drag with drafts, as on the page.
    """
    scene = open_scene(Settings.parse(name, {"size": "960x540"}))
    times = np.random.default_rng(0).uniform(0, scene.timeline.duration, SAMPLES).tolist()
    with tab(address) as seeking, tab(address) as scrubbing, tab(address) as dragging:
        series: list[list[Callable[[], object]]] = [
            [partial(compressed, scene, at) for at in times],
            [partial(ask, seeking, scene=name, at=at) for at in times],
            [partial(ask, scrubbing, scene=name, at=at, draft=True) for at in times],
        ]
        # The first round sets the text, as the first play on a page does.
        medians_ms(*series[:2])
        steps = drag_steps(dragging, name, 1.0, SAMPLES)
        frame, seek, scrub, *drag = medians_ms(*series, *[steps] * bool(steps))
    return frame, seek, scrub, drag[0] if drag else math.nan


def report_stale_requests(socket: ClientConnection) -> None:
    for number in range(1, BURST + 1):
        send(socket, scene="sweep", at=number / 30, id=number)
    answered = 1
    while receive(socket)["id"] != BURST:
        answered += 1
    measure, target = f"Frames drawn for {BURST} seeks sent at once", f"at most {MOST_ANSWERED}"
    report(measure, str(answered), target, answered <= MOST_ANSWERED)


def report_memory(socket: ClientConnection, pid: int) -> None:
    """The first third of the changes fills the caches, which are bounded."""
    resident = []
    for count, step in enumerate(drag_steps(socket, "threshold", 5 * math.tau, CHANGES), 1):
        step()
        if count % (CHANGES // 6) == 0:
            resident.append(int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])))
    report(
        f"The preview's memory, from change {CHANGES // 3:,} to change {CHANGES:,}",
        f"{resident[1] // 1024} MB, then at most {max(resident[2:]) // 1024} MB",
        f"level within {MOST_GROWTH:.0%}",
        max(resident[2:]) <= (1 + MOST_GROWTH) * resident[1],
    )


def preview(folder: Path) -> None:
    with running_preview() as (address, pid):
        frame, seek, scrub, drag = np.array([feel(address, name) for name in SCENE_NAMES]).T
        for measure, spent, against in (
            ("A seek in the preview, against drawing and compressing that frame", seek, frame),
            ("A step of a drag, against a seek", drag, seek),
        ):
            worst = float(np.nanmax(spent / against))
            result = (
                f"{worst:.2f} times in the worst scene (typically {np.nanmedian(spent):.0f} ms)"
            )
            report(measure, result, f"at most {MOST_RATIO}", worst <= MOST_RATIO)
        result = f"{np.nanmax(drag / scrub):.2f} times in the worst scene"
        report("The same, against a scrub, which is a draft too", result, "none", None)
        with tab(address) as socket:
            report_stale_requests(socket)
            report_memory(socket, pid)
