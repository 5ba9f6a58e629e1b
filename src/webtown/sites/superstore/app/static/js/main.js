// Puts the frame around whichever screen the address leads to.

import { CartDrawer, CartScreen } from "./screens/cart.js";
import { Addresses, Cards, Membership, Profile } from "./screens/account.js";
import { Pay, Substitutions } from "./screens/checkout.js";
import { Article, Help, Lost, Store, Stores } from "./screens/guides.js";
import { Home } from "./screens/home.js";
import { List, Lists } from "./screens/lists.js";
import { Order, Orders, Reschedule } from "./screens/orders.js";
import { Product } from "./screens/product.js";
import { Shelf } from "./screens/shelf.js";
import { Time } from "./screens/time.js";
import { Dialog, Toasts } from "./parts/basics.js";
import { CookieNotice, Footer, Header, Rail } from "./parts/frame.js";
import { render, view } from "./preact.js";
import { start, state, update } from "./store.js";

const SCREENS = {
  addresses: Addresses,
  article: Article,
  cards: Cards,
  cart: CartScreen,
  help: Help,
  home: Home,
  list: List,
  lists: Lists,
  lost: Lost,
  membership: Membership,
  order: Order,
  orders: Orders,
  pay: Pay,
  product: Product,
  profile: Profile,
  reschedule: Reschedule,
  shelf: Shelf,
  store: Store,
  stores: Stores,
  substitutions: Substitutions,
  time: Time,
};

function App() {
  const [path] = state.address.split("?");
  const close = () => update({ overlay: null });
  const isCheckout = path.startsWith("/checkout/");
  return view`
    <${Header} />
    ${state.loading && view`<div class="progress" role="progressbar" aria-label="Loading" />`}
    <div class=${isCheckout ? "page focused" : "page"}>
      ${!isCheckout && view`<${Rail} />`}
      <main>
        <${Toasts} />
        <${SCREENS[state.screen]} key=${path} ...${state.data} />
      </main>
    </div>
    <${Footer} />
    <${CookieNotice} />
    ${state.overlay === "cart" && view`<${CartDrawer} onClose=${close} />`}
    ${
      state.overlay === "menu" &&
      view`
      <${Dialog} title="Menu" kind="drawer left" onClose=${close}><${Rail} /><//>`
    }
  `;
}

start(() => render(view`<${App} />`, document.getElementById("app")));
