// Upgrades the custom elements. The server renders their shadow roots; these give them life.
import { CardForm, CartLine, FulfillmentForm } from "./elements/checkout.js";
import { ConfirmDialog, CookieNotice, DropMenu, SiteToast } from "./elements/overlays.js";
import { FacetPanel, SiteSearch, SortMenu } from "./elements/search.js";
import { CartDrawer, CompareTray, ProductGallery, offer } from "./elements/shopping.js";
import { StoreMap, StorePicker } from "./elements/stores.js";
import { checkOnSubmit } from "./validation.js";

const elements = {
  "bundle-card": offer(),
  "buy-box": offer(),
  "card-form": CardForm,
  "cart-drawer": CartDrawer,
  "cart-line": CartLine,
  "compare-table": offer(),
  "compare-tray": CompareTray,
  "confirm-dialog": ConfirmDialog,
  "cookie-notice": CookieNotice,
  "drop-menu": DropMenu,
  "facet-panel": FacetPanel,
  "fulfillment-form": FulfillmentForm,
  "open-box-offer": offer(),
  "product-card": offer(),
  "product-gallery": ProductGallery,
  "site-search": SiteSearch,
  "site-toast": SiteToast,
  "sort-menu": SortMenu,
  "store-map": StoreMap,
  "store-picker": StorePicker,
};
for (const [tag, element] of Object.entries(elements)) customElements.define(tag, element);
checkOnSubmit(document);
