// The rich-text editor: a toolbar over an editable element. The server cleans what it sends.

import { warnOfUnsaved } from "./kit.js";

const form = document.querySelector("#editor");
const body = form.querySelector("[contenteditable]");
const picker = form.querySelector("[type=file]");
const buttons = form.querySelectorAll("[data-format]");
const dialog = document.querySelector("dialog");
const COMMANDS = { bold: "bold", italic: "italic", list: "insertUnorderedList" };
const BLOCKS = { heading: "h2", quote: "blockquote" };
let range = null;
let linked = null; // what was selected when the dialog opened
const uploads = new Set(); // those under way

const isOn = (format) =>
  format in BLOCKS
    ? document.queryCommandValue("formatBlock") === BLOCKS[format]
    : document.queryCommandState(COMMANDS[format]);

/** Note where the caret is, since using a control can take it away. */
function remember() {
  const selection = getSelection();
  if (document.activeElement !== body || !body.contains(selection.anchorNode)) return;
  range = selection.getRangeAt(0).cloneRange();
  for (const button of buttons) button.ariaPressed = isOn(button.dataset.format);
}

function restore() {
  if (document.activeElement === body) return;
  const earlier = range;
  body.focus();
  const selection = getSelection();
  if (earlier) {
    selection.removeAllRanges();
    selection.addRange(earlier);
  } else {
    selection.selectAllChildren(body);
    selection.collapseToEnd();
  }
}

function run(command, value) {
  restore();
  document.execCommand(command, false, value);
  remember();
}

function update() {
  const count = body.innerText.split(/\s+/).filter(Boolean).length;
  form.querySelector("[data-words]").textContent = `${count} word${count === 1 ? "" : "s"}`;
  form.elements.body.value = body.innerHTML;
  remember();
}

async function upload(file) {
  if (file.size > 900_000) return { problem: "That picture is too large." };
  const data = new FormData();
  data.append("csrf", form.elements.csrf.value);
  data.append("picture", file);
  const reply = await fetch("/api/uploads", { method: "POST", body: data }).catch(() => null);
  return reply?.ok ? reply.json() : { problem: "The picture did not reach us. Try again." };
}

for (const button of form.querySelectorAll("[role=toolbar] button")) {
  button.addEventListener("mousedown", (event) => event.preventDefault());
}

for (const button of buttons) {
  button.addEventListener("click", () => {
    const { format } = button.dataset;
    restore();
    if (format in BLOCKS) run("formatBlock", isOn(format) ? "p" : BLOCKS[format]);
    else run(COMMANDS[format]);
  });
}

form.querySelector("[data-link]").addEventListener("click", () => {
  remember();
  linked = range;
  dialog.showModal();
});

dialog.addEventListener("submit", (event) => {
  event.preventDefault();
  dialog.close();
  body.blur();
  range = linked;
  if (event.submitter.value === "add") run("createLink", event.target.elements.address.value);
  event.target.reset();
});

/** Gives whether the picture is in the body now. */
async function addPicture(file) {
  const { problem, url, alt } = await upload(file);
  picker.value = "";
  form.querySelector(".sheet .error")?.remove();
  if (problem) {
    body.before(
      Object.assign(document.createElement("p"), {
        className: "error",
        role: "alert",
        textContent: problem,
      }),
    );
  } else {
    restore();
    getSelection().collapseToEnd();
    run("insertHTML", Object.assign(new Image(), { src: url, alt }).outerHTML);
  }
  return !problem;
}

picker.addEventListener("change", () => {
  if (!picker.files.length) return;
  const adding = addPicture(picker.files[0]).finally(() => uploads.delete(adding));
  uploads.add(adding);
});

// The story waits for its pictures, and is not sent if one is refused.
form.addEventListener("submit", async (event) => {
  update();
  if (!uploads.size) return;
  event.preventDefault();
  if ((await Promise.all(uploads)).every(Boolean)) form.requestSubmit(event.submitter);
});

body.addEventListener("paste", (event) => {
  event.preventDefault();
  run("insertText", event.clipboardData.getData("text/plain"));
});

// A new line after a quotation is an ordinary paragraph, as it is after a heading.
body.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || !isOn("quote")) return;
  event.preventDefault();
  run("insertParagraph");
  run("formatBlock", "p");
});

body.addEventListener("input", update);
document.addEventListener("selectionchange", remember);
document.execCommand("defaultParagraphSeparator", false, "p");
if (!body.innerHTML) body.innerHTML = "<p><br></p>";
update();

const FIELDS = ["title", "subtitle", "body", "section", "tags", "exclusive"];
const written = () => JSON.stringify(FIELDS.map((name) => new FormData(form).get(name)));
const atFirst = written();
warnOfUnsaved(() => "refused" in form.dataset || written() !== atFirst);
