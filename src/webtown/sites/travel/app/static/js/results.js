// Fetches the list of results behind a skeleton, and again whenever a filter changes.

import { wakeMap } from "./map.js";

const TYPING_MS = 250;
const SKELETON_MS = 450;
const filters = document.querySelector("#filters");
const results = document.querySelector("#results");
const skeleton = results.firstElementChild;
const slider = filters.elements.most;
let asked = queryOfForm();
let typing;

function queryOfForm() {
  const fields = new FormData(filters);
  if (slider && slider.value === slider.max) fields.delete("most");
  return `?${new URLSearchParams([...fields].filter(([, value]) => value))}`;
}

async function load() {
  const query = location.search;
  results.ariaBusy = true;
  results.replaceChildren(skeleton);
  const pause = new Promise((resolve) => setTimeout(resolve, SKELETON_MS));
  const reply = await fetch(`${location.pathname}/list${query}`).catch(() => null);
  const html = reply?.ok && !reply.redirected ? await reply.text() : null;
  await pause;
  if (query !== location.search) return;
  results.innerHTML = html ?? document.querySelector("#failed").innerHTML;
  results.ariaBusy = false;
  results.querySelectorAll(".atlas").forEach(wakeMap);
}

function apply() {
  if (queryOfForm() === asked) return;
  asked = queryOfForm();
  history.replaceState(null, "", asked);
  load();
}

function showLimit() {
  document.querySelector("#limit").textContent =
    slider.value === slider.max ? "Any price" : `Up to $${slider.value}`;
}

document.addEventListener("input", ({ target }) => {
  if (target.form !== filters) return;
  clearTimeout(typing);
  typing = setTimeout(apply, target.matches("[type=search], [type=range]") ? TYPING_MS : 0);
});
filters.addEventListener("submit", (event) => event.preventDefault());
document.querySelector("[aria-controls=filters]").addEventListener("click", ({ currentTarget }) => {
  currentTarget.ariaExpanded = currentTarget.ariaExpanded !== "true";
});
if (slider) {
  slider.addEventListener("input", showLimit);
  showLimit();
}
load();
