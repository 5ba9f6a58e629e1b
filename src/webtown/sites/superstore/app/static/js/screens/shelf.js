// Any list of products: its filters, its order, and more of it as the visitor scrolls.

import { counted } from "../format.js";
import { Drawing, Dropdown, Empty, Icon, Link, Trail } from "../parts/basics.js";
import { Tiles } from "../parts/products.js";
import { useEffect, useRef, useState, view } from "../preact.js";
import { fetchScreen, navigate, remember, state } from "../store.js";

const query = () => new URLSearchParams(location.search);

function addressWith(change) {
  const params = query();
  params.delete("page");
  change(params);
  return location.pathname + (params.size ? `?${params}` : "");
}

const refine = (change) => navigate(addressWith(change), { keepScroll: true });

const toggle = (name, value) =>
  refine((params) => params[params.has(name, value) ? "delete" : "append"](name, value));

const Facet = ({ name, label, counts }) => view`
  <${Dropdown} name=${label} label=${label} kind=${query().has(name) ? "chip on" : "chip"}>
    ${counts.map(
      ([value, count]) => view`
      <div class="spread" key=${value}>
        <label>
          <input type="checkbox" checked=${query().has(name, value)}
            onChange=${() => toggle(name, value)} />
          ${value}
        </label>
        <span class="hint">${count}</span>
      </div>`,
    )}
  <//>`;

function Applied({ facets }) {
  const chosen = facets.flatMap(({ name }) =>
    query()
      .getAll(name)
      .map((value) => [name, value]),
  );
  const clear = () => refine((params) => facets.forEach(({ name }) => params.delete(name)));
  return (
    chosen.length > 0 &&
    view`
    <div class="row" role="group" aria-label="Applied filters">
      ${chosen.map(
        ([name, value]) => view`
        <button class="chip applied" aria-label="Remove filter ${value}"
          onClick=${() => toggle(name, value)}>
          ${value}<${Icon} name="x" />
        </button>`,
      )}
      <button class="link" onClick=${clear}>Clear all</button>
    </div>`
  );
}

function Endless({ products, next, sponsored }) {
  const [more, setMore] = useState(history.state?.more ?? { products: [], next });
  const end = useRef();
  useEffect(() => {
    if (!more.next) return;
    let isShown = true;
    const observer = new IntersectionObserver(async (entries) => {
      if (!entries.at(-1).isIntersecting) return;
      observer.disconnect();
      const { data } = await fetchScreen(addressWith((params) => params.set("page", more.next)));
      if (!isShown) return;
      const longer = { products: [...more.products, ...data.products], next: data.next };
      remember({ more: longer });
      setMore(longer);
    });
    observer.observe(end.current);
    return () => ((isShown = false), observer.disconnect());
  }, [more.next]);
  return view`
    <${Tiles} label="Products" products=${[...products, ...more.products]} sponsored=${sponsored} />
    <p class="end" ref=${end}>
      ${more.next ? view`<span class="spinner" />Scroll for more` : "That's the whole shelf."}
    </p>`;
}

export function Shelf({ title, trail, banner, aisles, total, facets, sort, sorts, ...shelf }) {
  return view`
    <${Trail} links=${trail} here=${title} />
    ${
      banner
        ? view`
        <div class="banner" style=${{ background: banner.tint }}>
          <div><h1>${title}</h1><p>${banner.blurb}</p></div>
          <${Drawing} name=${banner.drawing} />
        </div>`
        : view`<h1>${title}</h1>`
    }
    ${
      aisles &&
      view`
      <nav class="tabs" aria-label="Aisles">
        ${aisles.map(([name, url]) => view`<${Link} href=${url}>${name}<//>`)}
      </nav>`
    }
    <div class="filters">
      <div class="facets">
        ${facets.map((facet) => view`<${Facet} key=${facet.name} ...${facet} />`)}
      </div>
      <p class="hint" role="note" aria-label="Count">${counted(total, "product")}</p>
      <select class="chip" aria-label="Sort by" value=${sort}
        onChange=${({ target }) => refine((params) => params.set("sort", target.value))}>
        ${sorts.map(([key, label]) => view`<option value=${key}>${label}</option>`)}
      </select>
    </div>
    <${Applied} facets=${facets} />
    ${
      total
        ? view`<${Endless} key=${state.visits} ...${shelf} />`
        : view`
        <${Empty} title="Nothing on this shelf">
          <p>Check the spelling, use fewer words, or loosen a filter.</p>
          <a class="button" href="/search">Browse all products</a>
        <//>`
    }`;
}
