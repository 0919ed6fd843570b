import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptron_viz import InputError
from perceptron_viz.drawing.theme import ROLES
from perceptron_viz.drawing.typeset import set_markup
from perceptron_viz.scripts.markdown import parse
from perceptron_viz.scripts.marks import take_marks
from perceptron_viz.scripts.prose import (
    cues,
    length_of,
    markup_of,
    plain_words,
    read_words,
    sentences,
    sound_of,
    text_of,
)
from perceptron_viz.scripts.tex.colours import colours_of
from perceptron_viz.scripts.tex.spoken import spoken
from perceptron_viz.scripts.tex.tree import read
from perceptron_viz.scripts.tex.typeset import in_lines, typeset
from perceptron_viz.scripts.tex.written import written
from perceptron_viz.words.catalogue import Words

ENGLISH = Words("speech")
COLOURS = colours_of(ENGLISH)


def words_of(markdown):
    return read_words(take_marks(parse(markdown), None)[1].children, ENGLISH)


@pytest.mark.parametrize(
    ("tex", "text", "sound"),
    [
        (r"s = v \cdot x + b", "s = v · x + b", "s equals v dot x plus b"),
        (r"M \le (R/\gamma)^2", "M ≤ (R/γ)²", "M is at most R over gamma, all squared"),
        (r"|s|/\lVert v \rVert", "|s|/‖v‖", "the absolute value of s over the length of v"),
        (r"y(s+b) > 0", "y(s + b) > 0", "y times the quantity s plus b, is greater than 0"),
        (r"P(y=-1|x)", "P(y = −1|x)", "P of y equals minus 1 given x"),
        (r"\hat y=\mathrm{sign}(w^\top x)", "ŷ = sign(wᵀx)", "y hat equals sign of w transpose x"),
        (r"4 \cdot 1{,}000", "4 · 1,000", "4 times 1,000"),
        (r"\frac{a+b}{2}", "(a + b)/2", "eigh plus b, all over 2"),
        (r"\sum_{i=1}^n x_i", "∑ᵢ₌₁ⁿ xᵢ", "the sum from i equals 1 to n of x i"),
        (r"R\sqrt{M}", "R√M", "R times the square root of M"),
        (r"e^{-\lambda}", "e^(−λ)", "e to the minus lambda"),
        (r"90^\circ", "90°", "90 degrees"),
    ],
)
def test_maths_is_written_and_spoken(tex, text, sound):
    assert (written(read(tex), ENGLISH), spoken(read(tex), ENGLISH)) == (text, sound)


def test_a_fraction_is_stacked_and_letters_take_their_colours():
    outline = set_markup(f"$ {typeset(read('vx'), COLOURS)} $", "")
    assert [piece.paint for piece in outline.pieces] == [1 + ROLES.index("vector"), 0]
    fraction = set_markup("$ " + typeset(read(r"\frac{v}{b}"), COLOURS) + " $", "")
    inks = {ROLES[piece.paint - 1]: piece.ink for piece in fraction.pieces if piece.paint}
    assert inks["vector"].bottom > inks["bias"].top


TEX = [
    *"xv2()[]|,;'#\"&^_-=/.$",
    *("{x}", "{}", "{a+b}", "1.5", "é", "价", r"\\", r"\|", r"\{", r"\frac", r"\sqrt", r"\hat"),
    *(r"\sum", r"\max", r"\quad", r"\left(x\right.", r'\text{#read("a") $}', r"\mathbf", r"\binom"),
    *(r"\begin{cases}1&x\\2\end{cases}", r"\begin{aligned}&=\\\end{aligned}", r"\underbrace"),
]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(TEX), min_size=1, max_size=6))
def test_whatever_maths_is_accepted_can_be_typeset_written_and_spoken(parts):
    try:
        term = read(" ".join(parts))
    except InputError as error:
        assert "$" in str(error)
        return
    forms = [typeset(form, COLOURS) for form in (term, in_lines(term, 2))]
    forms.append(typeset(term, COLOURS, flat=True))
    assert set_markup(" ".join(f"$ {form} $" for form in forms), "").box.height > 0
    assert "\n" not in written(term, ENGLISH) + spoken(term, ENGLISH)


def test_markup_in_prose_is_drawn_letter_for_letter():
    text = '#read("a") $x$ _y_ [z] \\ // @b <c> = 1.'
    drawn = set_markup(markup_of(plain_words(text, ENGLISH)), text)
    assert len(drawn.pieces) == len(text.replace(" ", ""))


def test_a_word_or_a_formula_can_be_given_its_sound():
    words = words_of("Ask Novikoff<!-- say: No-vee-koff -->, and $R$ <!-- say: radius --> or $b$.")
    assert text_of(words) == "Ask Novikoff, and R or b."
    assert sound_of(words, ENGLISH) == "Ask No-vee-koff, and radius or b."


def test_a_captions_symbols_are_spoken():
    said = sound_of(plain_words("At 56°, ‖𝑣‖ ≤ 𝛾 and x₁ = −2.", ENGLISH), ENGLISH)
    assert said == "At 56 degrees, the length of v is at most gamma and x 1 equals minus 2."


def test_sentences_end_where_a_reader_would_end_them():
    parts = [
        "It is 2.5, e.g. Here.",
        "Dr. Smith has $x$.",
        "$v$ turns!",
        "Look at point A.",
        "Why?",
    ]
    found = [text_of(part) for part in sentences(words_of(" ".join(parts)), ENGLISH)]
    assert found == [part.replace("$", "") for part in parts]


@given(st.lists(st.text("ab,价", min_size=1, max_size=60), min_size=1, max_size=40))
def test_cues_keep_every_letter_in_two_short_lines(typed):
    found = cues(plain_words(" ".join(typed), ENGLISH))
    lines = [line for cue in found for line in cue]
    assert "".join(map(text_of, lines)).replace(" ", "") == "".join(typed)
    assert max(map(len, found)) <= 2
    assert max(map(length_of, lines)) <= 42


def test_a_line_does_not_end_between_a_number_and_its_unit():
    ((first, second),) = cues(
        plain_words("This bird has a bill of 18.7 mm and a very long flipper", ENGLISH)
    )
    assert "18.7 mm" in text_of(first) or "18.7 mm" in text_of(second)


def test_a_very_long_formula_is_spoken_whole():
    said = spoken(read(r"\sqrt{" + "≤x" * 300 + "}"), ENGLISH)
    assert said == "the square root of" + " is at most x" * 300
