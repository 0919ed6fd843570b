"""Public names, their arguments, and a program that reads what they return."""

import importlib
import inspect
import runpy

from promises.releases import recorded

BY_PLACE = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
BY_NAME = ("POSITIONAL_OR_KEYWORD", "KEYWORD_ONLY")


def assert_still_binds(old, signature):
    def names(*kinds):
        return [name for name, (kind, _) in old.items() if kind in kinds]

    placed, named = names(*BY_PLACE), names(*BY_NAME)
    more = ["more"] * len(names("VAR_POSITIONAL"))
    others = dict.fromkeys(["any_other"] * len(names("VAR_KEYWORD")))
    bound = signature.bind(*placed, *more, **dict.fromkeys(names("KEYWORD_ONLY")), **others)
    for name in names("POSITIONAL_OR_KEYWORD"):
        assert bound.arguments[name] == name
    signature.bind(*names("POSITIONAL_ONLY"), **dict.fromkeys(named))
    signature.bind(*names("POSITIONAL_ONLY"), **{name: 0 for name in named if old[name][1]})


def test_public_names_stay_and_old_calls_bind(release):
    for package, names in recorded(release, "python").items():
        module = importlib.import_module(package)
        assert set(names) <= set(module.__all__), package
        for name, old in names.items():
            thing = getattr(module, name)
            if old is not None:
                try:
                    assert_still_binds(old, inspect.signature(thing))
                except (AssertionError, KeyError, TypeError) as error:
                    raise AssertionError(f"{package}.{name} took {list(old)}") from error


def test_a_program_runs(user_files):
    uses = [use for name, use in runpy.run_path("program.py").items() if name.startswith("use_")]
    assert uses
    for use in uses:
        use()
