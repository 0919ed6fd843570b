"""A beat's length, from its movements and from the time that its words take to read."""

from collections.abc import Mapping

from perceptron_viz.story.timeline import Beat
from perceptron_viz.words.reading import reading_length

Movement = float | tuple[float, float]
"""Seconds that follow the movements named before it; or a start and an end, in seconds."""

_LEAD = 0.3
"""Nothing moves until the last beat's words have gone."""
_HOLD = 2.5
_LETTERS_A_SECOND = 21


def paced(
    name: str, action: str, result: str, movements: Mapping[str, Movement], hold: float | None
) -> Beat:
    """The movements slow down if their words need it, and the result is held until it is read."""
    spans, end = {}, 0.0
    for cue, movement in movements.items():
        spans[cue] = movement if isinstance(movement, tuple) else (end, end + movement)
        end = max(end, spans[cue][1])
    length = max(end, reading_length(action) / _LETTERS_A_SECOND)
    moving, stretch = _LEAD + length, length / (end or 1)
    if hold is None:
        hold = max(_HOLD, reading_length(result) / _LETTERS_A_SECOND - (0 if action else length))
    cues = {
        cue: ((_LEAD + stretch * first) / moving, min(1.0, (_LEAD + stretch * last) / moving))
        for cue, (first, last) in spans.items()
    }
    # Whole tenths, so that beats start on frames at the usual rates.
    seconds = round(moving + hold + 0.049, 1) if hold else moving
    return Beat(name, seconds, result, action=action, hold=seconds - moving, cues=cues)
