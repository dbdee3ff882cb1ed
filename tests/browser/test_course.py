"""The learner's first minutes, in real JupyterLab."""

import json
from urllib.parse import urlsplit

from playwright.sync_api import expect

expect.set_options(timeout=60_000)


def misconfigure_jupyter(home):
    """A kernel of the same name that cannot run the course, and settings that drop the token."""
    kernel = home / "DATA/kernels/python3/kernel.json"
    settings = home / "CONFIG/lab/user-settings/@jupyterlab/notebook-extension"
    for folder in (kernel.parent, settings):
        folder.mkdir(parents=True)
    kernel.write_text(
        json.dumps({"argv": ["false"], "display_name": "Other", "language": "python"})
    )
    unsafe = {"IdentityProvider": {"token": ""}, "ServerApp": {"ip": "127.0.0.2"}}
    (home / "CONFIG/jupyter_server_config.json").write_text(json.dumps(unsafe))
    # Keep cells that are off the screen in the page, where the test can find them.
    (settings / "tracker.jupyterlab-settings").write_text('{"windowingMode": "none"}')


def test_start_run_lesson_06_and_move_the_noise_slider(page, serve, tmp_path):
    misconfigure_jupyter(tmp_path)
    address = serve("start", tmp_path / "mes leçons")
    assert page.request.get(f"http://{urlsplit(address).netloc}/api/contents").status == 403

    page.goto(address)
    page.get_by_role("link", name="06 ·").click()
    page.get_by_role("heading", name="06 ·").wait_for()
    page.get_by_text("| Idle").wait_for()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.get_by_text("Run All Cells", exact=True).click()
    page.get_by_text("Give at least 3 significant digits.").wait_for()

    poll = page.locator(".linreg-poll").first
    poll.get_by_role("button").first.click()
    expect(poll).to_contain_text("Your guess is in")

    explorer = page.locator(".linreg-explorer").first
    picture, caption = explorer.locator("img"), explorer.locator(".widget-html-content").first
    noise = explorer.locator(".widget-slider", has_text="Noise")
    handle = noise.get_by_role("slider")
    seen, said = picture.screenshot(), caption.inner_text()
    handle.press("ArrowRight")
    expect(caption).not_to_have_text(said)
    assert picture.screenshot() != seen
    assert caption.inner_text() in picture.get_attribute("title")

    # The picture follows a drag before the button is let go, and ends where the hand ends.
    handle.press("Home")
    expect(handle).to_have_attribute("aria-valuenow", handle.get_attribute("aria-valuemin"))
    page.wait_for_timeout(1000)
    said = caption.inner_text()
    handle.hover()
    page.mouse.down()
    track = noise.locator(".noUi-base").bounding_box()
    page.mouse.move(track["x"] + track["width"], track["y"], steps=40)
    expect(caption).not_to_have_text(said)
    page.mouse.move(track["x"] - 20, track["y"], steps=40)
    expect(caption).to_have_text(said)
    page.mouse.up()

    assert page.locator("[data-mime-type='application/vnd.jupyter.stderr']").count() == 0
    assert page.outside == []
