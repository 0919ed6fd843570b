"""Commands, flags and choices. A later release may add any of them."""

from promises import surfaces
from promises.releases import recorded


def lost(old, new):
    # A flag that has come to take any word lists none. The tests below try the old words.
    return [
        flag
        for flag, choices in old.items()
        if flag not in new
        or (choices is None) != (new[flag] is None)
        or (new[flag] and not set(choices) <= set(new[flag]))
    ]


def choices_of(flags):
    return [
        (flag, choice)
        for flag, choices in flags.items()
        for choice in choices or ()
        if flag.startswith("--")
    ]


def test_every_command_keeps_its_flags(release, cli):
    for command, old in recorded(release, "flags")["commands"].items():
        assert lost(old, surfaces.flags(cli, *command.split())) == [], command


def test_every_scene_keeps_its_flags(release, cli):
    flags = recorded(release, "flags")
    for scene, own in flags["scenes"].items():
        for command in ("render", "embed"):
            old = flags["commands"][command] | own
            for flag in flags["lacking"].get(scene, ()):
                del old[flag]
            assert lost(old, surfaces.flags(cli, command, scene)) == [], (command, scene)


def test_render_accepts_its_choices(release, cli):
    for choice in choices_of(recorded(release, "flags")["commands"]["render"]):
        short = ("--size", "128x72", "--fps", 2, "--to", "points", "--duration", 1)
        surfaces.printed(cli, "render", "data", *short, *choice)


def test_fit_accepts_its_choices(release, cli):
    for choice in choices_of(recorded(release, "flags")["commands"]["fit"]):
        surfaces.printed(cli, "fit", "--data", "and", *choice)


def test_every_scene_accepts_its_choices(release, cli):
    for scene, own in recorded(release, "flags")["scenes"].items():
        for choice in choices_of(own):
            # The perceptron takes long to fit the default data.
            data = ("--data", "gap") if choice[0] == "--vector" else ()
            surfaces.printed(cli, "list", scene, *data, *choice)


def test_built_in_data_and_scripts_keep_their_names(release, cli):
    for command, names in recorded(release, "flags")["names"].items():
        for name in names:
            assert surfaces.printed(cli, command, name, "-o", "-")
