// What pages and decks share: maths, choosing an option, and reaching wide things by keyboard.
"use strict";

const all = (selector, within = document) => [...within.querySelectorAll(selector)];

const typeset = new Promise((done) => {
  window.MathJax = {
    tex: { processEscapes: false, packages: { "[-]": ["noundefined", "physics"] } },
    // Formulas in folded sections cannot be measured.
    chtml: { matchFontHeight: false, scale: 1.1, mtextInheritFont: false },
    options: { enableMenu: false },
    startup: {
      pageReady: () =>
        MathJax.startup.defaultPageReady().then(() => document.fonts.ready).then(done),
    },
  };
});

function press(within, letter) {
  for (const option of all(".options button", within)) {
    option.setAttribute("aria-pressed", option.value === letter);
  }
}

function explain(within, letter) {
  for (const reason of all("[data-option]", within)) reason.hidden = reason.dataset.option !== letter;
}

function onChoice(within, act) {
  for (const option of all(".options button", within)) {
    option.addEventListener("click", () => act(option.value));
  }
}

function revealsOf(poll) {
  return all(".reveal").filter((reveal) => reveal.dataset.poll === poll.dataset.poll);
}

function markScrollers() {
  const boxes = all(".scrolls, pre, .slide > :is(p, ul, ol)");
  const scrolls = boxes.map((box) => box.scrollWidth > box.clientWidth);
  boxes.forEach((box, i) => (scrolls[i] ? (box.tabIndex = 0) : box.removeAttribute("tabindex")));
}

addEventListener("resize", markScrollers);
addEventListener("toggle", markScrollers, true);
typeset.then(() => {
  markScrollers();
  document.documentElement.classList.add("ready");
});
