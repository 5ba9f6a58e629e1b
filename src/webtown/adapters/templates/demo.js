const POLL_MS = 400;
const progress = document.querySelector("#progress");
const form = document.querySelector("form");
let shown = "";

async function update(request) {
  const html = await fetch("/progress", request).then(
    (reply) => reply.text(),
    () => null,
  );
  if (form.hidden) return;
  if (html === null) document.querySelector("#gone").hidden = false;
  else if (html !== shown) progress.innerHTML = shown = html;
  if (html === null || document.querySelector("#result")) {
    form.hidden = document.querySelector("iframe").inert = true;
    clearInterval(polling);
  }
}

const polling = setInterval(update, POLL_MS);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  update({ method: "POST", body: new URLSearchParams(new FormData(form, event.submitter)) });
});
