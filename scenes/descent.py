from typing import Annotated

from pydantic import BeforeValidator

from perceptron_scenes.figures.descent import Costs, Field, Landscape, loss_room, train, weights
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
        settings = self.params.model_dump(exclude={"window"})
        self.run = run = train(data.X, data.labels(), stage.rule.no_bias, **settings)
        panel, self.field = kit.Panel(stage), Field(stage, data, run)
        panel.change("cost.room", room)
        panel.change("found.room")
        self.plane, self.land = self.field.plane, Landscape(stage, room.box, run)
        self.costs = Costs(self.plane, self.field.markers, run, room.box)
        self.view = self.field.camera(panel, self.costs.tops())
        self.know(**run.facts(), right=self.field.right)
        slope, falls = ("slope", "steps") if run.falls else ("level", "still")
        falls = "steps-no-bias" if run.falls and run.no_bias else falls
        return [
            self.beat("guess", vector=0.8, line=1, tint=1),
            self.beat("cost", ring=0.8, room=(1.3, 2.5), curve=1.2, read=1.8, carry=0.9),
            self.beat("start", clear=0.4, bars=0.8, stack=2, name=0.6),
            self.beat("weights", clear=0.3, floor=1.6, turn=3.6),
            self.beat("surface", back=1.2, hide=0.4, wide=(1.2, 2.6), rise=(2.2, 5.2)),
            self.beat("slope", slope, above=1.8, fan=0.9, pick=(3.2, 3.7)),
            self.beat("steps", falls, tilt=1.8, show=(1.35, 1.8), walk=3.6),
            self.beat("settle", "settle" if run.settled else "unsettled", run=2.6),
            self.beat("release", penalty=2.4),
            self.beat("free", "endless" if run.grows_without_end else "free", run=3, onward=0.3),
            self.beat("found", penalty=1, run=(0.8, 2.4), hide=0.4, room=(2.4, 3.8), names=0.4),
        ]

    def pose(self, now: kit.Moment) -> None:
        field, land, costs, faded = self.field, self.land, self.costs, self.stage.faded
        runs = map(now, ("settle.run", "free.run", "found.run"))
        step = self.run.step_at(now.linear("steps.walk"), *runs)
        tried = self.run.tried(now.linear("weights.turn") - now("surface.back"))
        line, held = (self.run.line_at(at) if step else tried for at in (step, int(step)))
        kept, floor = 1 - now("release.penalty") + now("found.penalty"), now("weights.floor")
        self.view.look(now)
        land.look(now)
        with faded(1 - now("surface.hide") + now("steps.show")):
            field.show(line, now("guess.line"), now("guess.tint"), now("guess.vector"))
            field.show_norm(held, now.during("settle", "free"))
            field.show_names(now.until("cost"), now("found.names"))
            costs.show(line, now("cost.carry"), now.linear("start.bars"))
        with faded(1 - now("start.clear")):
            costs.show_example(now("cost.ring"), now("cost.room"))
            costs.show_graph(now("cost.curve"), now("cost.read"), now("cost.carry"))
        costs.show_stack(land, now.linear("start.stack"), 1 - parts.clamp(3 * floor))
        risen, above = now("surface.rise"), now("slope.above") - now("steps.tilt")
        with faded(1 - now("found.hide")):
            land.show_ground(line, kept, floor, risen)
            land.show_sum(now("start.name") - now("weights.clear"))
            land.show_columns(now.linear("weights.turn"), floor, opacity=1 - risen**6)
            land.show_trials(line, now.linear("slope.fan"), now("slope.pick"), now.until("steps"))
            land.show_track(step, kept, detour=1 - now("found.penalty"))
            land.show_onward(line, now("free.onward") * now.until("found"))
            land.show_ball(line, kept, floor, stalk=1 - above)
            land.show_loss(held, kept, now("start.name"), floor)
