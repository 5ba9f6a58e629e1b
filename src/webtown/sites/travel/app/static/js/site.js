// What every page does: toasts, the cookie notice, hearts, and checks before a form is sent.

const TOAST_MS = 12000;
const toast = document.querySelector(".toast");
let toastTimer;

function say(message) {
  toast.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toast.replaceChildren(), TOAST_MS);
}
if (toast.textContent) say(toast.textContent);

async function toggleSaved(heart) {
  const reply = await fetch(`/saved/${heart.dataset.hotel}`, {
    method: "POST",
    headers: { "X-CSRF-Token": document.body.dataset.token },
    body: new URLSearchParams({ saved: heart.ariaPressed === "true" ? "" : "yes" }),
  });
  if (!reply.ok || reply.redirected) return say("That did not work. Reload the page and retry.");
  const { saved, message } = await reply.json();
  for (const twin of document.querySelectorAll(`[data-hotel="${heart.dataset.hotel}"]`)) {
    twin.ariaPressed = saved;
  }
  say(message);
}

document.addEventListener("click", ({ target }) => {
  const heart = target.closest("button.heart");
  if (heart) toggleSaved(heart);
  const answer = target.closest(".consent button");
  if (answer) {
    document.cookie = `consent=${answer.value}; path=/; max-age=31536000; samesite=lax`;
    answer.parentElement.remove();
  }
  if (!target.closest(".menu")) document.querySelector(".menu")?.removeAttribute("open");
});

// An island marks its hidden field as incomplete when only a part of it has been chosen.
const isLacking = (input) =>
  input.parentElement.checkVisibility() && (!input.value.trim() || "incomplete" in input.dataset);

document.addEventListener("submit", (event) => {
  const form = event.target;
  const lacking = [...form.querySelectorAll("[data-missing]")].filter(isLacking);
  if (!lacking.length) return;
  event.preventDefault();
  for (const stale of form.querySelectorAll(".error")) stale.remove();
  for (const input of form.querySelectorAll("[aria-invalid]")) input.ariaInvalid = null;
  for (const input of lacking) {
    const alert = Object.assign(document.createElement("p"), { className: "error", role: "alert" });
    alert.textContent = input.dataset.missing;
    (input.closest(".field") ?? form.querySelector(".problems")).append(alert);
    if (input.type !== "hidden") input.ariaInvalid = true;
  }
  lacking[0].focus();
});

document.querySelector("[aria-invalid]")?.focus();
