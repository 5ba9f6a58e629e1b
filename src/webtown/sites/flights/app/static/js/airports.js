// Suggest airports while someone types.

import { fetchJson, on } from "./kit.js";

const PAUSE_MS = 150;
const list = Object.assign(document.createElement("ul"), { id: "airports", className: "popover" });
list.role = "listbox";
list.ariaLabel = "Airports";
let field, pause;

function close() {
  clearTimeout(pause);
  list.remove();
  if (field) field.ariaExpanded = false;
  field?.removeAttribute("aria-activedescendant");
  field = null;
}

function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function option({ code, city, country, name }) {
  const item = element("li", "");
  item.role = "option";
  item.id = `airport-${code}`;
  item.dataset.label = `${city} (${code})`;
  item.append(element("b", item.dataset.label), element("p", `${name}, ${country}`, "hint"));
  return item;
}

async function suggest(input) {
  const typed = input.value;
  const airports = await fetchJson("/api/airports", { q: typed });
  if (input.value !== typed || document.activeElement !== input) return;
  list.replaceChildren(...airports.map(option));
  if (!airports.length) list.append(element("li", "No airports match", "hint"));
  field = input;
  input.closest(".control").append(list);
  input.ariaExpanded = true;
  input.setAttribute("aria-controls", list.id);
  highlight(0);
}

function highlight(index) {
  const options = [...list.querySelectorAll("[role=option]")];
  const active = options.at(index % options.length);
  for (const each of options) each.ariaSelected = each === active;
  if (active) field.setAttribute("aria-activedescendant", active.id);
}

function choose(item) {
  field.value = item.dataset.label;
  close();
}

on("input", "[data-airport]", (input) => {
  clearTimeout(pause);
  if (input.value.trim()) pause = setTimeout(() => suggest(input), PAUSE_MS);
  else close();
});
on("focusin", "[data-airport]", (input) => input.select());
on("focusout", "[data-airport]", close);
on("mousedown", "#airports", (_, event) => event.preventDefault());
on("click", "#airports [role=option]", choose);
on("keydown", "[data-airport][aria-expanded=true]", (_, event) => {
  const active = list.querySelector("[aria-selected=true]");
  const index = [...list.children].indexOf(active);
  if (event.key === "ArrowDown") highlight(index + 1);
  else if (event.key === "ArrowUp") highlight(index - 1);
  else if (event.key === "Escape") close();
  else if (event.key === "Enter" && active) choose(active);
  else return;
  event.preventDefault();
});
