import math
from typing import Any

import numpy as np
from pydantic import field_validator

from perceptron_core.geometry import angle_of, length, rotate, shortest_turn, unit
from perceptron_scenes.figures.duality.landings import BASIS, Landings
from perceptron_scenes.figures.duality.matrix import TippingMatrix
from perceptron_scenes.figures.duality.shadow import Shadow
from perceptron_viz import kit, parts
from perceptron_viz.kit import PlaneParams, option
from perceptron_viz.options.rows import Coordinates

SUM = "{x1} times ihat({v1}) + {x2} times jhat({v2})"
STRETCH = "shadow: best({reach}) | times | norm: vector({norm})"
PRODUCT = 'shadow: best(@"shadow-name") | times | norm: vector(@"length-name")'
REWRITES = ("length.shadow", "stretch.write", "product.rewrite", "same.close")
SWINGS = {"same": math.radians(45), "across": math.radians(90), "opposite": math.radians(140)}
"""The angle from v at which x rests, in each of the last beats."""


class DualityParams(PlaneParams):
    vector: Coordinates = option((2.0, 1.0), "Where the two unit arrows land.", "X,Y")
    point: Coordinates = option((4.0, 3.0), "The point that is carried to the line.", "X,Y")

    @field_validator("vector", "point")
    @classmethod
    def _check_size(cls, pair: tuple[float, float]) -> tuple[float, float]:
        if not 0.1 <= max(map(abs, pair)) <= 10:
            raise ValueError("to fit the grid, its larger entry must be from 0.1 to 10 in size")
        return pair


class Duality(kit.Storyboard):
    """A linear map from the plane to a line is a dot product with one vector."""

    params: DualityParams
    default_data = None
    telling = "stretch"

    def build(self) -> list[kit.Beat]:
        stage, is_over = self.stage, self.stage.shape != "wide"
        self.v, self.x = v, x = np.array(self.params.vector), np.array(self.params.point)
        start, s, norm = shortest_turn(0, angle_of(x) - angle_of(v)), float(v @ x), length(v)
        side = 1 if start >= 0 else -1
        self.angles = [start, *(side * angle for angle in SWINGS.values())]
        swept = [rotate(x, turn - start) for turn in side * np.radians(np.arange(0, 141, 5))]
        reaches = (length(x) * np.cos(self.angles)).round(10)
        (v1, v2), (x1, x2) = ([parts.brief(n, bracketed=True) for n in pair] for pair in (v, x))
        factors = {"point_1": x1, "point_2": x2, "vector_1": v1, "vector_2": v2}
        score, place = parts.brief(s), parts.brief_pair(x)
        i_hat, j_hat = map(parts.brief, v)
        self.know(vector=v, point=place, score=score, norm=norm, i_hat=i_hat, j_hat=j_hat)

        self.plane = plane = parts.Plane(stage, stage.area, x, v, numbered=False)
        self.map, self.shadow = Landings(plane, v, x, side), Shadow(plane, v, reaches, side)
        self.probe, self.matrix = parts.Probe(plane), TippingMatrix(stage, v)
        self.place = kit.Formula(stage, "{place}", size=parts.LARGE, place=place)
        terms: dict[str, Any] = {"x1": x1, "x2": x2, "v1": v1, "v2": v2}
        self.working = kit.Equation(stage, f"{SUM} | = | {{s}}", tag="working", s=score, **terms)
        equals = "=" if math.isclose(round(reaches[0], 2) * round(norm, 2), s) else "approx"
        dot = f"@vector dot @input | = | {PRODUCT} {'||' if is_over else '|'} ="
        steps = [STRETCH, f"{STRETCH} | {equals} | {{s}}", f"{dot} | {SUM}", dot]
        values = {"reach": reaches[0], "norm": norm, "s": score, **terms}
        self.product = kit.Equation(stage, *steps, width=stage.area.width, tag="product", **values)

        self.panel, landing, room = kit.Panel(stage), self.map.with_landings, self.shadow.with_room
        self.panel.change("matrix.room", self.matrix, over=is_over)
        self.panel.change("point.room", self.matrix, self.working, over=True)
        self.panel.change("tip.room", self.matrix, over=is_over)
        self.panel.change("project.lay")
        self.panel.change("length.room", self.product, over=True)
        self.view = kit.Camera(
            plane, self.panel, self.map.patch.corners, self.map.line.zero, share=0.9
        )
        self.view.frame("ask.squash", landing(self.map.patch.corners), share=0.97)
        self.view.frame("basis.close", landing(BASIS), share=0.95)
        self.view.frame("point.room", landing(x, (1.5 * x[0], 0)))
        self.view.frame("tip.room", (0, 0), v, share=0.7)
        self.view.frame("project.lay", room(x, v), share=0.85)
        self.view.frame("stretch.back", room(x, v, s * unit(v)), share=0.97)
        self.view.frame("same.close", room(v, x, swept[:19]))
        self.view.frame("opposite.swing", room(v, x, swept))
        return [
            self.beat("ask", squash=(0.8, 3), numbers=0.5),
            self.beat("map", clear=0.7, squash=1.8),
            self.beat("basis", close=1.1, draw=0.8, land=2),
            self.beat("matrix", room=0.9, fill=0.9),
            self.beat("point", "point", factors, room=1.2, draw=1.6, land=2.4, write=0.5),
            self.beat("tip", room=1.2, tip=1, entries=(0.9, 2.2), arrow=0.7),
            self.beat("project", lay=1.8, arrow=0.6, drop=0.8, shadow=0.8, name=0.4),
            self.beat("length", room=0.8, shadow=0.9, name=0.5, norm=0.9),
            self.beat("stretch", back=1.2, stretch=2.4, write=0.6),
            self.beat("product", pulse=1.4, rewrite=0.9),
            self.beat("same", close=1.3, swing=1.5),
            self.beat("across", swing=1.6),
            self.beat("opposite", swing=1.6, tint=0.7),
        ]

    def pose(self, now: kit.Moment) -> None:
        steps, faded, v, x, laid = self.map, self.stage.faded, self.v, self.x, now("project.lay")
        self.view.look(now)
        self.plane.show()
        with faded(1 - now("tip.room") + laid):
            steps.line.show(laid, 1 - now("same.close"))
        with faded(1 - now("map.clear")):
            steps.show_sheet(now("ask.squash"), now("ask.numbers"))
        with faded(now("map.clear") * now.until("basis")):
            steps.show_dots(now("map.squash"))
        with faded(1 - now("point.room")):
            landed = steps.show_basis(now.linear("basis.draw"), now.linear("basis.land"))
        self.panel.show(self.matrix, landed, now.linear("matrix.fill"), now("tip.tip"))
        with faded(now("point.room") - now("tip.room")):
            steps.show_walk(now.linear("point.draw"), now.linear("point.land"))
            self.probe.dot(x, self.theme.ink, tag="point")
            self.plane.callout(self.place, x, (x[0], 0.3 * x[1]))
        self.panel.show(self.working, now("point.write"))
        marked = now("point.write") * now.until("tip") + now("stretch.back") * now.until("same")
        steps.line.mark(float(v @ x), laid, self.theme.ink, marked)
        with faded(now.until("project")):
            steps.show_entries(now.linear("tip.entries"))

        shadow, swings = self.shadow, [now(f"{beat}.swing") for beat in SWINGS]
        turn = float(np.diff(self.angles) @ swings)
        x, stretched = rotate(x, turn), now("stretch.stretch") - now("same.close")
        reach, factor = round(float(x @ unit(v)), 10), parts.mix(1, length(v), stretched)
        shadow.show_arrows(v * now("tip.arrow"), x * now("project.arrow"), laid)
        self.probe.drop(x, v, now("project.drop"))
        shadow.show(reach * now("project.shadow"), factor)
        named = shadow.name(reach, now("project.name") - now("length.shadow") + now("same.close"))
        measured = shadow.name_length(now("length.name") * now.until("same"))
        shadow.name_factor(reach, factor, stretched * now.until("product"))
        parts.show_pulse(self.plane, (v @ self.x) * unit(v), now("product.pulse"))
        flown = {"shadow": (named, now("length.shadow")), "norm": (measured, now("length.norm"))}
        self.panel.show(self.product, sum(map(now.linear, REWRITES)), flown=flown)
        shadow.show_product(self.product.box_of("=2"), reach, now.linear("same.close"))
        with faded(now("same.close")):
            parts.show_angle(self.plane, 0 * x, v, self.angles[0] + turn)
        shadow.show_sides(length(x), now("opposite.tint"))
