// What every page does: menus, dismissing things, and checking a form before it is sent.

import { on } from "./kit.js";

export function setOpen(id, open) {
  document.getElementById(id).classList.toggle("open", open);
  document.querySelector(`[data-toggles="${id}"][aria-expanded]`).ariaExpanded = open;
}

export function clearError(input) {
  input.ariaInvalid = null;
  input.closest(".field")?.querySelector(".error")?.remove();
}

function showError(input, message) {
  clearError(input);
  const error = document.createElement("p");
  Object.assign(error, { id: `${input.id}-error`, className: "error", textContent: message });
  error.role = "alert";
  input.closest(".field").append(error);
  input.ariaInvalid = true;
  input.setAttribute("aria-describedby", error.id);
}

on("click", "[data-toggles]", ({ dataset }) =>
  setOpen(dataset.toggles, !document.getElementById(dataset.toggles).matches(".open")),
);
on("click", "[data-consent]", ({ dataset }) => {
  document.cookie = `consent=${dataset.consent}; path=/; max-age=31536000; samesite=lax`;
});
on("click", "[data-removes]", (button) => button.closest(button.dataset.removes).remove());
on("input", "[aria-invalid]", clearError);

on("submit", "form", (form, event) => {
  const required = form.querySelectorAll("[data-missing]:enabled");
  const empty = [...required].filter((input) => !input.value.trim());
  if (!empty.length) return;
  event.preventDefault();
  for (const input of empty) showError(input, input.dataset.missing);
  empty[0].scrollIntoView({ block: "nearest" });
});

setTimeout(() => document.querySelector(".toast")?.remove(), 12000);
