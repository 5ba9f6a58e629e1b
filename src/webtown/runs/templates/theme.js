// Light or dark: the system's choice, until the button says otherwise.
const byId = (id) => document.getElementById(id);

function setDark(dark) {
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  byId("theme").ariaPressed = dark;
}

/** Stores a choice, or gives the last one. A browser may refuse storage to a page from disk. */
function remembered(theme) {
  try {
    if (theme) localStorage.setItem("webtown-theme", theme);
    return localStorage.getItem("webtown-theme");
  } catch {
    return null;
  }
}

setDark(remembered() ? remembered() === "dark" : matchMedia("(prefers-color-scheme: dark)").matches);
byId("theme").onclick = () => {
  setDark(byId("theme").ariaPressed !== "true");
  remembered(document.documentElement.dataset.theme);
};
