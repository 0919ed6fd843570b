"""Reads the state of a run off a storyboard's timeline."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

from perceptron_viz.drawing.motion import mix
from perceptron_viz.parts.run.captions import hurry_caption
from perceptron_viz.parts.run.state import State
from perceptron_viz.parts.run.steps import Step, Steps
from perceptron_viz.story.storyboard import Storyboard
from perceptron_viz.story.timeline import Beat, Cue, Moment


def in_seconds(beat: Beat) -> Beat:
    """A beat whose cues were written in seconds, as suits fades in beats of many lengths."""
    cues = {name: (a / beat.seconds, b / beat.seconds) for name, (a, b) in beat.cues.items()}
    return replace(beat, cues=cues)


def hurried_beats(board: Storyboard, steps: Steps) -> list[Beat]:
    """The beat `run`, if any step is hurried. Its cues `1`, `2`, … are those steps, in seconds."""
    hurried = steps.of("quick", "leap")
    each = [mix(0.35, 2.2, step.detail) if step.is_update else 0.22 for step in hurried]
    cues = {str(n): cue for n, cue in enumerate(pairwise(accumulate(each, initial=0.0)), 1)}
    return (
        [board.timed_beat("run", sum(each) + 0.5, *hurry_caption(steps), **cues)] if hurried else []
    )


class RunPlayer:
    """A slow step has the cues of `test-K` and `update-K`, and others those of their kind's beat.

    A hurried step is one cue of `run`, and `shares` divides that up for each kind of step.
    """

    def __init__(self, steps: Steps, beats: Sequence[Beat], **shares: Mapping[str, Cue]) -> None:
        cues, hurried = {beat.name: beat.cues for beat in beats}, steps.of("quick", "leap")

        def spans(step: Step) -> dict[str, tuple[str, float, float]]:
            if step.is_hurried:
                whole = f"run.{hurried.index(step) + 1}"
                return {cue: (whole, *share) for cue, share in shares[step.kind].items()}
            slow = [f"test-{step.after}", f"update-{step.after}"]
            names = slow if step.kind == "slow" else [step.kind]
            return {cue: (f"{name}.{cue}", 0, 1) for name in names for cue in cues[name]}

        self._steps, self._spans = steps, [spans(step) for step in steps]

    def state(self, now: Moment) -> State:
        """A step begins with its cue `clear`. An instant between two belongs to the first."""
        steps, spans = self._steps, self._spans
        index = sum(now.linear(*cues["clear"]) > 1e-6 for cues in spans[1:])
        before = max(0, index - 1)
        ended = State(steps.run, steps[before], dict.fromkeys(spans[before], 1.0))
        progress = {cue: now.linear(*span) for cue, span in spans[index].items()}
        return State(steps.run, steps[index], progress, ended)
