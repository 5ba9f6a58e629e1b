// Light or dark: the system's choice, until the button says otherwise.
const byId = (id) => document.getElementById(id);

function setDark(dark) {
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  byId("theme").ariaPressed = dark;
}
setDark(matchMedia("(prefers-color-scheme: dark)").matches);
byId("theme").onclick = () => setDark(byId("theme").ariaPressed !== "true");
