// The cart, as a screen and as a drawer.

import { counted, dollars, shortDollars } from "../format.js";
import { Confirm, Dialog, Empty, Receipt } from "../parts/basics.js";
import { CartControl, Lines } from "../parts/products.js";
import { view } from "../preact.js";
import { act, site, state } from "../store.js";

export function Minimum() {
  const { cart, handover } = state;
  const least = site.rules.minimums[handover.method];
  const progress = cart.shortfall ? `Add ${dollars(cart.shortfall)} to reach` : "You've reached";
  const goal = `the ${shortDollars(least)} minimum for ${handover.method}`;
  return view`
    <section class="minimum" aria-label="Minimum order">
      <p>${progress} ${goal}.</p>
      <div><i style=${{ width: `${100 - (100 * cart.shortfall) / least}%` }} /></div>
    </section>`;
}

const editable = (line) => view`
  <${CartControl} product=${line} />
  <button class="link" aria-label="Take out ${line.title}"
    onClick=${() => act("/cart", { sku: line.sku, quantity: 0 }, { refresh: false })}>
    Take out
  </button>`;

const CartLines = () =>
  view`<${Lines} label="Cart" lines=${state.cart.lines} control=${editable} />`;

const EmptyCart = () => view`
  <${Empty} title="Your cart is empty">
    <p>This week's deals are a good place to start.</p>
    <a class="button" href="/deals">Shop the deals</a>
  <//>`;

const CheckOut = () => view`<a class="button wide" href="/checkout/time">Check out</a>`;

export function CartScreen({ title }) {
  const { cart, handover } = state;
  if (!cart.lines.length) return view`<h1>${title}</h1><${EmptyCart} />`;
  return view`
    <h1>${title}</h1>
    <div class="split">
      <section class="card">
        <div class="spread">
          <h2>${counted(cart.lines.length, "item")}</h2>
          <${Confirm} label="Empty cart" question="Empty your cart?" yes="Yes, empty it"
            action="/cart/empty">
            Everything in it goes back on the shelf.
          <//>
        </div>
        <${CartLines} />
      </section>
      <aside class="card stack" aria-label="Summary">
        <${Minimum} />
        <${Receipt} ...${cart} />
        ${
          !handover.store &&
          view`
          <p class="hint">Fees and tax are added once you choose a store or an address.</p>`
        }
        <${CheckOut} />
      </aside>
    </div>`;
}

export const CartDrawer = ({ onClose }) => view`
  <${Dialog} title="Your cart" kind="drawer" onClose=${onClose}>
    ${state.problem && view`<p class="note bad" role="alert">${state.problem}</p>`}
    ${
      state.cart.lines.length
        ? view`
        <${Minimum} />
        <${CartLines} />
        <footer class="stack">
          <p class="spread"><b>Subtotal</b><b>${dollars(state.cart.subtotal)}</b></p>
          <div class="pair">
            <a class="button wide plain" href="/cart">View cart</a><${CheckOut} />
          </div>
        </footer>`
        : view`<${EmptyCart} />`
    }
  <//>`;
