// Runs in the payment frame, and trades what is typed there for a token.
import { isFilledIn, showErrors } from "./validation.js";

const form = document.querySelector("form");

/** For the page around the frame. With no token, the frame shows what is wrong. */
window.tokenize = async () => {
  if (!isFilledIn(form)) return null;
  const body = new URLSearchParams(new FormData(form));
  const reply = await fetch(form.action, { method: "POST", body });
  if (reply.status === 403) return top.location.reload();
  const { token, errors = {} } = await reply.json();
  showErrors(form, errors);
  return token;
};

if (frameElement) {
  new ResizeObserver(() => (frameElement.height = form.offsetHeight)).observe(form);
  form.addEventListener("keydown", ({ key }) => {
    if (key === "Enter") frameElement.closest("form").requestSubmit();
  });
}
