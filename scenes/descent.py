from typing import Annotated

from pydantic import BeforeValidator

from perceptron_scenes.figures.descent import Costs, Field, Landscape, loss_room, train, weights
from perceptron_viz import kit, parts

SLOW_STEPS = ("first", "second", "third")


class DescentParams(kit.PlaneParams):
    start: Annotated[tuple[float, ...], BeforeValidator(weights)] | None = kit.option(
        None, "The first vector, and then its bias.  [default: a poor guess]", "X,Y[,B]"
    )
    penalty: float = kit.option(1, "The weight of the penalty on ‖v‖², 1/C.", "K", ge=1e-3, le=1e3)
    steps: int | None = kit.option(
        None, "Steps with the penalty.  [default: about enough to settle]", "N", ge=10, le=5000
    )
    free_steps: int | None = kit.option(
        None, "Further steps without it.  [default: as many again]", "N", ge=10, le=5000
    )


class Descent(kit.Storyboard):
    """Gradient descent on the logistic loss finds the boundary, and a penalty keeps v short."""

    params: DescentParams
    default_data = "gap"
    telling = "settle"

    def build(self) -> list[kit.Beat]:
        stage, data, room = self.stage, self.data, loss_room(self.stage)
        self.run = run = train(data.X, data.labels(), **self.params.model_dump(exclude={"window"}))
        steps, free = run.steps
        self.know(steps=steps, free_steps=free, norm=run.norm_at(steps), free_norm=run.norm_at(-1))
        self.know(first_loss=parts.number(run.penalised.losses[0], 3))
        panel = kit.Panel(stage)
        panel.change("cost.room", room)
        self.field = field = Field(stage, data, run)
        self.plane, self.land = field.plane, Landscape(stage, room.box, run)
        self.costs = Costs(field.plane, field.markers, run, room.box)
        self.view = kit.Camera(field.plane, panel, field.holding(0))
        for cue, step in ("cost.room", 3), ("settle.run", steps), ("free.run", steps + free):
            self.view.frame(cue, field.holding(step), share=1 if stage.shape == "wide" else 0.85)
        self.eye = parts.Camera3D(self.land.view, None, self.land.level, self.land.column)
        self.eye.frame("weights.floor", self.land.square, self.land.outline, self.land.column)
        self.eye.frame("surface.orbit", self.land.facing)
        self.eye.orbit("release.penalty", -14)
        falls = "steps" if run.falls else "level"
        return [
            self.beat("guess", vector=1, line=1.2),
            self.beat("chance", "chance", self.costs.facts, tint=1.5, ring=1),
            self.beat("cost", room=1.2, axes=0.4, curve=1.2, fly=1, read=0.8, carry=1.1),
            self.beat("start", clear=0.4, bars=1.3, stack=2.6, name=0.4),
            self.beat("penalty", add=1, name=0.4),
            self.beat("weights", clear=0.4, floor=1.8, turn=2.2),
            self.beat("surface", back=1.2, orbit=(0.8, 4.4), rise=(1.8, 4)),
            self.beat("steps", falls, first=(0.4, 2), second=(2.5, 3.6), third=(4.1, 5)),
            self.beat("settle", "settle" if run.settled else "unsettled", run=4, norm=0.6),
            self.beat("release", penalty=3),
            self.beat("free", "endless" if run.grows_without_end else "free", clear=0.4, run=4.5),
        ]

    def pose(self, now: kit.Moment) -> None:
        field, land, costs, (steps, free) = self.field, self.land, self.costs, self.run.steps
        step = sum(now(f"steps.{cue}") for cue in SLOW_STEPS)
        step += (steps - len(SLOW_STEPS)) * now("settle.run") ** 3 + free * now("free.run") ** 2
        tried = self.run.tried(now("weights.turn") - now("surface.back"))
        line, held = (self.run.line_at(at) if step else tried for at in (step, int(step)))
        kept, floor = now("penalty.add") - now("release.penalty"), now("weights.floor")
        example, terms = 1 - now("start.clear"), 1 - now("weights.clear")
        self.view.look(now)
        self.eye.look(now)
        field.show(line, reach=now("guess.line"), tint=now("chance.tint"))
        field.show_vector(line, held, now("guess.vector"), now("settle.norm"))
        field.names.show(opacity=now.until("cost"))
        costs.show_example(now("chance.ring"), now("cost.fly"), example)
        with self.stage.faded(now("cost.axes") * example):
            costs.show_graph(now("cost.curve"), now("cost.read"), now("cost.carry"))
        costs.show(line, now("cost.carry"), now.linear("start.bars"))
        costs.show_stack(land, now.linear("start.stack"), 1 - floor)

        land.show_terms(now("start.name") * terms, now("penalty.name") * terms)
        land.show_floor(line.vector, floor)
        land.surface.show(land.view, line.bias, kept, now("surface.rise"))
        land.show_removed(line, kept, now.since("release") * (1 - now("free.clear")))
        land.show_column(line, kept, thin=floor)
        land.show_track(step, kept, now.since("steps"))
        land.show_ball(line, kept, ball=floor, name=now("penalty.name"))
