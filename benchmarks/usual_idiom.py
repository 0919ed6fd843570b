"""The sweep as Manim scenes are usually written, for comparison. Run it with `manim`.

It has a mobject and an updater for each point, rebuilds the dashed drops in every frame, rotates a
`NumberLine` with numbers, and leaves the encoding to Manim. Its numbers are Pango text, which
needs no LaTeX. It has no caption, legend or readouts, so it draws less than the product does.
"""

from typing import Any

import manim as m
import numpy as np

from perceptron_viz.data.load import load
from perceptron_viz.options.data import DataOptions

SECONDS = 14


class UsualSweep(m.Scene):
    def construct(self) -> None:
        data = load(DataOptions(data="strips"))
        quiet = {"stroke_color": m.GREY, "stroke_opacity": 0.3, "stroke_width": 1}
        plane = m.NumberPlane((-9, 9), (-5, 5), 14.4, 8, background_line_style=quiet)
        angle = m.ValueTracker(0)
        unit = plane.get_x_unit_size()

        def along() -> Any:
            return np.array([np.cos(angle.get_value()), np.sin(angle.get_value()), 0])

        def foot(point: m.Mobject) -> Any:
            return (point.get_center() @ along()) * along()

        text: Any = m.Text
        ruler = m.NumberLine((-7, 7), unit_size=unit, include_numbers=True, label_constructor=text)
        ruler.add_updater(
            lambda _: ruler.rotate(angle.get_value() - ruler.get_angle(), about_point=m.ORIGIN)
        )
        arrow = m.always_redraw(lambda: m.Arrow(m.ORIGIN, unit * along(), buff=0, color=m.YELLOW))
        self.add(plane, ruler)

        def add_point(row: Any, label: float) -> None:
            colour = m.ORANGE if label > 0 else m.BLUE
            shape = m.Triangle(fill_opacity=1).scale(0.1) if label > 0 else m.Dot()
            point = shape.set_color(colour).move_to(plane.c2p(*row))
            shadow = point.copy().scale(0.7).add_updater(lambda own: own.move_to(foot(point)))
            drop = m.always_redraw(
                lambda: m.DashedLine(point.get_center(), foot(point), color=colour, stroke_width=1)
            )
            self.add(drop, point, shadow)

        for row, label in zip(data.X, data.labels(), strict=True):
            add_point(row, label)
        self.add(arrow)
        self.play(angle.animate.set_value(m.TAU), run_time=SECONDS, rate_func=m.linear)
