// Suggests cities while a visitor types.

import { fetchJson, optionAfter, suggestWhileTyping } from "./kit.js";

export function suggestPlaces(slot) {
  const [input, list, template] = slot.querySelectorAll("input, ul, template");

  function offer(places) {
    list.replaceChildren(
      ...places.map(({ city, country, code }) => {
        const option = template.content.firstElementChild.cloneNode(true);
        option.id = `${list.id}-${code}`;
        option.querySelector("b").textContent = city;
        option.querySelector("small").textContent = `${code}, ${country}`;
        return option;
      }),
    );
    list.hidden = !places.length;
    input.ariaExpanded = !list.hidden;
    input.removeAttribute("aria-activedescendant");
  }

  function take(option) {
    input.value = option.querySelector("b").textContent;
    offer([]);
  }

  suggestWhileTyping(input, {
    pauseMs: 180,
    find: (q) => fetchJson("/search/places", { q }),
    show: (places) => document.activeElement === input && offer(places),
  });
  input.addEventListener("blur", () => offer([]));
  input.addEventListener("keydown", (event) => {
    if (list.hidden) return;
    const active = list.querySelector("[aria-selected]");
    if (event.key === "Escape") offer([]);
    else if (event.key === "Enter") take(active ?? list.firstChild);
    else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      const next = optionAfter(event.key, list);
      active?.removeAttribute("aria-selected");
      next.ariaSelected = true;
      input.setAttribute("aria-activedescendant", next.id);
    } else return;
    event.preventDefault();
  });
  // Or the field would lose the focus, and close the list, before the click arrives.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  list.addEventListener(
    "click",
    ({ target }) => target.closest("li") && take(target.closest("li")),
  );
}
