// Small pieces that several views share.
import { html, useLayoutEffect, useRef, useState } from "./preact.js";
import { fieldsOf, post, start } from "./server.js";

export const Icon = ({ name }) =>
  html`<span class="glyph" dangerouslySetInnerHTML=${{ __html: start.icons[name] }} />`;

export function Avatar({ name }) {
  const hue = [...name].reduce((sum, letter) => sum + letter.codePointAt(0), 0) % 6;
  return html`<span class="avatar hue-${hue}" aria-hidden="true">${[...name][0]}</span>`;
}

export const Tool = ({ icon, label, ...rest }) =>
  html`<button type="button" class="tool" title=${label} ...${rest}>
    <${Icon} name=${icon} /><span>${label}</span>
  </button>`;

export function Chip({ me, name, children }) {
  const color = me.labels.find((label) => label.name === name)?.color;
  return html`<span class="chip ${color}">${name}${children}</span>`;
}

export const Empty = ({ icon, children }) =>
  html`<div class="empty">
    <${Icon} name=${icon} />
    <p>${children}</p>
  </div>`;

export const Problem = ({ text }) =>
  text ? html`<p class="error" role="alert">${text}</p>` : null;

export const sizeOf = ({ size }) => (size < 1024 ? `${size} B` : `${Math.round(size / 1024)} KB`);

/** An input; a text area if it has `rows`; a menu if it has `options`. */
export function Field({ name, label, errors, value = "", options, hint, children, ...rest }) {
  const shared = { id: name, name, "aria-invalid": name in errors, autocomplete: "off", ...rest };
  const control = options
    ? html`<select ...${shared}>
        ${options.map(([key, text]) => html`<option value=${key} selected=${key === value}>${text}</option>`)}
      </select>`
    : html`<${rest.rows ? "textarea" : "input"} defaultValue=${value} ...${shared} />`;
  return html`<div class="field">
    <label for=${name}>${label}</label>${control}${children}
    ${hint && html`<p class="hint">${hint}</p>`}
    <${Problem} text=${errors[name]} />
  </div>`;
}

export const Tick = ({ name, label, on = false }) =>
  html`<label class="tick"
    ><input type="checkbox" name=${name} defaultChecked=${on} />${label}</label
  >`;

/** By this the server knows whether the form still shows what is stored. */
export const Shown = ({ value = "" }) => html`<input type="hidden" name="shown" value=${value} />`;

/**
 * Posts one request at a time, and then goes to `next` with the notice, or keeps the errors.
 * `next` is an address, or a function of the reply.
 */
export function useSending(go) {
  const [errors, setErrors] = useState({});
  const busy = useRef(false);
  async function send(path, fields, next) {
    if (busy.current) return;
    busy.current = true;
    const reply = await post(path, fields);
    setErrors(reply.errors ?? {});
    if (!reply.errors) await go(typeof next === "function" ? next(reply) : next, reply.notice);
    else if (reply.errors.shown) await go();
    busy.current = false;
  }
  const submit = (path, next) => (event) => {
    event.preventDefault();
    send(path, fieldsOf(event.target), next);
  };
  return { errors, setErrors, send, submit };
}

export function Dialog({ title, close, children }) {
  const dialog = useRef();
  useLayoutEffect(() => dialog.current.showModal(), []);
  return html`<dialog ref=${dialog} aria-label=${title} onclose=${close}>
    <h2>${title}</h2>
    ${children}
  </dialog>`;
}

export function useShortcuts(me, keys) {
  useLayoutEffect(() => {
    function listen(event) {
      const isTyping = event.target.closest("input:not([type=checkbox]), textarea, select, dialog");
      const isCombined = event.ctrlKey || event.metaKey || event.altKey;
      if (!me.shortcuts || isTyping || isCombined || !keys[event.key]) return;
      event.preventDefault();
      keys[event.key]();
    }
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}
