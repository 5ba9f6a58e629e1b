// What the custom elements build on.
import { sendingOnce } from "./kit.js";

export class Component extends HTMLElement {
  find(selector) {
    return this.shadowRoot.querySelector(selector);
  }

  all(selector) {
    return [...this.shadowRoot.querySelectorAll(selector)];
  }

  /** Also for elements that are put in later. The listener gets the element and the event. */
  on(type, selector, listener) {
    this.shadowRoot.addEventListener(type, (event) => {
      const element = event.target.closest(selector);
      if (element) listener(element, event);
    });
  }
}

/** A piece of a page. If the server refuses, the page is stale and is loaded again. */
export const fetchPart = sendingOnce(async (path, fields, method = "GET") => {
  const body = new URLSearchParams(fields);
  const headers = { "X-CSRF-Token": document.querySelector("meta[name=csrf]").content };
  const reply = await (method === "GET"
    ? fetch(`${path}?${body}`)
    : fetch(path, { method, headers, body }));
  if (reply.ok) return reply.text();
  location.reload();
  throw new Error(`${path} answered ${reply.status}`);
});

/** Shows a spinner on the element until the work is done. */
export async function busyWith(element, work) {
  element.ariaBusy = "true";
  try {
    return await work;
  } finally {
    element.ariaBusy = null;
  }
}
