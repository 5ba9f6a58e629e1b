// Finding a store, in a dialog or on the map.
import { Component, busyWith, fetchPart } from "../component.js";

export class StorePicker extends Component {
  connectedCallback() {
    this.on("click", ".opener", () => {
      this.find("dialog").showModal();
      this.#search();
    });
    this.on("submit", "[role=search]", (_, event) => {
      event.preventDefault();
      this.#search();
    });
  }

  async #search() {
    const found = this.find(".found");
    const fields = {
      near: this.find("input").value,
      sku: this.getAttribute("sku") ?? "",
      back: location.pathname + location.search,
    };
    found.innerHTML = await busyWith(found, fetchPart("/parts/stores", fields));
  }
}

export class StoreMap extends Component {
  connectedCallback() {
    this.on("click", ".map button", (chosen) => {
      const entries = this.all("li");
      this.all(".map button").forEach((pin, index) => {
        pin.ariaPressed = entries[index].ariaCurrent = pin === chosen;
      });
      this.find("[aria-current=true]").scrollIntoView({ block: "nearest" });
    });
  }
}
