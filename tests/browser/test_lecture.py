"""A lecturer's hour with `linreg lecture`. test_site.py checks the layout of every lecture."""

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell
from playwright.sync_api import expect

from linreg_helpers.course.lesson import find_lesson


def turn_to(page, selector):
    for _ in range(page.locator(".slide").count()):
        page.keyboard.press("PageDown")
        if page.locator(f".current {selector}").count():
            return page.locator(".current")
    raise AssertionError(f"No later slide has {selector}")


def test_a_lecture_from_poll_to_reveal_and_then_edited(serve, page, tmp_path):
    lesson = find_lesson("02")
    prediction = lesson.topic("predictions").steeper_line
    explorer = lesson.topic("explorers").fit_by_hand()
    folder = tmp_path / "cours d'été"
    address = serve("lecture", "2", folder)
    errors = []
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.goto(address)
    page.wait_for_selector("html.ready")
    assert page.request.get(address.partition("?")[0]).status == 403

    # The hall sees no notes, and the lecturer's window has them, with the answer.
    with page.expect_popup() as opened:
        page.keyboard.press("s")
    speaker = opened.value
    slide = turn_to(page, ".ask")
    page.keyboard.press("b")
    expect(speaker.locator(".script")).to_contain_text("The answer is C.")
    note = speaker.locator(".script p").last.inner_text()
    assert note in [cell.source for cell in lesson.tagged("notes")]
    assert note not in page.inner_text("body")
    page.keyboard.press("n")
    assert note in page.inner_text("body")
    page.keyboard.press("n")

    # The lecturer's window turns the slides too. Arrows on a slider move it and not the slides.
    speaker.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowDown")
    slide.get_by_role("slider", name="Intercept").press("ArrowRight")
    slide.get_by_role("checkbox").press("Space")
    caption = explorer.compute(slope=-0.002, intercept=23.2, show_best=True).caption
    expect(slide.locator(".caption")).to_have_text(caption, timeout=60_000)
    expect(speaker.locator(".now .caption")).to_have_text(caption)

    # A clicker turns the slide even from a control, and the answer waits for one more press.
    page.keyboard.press("PageDown")
    expect(slide.locator("[aria-pressed=true]")).to_contain_text(prediction.options[1].text)
    assert prediction.answer.why not in slide.inner_text()
    page.keyboard.press("PageDown")
    assert prediction.answer.why in slide.inner_text()
    page.keyboard.press("a")
    assert prediction.options[0].why in slide.inner_text()

    (path,) = folder.glob("*.ipynb")
    notebook = nbformat.read(path, 4)
    notebook.cells += [
        new_code_cell("import matplotlib.pyplot as plt\nplt.hist(cars.mpg)\nplt.title('Mine')"),
        new_markdown_cell("## Homework\n\n" + "- Read about $R^2$\n" * 16),
    ]
    nbformat.write(notebook, path)
    page.reload()
    page.wait_for_selector("html.ready")
    page.keyboard.press("End")
    expect(slide.locator("h2")).to_have_text("Homework")
    expect(slide.locator("li").last).to_be_in_viewport(ratio=1)
    page.keyboard.press("ArrowLeft")
    expect(slide.get_by_alt_text("Mine")).to_be_visible()
    assert errors == []
    assert page.outside == []


def test_edit_opens_the_notebook_in_jupyterlab(serve, page, tmp_path):
    page.goto(serve("lecture", "02", tmp_path / "lectures", "--edit"))
    expect(page.locator(".jp-Notebook")).to_contain_text("Notes, 2 min.", timeout=60_000)
