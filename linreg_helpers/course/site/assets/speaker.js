// A second window for the lecturer: notes, the clock, and this slide and the next.
"use strict";

let speaker = null;
let started = null;

function openSpeaker() {
  if (speaker && !speaker.closed) return speaker.focus();
  speaker = open("", "", "popup,width=1100,height=720");
  if (!speaker) return alert("Allow pop-ups for this page to see the speaker view.");
  const view = speaker.document;
  view.write('<!doctype html><html lang="en-GB"><title>Speaker view</title><body>');
  view.close();
  for (const style of all("link[rel=stylesheet]")) {
    view.head.append(Object.assign(style.cloneNode(), { href: style.href }));
  }
  // MathJax adds its rules to the sheets directly, so their elements would copy as incomplete.
  const rules = all("style").flatMap((style) => [...style.sheet.cssRules].map((r) => r.cssText));
  view.head.append(Object.assign(view.createElement("style"), { textContent: rules.join("\n") }));
  view.body.append(document.getElementById("speaker-view").content.cloneNode(true));
  view.addEventListener("keydown", onKey);
  view.querySelector(".restart").addEventListener("click", (event) => {
    started = Date.now();
    event.target.blur();
  });
  started ??= Date.now();
  speaker.setInterval(tick, 500);
  tick();
  updateSpeaker();
}

function tick() {
  const seconds = Math.floor((Date.now() - started) / 1000);
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  speaker.document.querySelector(".clock").textContent = clock;
}

function updateSpeaker() {
  if (!speaker || speaker.closed) return;
  const find = (selector) => speaker.document.querySelector(selector);
  const minutes = (some) => some.reduce((sum, slide) => sum + Number(slide.dataset.minutes), 0);
  find(".plan").textContent =
    `Slide ${place + 1} of ${slides.length}. ` +
    `Move on at minute ${minutes(slides.slice(0, place + 1))} of ${minutes(slides)}.`;
  find(".now .preview").replaceChildren(slides[place].cloneNode(true));
  find(".next .preview").replaceChildren(slides[place + 1]?.cloneNode(true) ?? "The end.");
  find(".script").replaceChildren(notes.children[place].cloneNode(true));
  const right = slides[place].querySelector("[data-right]");
  if (right) find(".script").append(`The answer is ${right.value}.`);
}

addEventListener("pagehide", () => speaker?.close());
