import numpy as np

from perceptron_core.geometry import feet, mistakes, ruler_points, scores
from perceptron_core.logistic import logistic_regression
from perceptron_scenes.figures.by_hand import Construction, Contest, turned_line, wobble
from perceptron_viz import kit, parts


class ByHand(kit.Storyboard):
    """A classifier made with a straight edge and a ruler, then set against a trained one."""

    params: kit.LineParams
    default_data = "clouds"
    default_line = ((2, 2 / 3), 2.8)
    telling = "accuracy"

    def build(self) -> list[kit.Beat]:
        stage, data, (v, b) = self.stage, self.data, self.line
        y, crossing, centre = data.labels(), ruler_points(0, v, b), np.median(data.X, axis=0)
        fitted = logistic_regression(data.X, y)
        # On balanced, symmetric data the fitted vector is nothing but rounding errors.
        has_fit = np.ptp(scores(data.X, fitted.vector)) > 1e-9
        ours, theirs = ((~mistakes(data.X, y, *line)).sum() for line in (self.line, fitted))
        self.know(vector=v, bias=b, cut=0.0 - b, right=ours, logistic_right=theirs)
        self.know(accuracy=parts.number(ours / len(y), 3))
        self.pivot = centre - feet(centre, v) + crossing

        self.figure = figure = kit.Projection(stage, stage.area, data, v, crossing, numbered=False)
        self.plane = figure.plane
        self.work = work = Construction(figure, self.line)
        self.contest = Contest(figure, data, self.line, fitted if has_fit else None, self.pivot)
        self.panel = kit.Panel(stage)
        self.panel.change("marks.room", work.equation, over=True)
        self.panel.change("accuracy.back")
        self.view = kit.Camera(self.plane, self.panel)
        self.view.frame("vector.close", (0, 0), crossing, figure.arrow.scale * v, share=0.62)
        self.view.frame("accuracy.back")
        self.view.frame("compare.close", self.contest.close.corners)

        verdict = ("worse", "as-well", "better")[1 + np.sign(theirs - ours)]
        return [
            self.beat("guess", line=0.6, swing=3.2),
            self.beat("perpendicular", origin=0.6, grow=1.6, corner=0.5),
            self.beat("vector", close=1.5, grow=1, legs=1),
            self.beat("marks", room=1, write=0.6, fly=1.4, clear=0.5, ticks=1),
            self.beat("crossing", pulse=1, read=0.5),
            self.beat("bias", "" if b else "no-bias", slide=2.2, write=1.2),
            self.beat("accuracy", back=1.5, sides=0.8, rings=1, count=0.5),
            *[self.beat("logistic", line=0.6, move=2.2, name=0.5)] * int(has_fit),
            self.beat("compare", verdict if has_fit else "no-line", close=2),
        ]

    def pose(self, now: kit.Moment) -> None:
        figure, work, contest, (v, b) = self.figure, self.work, self.contest, self.line
        back, grid, closer = now("accuracy.back"), 1 - now("marks.ticks"), now("compare.close")
        self.view.look(now)
        self.plane.show(opacity=grid + back)
        figure.markers.show(opacity=1 - now("vector.close") + back, size=1 + closer / 2)
        contest.names.show(opacity=now.until("vector") + back * now.until("compare"))
        sides = now("accuracy.sides")
        guess = turned_line(self.line, self.pivot, wobble(now("guess.swing")))
        figure.boundary.show(*guess, opacity=now("guess.line"), tint=sides)

        slid = b * now("bias.slide")
        with self.stage.faded(1 - back):
            work.ruler.show(v, slid, reach=now("perpendicular.grow"), ticks=now("marks.ticks"))
            parts.show_right_angle(
                self.plane, work.crossing, v, opacity=now("perpendicular.corner")
            )
            work.show_origin(now("perpendicular.origin"), name=now.until("vector"))
        # The marks count scores and not lengths, so the arrow is never shown against them.
        cleared = now("marks.clear")
        figure.arrow.show(
            v * now("vector.grow"), opacity=1 - cleared + sides * now.until("compare")
        )
        legs = work.show_legs(now("vector.legs"), opacity=1 - cleared)
        parts.show_pulse(self.plane, work.crossing, now("crossing.pulse"), self.theme.boundary)
        with self.stage.faded(now.until("accuracy")):
            work.show_reading(slid, opacity=now("crossing.read"))
        flown = {name: (place, now("marks.fly")) for name, place in legs.items()}
        step = now.linear("marks.write") + now.linear("bias.write")
        self.panel.show(work.equation, step, flown=flown)

        contest.show_ours(now("accuracy.rings"), now("accuracy.count"), closer)
        if "logistic" in now:
            with self.stage.faded(now("logistic.line")):
                contest.show_theirs(now("logistic.move"), now("logistic.name"), closer)
