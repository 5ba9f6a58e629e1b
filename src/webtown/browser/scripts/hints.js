// What a browser adds to a page unasked: validation messages, suggestions and tooltips. Also what
// the page made of the last key or right click, and the downloads that it has asked for.

const FIELDS = "input, textarea, select";
const heard = { invalid: null, suggesting: null, input: null, isChecking: false };

function listenTo(root) {
  const target = root.defaultView ?? root; // adding the same listener twice adds it once
  target.addEventListener("invalid", onInvalid, true);
  if (!root.defaultView) return;
  for (const type of ["click", "contextmenu", "input", "keydown"]) {
    target.addEventListener(type, onInput, true);
  }
  for (const type of ["webtown-checking", "webtown-checked"])
    target.addEventListener(type, onCheck);
  target.navigation?.addEventListener("navigate", onNavigate);
}

const onCheck = ({ type }) => void (heard.isChecking = type === "webtown-checking");
const onNavigate = (event) => void (event.downloadRequest !== null && (news.isDownloading = true));

function onInput(event) {
  if (!event.isTrusted) return;
  const [element] = event.composedPath();
  if (event.type === "keydown" || event.type === "contextmenu") heard.input = event;
  const asks = event.type === "keydown" ? event.key === "ArrowDown" : event.type !== "contextmenu";
  if (asks && element.list && !(element.type in SET_WHOLE)) heard.suggesting = element;
}

/** The browser's own bubble fades in by the wall clock, so we cancel it after the page's turn. */
function onInvalid(event) {
  const field = event.target;
  if (heard.isChecking) return;
  function replaceBubble() {
    if (event.defaultPrevented) return;
    event.preventDefault();
    if (heard.invalid) return;
    field.focus();
    if (field.matches(":focus")) heard.invalid = field;
    else say(`the form was not sent, for a field that cannot be seen: ${field.validationMessage}`);
  }
  field.addEventListener("invalid", replaceBubble, { once: true });
}

function openMessage(owner, role, text) {
  const panel = make({ role, ariaLabel: text }, make({ className: "message" }, text));
  openPopup({ owner, panel, isPassive: true });
}

function showHints() {
  const { invalid, suggesting } = heard;
  if (invalid?.validationMessage) {
    openMessage(invalid, "alert", invalid.validationMessage);
    const name = nameOf(invalid, roleOf(invalid));
    say(`the browser says${name && ` of "${name}"`}: ${invalid.validationMessage}`);
  } else if (suggesting?.list && suggesting === focused()) {
    openSuggestions(suggesting);
  }
}

function showTooltip(x, y) {
  if (popup && popup.panel.role !== "tooltip") return;
  closePopup();
  let element = elementAt(x, y);
  while (element && !element.getAttribute("title")) element = outerOf(element);
  if (element && element.localName !== "iframe") {
    openMessage(element, "tooltip", element.getAttribute("title"));
  }
}

/** Whether the page has taken the last key or right click for its own. */
const wasClaimed = () => Boolean(heard.input?.defaultPrevented);

function takesText() {
  const element = focused();
  return hasTheKeys() || Boolean(element?.isContentEditable || element?.matches(FIELDS));
}
