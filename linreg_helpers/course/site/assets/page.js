// Predictions, concept questions and printing on a lesson's page.
"use strict";

for (const poll of all(".ask")) {
  onChoice(poll, (letter) => {
    press(poll, letter);
    poll.querySelector(".status").textContent = `Your guess is ${letter}. Now test it below.`;
    for (const reveal of revealsOf(poll)) explain(reveal, letter);
  });
}

for (const question of all(".concept")) {
  onChoice(question, (letter) => {
    press(question, letter);
    explain(question, letter);
  });
}

// On a phone a figure is shown whole, and its labels are small.
for (const picture of all(".picture")) {
  const button = Object.assign(document.createElement("button"), { className: "enlarge" });
  button.textContent = "Enlarge";
  button.addEventListener("click", () => {
    button.textContent = picture.classList.toggle("enlarged") ? "Fit to the screen" : "Enlarge";
    markScrollers();
  });
  picture.after(button);
}

// Paper cannot be unfolded. Hints and solutions print only if the reader has opened them.
let unfolded = [];
addEventListener("beforeprint", () => {
  unfolded = all("main details:not(.help):not([open])");
  for (const fold of unfolded) fold.open = true;
});
addEventListener("afterprint", () => {
  for (const fold of unfolded) fold.open = false;
});
