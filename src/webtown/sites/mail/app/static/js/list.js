// A folder, or what a search has found.
import { FOLDERS } from "./frame.js";
import { Chip, Empty, Icon, Problem, Tool, useSending, useShortcuts } from "./parts.js";
import { html, useState } from "./preact.js";
import { acting, Toolbar } from "./toolbar.js";

function Row({ me, row, isChosen, toggle, star }) {
  return html`<li
    class="row ${row.unread ? "unread" : ""} ${isChosen ? "chosen" : ""}"
    data-id=${row.id}
  >
    <input
      type="checkbox"
      aria-label="Select ${row.subject}"
      checked=${isChosen}
      onChange=${toggle}
    />
    <button
      class="star"
      aria-label="Star"
      aria-pressed=${String(Boolean(row.starred))}
      onClick=${star}
    >
      <${Icon} name="star" />
    </button>
    <span class="people">${row.people}${row.count > 1 && html`<small> ${row.count}</small>`}</span>
    <span class="gist">
      ${row.labels.map((name) => html`<${Chip} me=${me} name=${name} />`)}
      <a href=${`/thread/${row.id}`}>${row.subject}</a> <span class="snippet">${row.snippet}</span>
    </span>
    <span class="when">
      ${row.files && html`<span role="img" aria-label="Has files"><${Icon} name="paperclip" /></span>`}
      ${row.when} ${row.unread > 0 && html`<i class="dot new" role="img" aria-label="Unread" />`}
    </span>
  </li>`;
}

function Pager({ data, query }) {
  const to = (page) =>
    `${location.pathname}?${new URLSearchParams({ ...Object.fromEntries(query), page })}`;
  return html`<nav class="pager" aria-label="Pages">
    ${`${data.start}–${data.start + data.things.length - 1} of ${data.total}`}
    ${data.number > 1 && html`<a href=${to(data.number - 1)} aria-label="Newer"><${Icon} name="chevron-left" /></a>`}
    ${data.number < data.last && html`<a href=${to(data.number + 1)} aria-label="Older"><${Icon} name="chevron-right" /></a>`}
  </nav>`;
}

function moveFocus(by) {
  const links = [...document.querySelectorAll(".row a")];
  const at = links.findIndex((link) => link.closest("li").contains(document.activeElement));
  links[Math.max(0, at + by)]?.focus();
}

export function List({ me, data, part, go, query }) {
  const [ticked, setTicked] = useState([]);
  const { errors, send } = useSending(go);
  const ids = data.things.map((row) => row.id);
  const chosen = ticked.filter((id) => ids.includes(id));
  const toggle = (id) =>
    setTicked(chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id]);
  const focused = () => Number(document.activeElement.closest(".row")?.dataset.id);
  const act = (action, label) =>
    send(
      "/api/threads",
      acting(chosen.length ? chosen : [focused()].filter(Boolean), action, label),
    );
  const star = (row) => send("/api/threads", acting([row.id], row.starred ? "unstar" : "star"));
  useShortcuts(me, {
    j: () => moveFocus(1),
    k: () => moveFocus(-1),
    x: () => toggle(focused()),
    e: () => act("archive"),
    s: () => act("star"),
    "#": () => act("trash"),
    "!": () => act("spam"),
  });
  const isAll = chosen.length === ids.length;
  return html`<div class="heading">
      <h1>${FOLDERS[part]?.[0] ?? "Search results"}</h1>
      ${ids.length > 0 && html`<${Pager} data=${data} query=${query} />`}
    </div>
    ${data.days_kept && html`<p class="banner">Mail is erased after ${data.days_kept} days here.</p>`}
    <${Problem} text=${Object.values(errors)[0]} />
    ${
      ids.length === 0
        ? html`<${Empty} icon=${FOLDERS[part]?.[1] ?? "search"}
            >${part ? "No conversations here." : html`Nothing matches. <a href="/help/searching">See how to search</a>`}<//
          >`
        : html`<div class="selection">
              <label class="tick"
                ><input
                  type="checkbox"
                  checked=${isAll}
                  onChange=${() => setTicked(isAll ? [] : ids)}
                />Select all</label
              >
              ${
                chosen.length > 0 &&
                html`<${Toolbar} me=${me} folder=${part} act=${act}>
                  <${Tool} icon="mail-open" label="Mark read" onClick=${() => act("read")} />
                  <${Tool} icon="star" label="Add star" onClick=${() => act("star")} />
                <//>`
              }
            </div>
            <ul aria-label="Conversations">
              ${data.things.map((row) => html`<${Row} key=${row.id} me=${me} row=${row} isChosen=${chosen.includes(row.id)} toggle=${() => toggle(row.id)} star=${() => star(row)} />`)}
            </ul>`
    }`;
}
