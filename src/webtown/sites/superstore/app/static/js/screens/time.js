// The first step of the checkout: pickup or delivery, where, and when.

import { capitalized, fee, shortDollars } from "../format.js";
import { Icon } from "../parts/basics.js";
import { AddressFields, Choice, Form } from "../parts/forms.js";
import { SlotPicker } from "../parts/slots.js";
import { useState, view } from "../preact.js";
import { act, site, state } from "../store.js";
import { Step } from "./checkout.js";

const NEAREST = 6;

function StoreChooser({ stores, onDone }) {
  const [typed, setTyped] = useState("");
  const words = typed.toLowerCase().match(/\w+/g) ?? [];
  const found = stores.filter(({ name, address }) =>
    words.every((word) => `${name} ${address}`.toLowerCase().includes(word)),
  );
  return view`
    <div class="field">
      <label for="town">Town, store or ZIP code</label>
      <input id="town" autocomplete="off" onInput=${({ target }) => setTyped(target.value)} />
    </div>
    <ul class="places" aria-label="Stores">
      ${found.slice(0, NEAREST).map(
        ({ key, name, address }) => view`
        <li class="spread" key=${key}>
          <p><b>${name}</b><small>${address}</small></p>
          <button class="button plain small" aria-label="Choose ${name}"
            onClick=${() => act("/handover/store", { store: key }).then(onDone)}>
            Choose
          </button>
        </li>`,
      )}
    </ul>
    ${
      found.length > NEAREST &&
      view`
      <p class="hint">Showing ${NEAREST} of ${found.length} stores. Type a town to find yours.</p>`
    }
    ${!found.length && view`<p class="note" role="alert">No store matches that.</p>`}`;
}

function AddressChooser({ addresses, onDone }) {
  const [isNew, setNew] = useState(!addresses.length);
  if (isNew) {
    return view`
      <${Form} action="/handover/address" label="Delivery address" onDone=${onDone}>
        <${AddressFields} />
        <button class="button">Deliver here</button>
      <//>`;
  }
  return view`
    <ul class="places" aria-label="Saved addresses">
      ${addresses.map(
        ({ id, name, line }) => view`
        <li class="spread">
          <p><b>${line}</b><small>${name}</small></p>
          <button class="button plain small" aria-label="Choose ${line}"
            onClick=${() => act("/handover/address", { saved_address: id }).then(onDone)}>
            Choose
          </button>
        </li>`,
      )}
    </ul>
    <button class="link" onClick=${() => setNew(true)}>Use another address</button>`;
}

function Place(data) {
  const { method, store, address } = state.handover;
  const [changing, setChanging] = useState(false);
  const [noun, Chooser] =
    method === "pickup" ? ["store", StoreChooser] : ["address", AddressChooser];
  return view`
    <section class="card stack" aria-label="Where">
      <h2>${method === "pickup" ? "Which store?" : "Which address?"}</h2>
      ${
        store && !changing
          ? view`
          <div class="spread">
            <${Icon} name="map-pin" />
            <p class="grow">
              <b>${address ?? store.name}</b>
              <small>${address ? `From ${store.name}` : store.address}</small>
            </p>
            <button class="link" onClick=${() => setChanging(true)}>Change ${noun}</button>
          </div>`
          : view`<${Chooser} ...${data} onDone=${() => setChanging(false)} />`
      }
    </section>`;
}

export function Time({ title, days, ...data }) {
  const { handover, cart, user } = state;
  const { fees, minimums } = site.rules;
  const next = cart.shortfall
    ? view`<a class="button wide plain" href="/">Keep shopping</a>`
    : handover.slot
      ? view`<a class="button wide" href="/checkout/substitutions">Continue to substitutions</a>`
      : view`<button class="button wide" disabled>Choose a time to continue</button>`;
  return view`
    <${Step} title=${title} number=${1} next=${next}>
      <div class="choices" role="radiogroup" aria-label="Service">
        ${["pickup", "delivery"].map(
          (method) => view`
          <${Choice} name="method" label=${capitalized(method)}
            checked=${handover.method === method}
            onChange=${() => act("/handover/method", { method })}>
            ${fee(user?.inClub ? 0 : fees[method])} · ${shortDollars(minimums[method])} minimum
          <//>`,
        )}
      </div>
      <${Place} key=${handover.method} ...${data} />
      ${
        days &&
        view`
        <section class="card stack" aria-label="When">
          <h2>What time?</h2>
          <${SlotPicker} days=${days} chosen=${handover.slot}
            onChoose=${(slot) => act("/handover/slot", { ...slot, shown: state.shown.place })} />
          <p class="hint">A spot is yours once you place the order.</p>
        </section>`
      }
    <//>`;
}
