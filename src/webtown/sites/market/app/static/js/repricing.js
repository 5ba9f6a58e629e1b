// When a choice in the checkout changes, ask the server for the parts of the page that follow it.

import { on } from "./kit.js";

const form = document.querySelector("[data-reprices]");
let latest = 0;

form?.addEventListener("change", async ({ target }) => {
  if (!["address", "speed", "gift_wrap"].includes(target.name)) return;
  const request = ++latest;
  form.ariaBusy = true;
  const body = new URLSearchParams(new FormData(form));
  const reply = await fetch(form.action, { method: "POST", body });
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  if (request !== latest) return;
  if (reply.redirected) return location.assign(reply.url);
  for (const part of page.querySelectorAll("[data-live]"))
    document.getElementById(part.id)?.replaceWith(part);
  form.ariaBusy = false;
});

// A link that leads back to the checkout takes along the choices that it names.
on("click", "[data-keeps]", (link) => {
  const [fields, query] = [new FormData(form), new URLSearchParams(link.search)];
  for (const name of link.dataset.keeps.split(" ")) query.set(name, fields.get(name) ?? "");
  link.search = query;
});
