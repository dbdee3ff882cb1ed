"""Every page and deck in a browser: the site opened from disk, and each lecture served live."""

import asyncio
import subprocess
import sys
import threading
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote, urlsplit
from urllib.request import url2pathname

import nbformat
import pytest
from axe_playwright_python.sync_playwright import Axe
from bs4 import BeautifulSoup
from playwright.sync_api import expect
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets

from linreg_helpers.course.lecture import deliver
from linreg_helpers.course.lecture_server import application
from linreg_helpers.course.lesson import all_lessons, all_pages, find_lesson

each_lesson = pytest.mark.parametrize("lesson", all_lessons(), ids=lambda lesson: lesson.stem)
each_page = pytest.mark.parametrize("lesson", all_pages(), ids=lambda lesson: lesson.stem)

PHONE = {"width": 360, "height": 700}
WCAG_21_AA = {
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"],
    "resultTypes": ["violations"],
    # Otherwise axe fetches our style sheets, which a page opened from disk may not do.
    "preload": False,
}
# Slides shrink their text to fit. Below this, in pixels, the back of a hall cannot read it.
SMALLEST_TEXT = 26
SMALLEST_FIGURE = 330

# Measured on what is drawn, so as not to rely on the deck's own idea of overflow.
SLIDE_FAULTS = """([smallestText, smallestFigure]) => {
  const faults = [];
  document.querySelectorAll(".slide").forEach((slide, i) => {
    const fault = (what) => faults.push(`slide ${i + 1}: ${what}`);
    const inside = (box) =>
      box.left >= 0 && box.top >= 0 && box.right <= 1280 && box.bottom <= 680;
    const parts = "h1, h2, p, li, table, pre, img, label, button, figcaption, mjx-math";
    for (const part of slide.querySelectorAll(parts)) {
      if (!inside(part.getBoundingClientRect())) fault(`${part.tagName} overflows`);
    }
    const text = parseFloat(getComputedStyle(slide).fontSize);
    if (text < smallestText) fault(`text of ${text}px`);
    const height = slide.querySelector("img")?.height;
    if (height < smallestFigure) fault(`figure of ${height}px`);
  });
  return faults;
}"""
STRAY_TEX = r"""() => {
  const copy = document.querySelector("main").cloneNode(true);
  copy.querySelectorAll("mjx-container, pre, code").forEach((part) => part.remove());
  return copy.textContent.match(/.{0,30}(\\[a-zA-Z([]|\$\S*[_^]|\*\*).{0,30}/g) ?? [];
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site") / "Régression linéaire #1"
    subprocess.run([sys.executable, "-m", "linreg_helpers", "export", folder], check=True)
    return folder


@pytest.fixture
def visit(page):
    """Open an address. The test then fails on any console error or outside request."""
    errors = []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.on("pageerror", lambda error: errors.append(str(error)))

    def visit(address):
        page.goto(address.as_uri() if isinstance(address, Path) else address)
        page.wait_for_selector("html.ready", state="attached")

    yield visit
    assert errors == []
    assert page.outside == []


@pytest.fixture
def live(lesson, tmp_path):
    """The lecture's server, in a thread: a process each would spend its time importing."""
    slides = application(lesson, deliver(lesson, tmp_path)[0], "secret", pytest.fail)
    sockets = bind_sockets(0, "127.0.0.1")
    loop = asyncio.new_event_loop()
    server = HTTPServer(slides)
    loop.call_soon(server.add_sockets, sockets)
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    yield f"http://127.0.0.1:{sockets[0].getsockname()[1]}/?token=secret"
    loop.call_soon_threadsafe(server.stop)
    asyncio.run_coroutine_threadsafe(server.close_all_connections(), loop).result()
    loop.call_soon_threadsafe(loop.stop)
    thread.join()
    loop.close()


def assert_maths_is_rendered(page, cells):
    formulas = page.locator(".maths").count()
    assert page.locator(".maths mjx-math").count() == formulas
    assert formulas >= sum(cell.cell_type == "markdown" and "$" in cell.source for cell in cells)
    assert page.locator("mjx-merror").all_text_contents() == []
    fonts = page.evaluate("[...document.fonts].map((font) => font.status)")
    assert "loaded" in fonts or not formulas
    assert page.evaluate(STRAY_TEX) == []


def assert_accessible(page):
    # A formula is thousands of empty elements in the colour of its text, hidden from readers.
    results = Axe().run(page, {"exclude": [["mjx-math"]]}, WCAG_21_AA)
    assert results.violations_count == 0, results.generate_report()


def assert_fits_a_phone(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def assert_main_control_works(page, figure, explorer):
    """Worked by keyboard, it shows the caption that the explorer's own code gives."""
    control = explorer.controls[0]
    dial, image = figure.locator(".dial").first, figure.locator("img")
    before = image.get_attribute("src")
    if isinstance(control.start, bool):
        key, value = "Space", not control.start
    else:
        key, value = "End", control.values[-1]
        if value == control.start:
            key, value = "Home", control.values[0]
    dial.press(key)
    expect(image).not_to_have_attribute("src", before, timeout=60_000)
    caption = explorer.compute(**explorer.start | {control.name: value}).caption
    expect(image).to_have_attribute("alt", f"{explorer.description} {caption}", timeout=60_000)
    expect(figure.locator(".caption")).to_have_text(caption)
    assert image.evaluate("image => image.decode().then(() => image.naturalWidth)") > 500


def assert_deck_works(page, lesson):
    assert_maths_is_rendered(page, lesson.tagged("slide"))
    explorers = lesson.evaluate("explorer").values()
    for figure, explorer in zip(page.locator(".explorer").all(), explorers, strict=True):
        figure.evaluate(
            "figure => { location.hash = figure.parentElement.ariaLabel.split(' ')[1] }"
        )
        expect(figure).to_be_visible()
        assert_main_control_works(page, figure, explorer)
    assert page.evaluate(SLIDE_FAULTS, [SMALLEST_TEXT, SMALLEST_FIGURE]) == []


@each_page
def test_a_page_works_and_is_accessible(site, page, visit, lesson):
    path = site / f"{lesson.stem}.html"
    visit(path)
    first_frames = [site / f.get_attribute("src") for f in page.locator(".explorer img").all()]
    weight = sum(p.stat().st_size for p in [path, *first_frames, *(site / "assets").rglob("*")])
    assert weight < 5_000_000
    assert_maths_is_rendered(
        page, nbformat.read(site / "notebooks" / f"{lesson.stem}.ipynb", 4).cells
    )
    assert page.locator("figure.still").count() == len(lesson.tagged("figure"))
    explorers = lesson.evaluate("explorer").values()
    for figure, explorer in zip(page.locator(".explorer").all(), explorers, strict=True):
        assert_main_control_works(page, figure, explorer)
    assert page.locator("details[open]").count() == 0
    page.set_viewport_size(PHONE)
    page.evaluate("document.querySelectorAll('details').forEach((fold) => fold.open = true)")
    assert_accessible(page)
    assert_fits_a_phone(page)


@each_lesson
def test_a_static_deck_works_and_is_accessible(site, page, visit, lesson):
    visit(site / f"{lesson.stem}.slides.html")
    assert_deck_works(page, lesson)
    page.keyboard.press("n")
    page.set_viewport_size(PHONE)
    # Turn to every slide at once, so that one run of axe sees them all.
    page.add_style_tag(content=".screen .slide { display: flex; visibility: visible }")
    page.evaluate("show(0)")
    assert_accessible(page)
    assert_fits_a_phone(page)
    assert page.evaluate("document.querySelector('.screen').scrollWidth") <= PHONE["width"]


@each_lesson
def test_a_live_deck_works(live, page, visit, lesson):
    visit(live)
    assert_deck_works(page, lesson)
    controls = sum(len(explorer.controls) for explorer in lesson.evaluate("explorer").values())
    assert page.locator(".dial").count() == controls


def test_the_contents_list_every_page(site, page, visit):
    visit(site / "index.html")
    assert_accessible(page)
    page.set_viewport_size(PHONE)
    assert_fits_a_phone(page)
    titles = [lesson.title for lesson in all_pages()]
    assert page.locator(".contents .title").all_text_contents() == titles


def test_every_link_leads_somewhere(site):
    pages = {p: BeautifulSoup(p.read_bytes(), "html.parser") for p in site.glob("*.html")}
    for path, soup in pages.items():
        for link in (urlsplit(a["href"]) for a in soup.find_all("a", href=True)):
            if not link.scheme:
                target = site / url2pathname(link.path) if link.path else path
                assert target.is_file(), (path.name, link)
                assert not link.fragment or pages[target].find(id=unquote(link.fragment)), link
    for before, after in pairwise(f"{lesson.stem}.html" for lesson in all_pages()):
        assert pages[site / before].find(rel="next")["href"] == after
        assert pages[site / after].find(rel="prev")["href"] == before


def test_downloads_give_nothing_away(site):
    for lesson in all_pages():
        notebook = nbformat.read(site / "notebooks" / f"{lesson.stem}.ipynb", 4)
        nbformat.validate(notebook)
        assert notebook.cells[0].source == lesson.cells[0].source
        assert not any(cell.get("outputs") for cell in notebook.cells)


def test_questions_work_by_keyboard_and_help_stays_folded(site, page, visit):
    lesson = find_lesson("02")
    visit(site / f"{lesson.stem}.html")
    prediction = lesson.topic("predictions").steeper_line
    wrong = prediction.options[0]
    page.get_by_role("button", name=wrong.text).press("Enter")
    reveal = page.locator(".reveal").first
    assert prediction.answer.why not in page.inner_text("main")
    reveal.locator("summary").press("Enter")
    assert wrong.why in reveal.inner_text()
    assert prediction.answer.why in reveal.inner_text()

    question = page.locator(".concept").first
    exercise = lesson.topic("exercises").what_r_says
    for letter, option in exercise.lettered.items():
        question.locator(f"button[value={letter}]").press("Space")
        assert ("Right." in question.inner_text()) == option.right
        assert ("Not yet." in question.inner_text()) != option.right

    first = page.locator(".exercise").first
    assert "np.std(values)" not in first.inner_text()
    first.get_by_text("Solution", exact=True).click()
    assert "/ np.std(values)" in first.inner_text()


def test_a_second_control_and_reset_choose_the_right_frames(site, page, visit):
    lesson = find_lesson("02")
    explorer = lesson.topic("explorers").fit_by_hand()
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    visit(site / f"{lesson.stem}.html")
    assert sum("/frames/" in url for url in requests) == len(lesson.tagged("explorer"))
    figure = page.locator(".explorer").first
    figure.get_by_role("slider").press("ArrowLeft")
    figure.get_by_role("checkbox").press("Space")
    moved = explorer.start | {"slope": float(figure.locator(".readout").inner_text())}
    assert moved != explorer.start
    caption = figure.locator(".caption")
    expect(caption).to_have_text(explorer.compute(**moved | {"show_best": True}).caption)
    figure.get_by_role("button", name="Reset").press("Enter")
    expect(caption).to_have_text(explorer.compute(**explorer.start).caption)


def test_print_opens_derivations_but_not_solutions(site, page, visit):
    visit(site / "02_least_squares_line.html")
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(page.get_by_text("Take the mean of each piece")).to_be_visible()
    assert page.locator("nav:visible, .help:visible").count() == 0
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    assert page.locator("details[open]").count() == 0


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_formula_sheet_prints_on_one_page(site, page, visit, paper):
    visit(site / "formula_sheet.html")
    assert page.pdf(format=paper).count(b"/Type /Page\n") == 1
