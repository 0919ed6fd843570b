"""Command-line flags, made from the fields of option models."""

import click
from pydantic.fields import FieldInfo

from perceptron_viz.options.model import Options, as_typed, flag_name, metavar, stored, switch_name
from perceptron_viz.options.teaching import TeachingOptions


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
    made: dict[str, click.Parameter] = {}
    for model in models:
        for name, field in model.model_fields.items():
            flag = _flag(name, field)
            flag.heading = _heading(model, name)
            # A scene's own comes first, and keeps its name and its spelling.
            if all(flag.opts != other.opts for other in made.values()):
                made.setdefault(name, flag)
    return list(made.values())


def _heading(model: type[Options], name: str) -> str:
    """The picture's options hold the course's, which keep a heading of their own."""
    is_taught = issubclass(model, TeachingOptions) and name in TeachingOptions.model_fields
    return (TeachingOptions if is_taught else model).heading


def _flag(name: str, field: FieldInfo) -> Flag:
    short, description = stored(field, "short").split(), field.description or ""
    if field.annotation is bool:
        return Flag(
            [*short, switch_name(name, field), name],
            is_flag=True,
            flag_value=not field.default,
            default=None,
            help=description,
        )
    if field.default is not None:
        description += f"  [default: {as_typed(field.default)}]"
    return Flag([*short, flag_name(name), name], metavar=metavar(name, field), help=description)
