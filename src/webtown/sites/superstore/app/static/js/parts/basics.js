// Small parts that every screen uses.

import { dollars, fee } from "../format.js";
import { useEffect, useLayoutEffect, useRef, useState, view } from "../preact.js";
import { act, site, state } from "../store.js";

export const Icon = ({ name }) =>
  view`<span class="glyph" dangerouslySetInnerHTML=${{ __html: site.icons[name] }} />`;

export const Drawing = ({ name }) =>
  view`<img class="drawing" src="/drawings/${name}.webp" alt="" />`;

export const Picture = ({ sku, alt = "" }) =>
  view`<img class="picture" src="/pictures/${sku}.svg" alt=${alt} width="240" height="240" />`;

export const Link = ({ href, children }) => view`
  <a href=${href} aria-current=${state.address.split("?")[0] === href ? "page" : null}>
    ${children}
  </a>`;

export const Trail = ({ links = [], here }) => view`
  <nav class="trail" aria-label="Breadcrumb">
    ${[["Home", "/"], ...links].map(
      ([name, url]) => view`<a href=${url}>${name}</a><${Icon} name="chevron-right" />`,
    )}
    <span>${here}</span>
  </nav>`;

export const Empty = ({ drawing = "basket", title, children }) => view`
  <section class="empty" aria-label="Nothing here">
    <${Drawing} name=${drawing} />
    <h2>${title}</h2>
    ${children}
  </section>`;

export const Toasts = () => view`
  <div class="toasts">
    ${state.notice && view`<p role="status"><${Icon} name="check" />${state.notice}</p>`}
    ${state.problem && view`<p role="alert"><${Icon} name="circle-alert" />${state.problem}</p>`}
  </div>`;

export const Facts = ({ label, rows }) => view`
  <table class="facts" aria-label=${label}>
    <tbody>
      ${rows.map(([name, value]) => view`<tr><th scope="row">${name}</th><td>${value}</td></tr>`)}
    </tbody>
  </table>`;

export function Receipt({ charges, total }) {
  const rows = charges.map(([name, cents]) => [
    name,
    (name.endsWith("fee") ? fee : dollars)(cents),
  ]);
  return view`
    <div class="receipt">
      <${Facts} label="Charges" rows=${[...rows, ["Total", dollars(total)]]} />
    </div>`;
}

export function Dialog({ title, kind = "", onClose, children }) {
  const dialog = useRef();
  useLayoutEffect(() => dialog.current.showModal(), []);
  const close = () => dialog.current.close();
  return view`
    <dialog ref=${dialog} class=${kind} aria-label=${title} onclose=${onClose}
      onClick=${(event) => event.target === dialog.current && close()}>
      <div class="sheet">
        <header class="spread">
          <h2>${title}</h2>
          <button class="round" aria-label="Close" onClick=${close}><${Icon} name="x" /></button>
        </header>
        ${children}
      </div>
    </dialog>`;
}

/** A button that opens a dialog. `children` gets the function that closes it. */
export function Opener({ label, title = label, kind = "button plain", children }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return view`
    <button type="button" class=${kind} onClick=${() => setOpen(true)}>${label}</button>
    ${open && view`<${Dialog} title=${title} onClose=${close}>${children(close)}<//>`}`;
}

/** A button that asks before it does what cannot be undone. */
export const Confirm = ({ label, question, yes, action, children }) => view`
  <${Opener} label=${label} title=${question}>
    ${(close) => view`
      <p>${children}</p>
      <div class="row">
        <button class="button danger" onClick=${() => (close(), act(action))}>${yes}</button>
        <button class="button plain" onClick=${close}>Never mind</button>
      </div>`}
  <//>`;

/** A button with a panel that stays open until the visitor turns elsewhere. */
export function Dropdown({ label, name, kind, children }) {
  const [open, setOpen] = useState(false);
  const root = useRef();
  useEffect(() => {
    const dismiss = (event) => event.composedPath().includes(root.current) || setOpen(false);
    addEventListener("click", dismiss);
    return () => removeEventListener("click", dismiss);
  }, []);
  return view`
    <div class="dropdown" ref=${root} onKeyDown=${({ key }) => key === "Escape" && setOpen(false)}>
      <button class=${kind} aria-label=${name} aria-expanded=${open}
        onClick=${() => setOpen(!open)}>
        ${label}<${Icon} name="chevron-down" />
      </button>
      ${open && view`<div class="panel" role="group" aria-label=${name}>${children}</div>`}
    </div>`;
}
