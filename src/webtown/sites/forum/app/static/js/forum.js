// Voting, previews, folding and the menu.

import { on, warnOfUnsaved } from "./kit.js";

async function post(path, fields) {
  const reply = await fetch(path, { method: "POST", body: new URLSearchParams(fields) }).catch(
    () => null,
  );
  return reply?.ok ? reply.json() : { problem: "That did not go through. Reload the page." };
}

function complain(problem) {
  document.querySelector(".toast")?.remove();
  const toast = Object.assign(document.createElement("p"), {
    className: "toast",
    role: "alert",
    textContent: problem,
  });
  document.querySelector("main").append(toast);
  setTimeout(() => toast.remove(), 8000);
}

function toggle(button, container, name) {
  button.ariaExpanded = String(button.ariaExpanded !== "true");
  container.classList.toggle(name);
}

on("submit", "[data-votes]", async (form, event) => {
  event.preventDefault();
  const value = event.submitter.ariaPressed === "true" ? "none" : event.submitter.value;
  const { problem, score } = await post("/api/vote", [...new FormData(form), ["value", value]]);
  if (problem) return complain(problem);
  form.querySelector("b").textContent = score;
  for (const button of form.querySelectorAll("button"))
    button.ariaPressed = String(button.value === value);
});

on("click", "[data-preview]", async (button) => {
  const { problem, html } = await post("/api/preview", new FormData(button.form));
  if (problem) return complain(problem);
  const preview = button.closest(".writing").querySelector("section");
  preview.innerHTML = html; // the server has escaped the text
  preview.hidden = !html;
});

warnOfUnsaved(() =>
  [...document.querySelectorAll("textarea")].some((box) => box.value !== box.defaultValue),
);

on("click", "[data-fold]", (button) => toggle(button, button.closest("li"), "folded"));
on("click", "[data-menu]", (button) => toggle(button, document.querySelector(".rail"), "open"));
