// What can be followed, filled in and pressed, among the elements of the last tree.
() => {
  const BUTTON_TYPES = ["submit", "image", "button", "reset"];
  const [links, buttons, forms] = [[], [], new Map()];

  function formOf(element) {
    const form = element.form ?? element.closest("form");
    if (form && !forms.has(form)) {
      // By attribute, since a field named "action" hides the property.
      const action = URL.parse(form.getAttribute("action") ?? "", document.baseURI)?.href ?? "";
      const posts = /post/i.test(form.getAttribute("method"));
      const isScripted = !form.hasAttribute("method") && !form.hasAttribute("action");
      forms.set(form, { action, posts, isScripted, fields: [], submits: [] });
    }
    return forms.get(form);
  }

  function fieldOf(ref, element) {
    const choices = [...(element.options ?? [])].filter((each) => each.value && !each.disabled);
    return {
      ref,
      type: element.isContentEditable ? "textarea" : element.type.replace(/^select-.*/, "select"),
      name: element.name ?? "",
      value: element.isContentEditable ? element.innerText.trim() : element.value,
      checked: element.checked ?? false,
      required: element.required || element.ariaRequired === "true",
      options: choices.filter((each) => !each.selected).map((each) => squeeze(each.label)),
      longest: element.maxLength ?? -1,
      least: element.min ?? "",
      most: element.max ?? "",
      accepts: element.accept ?? "",
    };
  }

  const looseFields = [];
  for (const [ref, weak] of referred) {
    const element = weak.deref();
    if (!element?.isConnected || !element.matches || element.matches(":disabled")) continue;
    const isButton = element.matches("button, input") && BUTTON_TYPES.includes(element.type);
    if (element.matches("a[href]:not([href^='#'], [href^='javascript:'], [aria-expanded])")) {
      links.push({ ref, url: element.href });
    } else if (isButton && /submit|image/.test(element.type) && formOf(element)) {
      formOf(element).submits.push(ref);
    } else if (isButton || element.matches("summary, [role=button], [role=tab], a[href='#']")) {
      if (element.type !== "reset") buttons.push(ref);
    } else if (element.matches("input, select, textarea, [contenteditable=true]")) {
      if (!formOf(element)) looseFields.push(ref);
      else if (!element.readOnly) formOf(element).fields.push(fieldOf(ref, element));
    }
  }
  const status = performance.getEntriesByType("navigation")[0]?.responseStatus ?? 0;
  const type = document.contentType;
  return { status, type, links, buttons, forms: [...forms.values()], looseFields };
};
