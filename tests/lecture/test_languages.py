"""Prose and maths in German, Spanish and Chinese."""

import json
import re
from pathlib import Path

import av
import pytest

from perceptron_viz.output.subtitles import track_language
from perceptron_viz.publish.lecture import voices
from perceptron_viz.scripts import load_script
from perceptron_viz.scripts.outline import outline
from perceptron_viz.scripts.prose import length_of, text_of
from perceptron_viz.story.opening import open_scene
from perceptron_viz.story.pacing import paced
from perceptron_viz.words import sources
from support.lectures import read_cues, read_sound, write_script
from support.scenes import faults

SMALL = ("--size", "128x72", "--fps", "5", "-j1")


@pytest.fixture
def sections(tmp_path):
    def read(language, text, **options):
        options = {"size": "128x72", "language": language, **options}
        return outline(load_script(write_script(text, tmp_path), options))[0].sections

    return read


@pytest.fixture
def said(sections):
    return lambda *given: [
        one for each in sections(*given)[0].passages[1:] for one in each.utterances
    ]


def lines(utterance):
    return [text_of(line) for cue in utterance.cues for line in cue]


@pytest.mark.parametrize("name", ["page", "speech"])
@pytest.mark.parametrize("language", ["de", "es", "zh"])
def test_nothing_is_left_to_english(language, name):
    assert sources.shipped(name, language).keys() == sources.shipped(name).keys()


@pytest.mark.parametrize(
    ("language", "prose", "text", "sound"),
    [
        ("de", r"$\theta_0 = -0{,}5$", "θ₀ = −0,5", "Theta 0 gleich minus 0,5"),
        ("de", r"$1.000{,}5 \cdot \hat y$", "1.000,5 · ŷ", "1.000,5 mal Ypsilon Dach"),
        ("de", r"$\sqrt{\|w\|}$", "√‖w‖", "Wurzel aus Norm von w"),
        ("de", 'Also "𝜃₀" und ŷ', "Also „θ₀“ und ŷ", "Also „ Theta 0“ und Ypsilon Dach"),
        ("de", "In der 3. Epoche, z.B. so", None, "In der dritten Epoche, zum Beispiel so"),
        ("de", "Der 1. Schritt", None, "Der erste Schritt"),
        ("es", r"$y - \hat y$", "y − ŷ", "i griega menos i griega gorro"),
        ("es", "𝑥₁ y 𝑦", "x₁ y y", "x sub 1 y i griega"),
        ("es", r"$0{,}5 \cdot \theta_0^2$", "0,5 · θ₀²", "0,5 por zeta sub 0 al cuadrado"),
        ("zh", r"$-1 - \frac{b}{3}$", "−1 − b/3", "负 1 减 3 分之 b"),
        ("zh", r"$\sum_{i=1}^n x_i$", "∑ᵢ₌₁ⁿ xᵢ", "从 i 等于 1 到 n 求和, x i"),
        ("zh", "是−2，占50%，即$5\\%$", "是−2，占50%，即5%", "是 负 2，占百分之 50，即百分之 5"),
        (
            "zh",
            "弗兰克·罗森，感知机<!-- say: 机器 -->好",
            "弗兰克·罗森，感知机好",
            "弗兰克 罗森，机器好",
        ),
    ],
)
def test_prose_and_maths_are_written_and_spoken(said, language, prose, text, sound):
    (utterance,) = said(language, prose)
    assert (lines(utterance), utterance.sound) == ([text or prose], sound)


@pytest.mark.parametrize(
    ("language", "parts"),
    [
        ("de", ["Nimm z. B. Iris bzw. Pinguine.", "Es sind 3.", "Ab der 12. Runde geht es."]),
        ("de", ["Er sagt: „Ja.“", "3. Epoche, vgl. Abb. 2.", "Der Wert ist z.", "Bald endet es."]),
        ("es", ["Toma, p. ej. Iris.", "¿Son 3?", "Dijo «Sí.»", "Son 3.", "Luego acaba."]),
        ("zh", ["得分是0.5。", "他说：“对吗？”", "v 是向量！", "（完。）", "好"]),
    ],
)
def test_sentences_end_where_a_reader_would_end_them(said, language, parts):
    text = ("" if language == "zh" else " ").join(parts)
    assert [" ".join(lines(one)) for one in said(language, text)] == parts


def test_chinese_subtitles_break_at_punctuation_and_gain_no_spaces(said):
    clauses = [
        "感知机是最简单的神经网络模型之一，",
        "它由罗森布拉特在1957年提出，",
        "用来把点分成两类。",
    ]
    text = "".join(clauses)
    (utterance,) = said("zh", f"{text[:9]}\n{text[9:]}")
    assert lines(utterance) == clauses


@pytest.mark.parametrize("start", range(4))
def test_no_chinese_line_starts_with_a_closing_sign_or_ends_with_an_opening_one(said, start):
    text = "点" * start + "向量（权重）和《偏置》“分数”" * 8 + "。"
    (utterance,) = said("zh", text)
    assert "".join(lines(utterance)) == text
    assert not re.search("^[）》”。]|[（《“]$", "\n".join(lines(utterance)), re.MULTILINE)
    assert max(length_of(line) for cue in utterance.cues for line in cue) <= 42


def test_a_chinese_character_takes_as_long_as_three_letters(said):
    assert said("zh", "点" * 20)[0].reading == said("en", "abcd " * 11 + "abcde")[0].reading == 4
    chinese, english = (paced("a", text, text, {}, None) for text in ("点" * 30, "a" * 90))
    assert (chinese.seconds, chinese.hold) == (english.seconds, english.hold)


def test_chinese_wraps_on_a_card_that_its_colon_introduces(sections):
    card = sections("zh", f"规则如下：\n\n- {'向量决定分界线的方向' * 6}", size="360x640")[1]
    scene = open_scene(card.block.settings)
    scene.seek(0)
    (item,) = scene.drawn("item")
    assert item.box.height > 4 * item.size > 1.5 and faults(scene) == []
    assert lines(card.lead_in[0].utterances[0]) == ["规则如下："]


def test_a_track_is_named_by_its_three_letters():
    tags = ("en", "de-AT", "es", "zh-Hans", "fr", "ar", "yue")
    assert " ".join(map(track_language, tags)) == "eng deu spa zho fra ara yue"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "phonemes", "text", "code"),
    [("de", "de", "Es ist $0{,}5$.", "deu"), ("zh", "cmn", "得分是$-1$。", "zho")],
)
def test_a_voice_speaks_its_language(cli, language, phonemes, text, code):
    """The English model stands in, with the language's own phonemes."""
    english = voices.find_voice(voices.EXAMPLE)
    config = json.loads(english.config.read_bytes()) | {"espeak": {"voice": phonemes}}
    del config["language"]
    Path("a.onnx").symlink_to(english.model)
    Path("a.onnx.json").write_text(json.dumps(config))
    command = ("lecture", write_script(text), *SMALL, "--voice", "a.onnx")
    assert "voice" not in cli(*command, "--language", language, "-o", "a.mp4").err
    assert len(read_cues("a.srt")) == 1 and abs(read_sound("a.mp4")).max() > 0.1
    with av.open("a.mp4") as video:
        assert video.streams.audio[0].language == video.streams.subtitles[0].language == code
    told = cli(*command, "--language", "es", "--dry-run").err
    assert f"speaks '{language}', but the lecture's language is 'es'" in told
