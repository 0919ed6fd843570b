from pathlib import Path


def test_a_value_with_a_bare_space_is_explained(cli):
    assert "Put quotes round" in cli("fit", "--data", "and", "--features", "x1,", "x2").refusal()


def test_an_article_is_not_written_into_a_folder_named_like_a_page(cli):
    Path("talk.md").write_text("Words.")
    assert "Give -o page." in cli("article", "talk.md", "-o", "page.html", "-j1").refusal()
    assert not Path("page.html").exists()
