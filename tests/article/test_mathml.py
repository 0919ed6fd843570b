from xml.etree.ElementTree import fromstring

from hypothesis import given
from hypothesis import strategies as st

from perceptron_viz.messages import InputError
from perceptron_viz.publish.article.mathml import mathml

PIECES = [*"x1+-=(){}|_^<&", r"\frac", r"\sum", r"\max", r"\hat", r"\boldsymbol", r"\text", " "]


def operators(tex):
    tree = fromstring(mathml(tex, "inline"))
    return [(node.text, node.attrib) for node in tree.iter() if node.tag.endswith("mo")]


def test_signs_names_and_bars_are_spaced_as_in_tex():
    assert [marks.get("form") for _, marks in operators("a - b = -1")] == [None, None, "prefix"]
    assert operators(r"r\cos\theta") == [("cos", {"lspace": "0.167em", "rspace": "0.167em"})]
    assert operators(r"\tanh(s)")[0] == ("tanh", {"lspace": "0", "rspace": "0"})
    assert {marks["stretchy"] for _, marks in operators(r"\lVert v \rVert \frac12")} == {"false"}
    assert {marks["stretchy"] for _, marks in operators(r"\left( v \right)")} == {"true"}
    assert "𝜽" in mathml(r"\boldsymbol{\theta}", "inline")


@given(
    st.lists(st.sampled_from(PIECES), min_size=1, max_size=8), st.sampled_from(["inline", "block"])
)
def test_any_tex_is_well_formed_or_refused(pieces, display):
    try:
        markup = mathml(" ".join(pieces), display)
    except InputError as error:
        assert "$" in str(error)
    else:
        assert fromstring(markup).get("display") == display
