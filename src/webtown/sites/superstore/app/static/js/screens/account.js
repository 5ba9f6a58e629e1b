// A member's profile, addresses and cards, and the paid membership.

import { capitalized, dollars } from "../format.js";
import { Confirm, Drawing, Facts, Icon, Link, Opener } from "../parts/basics.js";
import { AddressFields, CardFields, Choice, Field, Form, Payment } from "../parts/forms.js";
import { ACCOUNT_LINKS, signInAddress } from "../parts/frame.js";
import { view } from "../preact.js";
import { act, site, state } from "../store.js";

const { brand, rules } = site;

const Heading = ({ title }) => view`
  <h1>${title}</h1>
  <nav class="tabs" aria-label="Account">
    ${ACCOUNT_LINKS.map(([name, url]) => view`<${Link} href=${url}>${name}<//>`)}
  </nav>`;

export function Profile({ title }) {
  const { first_name, last_name, email, phone } = state.user;
  const shown = state.shown.profile; // as a key, it puts newer values into the fields
  return view`
    <${Heading} title=${title} />
    <div class="card narrow">
      <${Form} action="/profile" label="Profile">
        <input type="hidden" name="shown" value=${shown} />
        <p>You sign in with <b>${email}</b></p>
        <div class="pair" key="names ${shown}">
          <${Field} name="first_name" label="First name" defaultValue=${first_name} />
          <${Field} name="last_name" label="Last name" defaultValue=${last_name} />
        </div>
        <${Field} name="phone" label="Mobile number" type="tel" optional defaultValue=${phone}
          key="phone ${shown}" hint="Your shopper texts this number about substitutions." />
        <button class="button">Save profile</button>
      <//>
    </div>`;
}

/** Things that a member keeps, each of which can be removed, and a form for one more. */
const Kept = ({ title, noun, path, icon, entries, fields }) => view`
  <${Heading} title=${title} />
  <ul class="cards" aria-label=${title}>
    ${entries.map(
      ([id, name, detail]) => view`
      <li class="card spread" key=${id}>
        <span class="badge"><${Icon} name=${icon} /></span>
        <p class="grow"><b>${name}</b><small>${detail}</small></p>
        <button class="link" aria-label="Remove ${name}"
          onClick=${() => act(`${path}/${id}/remove`)}>
          Remove
        </button>
      </li>`,
    )}
  </ul>
  ${!entries.length && view`<p class="note">You haven't saved any yet.</p>`}
  <div class="row">
    <${Opener} label="Add ${noun}" kind="button">
      ${(close) => view`
        <${Form} action=${path} label="New ${noun}" onDone=${close}>
          <${fields} />
          <button class="button">Save ${noun}</button>
        <//>`}
    <//>
  </div>`;

export const Addresses = ({ title, addresses }) => view`
  <${Kept} title=${title} noun="address" path="/addresses" icon="map-pin" fields=${AddressFields}
    entries=${addresses.map(({ id, line, name }) => [id, line, name])} />`;

export const Cards = ({ title, cards }) => view`
  <${Kept} title=${title} noun="card" path="/cards" icon="credit-card" fields=${CardFields}
    entries=${cards.map(({ id, ending, holder, expiry }) => [
      id,
      `Card ending in ${ending}`,
      `${holder} · Expires ${expiry}`,
    ])} />`;

const Joining = ({ cards }) => view`
  <${Form} action="/membership" label="Join">
    <h2>Pick a plan</h2>
    <div class="choices" role="radiogroup" aria-label="Plan">
      ${Object.entries(rules.dues).map(
        ([term, cents], index) => view`
        <${Choice} name="term" value=${term} label=${capitalized(term)} defaultChecked=${!index}>
          ${dollars(cents)} a ${term.replace("ly", "")}
        <//>`,
      )}
    </div>
    ${
      state.user
        ? view`
        <h2>Pay with</h2>
        <${Payment} cards=${cards} />
        <button class="button">Start membership</button>`
        : view`<a class="button" href=${signInAddress()}>Sign in to join</a>`
    }
  <//>`;

const Joined = ({ term, paid, card, renews_on }) => view`
  <h2>You're a member</h2>
  <${Facts} label="Membership" rows=${[
    ["Plan", `${capitalized(term)}, ${dollars(paid)}`],
    ["Renews", renews_on],
    ["Paid with", `Card ending in ${card}`],
  ]} />
  <${Confirm} label="Cancel membership" question="End your membership?" yes="Yes, end it"
    action="/membership/cancel">
    It ends today, and fees apply to your next order.
  <//>`;

export function Membership({ title, membership, cards }) {
  const perks = [
    ["truck", "No delivery fee", `Keep ${dollars(rules.fees.delivery)} on every delivery.`],
    ["store", "No pickup fee", `Keep ${dollars(rules.fees.pickup)} on every pickup.`],
    ["badge-check", "No strings", "Cancel any day. Minimums and evening fees still apply."],
  ];
  return view`
    <div class="banner deep">
      <div><h1>${title}</h1><p>Shop ${brand.name} as often as you like, without the fees.</p></div>
      <${Drawing} name="delivery-truck" />
    </div>
    <ul class="cards thirds" aria-label="Benefits">
      ${perks.map(
        ([icon, name, detail]) => view`
        <li class="card spread">
          <span class="badge"><${Icon} name=${icon} /></span>
          <p class="grow"><b>${name}</b><small>${detail}</small></p>
        </li>`,
      )}
    </ul>
    <section class="card stack">
      ${membership ? view`<${Joined} ...${membership} />` : view`<${Joining} cards=${cards} />`}
    </section>`;
}
