from typing import Annotated

from pydantic import BeforeValidator

from perceptron_scenes.figures.descent import (
    SHORT_STEPS,
    Costs,
    Field,
    Landscape,
    loss_room,
    train,
    weights,
)
from perceptron_viz import kit, parts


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
        steps, free, _ = run.steps
        self.know(steps=steps, norm=run.norm_at(steps), free_norm=run.norm_at(steps + free))
        self.know(free_steps=free, first_loss=parts.number(run.penalised.losses[0], 3))
        self.is_endless = run.grows_without_end
        panel = kit.Panel(stage)
        panel.change("cost.room", room)
        self.field = field = Field(stage, data, run)
        self.know(right=field.right)
        self.plane, self.land = field.plane, (land := Landscape(stage, room.box, run))
        self.costs = Costs(field.plane, field.markers, run, room.box)
        self.view = kit.Camera(field.plane, panel, field.holding(0))
        self.view.frame("cost.room", field.holding(SHORT_STEPS), self.costs.tops())
        for cue, step in ("settle.run", steps), ("free.run", steps + free), ("found.run", steps):
            self.view.frame(cue, field.holding(step), share=0.95)
        self.eye = parts.Camera3D(land.view, None, land.level, land.column)
        self.eye.frame("weights.floor", land.tilted, land.near, land.column)
        self.eye.frame("surface.back", land.tilted, land.whole)
        self.eye.frame("slope.above", land.above, land.near)
        self.eye.frame("settle.tilt", land.tilted, land.whole)
        slope, falls = ("slope", "steps") if run.falls else ("level", "still")
        freed = "endless" if self.is_endless else "free"
        return [
            self.beat("guess", vector=0.8, line=1, tint=1),
            self.beat("cost", ring=0.8, room=(1.3, 2.5), curve=1.2, read=0.7, carry=0.9),
            self.beat("start", clear=0.4, bars=0.8, stack=2, name=0.4),
            self.beat("weights", clear=0.3, floor=1.6, turn=1.8),
            self.beat("surface", back=1.1, rise=(0.9, 3)),
            self.beat("penalty", struts=0.7, add=(1.4, 3), bottom=0.4),
            self.beat("slope", slope, above=1.4, fan=0.9, pick=(2.9, 3.4)),
            self.beat("steps", falls, walk=(0.3, 3.9)),
            self.beat("settle", "settle" if run.settled else "unsettled", tilt=1.6, run=(0.6, 3)),
            self.beat("release", hold=0, penalty=(0.4, 2.4)),
            self.beat("free", freed, run=(0.4, 3.1), onward=0.3),
            self.beat("found", penalty=1, run=(0.8, 2.6), count=0.3),
        ]

    def pose(self, now: kit.Moment) -> None:
        field, land, costs = self.field, self.land, self.costs
        runs = map(now, ("settle.run", "free.run", "found.run"))
        step = self.run.step_at(now.linear("steps.walk"), *runs)
        tried = self.run.tried(now("weights.turn") - now("surface.back"))
        line, held = (self.run.line_at(at) if step else tried for at in (step, int(step)))
        kept = now("penalty.add") - now("release.penalty") + now("found.penalty")
        example, floor, risen = 1 - now("start.clear"), now("weights.floor"), now("surface.rise")
        above = now("slope.above") - now("settle.tilt")
        self.view.look(now)
        self.eye.look(now)
        field.show(
            line, reach=now("guess.line"), tint=now("guess.tint"), labels=now.until("settle")
        )
        field.show_vector(line, held, now("guess.vector"), now.during("settle", "free"))
        field.show_bias(held, now("guess.line"))
        field.show_count(now("found.count"))
        field.names.show(opacity=now.until("cost"))
        costs.show_example(now("cost.ring"), now("cost.room"), example)
        with self.stage.faded(parts.clamp(5 * now("cost.curve")) * example):
            costs.show_graph(now("cost.curve"), now("cost.read"), now("cost.carry"))
        costs.show(line, now("cost.carry"), now.linear("start.bars"))
        costs.show_stack(land, now.linear("start.stack"), 1 - parts.clamp(3 * floor))

        land.show_floor(floor, named=1 - parts.clamp(4 * above))
        land.surface.show(land.view, line.bias, kept, risen)
        land.show_vector(line.vector, floor * (1 - risen) + above**6)
        braced = now("start.name") - now("weights.clear")
        land.show_column(line, thin=floor, braced=braced, opacity=1 - risen**4)
        struts = now("penalty.struts") * now.until("slope") + now.during("release")
        land.show_penalty(line.bias, kept, struts)
        land.show_bottom(line.bias, now("penalty.bottom") * kept**8)
        with self.stage.faded(now.until("settle")):
            land.show_trials(line, now.linear("slope.fan"), now("slope.pick"), now.until("steps"))
        counted = now.since("steps") * (1 - parts.clamp(2 * struts))
        land.show_track(step, kept, counted, detour=1 - now("found.penalty"))
        land.show_onward(line, now("free.onward") * now.until("found") * self.is_endless)
        land.show_ball(line, kept, floor)
        land.show_loss(held, kept, now("start.name"), floor)
