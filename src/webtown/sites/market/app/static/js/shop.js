// The small behaviours of every page. Each is asked for by a data attribute.
import { enableDialogs, enableSubmitOnChange, missingFields, on, showMissing } from "./kit.js";
import "./suggestions.js";
import "./repricing.js";

enableDialogs();
enableSubmitOnChange();

on("click", "[data-cookies]", (button) => {
  document.cookie = `choices=${button.dataset.cookies}; max-age=15552000; path=/`;
});
on("click", "[data-dismiss]", (button) => button.parentElement.remove());
on("click", "dialog", (dialog, event) => {
  if (event.target === dialog && event.offsetX > dialog.offsetWidth) dialog.close();
});

on("click", "[data-reveals]", (button) => {
  button.ariaExpanded = document.getElementById(button.dataset.reveals).classList.toggle("shown");
});

on("click", "[data-shows]", (button) => {
  for (const other of button.parentElement.children) other.ariaPressed = other === button;
  button.parentElement.nextElementSibling.src = button.firstElementChild.src;
});

on("submit", "form", (form, event) => {
  for (const input of missingFields(form)) {
    event.preventDefault();
    showMissing(input);
  }
});
