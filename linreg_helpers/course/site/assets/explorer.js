// An explorer's controls choose a picture: a file on the site, or one drawn now in a live lecture.
"use strict";

for (const figure of all(".explorer")) {
  const source = JSON.parse(figure.dataset.source);
  const form = figure.querySelector("form");
  const image = figure.querySelector("img");
  const caption = figure.querySelector(".caption");
  const dials = all(".dial", form);
  let sample = 0;
  let drawing = false;
  let moved = false;

  const stopOf = (dial) => dial.selectedIndex ?? Number(dial.type === "range" ? dial.value : dial.checked);
  const stopCount = (dial) => dial.length ?? (dial.type === "range" ? Number(dial.max) + 1 : 2);

  function storedFrame() {
    const index = dials.reduce((i, dial) => i * stopCount(dial) + stopOf(dial), sample % source.samples);
    return { picture: `${source.frames}-${index}.png`, caption: source.captions[index] };
  }

  async function liveFrame() {
    const query = new URLSearchParams(location.search);
    query.set("sample", sample);
    for (const dial of dials) query.append("stop", stopOf(dial));
    const reply = await fetch(`${source.live}?${query}`);
    if (!reply.ok) throw new Error(await reply.text());
    return reply.json();
  }

  // One picture at a time, and always the latest, so that a drag builds up no queue.
  async function redraw() {
    for (const slider of all("[type=range]", form)) {
      const text = JSON.parse(slider.dataset.texts)[slider.value];
      slider.setAttribute("aria-valuetext", text);
      slider.nextElementSibling.textContent = text;
    }
    moved = true;
    if (drawing) return;
    drawing = true;
    while (moved) {
      moved = false;
      try {
        const frame = source.live ? await liveFrame() : storedFrame();
        await new Promise((resolve, reject) => {
          Object.assign(image, { onload: resolve, onerror: reject, src: frame.picture });
        });
        image.alt = `${figure.dataset.description} ${frame.caption}`;
        caption.textContent = frame.caption;
      } catch (error) {
        caption.textContent = source.live
          ? `No new picture. Is “linreg lecture” still running? (${error.message})`
          : "This picture is missing. Keep the frames folder beside the pages.";
      }
    }
    drawing = false;
    figure.dispatchEvent(new Event("drawn", { bubbles: true }));
  }

  form.addEventListener("input", redraw);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("reset", () => {
    sample = 0;
    setTimeout(redraw);
  });
  form.querySelector(".resample")?.addEventListener("click", () => {
    sample += 1;
    redraw();
  });
}
