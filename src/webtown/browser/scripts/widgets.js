// Runs in every document before the page's own scripts, so that we can stand in for the browser's
// popups wherever a control is.

function prepareForPopups() {
  // We close the browser's own popups by an Escape, or by moving the focus. The page hears neither.
  let isHushed = false;
  addEventListener("webtown-hush", () => (isHushed = !isHushed));
  const swallow = (event) => {
    if (!isHushed && event.code !== OUR_KEY) return;
    event.stopImmediatePropagation();
    event.preventDefault();
  };
  for (const type of ["keydown", "blur", "focus", "focusin", "focusout"]) {
    addEventListener(type, swallow, true);
  }

  // A closed shadow root stays closed to the page, but a screen reader sees into it, and so do we.
  const closed = new WeakSet();
  const attachShadow = Element.prototype.attachShadow;
  Element.prototype.attachShadow = function (options) {
    if (options?.mode !== "closed") return attachShadow.call(this, options);
    const root = attachShadow.call(this, { ...options, mode: "open" });
    closed.add(this);
    return Object.defineProperty(root, "mode", { value: "closed" });
  };
  const shadowRoot = Object.getOwnPropertyDescriptor(Element.prototype, "shadowRoot").get;
  Object.defineProperty(Element.prototype, "shadowRoot", {
    get() {
      return closed.has(this) ? null : shadowRoot.call(this);
    },
  });

  // `checkValidity` fires the same event as a form that is refused, but shows no message.
  const controls = [HTMLFormElement, HTMLInputElement, HTMLSelectElement, HTMLTextAreaElement];
  for (const { prototype } of [...controls, ElementInternals]) {
    const checkValidity = prototype.checkValidity;
    prototype.checkValidity = function () {
      dispatchEvent(new Event("webtown-checking"));
      try {
        return checkValidity.call(this);
      } finally {
        dispatchEvent(new Event("webtown-checked"));
      }
    };
  }
}
