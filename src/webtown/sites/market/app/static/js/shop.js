// The small behaviours of every page. Each is asked for by a data attribute.
import "./suggestions.js";
import "./repricing.js";

const each = (selector, type, handle) =>
  document
    .querySelectorAll(selector)
    .forEach((element) => element.addEventListener(type, (event) => handle(element, event)));

each("[data-cookies]", "click", (button) => {
  document.cookie = `choices=${button.dataset.cookies}; max-age=15552000; path=/`;
});
each("[data-dismiss]", "click", (button) => button.parentElement.remove());
each("[data-submits]", "change", (select) => select.form.requestSubmit());
each("[data-opens]", "click", (button) =>
  document.getElementById(button.dataset.opens).showModal(),
);
each(
  "dialog",
  "click",
  (dialog, event) =>
    event.target === dialog && event.offsetX > dialog.offsetWidth && dialog.close(),
);

each("[data-reveals]", "click", (button) => {
  button.ariaExpanded = document.getElementById(button.dataset.reveals).classList.toggle("shown");
});

each("[data-shows]", "click", (button) => {
  for (const other of button.parentElement.children) other.ariaPressed = other === button;
  button.parentElement.nextElementSibling.src = button.firstElementChild.src;
});

/** If it is not, the field says so. */
function isFilled(input) {
  if (input.value.trim()) return true;
  const field = input.closest(".field");
  const complaint = field.querySelector(".error") ?? field.appendChild(document.createElement("p"));
  Object.assign(complaint, {
    className: "error",
    role: "alert",
    textContent: input.dataset.missing,
  });
  input.ariaInvalid = true;
  return false;
}

each("form", "submit", (form, event) => {
  const verdicts = [...form.querySelectorAll("[data-missing]")].map(isFilled);
  if (verdicts.includes(false)) event.preventDefault();
});
