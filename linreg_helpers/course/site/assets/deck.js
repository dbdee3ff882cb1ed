// Turning slides, fitting them to the screen, and class polls.
"use strict";

const [WIDTH, HEIGHT, LARGEST_TEXT, SMALLEST_TEXT] = [1280, 680, 36, 14];
const slides = all(".slide");
const notes = document.querySelector(".notes");
const stage = document.querySelector(".screen");
const narrow = matchMedia("screen and (max-width: 640px)");
let place = 0;

function show(wanted) {
  place = Math.max(0, Math.min(slides.length - 1, wanted));
  slides.forEach((slide, i) => {
    slide.classList.toggle("current", i === place);
    notes.children[i].hidden = i !== place;
  });
  document.getElementById("place").textContent = `${place + 1} / ${slides.length}`;
  history.replaceState(null, "", `#${place + 1}`);
  if (!document.activeElement.closest(".bar :focus-visible")) {
    slides[place].focus({ preventScroll: true });
  }
  markScrollers();
  updateSpeaker();
}

// On the slide that settles a poll, the first step forward shows the answer.
function forward() {
  const waiting = slides[place].querySelector(".reveal:not(.answered) .answer");
  if (waiting) waiting.click();
  else show(place + 1);
}

function overflows(slide) {
  const tooWide = (box) => box.scrollWidth > box.clientWidth + 1;
  return slide.scrollHeight > slide.clientHeight || [slide, ...all(".scrolls, pre", slide)].some(tooWide);
}

function shrinkToFit(slide) {
  slide.style.removeProperty("--text");
  for (let size = LARGEST_TEXT - 1; size >= SMALLEST_TEXT && !narrow.matches && overflows(slide); size--) {
    slide.style.setProperty("--text", `${size}px`);
  }
}

function nudge(by) {
  const slider = slides[place].querySelector("[type=range]");
  slider?.stepUp(by);
  slider?.dispatchEvent(new Event("input", { bubbles: true }));
}

const actions = {
  back: () => show(place - 1),
  forward,
  speaker: openSpeaker,
  notes() {
    notes.hidden = !notes.hidden;
    document.getElementById("notes").setAttribute("aria-pressed", !notes.hidden);
    markScrollers();
  },
  fullscreen: () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
};

const keys = {
  arrowright: forward,
  pagedown: forward,
  " ": forward,
  arrowleft: actions.back,
  pageup: actions.back,
  arrowup: () => nudge(1),
  arrowdown: () => nudge(-1),
  home: () => show(0),
  end: () => show(slides.length - 1),
  escape: () => slides[place].focus(),
  n: actions.notes,
  s: actions.speaker,
  f: actions.fullscreen,
};

// A focused control keeps the keys that work it. A clicker's Page Up and Page Down always turn.
function belongsToControl(key, target) {
  if (key.startsWith("page") || key === "escape") return false;
  if (key === " ") return target.matches("button, select, summary, [type=checkbox]");
  if (target.matches("[type=range], [tabindex='0']")) return key.length > 1;
  return target.matches("select") || (narrow.matches && /^arrow(up|down)$/.test(key));
}

function onKey(event) {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey || event.altKey || belongsToControl(key, event.target)) return;
  const option = all(".options button", slides[place]).find((b) => b.value.toLowerCase() === key);
  if (!option && !keys[key]) return;
  event.preventDefault();
  if (option) option.click();
  else keys[key]();
}

for (const poll of all(".ask")) {
  onChoice(poll, (letter) => {
    for (const box of [poll, ...revealsOf(poll)]) press(box, letter);
    updateSpeaker();
  });
}

for (const reveal of all(".reveal")) {
  const answer = (letter) => {
    reveal.classList.add("answered");
    explain(reveal, letter);
    updateSpeaker();
  };
  onChoice(reveal, answer);
  reveal.querySelector(".answer").addEventListener("click", () => {
    answer(reveal.querySelector("[data-right]").value);
    slides[place].focus();
  });
}

for (const [id, act] of Object.entries(actions)) {
  document.getElementById(id).addEventListener("click", (event) => {
    act();
    // After a mouse click, Space should turn the slide and not press the button again.
    if (event.detail) slides[place].focus({ preventScroll: true });
  });
}

new ResizeObserver(() => {
  const scale = Math.min(stage.clientWidth / WIDTH, stage.clientHeight / HEIGHT);
  stage.style.setProperty("--scale", scale);
}).observe(stage);

const showAddressed = () => show((parseInt(location.hash.slice(1)) || 1) - 1);
const fitAll = () => slides.forEach(shrinkToFit);
addEventListener("keydown", onKey);
addEventListener("hashchange", showAddressed);
addEventListener("drawn", updateSpeaker);
narrow.addEventListener("change", fitAll);
document.fonts.addEventListener("loadingdone", fitAll);
typeset.then(fitAll);
showAddressed();
