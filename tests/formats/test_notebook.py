import nbformat
from nbclient import NotebookClient

CELLS = [
    "import numpy as np, perceptron_viz\n"
    "X, y = np.array([[0, 1], [1, 2], [3, 0], [4, 1]]), ['<b>', '<b>', 'a\"b', 'a\"b']",
    "perceptron_viz.render('sweep', data=(X, y), size='320x180', fps=5, duration=1, format='webm')",
    "perceptron_viz.render('data', data=(X, y), size='320x180', format='svg')",
]


def test_a_notebook_plays_a_clip_and_shows_a_still(tmp_path, page):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in CELLS])
    NotebookClient(notebook, timeout=120, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.outputs]
    assert not [output for output in outputs if output.get("name") == "stdout"]
    page.set_content("".join(output.data["text/html"] for output in outputs if "data" in output))
    page.wait_for_function("document.querySelector('video').currentTime > 0")
    assert page.evaluate("document.querySelector('video').videoWidth") == 320
    assert page.evaluate("document.querySelector('img').naturalWidth") == 320
    assert page.locator("body *").count() == 2
    assert page.errors == []
