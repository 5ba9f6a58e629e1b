// The home screen.

import { dollars, shortDollars } from "../format.js";
import { Drawing, Icon } from "../parts/basics.js";
import { Tiles } from "../parts/products.js";
import { view } from "../preact.js";
import { site, state } from "../store.js";

const { brand, departments, rules } = site;
const HARVEST = ["leafy-green", "baguette-bread", "grapes", "tomato", "cheese-wedge", "avocado"];

const Promotion = ({ href, drawing, title, children }) => view`
  <a class="promotion" href=${href}>
    <span><b>${title}</b>${children}</span>
    <${Drawing} name=${drawing} />
  </a>`;

const Row = ({ title, url, products }) => view`
  <section class="stack" aria-label=${title}>
    <div class="spread">
      <h2>${title}</h2>
      <a class="more" href=${url} aria-label="See all: ${title}">
        See all<${Icon} name="chevron-right" />
      </a>
    </div>
    <${Tiles} label=${title} products=${products} kind="strip" />
  </section>`;

export const Home = ({ rows }) => view`
  <div class="welcome">
    <section class="hero">
      <div class="stack">
        <h1>${brand.headline}</h1>
        <p>Pick up for ${dollars(rules.fees.pickup)}, or have it at your door tomorrow.</p>
        <a class="button bright" href="/checkout/time">See open times</a>
      </div>
      <div class="bounty">${HARVEST.map((name) => view`<${Drawing} name=${name} />`)}</div>
    </section>
    <${Promotion} href="/membership" drawing="delivery-truck" title=${brand.club}>
      ${
        state.user?.inClub
          ? "You pay no pickup or delivery fee."
          : `No pickup or delivery fee, for ${shortDollars(rules.dues.monthly)} a month.`
      }
    <//>
    <${Promotion} href="/deals?offer=Multi-buy" drawing="basket" title="Stock up and save">
      Multi-buys in nearly every aisle.
    <//>
  </div>
  <nav class="departments" aria-label="Shop by department">
    ${departments.map(
      ({ name, url, drawing, tint }) => view`
      <a href=${url}>
        <span style=${{ background: tint }}><${Drawing} name=${drawing} /></span>${name}
      </a>`,
    )}
  </nav>
  ${rows.map((row) => view`<${Row} ...${row} />`)}`;
