// Searching, filtering and sorting.
import { Component, fetchPart } from "../component.js";

const PAUSE_MS = 200;

export class SiteSearch extends Component {
  #input = this.find("input");
  #list = this.find("ul");
  #timer;

  connectedCallback() {
    this.on("input", "input", () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#suggest(), PAUSE_MS);
    });
    this.on("keydown", "input", (_, event) => this.#steer(event));
    this.on("click", "li", (option) => {
      this.#input.value = option.textContent.trim();
      this.#input.form.submit();
    });
    document.addEventListener("click", ({ target }) => target === this || this.#show(""));
  }

  async #suggest() {
    const q = this.#input.value;
    const options = await fetchPart("/parts/suggestions", { q });
    if (q === this.#input.value) this.#show(options);
  }

  #show(options) {
    this.#list.innerHTML = options;
    this.#list.hidden = !this.#list.children.length;
    this.#input.ariaExpanded = !this.#list.hidden;
    this.#input.removeAttribute("aria-activedescendant");
  }

  #steer(event) {
    if (event.key === "Escape") this.#show("");
    const [options, step] = [this.all("li"), { ArrowDown: 1, ArrowUp: -1 }[event.key]];
    if (!step || !options.length) return;
    event.preventDefault();
    const at = options.findIndex((option) => option.ariaSelected === "true");
    const next = options.at(at < 0 && step < 0 ? -1 : (at + step) % options.length);
    for (const option of options) option.ariaSelected = option === next;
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
