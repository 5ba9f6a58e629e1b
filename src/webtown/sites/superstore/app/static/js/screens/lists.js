// A member's shopping lists.

import { summary } from "../format.js";
import { Confirm, Empty, Opener, Trail } from "../parts/basics.js";
import { Field, Form } from "../parts/forms.js";
import { Lines, Stepper, Thumbnails } from "../parts/products.js";
import { view } from "../preact.js";
import { act } from "../store.js";

const Naming = ({ label, kind, action, name, submit }) => view`
  <${Opener} label=${label} kind=${kind}>
    ${(close) => view`
      <${Form} action=${action} label=${label} onDone=${close}>
        <${Field} name="name" label="List name" defaultValue=${name} />
        <button class="button">${submit}</button>
      <//>`}
  <//>`;

export const Lists = ({ title, lists }) => view`
  <div class="spread">
    <h1>${title}</h1>
    <${Naming} label="New list" kind="button" action="/lists" submit="Create list" />
  </div>
  ${
    lists.length
      ? view`
      <ul class="cards" aria-label="Lists">
        ${lists.map(
          (list) => view`
          <li class="card stack">
            <h2><a href="/lists/${list.id}">${list.title}</a></h2>
            <p class="hint">${summary(list.lines, list.subtotal)}</p>
            <${Thumbnails} lines=${list.lines.slice(0, 5)} />
          </li>`,
        )}
      </ul>`
      : view`<${Empty} title="No lists yet"><p>Make one for the things you always need.</p><//>`
  }`;

export function List({ id, title, lines, subtotal }) {
  const url = `/lists/${id}`;
  const editable = (line) => {
    const set = (quantity) => act(`${url}/items`, { sku: line.sku, quantity });
    return view`
      <${Stepper} product=${line} quantity=${line.quantity} onSet=${set} />
      <button class="link" aria-label="Take off ${line.title}" onClick=${() => set(0)}>
        Take off
      </button>`;
  };
  return view`
    <${Trail} links=${[["Lists", "/lists"]]} here=${title} />
    <h1>${title}</h1>
    <div class="row">
      <button class="button" disabled=${!lines.length} onClick=${() => act(`${url}/cart`)}>
        Add all to cart
      </button>
      <${Naming} label="Rename" action="${url}/rename" name=${title} submit="Save name" />
      <${Confirm} label="Delete list" question="Delete this list?" yes="Yes, delete it"
        action="${url}/delete">
        Your cart stays as it is.
      <//>
    </div>
    ${
      lines.length
        ? view`
        <section class="card">
          <h2>${summary(lines, subtotal)}</h2>
          <${Lines} label="Items" lines=${lines} control=${editable} />
        </section>`
        : view`
        <${Empty} title="This list is empty">
          <p>Open any product and choose Save to a list.</p>
          <a class="button" href="/search">Browse all products</a>
        <//>`
    }`;
}
