import pytest
from PIL import Image

import perceptron_viz
from support.pages import AWKWARD_ROWS, PHONE, QUOTED, QUOTING_SCENE

FILLER = "A paragraph that takes up room on the page.\n\n" * 30
SCRIPT = f"""\
---
subtitle: <b>Bold</b> & true
---
# The *title*

```scene
sweep --duration 2
```

{FILLER}
## Maths, $x^2$

Inline ${" + ".join(["x_i"] * 40)}$ and `{"code" * 30}` and {"word" * 30}.

- ${" + ".join(["y_i"] * 40)}$

$$\\sum_i \\frac{{1}}{{2}} {" + z" * 60} \\href{{https://example.org}}{{a}} \\text{{<b>c</b>}}$$

<script>alert(1)</script>

```python
def {"long_" * 30}(): return "<i>"
```

```unheard-of
<i>plain</i>
```

|{" heading |" * 12}
|{"---|" * 12}
|{" 1 |" * 12}

![A wide picture](<a picture.png>)

### Again

### Again

```scene
own.py:Quoting --data odd.csv --duration 1
```

{FILLER}
```scene
pca --at 1
```
"""
PLAYING = "[...document.querySelectorAll('video')].filter(v => !v.paused && v.currentTime > 0)"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("article")
    for name, text in {"a.md": SCRIPT, "own.py": QUOTING_SCENE, "odd.csv": AWKWARD_ROWS}.items():
        (folder / name).write_text(text, "utf-8")
    Image.new("RGB", (2000, 100), "teal").save(folder / "a picture.png")
    options = {"size": "320x180", "fps": 5, "allow_code": True}
    return perceptron_viz.article(folder / "a.md", output=folder / "site", **options)


@pytest.fixture
def read(site, open_page):
    """Opens the page from its file, and checks afterwards that its console stayed clean."""
    pages = []

    def open_site(**options):
        page = open_page(**options)
        page.fetched = []
        page.on("request", lambda request: page.fetched.append(request.url))
        page.goto(site.as_uri())
        pages.append(page)
        return page

    yield open_site
    for page in pages:
        assert page.errors == []
        assert all(url.startswith((site.parent.as_uri(), "data:")) for url in page.fetched)


def wait_until_playing(page, *names):
    stems = f"{PLAYING}.map(v => v.currentSrc.match(/([a-z]+-[a-z]+)-\\w+\\.\\w+$/)[1]).join()"
    page.wait_for_function(f"{stems} == '{','.join(names)}'")


def videos_fetched(page):
    return {
        url.split("/")[-1].rpartition("-")[0]
        for url in page.fetched
        if url.endswith(("mp4", "webm"))
    }


def test_clips_load_and_play_only_in_view_and_stay_paused_when_told_to(read):
    page = read(color_scheme="dark")
    first, second = page.locator("figure.clip").all()
    wait_until_playing(page, "sweep-dark")
    assert videos_fetched(page) == {"sweep-dark"}
    second.scroll_into_view_if_needed()
    wait_until_playing(page, "quoting-dark")
    second.get_by_label("Replay").wait_for()
    first.scroll_into_view_if_needed()
    wait_until_playing(page, "sweep-dark")
    first.get_by_label("Pause").click()
    second.scroll_into_view_if_needed()
    second.get_by_label("Replay").click()
    wait_until_playing(page, "quoting-dark")
    first.scroll_into_view_if_needed()
    page.wait_for_timeout(200)
    assert page.evaluate(f"{PLAYING}.length") == 0


def test_with_reduced_motion_nothing_moves_until_it_is_asked_to(read):
    page = read(reduced_motion="reduce")
    figure = page.locator("figure").first
    page.wait_for_timeout(300)
    assert videos_fetched(page) == set()
    assert "all 28 points" in figure.locator("figcaption").inner_text()
    figure.get_by_label("Time").fill("1.5")
    figure.get_by_text("they mix").wait_for()
    figure.get_by_label("Time").press("ArrowLeft")
    figure.get_by_text("The gap is tiny").wait_for()
    figure.get_by_label("Full screen").click()
    page.wait_for_function("document.fullscreenElement?.querySelector('video').offsetWidth > 1000")
    figure.get_by_label("Play").click()
    wait_until_playing(page, "sweep-light")


def test_the_page_and_its_clips_follow_the_colour_scheme_and_the_switch(read):
    page = read(color_scheme="light")
    paper = "getComputedStyle(document.documentElement).backgroundColor"
    wait_until_playing(page, "sweep-light")
    assert page.evaluate(paper) == "rgb(255, 255, 255)"
    page.emulate_media(color_scheme="dark")
    wait_until_playing(page, "sweep-dark")
    assert page.evaluate(paper) == "rgb(13, 17, 22)"
    page.get_by_label("Switch between light and dark").click()
    wait_until_playing(page, "sweep-light")
    assert page.evaluate(paper) == "rgb(255, 255, 255)"


def test_nothing_overflows_and_every_picture_loads_at_any_width(read):
    page = read(viewport=PHONE)
    for image in page.locator("img:visible:not(.clip img)").all():
        image.scroll_into_view_if_needed()
        assert image.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0
    for width in (375, 320, 700, 1250, 1920):
        page.set_viewport_size({"width": width, "height": 700})
        assert page.evaluate("document.documentElement.scrollWidth") == width


def test_prose_becomes_contents_mathml_and_highlighted_code_and_text_stays_text(read):
    page = read(reduced_motion="reduce")
    assert page.title() == "The title"
    assert page.locator("h1").inner_html() == "The <em>title</em>"
    links = page.locator("nav a").evaluate_all("links => links.map(link => link.hash)")
    assert links == ["#maths-x2", "#again", "#again-1"]
    assert all(page.locator(link).count() == 1 for link in links)
    numerator, denominator = (part.bounding_box() for part in page.locator("mfrac > *").all())
    assert numerator["y"] < denominator["y"]
    assert page.locator("math[display=block] munder").count() == 1
    assert page.evaluate("document.fonts.ready.then(fonts => fonts.check('1em \"Article Math\"'))")
    colours = page.locator("pre span").evaluate_all(
        "all => all.map(s => getComputedStyle(s).color)"
    )
    assert len(set(colours)) >= 4
    assert page.locator("main script, pre i, header b, math b, math [href], [onerror]").count() == 0
    figure = page.locator("figure").nth(1)
    assert figure.locator("figcaption").inner_text() == f"Figure 2 {QUOTED}"
    assert figure.locator("video").first.get_attribute("aria-label") == QUOTED


def test_without_scripts_the_browser_s_own_controls_remain(read):
    page = read(java_script_enabled=False)
    assert page.locator("video[controls]:visible").count() == 2
    assert page.locator("button:visible").count() == 0


def test_one_theme_fixes_the_page_to_its_colours(tmp_path, open_page):
    (tmp_path / "a.md").write_text("```scene\nsweep\n```\n")
    look = {"theme": "light", "background": "ivory", "format": "svg", "captions": False}
    page = open_page(color_scheme="dark")
    page.goto(perceptron_viz.article(tmp_path / "a.md", output=tmp_path, **look).as_uri())
    paper = page.evaluate("getComputedStyle(document.documentElement).backgroundColor")
    assert paper == "rgb(255, 255, 240)"
    assert page.locator("img:visible").get_attribute("src").endswith(".svg")
    assert page.locator("video, button, figcaption").count() == 0
