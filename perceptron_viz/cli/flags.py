"""Command-line flags, made from the fields of option models."""

from typing import Any, Literal, get_args, get_origin

import click
from pydantic.fields import FieldInfo

from perceptron_viz.options.model import Options, flag_name


class Flag(click.Option):
    """An option that knows the heading that it is listed under."""

    heading = "Options"


class GroupedCommand(click.Command):
    """A command whose help lists its flags under their models' headings."""

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections: dict[str, list[tuple[str, str]]] = {}
        for parameter in self.get_params(ctx):
            if isinstance(parameter, click.Option) and (row := parameter.get_help_record(ctx)):
                sections.setdefault(getattr(parameter, "heading", Flag.heading), []).append(row)
        for heading, rows in sections.items():
            with formatter.section(heading):
                formatter.write_dl(rows)


def flags(*models: type[Options]) -> list[click.Parameter]:
    """One flag per field. Values arrive as typed, or as None, for `Options.pick` to validate."""
    made: list[click.Parameter] = []
    for model in models:
        for name, field in model.model_fields.items():
            flag = _flag(name, field)
            flag.heading = model.heading
            made.append(flag)
    return made


def choices(annotation: Any) -> list[str]:
    """The words that a field of this type takes; empty unless it is a (possibly optional) Literal."""
    if get_origin(annotation) is Literal:
        return [str(choice) for choice in get_args(annotation)]
    members = [member for member in get_args(annotation) if member is not type(None)]
    return choices(members[0]) if len(members) == 1 else []


def _flag(name: str, field: FieldInfo) -> Flag:
    extra = field.json_schema_extra if isinstance(field.json_schema_extra, dict) else {}
    short = [str(extra["short"])] if extra.get("short") else []
    description = field.description or ""
    if field.annotation is bool:
        switch = flag_name(f"no_{name}" if field.default else name)
        return Flag(
            [*short, switch, name],
            is_flag=True,
            flag_value=not field.default,
            default=None,
            help=description,
        )
    if field.default is not None:
        description += f"  [default: {as_typed(field.default)}]"
    metavar = extra.get("metavar") or "|".join(choices(field.annotation)) or name.upper()
    return Flag([*short, flag_name(name), name], metavar=str(metavar), help=description)


def as_typed(value: Any) -> str:
    """A validated value as one would type it after its flag, with nothing rounded away."""
    if isinstance(value, tuple):
        separator = ";" if value and isinstance(value[0], tuple) else ","
        return separator.join(as_typed(item) for item in value)
    return repr(value).removesuffix(".0") if isinstance(value, float) else str(value)
