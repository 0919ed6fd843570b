"""What a page sends over its socket, and how replies are packed. None of it is public."""

import json
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from perceptron_viz.options.picture import LONGEST_SIDE, SHORTEST_SIDE
from perceptron_viz.preview.dragging import View


class Shot(BaseModel):
    """A scene and its options as the page's address holds them: as typed, with files as handles."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    scene: str
    options: dict[str, str] = {}
    at: float | str | None = None
    """Seconds into what is played, or a beat's end; None for the scene's most telling moment."""
    id: int = 0
    """The page's number for a request, which its replies repeat."""


class FrameRequest(Shot):
    kind: Literal["frame"] = "frame"
    lines: int = Field(540, ge=SHORTEST_SIDE, le=LONGEST_SIDE)
    """The most pixels that the page can use along the picture's shorter side."""
    draft: bool = False
    """The picture is moving, so it may be lossy and needs no controls."""
    dragging: str | None = None
    """The handle that is being moved."""
    hold: View | None = None
    """The view in which that drag began."""


class CardRequest(Shot):
    kind: Literal["card"] = "card"


class ExportRequest(Shot):
    kind: Literal["export"] = "export"


class Signal(BaseModel):
    kind: Literal["contents", "cancel"]


Request = FrameRequest | CardRequest | ExportRequest | Signal
REQUESTS: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="kind")])


class Reply(NamedTuple):
    facts: dict[str, Any]
    image: bytes = b""

    def packed(self) -> bytes:
        """One line of JSON, and then the image."""
        return json.dumps(self.facts).encode() + b"\n" + self.image

    @classmethod
    def unpacked(cls, message: bytes) -> "Reply":
        line, _, image = message.partition(b"\n")
        return cls(json.loads(line), image)
