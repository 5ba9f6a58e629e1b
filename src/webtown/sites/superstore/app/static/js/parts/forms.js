// Forms that check for empty fields themselves, and show what else the server finds wrong.

import { createContext, useContext, useEffect, useRef, useState, view } from "../preact.js";
import { post, site } from "../store.js";

const Errors = createContext({});

function emptyFields(form) {
  const empty = [...form.querySelectorAll("[required]")].filter((field) => !field.value.trim());
  const messages = empty.map((field) => [field.name, `${field.labels[0].innerText} is required.`]);
  return empty.length ? Object.fromEntries(messages) : null;
}

export function Form({ action, label, onDone, children }) {
  const [errors, setErrors] = useState({});
  const [busy, setBusy] = useState(false);
  const form = useRef();
  useEffect(() => form.current.querySelector(".note.bad, [aria-invalid]")?.focus(), [errors]);

  async function submit(event) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    const found = emptyFields(form.current) ?? (await post(action, new FormData(form.current)));
    setBusy(false);
    setErrors(found ?? {});
    if (!found) onDone?.();
  }

  const general = errors.shown ?? errors.form ?? errors.saved_card;
  return view`
    <form ref=${form} class="stack" aria-label=${label} aria-busy=${busy} novalidate
      onSubmit=${submit}>
      ${general && view`<p class="note bad" role="alert" tabindex="-1">${general}</p>`}
      <${Errors.Provider} value=${errors}>${children}<//>
    </form>`;
}

export function Field({ name, label, hint, optional, as = "input", children, ...rest }) {
  const error = useContext(Errors)[name];
  return view`
    <div class="field">
      <label for=${name}>${label}</label>
      <${as} id=${name} name=${name} required=${!optional} autocomplete="off" ...${rest}
        aria-invalid=${error && "true"} aria-describedby=${error && `${name}-error`}>
        ${children}
      <//>
      ${hint && view`<p class="hint">${hint}</p>`}
      ${error && view`<p class="error" id="${name}-error" role="alert">${error}</p>`}
    </div>`;
}

/** A radio button drawn as a card. */
export const Choice = ({ label, children, ...rest }) => view`
  <label class="choice">
    <input type="radio" ...${rest} />
    <span><b>${label}</b>${children && view`<small>${children}</small>`}</span>
  </label>`;

export const AddressFields = () => view`
  <${Field} name="name" label="Recipient" />
  <div class="pair">
    <${Field} name="street" label="Street address" />
    <${Field} name="unit" label="Apartment or suite" optional placeholder="Optional" />
  </div>
  <div class="pair">
    <${Field} name="city" label="City" />
    <${Field} name="state" label="State" as="select">
      <option value="">Select</option>
      ${site.states.map(([code, name]) => view`<option value=${code}>${name}</option>`)}
    <//>
    <${Field} name="zip" label="ZIP code" inputmode="numeric" />
  </div>`;

export const CardFields = () => view`
  <div class="pair">
    <${Field} name="holder" label="Name on card" />
    <${Field} name="card" label="Card number" inputmode="numeric" />
  </div>
  <div class="pair">
    <${Field} name="expiry" label="Expiration" placeholder="MM/YY" />
    <${Field} name="code" label="Security code" inputmode="numeric" />
  </div>`;

export const InstructionsField = ({ method, value = "" }) => view`
  <${Field} name="instructions" as="textarea" optional rows="2" defaultValue=${value}
    label=${method === "pickup" ? "Pickup instructions" : "Delivery instructions"}
    hint="Optional, up to ${site.rules.longest_instructions} characters" />`;

/** One of the saved cards, or a new one. */
export function Payment({ cards }) {
  const [chosen, setChosen] = useState(cards[0]?.id ?? "new");
  const option = (value) => ({
    name: "saved_card",
    value,
    checked: chosen === value,
    onChange: () => setChosen(value),
  });
  return view`
    ${
      cards.length > 0 &&
      view`
      <div class="choices" role="radiogroup" aria-label="Card">
        ${cards.map(
          (card) => view`
          <${Choice} label="Card ending in ${card.ending}" ...${option(card.id)}>
            Expires ${card.expiry}
          <//>`,
        )}
        <${Choice} label="Another card" ...${option("new")} />
      </div>`
    }
    ${chosen === "new" && view`<${CardFields} />`}`;
}
