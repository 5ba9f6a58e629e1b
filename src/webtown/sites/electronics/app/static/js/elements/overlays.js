// What lies over the page for a while: menus, notices and a question.
import { Component } from "../component.js";

const TOAST_MS = 12_000;
const YEAR_SECONDS = 365 * 24 * 3600;

export class DropMenu extends Component {
  connectedCallback() {
    const close = () => (this.find("details").open = false);
    document.addEventListener("click", ({ target }) => target === this || close());
    document.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  }
}

export class SiteToast extends Component {
  connectedCallback() {
    this.on("click", "button", () => this.remove());
    setTimeout(() => this.remove(), TOAST_MS);
  }
}

export class CookieNotice extends Component {
  connectedCallback() {
    this.on("click", "button", ({ value }) => {
      document.cookie = `cookies=${value}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
      this.remove();
    });
  }
}

export class ConfirmDialog extends Component {
  connectedCallback() {
    this.on("click", "[aria-haspopup]", () => this.find("dialog").showModal());
  }
}
