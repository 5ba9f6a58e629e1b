// What surrounds every screen: header, search, navigation, footer and cookie notice.

import { capitalized, counted, dollars } from "../format.js";
import { useEffect, useRef, useState, view } from "../preact.js";
import { navigate, site, state, update } from "../store.js";
import { Dropdown, Icon, Link } from "./basics.js";

const { brand, departments } = site;
const SUGGEST_AFTER_MS = 200;
const SHORTCUTS = [
  ["Home", "/", "house"],
  ["Deals", "/deals", "tag"],
  ["Buy it again", "/buy-again", "repeat"],
  ["Lists", "/lists", "list-checks"],
  ["Orders", "/orders", "receipt-text"],
];
export const ACCOUNT_LINKS = [
  ["Profile", "/account"],
  ["Addresses", "/account/addresses"],
  ["Cards", "/account/cards"],
  ["Membership", "/membership"],
  ["Password", "/id/password"],
];
const FOOTER_LINKS = {
  Shop: [
    ["All products", "/search"],
    ["Weekly deals", "/deals"],
    ["Organic range", "/search?diet=Organic"],
    ["Find a store", "/stores"],
  ],
  "Your order": [
    ["Track or change it", "/orders"],
    ["Fees and minimums", "/help/fees"],
    ["Where we deliver", "/help/delivery-areas"],
    ["View cart", "/cart"],
  ],
  About: [
    [brand.club, "/membership"],
    ["Help center", "/help"],
    ["Privacy", "/help/privacy"],
  ],
};

export const signInAddress = () => `/id/sign-in?${new URLSearchParams({ next: state.address })}`;

const Logo = () => view`
  <a class="logo" href="/"><span class="mark"><${Icon} name=${brand.logo} /></span>${brand.name}</a>`;

function Search() {
  const [text, setText] = useState("");
  const [options, setOptions] = useState([]);
  const [active, setActive] = useState(-1);
  const timer = useRef();
  useEffect(() => setText(new URLSearchParams(location.search).get("q") ?? ""), [state.visits]);

  function dismiss() {
    clearTimeout(timer.current);
    timer.current = null;
    setOptions([]);
    setActive(-1);
  }
  function suggest({ target: { value } }) {
    dismiss();
    setText(value);
    const mine = (timer.current = setTimeout(async () => {
      const reply = await fetch(`/api/suggestions?${new URLSearchParams({ q: value })}`);
      const phrases = await reply.json();
      if (timer.current === mine) setOptions(phrases);
    }, SUGGEST_AFTER_MS));
  }
  function search(event, words) {
    event.preventDefault();
    dismiss();
    navigate(`/search?${new URLSearchParams({ q: words })}`);
  }
  function move(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) setActive(Math.max(-1, Math.min(options.length - 1, active + step)));
    if (event.key === "Escape") dismiss();
  }

  return view`
    <form class="search" role="search"
      onSubmit=${(event) => search(event, options[active] ?? text)}>
      <input role="combobox" aria-label="Search products" aria-controls="suggestions"
        aria-expanded=${options.length > 0} autocomplete="off" value=${text}
        aria-activedescendant=${active < 0 ? null : `suggestion-${active}`}
        placeholder="Search milk, apples, dish soap"
        onInput=${suggest} onKeyDown=${move} onBlur=${dismiss} />
      <button class="round" aria-label="Search"><${Icon} name="search" /></button>
      ${
        options.length > 0 &&
        view`
        <ul class="panel" id="suggestions" role="listbox" aria-label="Suggestions"
          onMouseDown=${(event) => event.preventDefault()}>
          ${options.map(
            (phrase, index) => view`
            <li id="suggestion-${index}" role="option" aria-selected=${index === active}
              onClick=${(event) => search(event, phrase)}>
              <${Icon} name="search" />${phrase}
            </li>`,
          )}
        </ul>`
      }
    </form>`;
}

function HandoverLink() {
  const { method, store, address, slot } = state.handover;
  const place = address ?? store?.name;
  return view`
    <a class="handover" href="/checkout/time">
      <${Icon} name=${method === "pickup" ? "store" : "truck"} />
      <span>
        <small>${place ? `${capitalized(method)} · ${place}` : "Pickup or delivery"}</small>
        <b>${slot?.label ?? "Choose a time"}</b>
      </span>
    </a>`;
}

function AccountMenu() {
  const label = (text) => view`<${Icon} name="user" /><span>${text}</span>`;
  if (!state.user) {
    return view`
      <a class="who" href=${signInAddress()} aria-label="Sign in">${label("Sign in")}</a>`;
  }
  const name = state.user.first_name;
  return view`
    <${Dropdown} key=${state.visits} kind="who" name="Account of ${name}" label=${label(name)}>
      ${ACCOUNT_LINKS.map(([text, url]) => view`<a href=${url}>${text}</a>`)}
      <form method="post" action="/id/sign-out">
        <input type="hidden" name="csrf" value=${state.csrf} />
        <button>Sign out</button>
      </form>
    <//>`;
}

export function Header() {
  const { lines, subtotal } = state.cart;
  return view`
    <header class="top">
      <button class="round menu" aria-label="Menu" onClick=${() => update({ overlay: "menu" })}>
        <${Icon} name="menu" />
      </button>
      <${Logo} />
      <${Search} />
      <${HandoverLink} />
      <${AccountMenu} />
      <button class="button basket" onClick=${() => update({ overlay: "cart" })}
        aria-label="Open cart: ${counted(lines.length, "item")}, ${dollars(subtotal)}">
        <${Icon} name="shopping-basket" /><span>${dollars(subtotal)}</span><b>${lines.length}</b>
      </button>
    </header>`;
}

const railLink = (name, url, icon) =>
  view`<${Link} href=${url}><${Icon} name=${icon} />${name}<//>`;

export const Rail = () => view`
  <div class="rail">
    <nav aria-label="Shortcuts">${SHORTCUTS.map((each) => railLink(...each))}</nav>
    <nav aria-label="Departments">
      <p class="eyebrow">Departments</p>
      ${departments.map((each) => railLink(each.name, each.url, each.icon))}
    </nav>
    <nav aria-label="Services">
      ${railLink("Stores", "/stores", "map-pin")}
      ${railLink("Help", "/help", "circle-help")}
    </nav>
  </div>`;

export const Footer = () => view`
  <footer class="bottom">
    <div class="stack">
      <${Logo} />
      <p>Pickup and delivery every day from 8am to 8pm, with a real person picking your pears.</p>
      <small>© ${new Date().getUTCFullYear()} ${brand.name} Markets</small>
    </div>
    ${Object.entries(FOOTER_LINKS).map(
      ([title, links]) => view`
      <nav aria-label=${title}>
        <b>${title}</b>
        ${links.map(([name, url]) => view`<a href=${url}>${name}</a>`)}
      </nav>`,
    )}
  </footer>`;

export function CookieNotice() {
  const [seen, setSeen] = useState(document.cookie.includes("cookies=seen"));
  function dismiss() {
    document.cookie = "cookies=seen; path=/; max-age=31536000; samesite=lax";
    setSeen(true);
  }
  return (
    !seen &&
    view`
    <section class="cookies" aria-label="Cookie notice">
      <${Icon} name="cookie" />
      <p>
        Our cookies only keep your cart and sign-in. <a href="/help/privacy">How we use them</a>
      </p>
      <button class="button small" onClick=${dismiss}>Got it</button>
    </section>`
  );
}
