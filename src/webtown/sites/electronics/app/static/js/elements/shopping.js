// Looking at products, comparing them and putting them in the cart.
import { Component, busyWith, fetchPart } from "../component.js";

/** For whatever can add to the cart or tick a box to compare. Each tag needs a class of its own. */
export const offer = () =>
  class extends Component {
    connectedCallback() {
      this.on("submit", "[data-adds]", (form, event) => {
        event.preventDefault();
        const button = form.querySelector("button");
        if (!button.ariaBusy) busyWith(button, document.querySelector("cart-drawer").add(form));
      });
      const box = this.find("[name=compare]");
      if (!box) return;
      box.addEventListener("change", () =>
        document.querySelector("compare-tray").toggle(box.value),
      );
      document.addEventListener(
        "compared",
        ({ detail }) => (box.checked = detail.includes(box.value)),
      );
    }
  };

export class CartDrawer extends Component {
  async add(form) {
    this.find("div").innerHTML = await fetchPart(form.action, new FormData(form), "POST");
    const dialog = this.find("dialog");
    document.querySelector("#cart-count").textContent = dialog.dataset.count;
    dialog.showModal();
  }
}

export class CompareTray extends Component {
  connectedCallback() {
    this.on("click", "button", ({ value }) => this.toggle(value));
  }

  /** With no SKU, it empties the tray. */
  async toggle(sku) {
    this.find("div").innerHTML = await fetchPart("/parts/tray", { sku }, "POST");
    const detail = this.all(".held").map(({ value }) => value);
    document.dispatchEvent(new CustomEvent("compared", { detail }));
  }
}

export class ProductGallery extends Component {
  connectedCallback() {
    this.on("click", "button", (chosen) => {
      const { src, alt } = chosen.querySelector("img");
      Object.assign(this.find("img"), { src, alt });
      for (const button of this.all("button")) button.ariaPressed = button === chosen;
    });
  }
}
