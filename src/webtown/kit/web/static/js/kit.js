// What sites' scripts share. A site's own modules import it as "./kit.js".

/** Call `handle` with the matching element for each such event, now or later in the page. */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handle(element, event);
  });
}

/** A button with `data-opens="ID"` opens the dialog with that id. */
export function enableDialogs() {
  on("click", "[data-opens]", ({ dataset }) => document.getElementById(dataset.opens).showModal());
}

/** A form or a field with `data-submits` is sent as soon as it changes. */
export function enableSubmitOnChange() {
  on("change", "[data-submits]", (element) => element.closest("form").requestSubmit());
}

/** The fields that have a message in `data-missing`, and are empty. */
export function missingFields(form) {
  return [...form.querySelectorAll("[data-missing]")].filter((input) => !input.value.trim());
}

/** Put a field's `data-missing` message under it, as the `field` macro shows an error. */
export function showMissing(input) {
  const field = input.closest(".field");
  const error = field.querySelector(".error") ?? field.appendChild(document.createElement("p"));
  Object.assign(error, { className: "error", role: "alert", textContent: input.dataset.missing });
  input.ariaInvalid = "true";
}

/** Once typing pauses, `show` what `find` gives for the text, unless the text has changed since. */
export function suggestWhileTyping(input, { pauseMs, find, show }) {
  let timer;
  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(async () => {
      const typed = input.value;
      const found = await find(typed);
      if (input.value === typed) show(found);
    }, pauseMs);
  });
}

export async function fetchJson(path, parameters) {
  return (await fetch(`${path}?${new URLSearchParams(parameters)}`)).json();
}

/** The option that an arrow key leads to, round the ends. Nothing for any other key. */
export function optionAfter(key, list) {
  const options = [...list.querySelectorAll("[role=option]")];
  const now = options.findIndex((option) => option.ariaSelected === "true");
  if (key === "ArrowDown") return options[(now + 1) % options.length];
  if (key === "ArrowUp") return options.at(Math.max(now, 0) - 1);
}

/** `send(path, fields, …)`, where a call that repeats one still under way shares its result. */
export function sendingOnce(send) {
  const underWay = new Map();
  return (path, fields = {}, ...rest) => {
    const pairs = Symbol.iterator in fields ? [...fields] : Object.entries(fields);
    const key = JSON.stringify([path, pairs, rest], (_, value) =>
      value instanceof File ? [value.name, value.size] : value,
    );
    if (!underWay.has(key)) {
      const sending = send(path, fields, ...rest).finally(() => underWay.delete(key));
      underWay.set(key, sending);
    }
    return underWay.get(key);
  };
}

/** While `isUnsaved()`, ask before a link leaves the page. Returns a function that ends this. */
export function warnOfUnsaved(isUnsaved, question = "Leave without saving what you wrote?") {
  function ask(event) {
    const link = event.composedPath().find((element) => element.matches?.("a[href]"));
    if (!link || link.isContentEditable || link.matches("[href^='#'], [download], [target]")) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (!isUnsaved() || confirm(question)) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("click", ask, true);
  return () => removeEventListener("click", ask, true);
}
