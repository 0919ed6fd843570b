"""Reads the state of a run off a storyboard's timeline."""

from collections.abc import Mapping, Sequence

from perceptron_viz.drawing.motion import mix
from perceptron_viz.parts.run.captions import hurry_message
from perceptron_viz.parts.run.state import State
from perceptron_viz.parts.run.steps import Step, Steps
from perceptron_viz.story.storyboard import Storyboard
from perceptron_viz.story.timeline import Beat, Cue, Moment

_SHARES: dict[str, Mapping[str, Cue]] = {
    "quick": {
        "clear": (0, 0.15),
        "move": (0, 0.42),
        "scan": (0, 0.18),
        "judge": (0.12, 0.25),
        "grow": (0.15, 0.3),
        "flip": (0.3, 0.42),
        "slide": (0.42, 0.62),
        "swing": (0.62, 0.9),
        "leave": (0.9, 1),
    },
    "leap": {"clear": (0, 0.15), "move": (0, 1), "swing": (0, 1)},
}
"""The cues of a hurried step, as shares of its time."""


def hurried_beat(board: Storyboard, steps: Steps, at: int = 0, **pause: float) -> Beat:
    """The beat `run`, whose cues `1`, `2`, … are the hurried steps.

    The movements in `pause` come after `at` of them.
    """
    each = [
        (str(number), mix(0.35, 2.8, step.detail) if step.is_update else 0.22)
        for number, step in enumerate(steps.of("quick", "leap"), 1)
    ]
    each[at:at] = pause.items()
    return board.beat("run", hurry_message(steps), {}, hold=None, **dict(each))


class RunPlayer:
    """A step has the cues of its beats, and begins with its cue `clear`."""

    def __init__(self, steps: Steps, beats: Sequence[Beat]) -> None:
        cues, hurried = {beat.name: beat.cues for beat in beats}, steps.of("quick", "leap")

        def spans(step: Step) -> dict[str, tuple[str, float, float]]:
            if step.is_hurried:
                whole = f"run.{hurried.index(step) + 1}"
                return {cue: (whole, *share) for cue, share in _SHARES[step.kind].items()}
            return {cue: (f"{name}.{cue}", 0, 1) for name in step.beats for cue in cues[name]}

        self._steps, self._spans = steps, [spans(step) for step in steps]

    def state(self, now: Moment) -> State:
        """An instant between two steps belongs to the first."""
        steps, spans = self._steps, self._spans
        index = sum(now.linear(*cues["clear"]) > 1e-6 for cues in spans[1:])
        ended = State(steps.run, steps[index - 1], dict.fromkeys(spans[index - 1], 1.0))
        progress = {cue: now.linear(*span) for cue, span in spans[index].items()}
        return State(steps.run, steps[index], progress, ended if index else None)
