// The checkout's layout, and its second and third steps.

import { amountOf, capitalized, counted, dollars } from "../format.js";
import { Facts, Icon, Opener, Picture, Receipt } from "../parts/basics.js";
import { Field, Form, InstructionsField, Payment } from "../parts/forms.js";
import { signInAddress } from "../parts/frame.js";
import { Lines, Price } from "../parts/products.js";
import { view } from "../preact.js";
import { act, state } from "../store.js";
import { Minimum } from "./cart.js";

const STEPS = [
  ["Time", "/checkout/time"],
  ["Substitutions", "/checkout/substitutions"],
  ["Pay", "/checkout/pay"],
];
const STANDING_CHOICES = { "best match": "Best match", none: "Don't substitute" };

export const substituteOf = ({ substitute, backup }) =>
  backup ? `Backup: ${backup}` : STANDING_CHOICES[substitute];

export const Step = ({ title, number, next, children }) => view`
  <div class="spread">
    <h1>${title}</h1>
    <ol class="steps" aria-label="Checkout steps">
      ${STEPS.map(([name, url], index) =>
        index + 1 < number
          ? view`<li><i><${Icon} name="check" /></i><a href=${url}>${name}</a></li>`
          : view`
            <li aria-current=${index + 1 === number ? "step" : null}>
              <i>${index + 1}</i>${name}
            </li>`,
      )}
    </ol>
  </div>
  <div class="split">
    <div class="stack">${children}</div>
    <aside class="card stack" aria-label="Summary">
      <div class="spread">
        <h2>${counted(state.cart.lines.length, "item")}</h2><a href="/cart">Edit cart</a>
      </div>
      ${state.cart.shortfall > 0 && view`<${Minimum} />`}
      ${state.cart.lines.length > 0 && view`<${Receipt} ...${state.cart} />`}
      ${next}
    </aside>
  </div>`;

function Preference({ line, backups }) {
  const set = (substitute) =>
    act("/cart/substitute", { sku: line.sku, substitute }, { refresh: false });
  const choices = { ...STANDING_CHOICES, [line.substitute]: substituteOf(line) };
  return view`
    <div class="card preference" role="group" aria-label=${line.title}>
      <${Picture} sku=${line.sku} />
      <div class="stack">
        <p><b>${line.title}</b><small>${amountOf(line)}</small></p>
        <div class="row">
          ${Object.entries(choices).map(
            ([value, label]) => view`
            <label class="chip" key=${value}>
              <input type="radio" name=${line.sku} checked=${line.substitute === value}
                onChange=${() => set(value)} />
              ${label}
            </label>`,
          )}
          ${
            backups.length > 0 &&
            view`
            <${Opener} label="Choose a backup" kind="link">
              ${(close) => view`
                <p class="hint">If we're out of ${line.title}, bring:</p>
                <ul class="backups" aria-label="Backups">
                  ${backups.map(
                    (backup) => view`
                    <li>
                      <button aria-label=${backup.title}
                        onClick=${() => (close(), set(backup.sku))}>
                        <${Picture} sku=${backup.sku} />${backup.title}
                        <${Price} product=${backup} />
                      </button>
                    </li>`,
                  )}
                </ul>`}
            <//>`
          }
        </div>
      </div>
    </div>`;
}

export const Substitutions = ({ title, backups }) => view`
  <${Step} title=${title} number=${2}
    next=${view`<a class="button wide" href="/checkout/pay">Continue to payment</a>`}>
    <p class="note">Shelves run out now and then. Tell your shopper what to do for each item.</p>
    ${state.cart.lines.map(
      (line) => view`
      <${Preference} key=${line.sku} line=${line} backups=${backups[line.sku] ?? []} />`,
    )}
  <//>`;

const GuestContact = () => view`
  <section class="card stack">
    <div class="spread">
      <h2>Who is it for?</h2><a href=${signInAddress()}>Sign in instead</a>
    </div>
    <div class="pair">
      <${Field} name="contact" label="Full name" />
      <${Field} name="email" label="Email" type="email" />
      <${Field} name="phone" label="Mobile number" type="tel" />
    </div>
  </section>`;

export function Pay({ title, cards }) {
  const { cart, handover, user } = state;
  return view`
    <${Form} action="/orders" label="Checkout">
      <${Step} title=${title} number=${3}
        next=${view`<button class="button wide">Place order · ${dollars(cart.total)}</button>`}>
        <input type="hidden" name="shown" value=${state.shown.order} />
        <section class="card stack">
          <h2>${capitalized(handover.method)}</h2>
          <${Facts} label="Where and when" rows=${[
            ["Where", handover.address ?? handover.store?.name],
            ["When", handover.slot?.label],
          ]} />
          <${InstructionsField} method=${handover.method} />
        </section>
        ${!user && view`<${GuestContact} />`}
        <section class="card stack"><h2>Payment</h2><${Payment} cards=${cards} /></section>
        <section class="card">
          <h2>In this order</h2>
          <${Lines} label="Items" lines=${cart.lines} detail=${substituteOf} />
        </section>
      <//>
    <//>`;
}
