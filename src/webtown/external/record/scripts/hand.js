// Tells the recorder what a person does, with the page's tree, and shows its bar.
// It follows roles.js and tree.js.

const FIELDS = "input, select, textarea, [contenteditable=true]";
const bar = document.createElement("div");
const root = bar.attachShadow({ mode: "open" });
let isPicking = false;
let typedIn = null;

/** It waits for the answer, so that steps stay in order when the page moves on. */
function tell(kind, element, more = {}) {
  const seen = tree().tree;
  const around = [];
  for (let node = element; node; node = node.parentElement ?? node.getRootNode().host) {
    const texts = node === element ? [...node.childNodes].filter((each) => each.data) : [];
    around.push(...[node, ...texts].filter((each) => refs.has(each)).map(refOf));
  }
  const request = new XMLHttpRequest();
  request.open("POST", ENDPOINT, false);
  request.send(JSON.stringify({ kind, tree: seen, refs: around, url: location.href, ...more }));
  root.querySelector("output").textContent = JSON.parse(request.responseText).said;
}

function finishTyping() {
  const field = typedIn;
  typedIn = null;
  if (field) tell("fill", field, { text: field.isContentEditable ? field.innerText : field.value });
}

function listen(type, handle) {
  addEventListener(
    type,
    (event) => {
      const path = event.composedPath();
      if (event.isTrusted && !path.includes(bar)) handle(path[0], event);
    },
    true,
  );
}

let pressedEnter = false;
listen("pointerdown", () => (pressedEnter = false));
listen("click", (element, event) => {
  finishTyping();
  if (isPicking) {
    event.preventDefault();
    event.stopImmediatePropagation();
    isPicking = false;
    return tell("read", element);
  }
  // A label passes its click on, and Enter in a field clicks the form's button.
  const isEcho = element.closest("label")?.control && !element.matches(FIELDS);
  const isTyped = element.closest(FIELDS) && !/checkbox|radio|button/.test(roleOf(element));
  if (!isEcho && !isTyped && !pressedEnter && element.type !== "file") tell("click", element);
});
listen("input", (element) => {
  if (element.localName === "select") {
    finishTyping();
    tell("select", element, { text: element.selectedOptions[0]?.label ?? "" });
  } else if (element.type === "file") {
    tell("upload", element, { text: element.files[0]?.name ?? "" });
  } else if (!/checkbox|radio/.test(element.type)) {
    if (typedIn !== element) finishTyping();
    typedIn = element;
  }
});
listen("keydown", (element, { key }) => {
  pressedEnter = key === "Enter" && element.localName === "input";
  if (!pressedEnter && key !== "Escape") return;
  finishTyping();
  tell("press", null, { text: key });
});

bar.ariaHidden = "true";
root.innerHTML = BAR;
root.addEventListener("click", ({ target }) => {
  if (target.localName !== "button") return;
  finishTyping();
  if (target.value === "pick") {
    isPicking = true;
    root.querySelector("output").textContent = "Click what the case should read.";
    return;
  }
  tell(target.value, null, { text: root.querySelector("input").value });
  if (["save", "discard"].includes(target.value)) location.replace(`${ENDPOINT}/again`);
});
document.documentElement.append(bar);
const { type } = performance.getEntriesByType("navigation")[0];
tell("open", null, { text: type === "navigate" && document.referrer ? "followed" : type });
