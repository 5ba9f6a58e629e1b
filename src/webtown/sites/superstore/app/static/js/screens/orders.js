// Orders once they are placed.

import { capitalized, counted, summary } from "../format.js";
import { Confirm, Drawing, Empty, Facts, Opener, Receipt, Trail } from "../parts/basics.js";
import { Field, Form, InstructionsField } from "../parts/forms.js";
import { signInAddress } from "../parts/frame.js";
import { Lines, Thumbnails } from "../parts/products.js";
import { SlotPicker } from "../parts/slots.js";
import { useState, view } from "../preact.js";
import { act } from "../store.js";
import { substituteOf } from "./checkout.js";

const Status = ({ order: { status, isComing } }) =>
  view`<span class=${isComing ? "status open" : "status"}>${status}</span>`;

const Lookup = () => view`
  <div class="card narrow">
    <${Form} action="/orders/find" label="Find a guest order">
      <p>Ordered as a guest? The number is in your confirmation email.</p>
      <${Field} name="number" label="Order number" inputmode="numeric" />
      <${Field} name="email" label="Email" type="email" />
      <div class="row">
        <button class="button">Find order</button>
        <a href=${signInAddress()}>Sign in to see all your orders</a>
      </div>
    <//>
  </div>`;

const OrderList = ({ label, orders }) =>
  orders.length > 0 &&
  view`
  <h2>${label}</h2>
  <ul class="stack" aria-label=${label}>
    ${orders.map(
      (order) => view`
      <li class="card order">
        <div>
          <p class="row">
            <b>${capitalized(order.method)} · ${order.slot.label}</b><${Status} order=${order} />
          </p>
          <p>${order.place}</p>
          <p class="hint">Placed ${order.placedOn} · ${summary(order.lines, order.total)}</p>
        </div>
        <${Thumbnails} lines=${order.lines} />
        <a class="button plain small" href="/orders/${order.number}">Order ${order.number}</a>
      </li>`,
    )}
  </ul>`;

export function Orders({ title, orders }) {
  if (!orders) return view`<h1>${title}</h1><${Lookup} />`;
  return view`
    <h1>${title}</h1>
    <${OrderList} label="Coming up" orders=${orders.filter((order) => order.isComing)} />
    <${OrderList} label="Past orders" orders=${orders.filter((order) => !order.isComing)} />
    ${
      !orders.length &&
      view`
      <${Empty} title="No orders yet"><a class="button" href="/">Start shopping</a><//>`
    }`;
}

const Changes = ({ order: { number, method, instructions } }) => view`
  <a class="button plain" href="/orders/${number}/reschedule">Reschedule</a>
  <${Opener} label="Edit instructions">
    ${(close) => view`
      <${Form} action="/orders/${number}/instructions" label="Instructions" onDone=${close}>
        <${InstructionsField} method=${method} value=${instructions} />
        <button class="button">Save instructions</button>
      <//>`}
  <//>
  <${Confirm} label="Cancel order" question="Cancel this order?" yes="Yes, cancel it"
    action="/orders/${number}/cancel">
    You won't be charged, and your time goes to someone else.
  <//>`;

export const Order = ({ title, isNew, order }) => view`
  <${Trail} links=${[["Orders", "/orders"]]} here=${title} />
  ${
    isNew
      ? view`
      <div class="banner">
        <div><h1>${title}</h1><p>Thank you! We've mailed the details to ${order.email}.</p></div>
        <${Drawing} name=${order.method === "pickup" ? "basket" : "delivery-truck"} />
      </div>`
      : view`<h1>${title}</h1>`
  }
  <p role="note" aria-label="Order number">Order number <b>${order.number}</b></p>
  <div class="row">
    <button class="button" onClick=${() => act(`/orders/${order.number}/reorder`)}>
      Add all to cart
    </button>
    ${order.isOpen && view`<${Changes} order=${order} />`}
  </div>
  <div class="split">
    <div class="stack">
      <section class="card">
        <${Facts} label="Order" rows=${[
          ["Status", view`<${Status} order=${order} />`],
          [capitalized(order.method), order.slot.label],
          ["Where", order.place],
          ["For", [order.contact, order.phone].filter(Boolean).join(", ")],
          ["Instructions", order.instructions || "None"],
          ["Placed", order.placedOn],
        ]} />
      </section>
      <section class="card">
        <h2>${counted(order.lines.length, "item")}</h2>
        <${Lines} label="Items" lines=${order.lines} detail=${substituteOf} />
      </section>
    </div>
    <aside class="card stack" aria-label="Receipt">
      <h2>Receipt</h2>
      <${Receipt} ...${order} />
      <p class="hint">Card ending in ${order.card}</p>
    </aside>
  </div>`;

export function Reschedule({ title, order, days }) {
  const [slot, setSlot] = useState(order.slot);
  const url = `/orders/${order.number}`;
  const isSame = slot.day === order.slot.day && slot.hour === order.slot.hour;
  return view`
    <${Trail} links=${[
      ["Orders", "/orders"],
      ["Order details", url],
    ]} here="Reschedule" />
    <h1>${title}</h1>
    <section class="card stack" aria-label="When">
      <p>
        <b>Now: ${order.slot.label}</b><small>${capitalized(order.method)} · ${order.place}</small>
      </p>
      <${SlotPicker} days=${days} chosen=${slot} onChoose=${setSlot} />
      <div class="row">
        <button class="button" disabled=${isSame} onClick=${() => act(`${url}/reschedule`, slot)}>
          Confirm new time
        </button>
        <a href=${url}>Keep my time</a>
      </div>
    </section>`;
}
