// Phrases under the search box, as one types.

const PAUSE_MS = 150;
const list = document.getElementById("suggestions");
const input = document.querySelector('[aria-controls="suggestions"]');
let pending;

function show(phrases) {
  list.replaceChildren(
    ...phrases.map((phrase) =>
      Object.assign(document.createElement("li"), { role: "option", textContent: phrase }),
    ),
  );
  list.hidden = !phrases.length;
  input.ariaExpanded = !list.hidden;
}

async function suggest() {
  const typed = input.value;
  const phrases = await (await fetch(`/suggest?${new URLSearchParams({ q: typed })}`)).json();
  if (typed === input.value) show(phrases);
}

function move(by) {
  const options = [...list.children];
  const now = options.findIndex((option) => option.ariaSelected === "true");
  const next = options.at((now < 0 && by < 0 ? by : now + by) % options.length);
  for (const option of options) option.ariaSelected = option === next;
  input.value = next.textContent;
}

input?.addEventListener("input", () => {
  clearTimeout(pending);
  pending = setTimeout(suggest, PAUSE_MS);
});
input?.addEventListener("keydown", (event) => {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Escape") show([]);
  if (!by || list.hidden) return;
  event.preventDefault();
  move(by);
});
input?.addEventListener("blur", () => show([]));
// Before the click, which would come after the blur has emptied the list.
list?.addEventListener("mousedown", ({ target }) => {
  if (target === list) return;
  input.value = target.textContent;
  input.form.requestSubmit();
});
