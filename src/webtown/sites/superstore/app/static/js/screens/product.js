// One product: its pack sizes, nutrition facts and neighbors.

import { dollars } from "../format.js";
import { Facts, Icon, Link, Opener, Picture, Trail } from "../parts/basics.js";
import { signInAddress } from "../parts/frame.js";
import { CartControl, Flags, Price, Stars, Tiles } from "../parts/products.js";
import { view } from "../preact.js";
import { act, state } from "../store.js";

const Nutrition = ({ serving, calories, fat, sodium, carbs, sugars, protein }) => view`
  <section class="nutrition">
    <h2>Nutrition facts</h2>
    <${Facts} label="Nutrition facts" rows=${[
      ["Serving size", serving],
      ["Calories", calories],
      ["Total fat", `${fat} g`],
      ["Sodium", `${sodium} mg`],
      ["Total carbohydrate", `${carbs} g`],
      ["Sugars", `${sugars} g`],
      ["Protein", `${protein} g`],
    ]} />
  </section>`;

function SaveToList({ sku, lists }) {
  if (!state.user) return view`<a href=${signInAddress()}>Sign in to save it to a list</a>`;
  return view`
    <${Opener} label="Save to a list">
      ${(close) => view`
        ${lists.map(
          ({ id, name }) => view`
          <button class="button plain wide"
            onClick=${() => (close(), act(`/lists/${id}/items`, { sku }))}>
            ${name}
          </button>`,
        )}
        <a href="/lists">Start a new list</a>`}
    <//>`;
}

export function Product({ title, trail, sku, brand, taxable, nutrition, sizes, related, lists }) {
  const product = sizes.find((each) => each.sku === sku);
  const { byWeight, limit, diets } = product;
  return view`
    <${Trail} links=${trail} here=${title} />
    <div class="product">
      <div class="stage"><${Picture} sku=${sku} alt=${title} /></div>
      <div class="stack">
        <a href="/search?${new URLSearchParams({ brand })}">More from ${brand}</a>
        <h1>${title}</h1>
        <${Stars} product=${product} />
        <section class="stack" aria-label="Price">
          <${Price} product=${product} /><${Flags} product=${product} />
        </section>
        ${
          sizes.length > 1 &&
          view`
          <nav class="sizes" aria-label="Pack sizes">
            ${sizes.map(
              (each) => view`
              <${Link} href="/products/${each.sku}">
                <b>${each.size}</b>
                <span>${dollars(each.price)}</span>
                <small>${each.left === 0 ? "Out of stock" : each.unitPrice}</small>
              <//>`,
            )}
          </nav>`
        }
        <section class="row" aria-label="Buy">
          <${CartControl} product=${product} /><${SaveToList} sku=${sku} lists=${lists} />
        </section>
        <ul class="promises">
          <li><${Icon} name="store" />Ready for pickup or delivery from tomorrow</li>
          <li><${Icon} name="shuffle" />You decide on a substitute at checkout</li>
        </ul>
      </div>
      <section class="stack">
        <h2>Good to know</h2>
        <${Facts} label="Details" rows=${[
          ["Brand", brand],
          ["Aisle", trail[1][0]],
          ["Sold", byWeight ? "By weight, in steps of 0.25 lb" : "By the item"],
          ["Limit per order", byWeight ? `${limit} lb` : limit],
          ["Sales tax", taxable ? "Applies" : "None"],
          ...(diets.length ? [["Dietary", diets.join(", ")]] : []),
        ]} />
      </section>
      ${nutrition && view`<${Nutrition} ...${nutrition} />`}
    </div>
    ${
      related.length > 0 &&
      view`
      <h2>In the same aisle</h2>
      <${Tiles} label="In the same aisle" products=${related} kind="strip" />`
    }`;
}
