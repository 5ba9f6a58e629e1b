// Fills in dialog.html, which stands for a page's `alert`, `confirm` or `prompt`.
({ type, host, message, defaultPrompt }, backdrop) => {
  const find = (selector) => document.querySelector(selector);
  const isLeaving = type === "beforeunload";
  find("h1").textContent = isLeaving ? "Leave this page?" : `${host} says`;
  find("p").textContent = isLeaving ? "Your changes may not be saved." : message;
  find("input").value = defaultPrompt;
  if (type !== "prompt") find("input").remove();
  if (type === "alert") find("[value=no]").remove();
  find("dialog").showModal();
  (find("input") ?? find("button")).focus();
  find("input")?.select();
  if (!backdrop) return;
  const picture = Object.assign(new Image(), { src: `data:image/png;base64,${backdrop}`, alt: "" });
  picture.style.position = "fixed";
  document.body.prepend(picture);
  return new Promise((loaded) => (picture.onload = () => loaded()));
};
