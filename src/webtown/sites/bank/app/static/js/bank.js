// Dialogs, the cookie notice, suggestions of towns, and a check of amounts as they are left.

import { enableDialogs } from "./kit.js";

enableDialogs();

const cookies = document.querySelector(".cookies");
if (cookies) {
  cookies.hidden = document.cookie.includes("noticed=yes");
  cookies.querySelector("button").addEventListener("click", () => {
    document.cookie = "noticed=yes; samesite=lax";
    cookies.hidden = true;
  });
}

const place = document.querySelector("input[list]");
place?.addEventListener("input", async () => {
  const typed = place.value;
  const reply = await fetch(`/api/towns?${new URLSearchParams({ q: typed })}`);
  if (!reply.ok) return;
  const towns = await reply.json();
  if (place.value === typed) place.list.replaceChildren(...towns.map((town) => new Option(town)));
});

const AMOUNT = /^(\$?(\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d{0,2})?)?$/;
for (const input of document.querySelectorAll("[inputmode=decimal]")) {
  input.addEventListener("change", () => {
    input.ariaInvalid = String(!AMOUNT.test(input.value.trim()));
  });
}
