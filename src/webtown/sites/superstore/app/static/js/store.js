// The app's state, its router, and its calls to the server.

import { sendingOnce } from "./kit.js";

const boot = JSON.parse(document.getElementById("boot").textContent);
const TOAST_MS = 12_000;
const SERVER_PAGES = "/id/";

export const site = boot.site;
export const state = { ...boot.state, address: location.pathname + location.search, visits: 0 };

let draw, toastTimer, latestLoad;
let posting = Promise.resolve();

export function update(changes) {
  Object.assign(state, changes);
  if (changes.notice || changes.problem) {
    clearTimeout(toastTimer);
    toastTimer = setTimeout(() => update({ notice: "", problem: "" }), TOAST_MS);
  }
  document.title = `${state.data.title} · ${site.brand.name}`;
  draw();
}

/** Keep something with this history entry, for when the visitor comes back to it. */
export const remember = (values) => history.replaceState({ ...history.state, ...values }, "");

export async function fetchScreen(address) {
  const reply = await fetch(`/api/screens${address}`);
  if (!reply.ok) throw new Error(`${address} answered ${reply.status}`);
  return reply.json();
}

/** `arrive` runs once the screen has come, just before it is drawn. */
async function load(address, arrive = () => {}) {
  const mine = (latestLoad = Symbol());
  update({ loading: true });
  // The server has a page for whatever went wrong.
  const next = await fetchScreen(address).catch(() => location.assign(address));
  if (!next || mine !== latestLoad) return;
  if (next.go) return navigate(next.go);
  arrive();
  update({ ...next, address, loading: false, problem: "" });
}

export function navigate(address, { keepScroll = false } = {}) {
  if (address.startsWith(SERVER_PAGES)) return location.assign(address);
  return load(address, () => {
    remember({ scroll: scrollY });
    history[address === state.address ? "replaceState" : "pushState"]({}, "", address);
    Object.assign(state, { overlay: null, visits: state.visits + 1 });
    if (!keepScroll) scrollTo(0, 0);
  });
}

async function send(path, fields) {
  const reply = await fetch(`/api${path}`, {
    method: "POST",
    headers: { "X-CSRF-Token": state.csrf },
    body: new URLSearchParams(fields),
  });
  if (reply.status === 404) return { errors: { form: "That is no longer there. Reload the page." } };
  return reply.json();
}

/** Post a change, then show its result. Resolves to the errors by field, if there are any. */
export const post = sendingOnce((path, fields, { refresh = true } = {}) => {
  posting = posting.then(async () => {
    const failure = { errors: { form: "Something went wrong. Reload the page and try again." } };
    const { errors, go, ...frame } = await send(path, fields).catch(() => failure);
    Object.assign(state, frame);
    if (go) await navigate(go);
    // What another tab has changed must be shown before it can be confirmed.
    else if (errors ? errors.shown : refresh) await load(state.address);
    else update({ problem: "" });
    return errors;
  });
  return posting;
});

/** For a control that has no form to show an error in. */
export async function act(path, fields, options) {
  const errors = await post(path, fields, options);
  if (errors) update({ problem: Object.values(errors)[0], notice: "" });
}

function followLink(event) {
  const address = event.target.closest("a[href^='/']")?.getAttribute("href");
  if (!address || event.metaKey || event.ctrlKey || event.shiftKey) return;
  event.preventDefault();
  navigate(address);
}

async function returnToEntry() {
  const close = () => Object.assign(state, { overlay: null, visits: state.visits + 1 });
  await load(location.pathname + location.search, close);
  scrollTo(0, history.state?.scroll ?? 0);
}

export function start(render) {
  draw = render;
  history.scrollRestoration = "manual";
  addEventListener("click", followLink);
  addEventListener("popstate", returnToEntry);
  // A page that the browser kept whole may have missed a sign-in.
  addEventListener("pageshow", (event) => event.persisted && returnToEntry());
  update({ notice: state.notice });
}
