// Back loads a page anew, so its forms have a new number. Give them the one that they had, by which
// the server knows a form that it has had before. The kit adds this to each page with a form.

function tokensIn(root) {
  const hosts = [...root.querySelectorAll("*")].filter((element) => element.shadowRoot);
  return [
    ...root.querySelectorAll("input[name=csrf]:not([data-repeatable])"),
    ...hosts.flatMap((host) => tokensIn(host.shadowRoot)),
  ];
}

const entry = window.navigation?.currentEntry?.key;
const fields = tokensIn(document);
const [token, number] = fields[0]?.value.split("_") ?? [];
if (entry && number) {
  const isBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  const kept = (isBack && sessionStorage.getItem(entry)) || number;
  sessionStorage.setItem(entry, kept);
  for (const field of fields) field.value = `${token}_${kept}`;
}
