// The forms between the cart and the order.
import { Component, busyWith } from "../component.js";
import { checkOnSubmit } from "../validation.js";

export class CartLine extends Component {
  connectedCallback() {
    this.on("change", "form", (form) => form.requestSubmit());
  }
}

export class FulfillmentForm extends Component {
  connectedCallback() {
    checkOnSubmit(this.shadowRoot);
  }
}

/** Sends a token from the payment frame, unless a saved card is chosen and the frame hidden. */
export class CardForm extends Component {
  connectedCallback() {
    this.on("submit", "form", async (form, event) => {
      const [frame, button] = [this.find("iframe"), this.find(".button")];
      if (!frame.checkVisibility()) return;
      event.preventDefault();
      if (button.ariaBusy) return;
      const token = await busyWith(button, frame.contentWindow.tokenize());
      if (!token) return;
      form.elements.token.value = token;
      form.submit();
    });
  }
}
