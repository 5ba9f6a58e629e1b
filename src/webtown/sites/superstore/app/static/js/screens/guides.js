// Stores, help articles, and the screen for an address that leads nowhere.

import { Drawing, Empty, Facts, Icon, Link, Trail } from "../parts/basics.js";
import { TimesTable } from "../parts/slots.js";
import { view } from "../preact.js";
import { act, navigate } from "../store.js";

const Signpost = ({ icon, href, title, children }) => view`
  <li class="card spread signpost">
    <span class="badge"><${Icon} name=${icon} /></span>
    <p class="grow"><a href=${href}>${title}</a>${children}</p>
  </li>`;

export function Stores({ title, near, stores }) {
  function find(event) {
    event.preventDefault();
    navigate(`/stores?${new URLSearchParams(new FormData(event.target))}`);
  }
  return view`
    <h1>${title}</h1>
    <form class="finder" onSubmit=${find}>
      <div class="field">
        <label for="near">Town or ZIP code</label>
        <input id="near" name="near" key=${near} defaultValue=${near} autocomplete="off" />
      </div>
      <button class="button">Find stores</button>
    </form>
    <ul class="cards" aria-label="Stores">
      ${stores.map(
        ({ key, name, address, hours }) => view`
        <${Signpost} icon="store" href="/stores/${key}" title=${name}>
          <small>${address}</small><small>Open ${hours}</small>
        <//>`,
      )}
    </ul>
    ${
      !stores.length &&
      view`
      <${Empty} drawing="delivery-truck" title="We're not there yet">
        <a class="button" href="/stores">See all stores</a>
      <//>`
    }`;
}

export const Store = ({ title, store, days }) => view`
  <${Trail} links=${[["Stores", "/stores"]]} here=${title} />
  <div class="spread">
    <h1>${title}</h1>
    <button class="button" onClick=${() => act("/handover/store", { store: store.key })}>
      Pick up here
    </button>
  </div>
  <section class="card">
    <${Facts} label="Store" rows=${[
      ["Address", store.address],
      ["Phone", store.phone],
      ["Open", `${store.hours}, every day`],
      ["Inside", store.counters.join(", ")],
    ]} />
  </section>
  <section class="card stack"><h2>Pickup times</h2><${TimesTable} days=${days} /></section>`;

export const Help = ({ title, articles }) => view`
  <div class="banner">
    <div><h1>${title}</h1><p>Short answers about ordering, paying and changing your mind.</p></div>
    <${Drawing} name="teacup-without-handle" />
  </div>
  <ul class="cards" aria-label="Topics">
    ${articles.map(
      ({ topic, icon, title, summary }) => view`
      <${Signpost} icon=${icon} href="/help/${topic}" title=${title}><small>${summary}</small><//>`,
    )}
  </ul>`;

const Table = ({ label, rows: [head, ...rows] }) => view`
  <table class="grid" aria-label=${label}>
    <thead><tr>${head.map((cell) => view`<th>${cell}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => view`<tr>${row.map((cell) => view`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table>`;

export const Article = ({ title, summary, answers, table, articles }) => view`
  <${Trail} links=${[["Help", "/help"]]} here=${title} />
  <div class="split">
    <article class="stack">
      <h1>${title}</h1>
      <p class="muted">${summary}</p>
      ${table && view`<${Table} label=${title} rows=${table} />`}
      ${answers.map(
        ([question, answer]) => view`
        <section class="answer"><h2>${question}</h2><p>${answer}</p></section>`,
      )}
    </article>
    <nav class="card topics" aria-label="Help topics">
      ${articles.map((each) => view`<${Link} href="/help/${each.topic}">${each.title}<//>`)}
    </nav>
  </div>`;

export const Lost = ({ title, advice, code }) => view`
  <div class="empty">
    <${Drawing} name="banana" />
    <p class="eyebrow">Error ${code}</p>
    <h1>${title}</h1>
    <p>${advice}</p>
    <a class="button" href="/">Back to the store</a>
  </div>`;
