// A product as a tile or a line, with its price and its quantity stepper.

import { amountOf, dollars } from "../format.js";
import { useRef, useState, view } from "../preact.js";
import { act, state } from "../store.js";
import { Icon, Picture } from "./basics.js";

const WEIGHT_STEP = 0.25;
const SAVE_AFTER_MS = 900;

export function Stepper({ product, quantity, most = product.limit, onSet }) {
  const { title, byWeight } = product;
  const step = byWeight ? WEIGHT_STEP : 1;
  // What was asked for last stays on show until the server has answered it.
  const [draft, setDraft] = useState(null);
  const timer = useRef();
  const amount = Number(draft) || quantity;

  async function save(value) {
    clearTimeout(timer.current);
    setDraft(value);
    await onSet(value);
    setDraft((latest) => (latest === value ? null : latest));
  }
  function type({ target: { value } }) {
    clearTimeout(timer.current);
    setDraft(value);
    if (/^\d*\.?\d+$/.test(value) && Number(value)) {
      timer.current = setTimeout(() => save(value), SAVE_AFTER_MS);
    }
  }

  const isLast = amount <= step;
  return view`
    <div class="stepper">
      <button aria-label="${isLast ? "Remove" : "Decrease"} ${title}"
        onClick=${() => save(Math.max(0, amount - step))}>
        <${Icon} name=${isLast ? "trash-2" : "minus"} />
      </button>
      <input aria-label="${byWeight ? "Pounds" : "Quantity"} of ${title}" inputmode="decimal"
        value=${draft ?? quantity} onInput=${type}
        onChange=${() => draft !== null && save(draft)} />
      ${byWeight && view`<span>lb</span>`}
      <button aria-label="Increase ${title}" disabled=${amount >= most}
        onClick=${() => save(amount + step)}>
        <${Icon} name="plus" />
      </button>
    </div>`;
}

export function CartControl({ product }) {
  const { sku, title, left, limit } = product;
  const quantity = state.cart.lines.find((line) => line.sku === sku)?.quantity;
  const set = (quantity) => act("/cart", { sku, quantity }, { refresh: false });
  if (quantity) {
    const most = Math.min(limit, left ?? limit);
    return view`<${Stepper} product=${product} quantity=${quantity} most=${most} onSet=${set} />`;
  }
  if (left === 0) return view`<p class="gone">Out of stock</p>`;
  return view`
    <button class="button add" aria-label="Add ${title}" onClick=${() => set(1)}>
      <${Icon} name="plus" />Add
    </button>`;
}

export const Price = ({ product: { price, was, byWeight, unitPrice } }) => view`
  <p class="price">
    <b class=${was && "cut"}>${dollars(price)}${byWeight && view`<small>/lb</small>`}</b>
    ${was && view`<s>was ${dollars(was)}</s>`}
    ${unitPrice && view`<span>${unitPrice}</span>`}
  </p>`;

export const Stars = ({ product: { stars, ratings } }) => view`
  <p class="stars">
    <${Icon} name="star" />${stars.toFixed(1)} (${ratings.toLocaleString("en-US")})
  </p>`;

export const Flags = ({ product: { was, multiBuy, left } }) => view`
  <p class="flags">
    ${was && view`<span class="sale">Sale</span>`}
    ${multiBuy && view`<span class="multi">${multiBuy}</span>`}
    ${left > 0 && view`<span>Only ${left} left</span>`}
  </p>`;

// A tile has room only for what neither the name nor another diet implies.
const headlineDiets = ({ title, diets }) =>
  diets.filter(
    (diet) => !title.includes(diet) && !(diet === "Dairy-free" && diets.includes("Vegan")),
  );

const Tile = ({ product, sponsored }) => view`
  <li class=${product.left === 0 ? "tile faded" : "tile"}>
    <a href="/products/${product.sku}">
      <${Picture} sku=${product.sku} />
      <span>${product.title}</span>
    </a>
    <${Flags} product=${product} />
    ${sponsored && view`<p class="sponsored">Sponsored</p>`}
    <${Stars} product=${product} />
    <p class="diets">${headlineDiets(product).join(" · ")}</p>
    <${Price} product=${product} />
    <${CartControl} product=${product} />
  </li>`;

export const Tiles = ({ label, products, sponsored = [], kind = "" }) => view`
  <ul class="tiles ${kind}" aria-label=${label}>
    ${products.map(
      (product) => view`
      <${Tile} key=${product.sku} product=${product}
        sponsored=${sponsored.includes(product.sku)} />`,
    )}
  </ul>`;

/** The lines of a cart, a list or an order. `control` and `detail` each draw a part of one. */
export const Lines = ({ label, lines, control = amountOf, detail = unitCost }) => view`
  <ul class="lines" aria-label=${label}>
    ${lines.map(
      (line) => view`
      <li key=${line.sku}>
        <${Picture} sku=${line.sku} />
        <div class="what">
          <a href="/products/${line.sku}">${line.title}</a>
          <p class="hint">${detail(line)}</p>
        </div>
        <div class="control">${control(line)}</div>
        <p class="cost">
          <b>${dollars(line.cost)}</b>
          ${line.savings > 0 && view`<small>Saved ${dollars(line.savings)}</small>`}
        </p>
      </li>`,
    )}
  </ul>`;

function unitCost({ price, byWeight, multiBuy, left }) {
  const parts = [
    dollars(price) + (byWeight ? "/lb" : " each"),
    multiBuy,
    left === 0 && "Out of stock",
  ];
  return parts.filter(Boolean).join(" · ");
}

export const Thumbnails = ({ lines }) => view`
  <div class="thumbnails">
    ${lines.map((line) => view`<${Picture} sku=${line.sku} alt=${line.title} />`)}
  </div>`;
