"""Which of a section's beats each utterance is said over."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from perceptron_viz.scripts.narration import Passage, Utterance


@dataclass
class Span:
    """Beats and words that start together. With no beats, the picture stands at `beats.start`."""

    beats: range
    utterances: list[Utterance] = field(default_factory=list)
    is_open: bool = False
    """Whether the words belong to no beat in particular, so that a loop may go round again."""


def spread(
    passages: Sequence[Passage], beats: range, names: Mapping[str, int], loops: bool
) -> list[Span]:
    """Spans that cover `beats` in order. A passage that names a beat has that beat to itself."""
    spans: list[Span] = []
    free: list[Passage] = []
    reached = beats.start
    for passage in passages:
        if passage.beat is None:
            free.append(passage)
            continue
        index = max(reached, names[passage.beat])
        _share(free, range(reached, index), spans)
        free, reached = [], max(reached, names[passage.beat] + 1)
        _share([passage], range(index, reached), spans, whole=True)
    rest = range(reached, beats.stop)
    if loops and free:
        spans.append(Span(rest, [said for passage in free for said in passage.utterances], True))
    else:
        _share(free, rest, spans)
    return spans


def _share(passages: list[Passage], beats: range, spans: list[Span], whole: bool = False) -> None:
    said = [utterance for passage in passages for utterance in passage.utterances]
    if not beats and spans:
        spans[-1].utterances += said
    elif whole or not beats or not said:
        spans.append(Span(beats, said))
    else:
        units = [list(passage.utterances) for passage in passages]
        if len(units) < len(beats):
            units = [[utterance] for utterance in said]
        firsts = [beats[index * len(beats) // len(units)] for index in range(len(units))]
        stops = iter([*sorted(set(firsts))[1:], beats.stop])
        for first, group in groupby(zip(firsts, units, strict=True), lambda pair: pair[0]):
            words = [utterance for _, unit in group for utterance in unit]
            spans.append(Span(range(first, next(stops)), words))
