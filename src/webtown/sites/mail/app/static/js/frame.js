// What surrounds every view: the bar, the folders, banners and the list of shortcuts.
import { Avatar, Dialog, Icon, useShortcuts } from "./parts.js";
import { html, useState } from "./preact.js";
import { start } from "./server.js";
import { mayLeave } from "./unsaved.js";

export const FOLDERS = {
  inbox: ["Inbox", "inbox"],
  starred: ["Starred", "star"],
  sent: ["Sent", "send"],
  drafts: ["Drafts", "file"],
  archive: ["Archived", "archive"],
  all: ["All mail", "mails"],
  spam: ["Spam", "octagon-alert"],
  trash: ["Trash", "trash-2"],
};
const KEYS = [
  ["c", "Write"],
  ["/", "Search"],
  ["j k", "Next, previous"],
  ["x", "Select"],
  ["e", "Archive"],
  ["s", "Star"],
  ["#", "Delete"],
  ["!", "Spam"],
  ["r", "Reply"],
  ["f", "Forward"],
  ["u", "Inbox"],
];

function Place({ href, count, children }) {
  const isHere =
    href === location.pathname + location.search ||
    (href === "/folder/inbox" && location.pathname === "/");
  return html`<a href=${href} aria-current=${isHere ? "page" : "false"}
    >${children}${count > 0 && html`<b>${count}</b>`}</a
  >`;
}

function Sidebar({ me }) {
  const counts = { inbox: me.unread, drafts: me.drafts };
  return html`<div class="sidebar">
    <a class="button primary" href="/compose"><${Icon} name="pencil" />New message</a>
    <nav aria-label="Folders">
      ${Object.entries(FOLDERS).map(([key, [name, icon]]) => html`<${Place} href=${`/folder/${key}`} count=${counts[key]}><${Icon} name=${icon} />${name}<//>`)}
    </nav>
    <nav aria-label="Labels">
      ${me.labels.map(({ name, color }) => html`<${Place} href=${`/search?${new URLSearchParams({ q: `label:"${name}"` })}`}><i class="dot ${color}" />${name}<//>`)}
    </nav>
  </div>`;
}

function Bar({ me, go, query }) {
  function search(event) {
    event.preventDefault();
    if (mayLeave()) go(`/search?${new URLSearchParams({ q: event.target.q.value })}`);
  }
  const words = query.get("q") ?? "";
  return html`<header class="bar">
    <a class="logo" href="/folder/inbox"><${Icon} name=${start.logo} />${start.name}</a>
    <form role="search" onSubmit=${search}>
      <input
        key=${words}
        type="search"
        name="q"
        defaultValue=${words}
        aria-label="Search mail"
        placeholder="Search mail"
        autocomplete="off"
      />
      <button aria-label="Run the search"><${Icon} name="search" /></button>
    </form>
    <nav aria-label="Account">
      <a href="/contacts" aria-label="Contacts" title="Contacts"><${Icon} name="users" /></a>
      <a href="/settings/general" aria-label="Settings" title="Settings"
        ><${Icon} name="settings"
      /></a>
      <a href="/help" aria-label="Help" title="Help"><${Icon} name="circle-question-mark" /></a>
      ${!me.demo && html`<a href="/account" aria-label="Your account" title=${me.email}><${Avatar} name=${me.name} /></a>`}
      <form
        method="post"
        action=${me.demo ? "/demo" : "/logout"}
        onSubmit=${(event) => mayLeave() || event.preventDefault()}
      >
        <input type="hidden" name="csrf" value=${start.csrf} />
        <button name="leave" value="yes">${me.demo ? "Leave the demo" : "Sign out"}</button>
      </form>
    </nav>
  </header>`;
}

export function Frame({ me, go, query, notice, children }) {
  const [showsKeys, setShowsKeys] = useState(false);
  const close = () => setShowsKeys(false);
  useShortcuts(me, {
    c: () => mayLeave() && go("/compose"),
    u: () => mayLeave() && go("/folder/inbox"),
    "/": () => document.querySelector("[name=q]").focus(),
    "?": () => setShowsKeys(true),
  });
  return html`<${Bar} me=${me} go=${go} query=${query} />
    <div class="frame">
      <${Sidebar} me=${me} />
      <main>
        ${me.demo && html`<p class="banner">This is your private demo of ${me.email}. It closes on ${me.closes}. <a href="/signup">Get a mailbox</a></p>`}
        ${me.away && html`<p class="banner">Your automatic reply is on.</p>`}
        ${me.forward_to && html`<p class="banner">Your mail is being forwarded to ${me.forward_to}.</p>`}
        ${notice && html`<p class="toast" role="status">${notice}</p>`} ${children}
      </main>
    </div>
    ${
      showsKeys &&
      html`<${Dialog} title="Keyboard shortcuts" close=${close}>
        <ul class="keys">
          ${KEYS.map(([key, does]) => html`<li><kbd>${key}</kbd> ${does}</li>`)}
        </ul>
        <button onClick=${close}>Close</button>
      <//>`
    }`;
}
