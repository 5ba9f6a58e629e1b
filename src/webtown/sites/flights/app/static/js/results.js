// Load the list of flights, and again when a filter changes; open the date grid and price graph.

import { on } from "./kit.js";

const SEARCHING_MS = 700;
const filters = document.getElementById("filters");
const results = document.getElementById("results");
const dialog = document.querySelector("dialog");
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const isUnset = (name, value) =>
  !value || value === filters.elements[name].max || (name === "sort" && value === "best");
let latest;

function query() {
  const params = new URLSearchParams(filters.dataset.params);
  for (const [name, value] of new FormData(filters)) {
    if (!isUnset(name, value)) params.append(name, value);
  }
  return params;
}

async function load({ wait = 0, all = false } = {}) {
  results.ariaBusy = true;
  const request = (latest = fetch(`/flights/list?${query()}${all ? "&all=1" : ""}`));
  const [page] = await Promise.all([request.then((reply) => reply.text()), pause(wait)]);
  if (request !== latest) return;
  results.querySelector("[data-list]").innerHTML = page;
  results.ariaBusy = false;
}

function showLimits() {
  for (const limit of filters.querySelectorAll(".limit")) {
    const { value, max } = limit.querySelector("input");
    const label = limit.querySelector("[data-shown]");
    label.textContent = value === max ? "Any" : label.dataset.shown.replace("#", value);
  }
}

on("input", ".limit input", showLimits);
on("change", "#filters, [form=filters]", () => {
  history.replaceState(null, "", `?${query()}`);
  load({ wait: SEARCHING_MS / 3 });
});
on("submit", "#filters", (_, event) => event.preventDefault());
on("click", "[data-more]", () => load({ all: true }));
on("click", "[data-close]", () => dialog.close());
on("click", "[data-dialog]", async ({ dataset }) => {
  dialog.querySelector("[data-body]").innerHTML = await (await fetch(dataset.dialog)).text();
  if (!dialog.open) dialog.showModal();
});

showLimits();
load({ wait: SEARCHING_MS });
