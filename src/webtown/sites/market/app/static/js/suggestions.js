// Phrases under the search box, as one types.

import { fetchJson, optionAfter, suggestWhileTyping } from "./kit.js";

const list = document.getElementById("suggestions");
const input = document.querySelector('[aria-controls="suggestions"]');

function show(phrases) {
  list.replaceChildren(
    ...phrases.map((phrase) =>
      Object.assign(document.createElement("li"), { role: "option", textContent: phrase }),
    ),
  );
  list.hidden = !phrases.length;
  input.ariaExpanded = !list.hidden;
}

if (input)
  suggestWhileTyping(input, { pauseMs: 150, find: (q) => fetchJson("/suggest", { q }), show });
input?.addEventListener("keydown", (event) => {
  if (event.key === "Escape") show([]);
  const next = optionAfter(event.key, list);
  if (!next) return;
  event.preventDefault();
  for (const option of list.children) option.ariaSelected = option === next;
  input.value = next.textContent;
});
input?.addEventListener("blur", () => show([]));
// Before the click, which would come after the blur has emptied the list.
list?.addEventListener("mousedown", ({ target }) => {
  if (target === list) return;
  input.value = target.textContent;
  input.form.requestSubmit();
});
