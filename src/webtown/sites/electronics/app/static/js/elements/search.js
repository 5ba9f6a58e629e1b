// Searching, filtering and sorting.
import { Component, fetchPart } from "../component.js";
import { optionAfter, suggestWhileTyping } from "../kit.js";

export class SiteSearch extends Component {
  #input = this.find("input");
  #list = this.find("ul");

  connectedCallback() {
    suggestWhileTyping(this.#input, {
      pauseMs: 200,
      find: (q) => fetchPart("/parts/suggestions", { q }),
      show: (options) => this.#show(options),
    });
    this.on("keydown", "input", (_, event) => this.#steer(event));
    this.on("click", "li", (option) => {
      this.#input.value = option.textContent.trim();
      this.#input.form.submit();
    });
    document.addEventListener("click", ({ target }) => target === this || this.#show(""));
  }

  #show(options) {
    this.#list.innerHTML = options;
    this.#list.hidden = !this.#list.children.length;
    this.#input.ariaExpanded = !this.#list.hidden;
    this.#input.removeAttribute("aria-activedescendant");
  }

  #steer(event) {
    if (event.key === "Escape") this.#show("");
    const next = optionAfter(event.key, this.#list);
    if (!next) return;
    event.preventDefault();
    for (const option of this.all("li")) option.ariaSelected = option === next;
    this.#input.setAttribute("aria-activedescendant", next.id);
    this.#input.value = next.textContent.trim();
  }
}

export class FacetPanel extends Component {
  connectedCallback() {
    this.on("click", "[aria-expanded]", (button) => {
      button.ariaExpanded = button.ariaExpanded === "false";
    });
    this.on("change", "[type=checkbox]", ({ form }) => form.requestSubmit());
    this.on("submit", "form", (form, event) => {
      event.preventDefault();
      location.search = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
    });
  }
}

export class SortMenu extends Component {
  connectedCallback() {
    this.on("change", "select", ({ value }) => (location.search = value));
  }
}
