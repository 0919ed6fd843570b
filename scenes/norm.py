from functools import partial

import numpy as np
from pydantic import field_validator

from perceptron_core.geometry import length, unit
from perceptron_scenes.figures.norm import Product
from perceptron_viz import kit, parts
from perceptron_viz.options.scene import Pair, classes_option
from perceptron_viz.options.sliding import ViewName, view_option
from perceptron_viz.options.vector import LARGEST_ENTRY


class NormParams(kit.VectorParams):
    view: ViewName = view_option()
    range: Pair | None = kit.option(
        None,
        "The vector's first and last length. A negative one points the other way.  "
        "[default: its own length, then twice that]",
        "A,B",
    )
    classes: bool = classes_option()

    @field_validator("range")
    @classmethod
    def _check_range(cls, lengths: Pair | None) -> Pair | None:
        if lengths and lengths[0] == lengths[1]:
            raise ValueError("give two different lengths, such as 1,2")
        if not all(1 / LARGEST_ENTRY <= abs(end) <= LARGEST_ENTRY for end in lengths or () if end):
            raise ValueError(f"use 0, or a size from {1 / LARGEST_ENTRY:g} to {LARGEST_ENTRY:g}")
        return lengths


class Norm(kit.Storyboard):
    """The vector's length multiplies every score: the points spread, or the ticks crowd."""

    params: NormParams
    telling = "agree"

    def build(self) -> list[kit.Beat]:
        stage, data, view = self.stage, self.data, self.params.view
        # Rounded as the readout is, so that the product on screen can be checked by hand.
        own = float(f"{length(self.line.vector):.3g}")
        self.norms = norms = np.array(self.params.range or (own, 2 * own))
        self.along, self.held = unit(self.line.vector), parts.held_norm(*norms)
        self.shortest = float(np.abs(norms[norms != 0]).min())
        u, vectors = self.along, np.outer(norms, self.along)
        self.figure = figure = kit.Projection(stage, stage.area, data, vectors, numbered=False)
        self.plane, points, tips = figure.plane, figure.markers.points, figure.arrow.scale * vectors
        self.ruler = parts.Ruler(self.plane, *vectors, self.held * u, size=parts.BODY)
        self.readings = readings = parts.Readings(figure, u)
        self.views = parts.TwoViews(self.plane, readings, view)
        self.product = product = Product(figure, readings, norms)
        self.names = kit.ClassNames(self.plane, data, lines=[self.plane.span((0, 0), u)])
        self.know(vector=vectors[1], first_norm=abs(norms[0]), norm=abs(norms[1]))
        self.know(point=readings.point, score=product.terms(norms[1])["s"])

        self.panel = kit.Panel(stage)
        room = self.panel.change("product.room", product.equation, over=True)
        level = partial(readings.level, room, left=2, right=product.depth)
        sizes = self.held, *norms
        spread = [
            readings.near(parts.scaled_view(points, u, n, self.held, 0).places) for n in sizes
        ]
        seen = spread if view == "points" else spread[:1]
        self.view = kit.Camera(self.plane, self.panel)
        self.view.frame("shadow.turn", level(readings.point, tips[0]))
        self.view.frame("scores.back", level(*seen[:2], tips[0]))
        self.view.frame("scale.back", level(*seen, tips))
        self.view.frame("swap.copy", level(*spread, tips, left=1.3, right=0.7))
        return [
            self.beat("ruler", grow=1.5, pick=1),
            self.beat("shadow", turn=2, drop=1, brace=1.2),
            self.beat("product", brace=1, room=1, write=0.8, fly=1.4, read=0.5),
            self.beat("scores", back=1, drop=1.8, erase=0.6),
            self.beat("scale", self._scale_message(), back=1.2, stretch=3, settle=0.6),
            self.beat("swap", f"leave-{view}" if norms[1] else "no-ruler", copy=1.4, stretch=3),
            self.beat("agree", "agree" if norms[1] else "all-zero", read=0.6, pulse=1.4),
        ]

    def _scale_message(self) -> str:
        first, last = self.norms.tolist()
        if first * last < 0:
            return "through-zero"
        change = "grow" if abs(last) > abs(first) else "shrink"
        return f"{self.params.view}-{change}" if last else "to-zero"

    def pose(self, now: kit.Moment) -> None:
        readings, product = self.readings, self.product
        norm = parts.mix(self.norms[0], self.norms[1], now("scale.stretch"))
        level, drops, copied = now("shadow.turn"), 1 - now("scores.erase"), now("swap.copy")
        data = parts.dim(now("ruler.pick")) * (1 - level) + now("scores.back") - now("scores.drop")
        self.view.look(now)
        readings.show_plane(level, data=data, low=copied)
        readings.show_example(now("shadow.drop"), opacity=now("ruler.pick") * now.until("scores"))
        self.names.show(opacity=1 - now("ruler.pick"))
        braced = now.until("scores") + now("scale.back") * now.until("swap")
        with self.stage.faded(braced):
            places = product.show_braces(norm, now("shadow.brace"), now("product.brace"))
        flown = {name: (place, now("product.fly")) for name, place in places.items()}
        written = sum(map(now.linear, ("product.write", "scale.back", "scale.settle")))
        self.panel.show(product.equation, written, flown=flown, **product.terms(norm))

        first, rest = now("shadow.drop"), now.linear("scores.drop")
        named = 1 - now("product.brace") * (self.figure.arrow.scale == 1) * braced
        for is_copy, share in self.views.each(level, copied, now("swap.stretch")):
            view = parts.scaled_view(self.figure.markers.points, self.along, norm, self.held, share)
            marked = readings.turned(view.ruler.vector)
            # A zero vector has no ruler, so it fades on the way there.
            present = parts.ease(4 * length(marked) / self.shortest)
            self.ruler.show(marked, opacity=present, reach=now("ruler.grow"))
            # Beside a ruler that counts faster, the arrow would seem to have another length.
            with self.stage.faded(1 - share * copied):
                v = readings.turned(norm * self.along)
                self.figure.arrow.show(v, side=1, name=named, gap=0.15 + 0.5 * now("product"))
            readings.show(first, rest, drops, places=view.places)
            read = now("agree.read" if is_copy else "product.read")
            product.read(view, norm, opacity=read, pulse=now("agree.pulse"))
