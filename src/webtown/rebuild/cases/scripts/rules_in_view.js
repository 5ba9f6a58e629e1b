// The selectors of the style rules that apply to something in the viewport. One that a condition
// such as @media encloses starts with "@".
() => {
  const elements = [
    document.documentElement,
    document.body,
    ...renderedNodes(document.body),
    ...document.querySelectorAll("option"),
  ].filter(
    (node) =>
      node.nodeType === Node.ELEMENT_NODE &&
      inViewport(placeOf(node, node.getBoundingClientRect())),
  );
  const found = new Set();
  function look(rules, candidates, prefix) {
    for (const rule of rules) {
      if (rule.media && !matchMedia(rule.media.mediaText).matches) continue;
      if (!rule.selectorText) {
        look(rule.cssRules ?? [], candidates, "@");
        continue;
      }
      const plain = rule.selectorText.replace(/::[\w-]+(\(.*?\))?/g, "").replaceAll("&", "*");
      const applies =
        !CSS.supports(`selector(:is(${plain}))`) ||
        plain.includes(":host") ||
        candidates.some((element) => element.matches(`:is(${plain})`));
      if (applies) found.add(prefix + rule.selectorText);
      if (applies) look(rule.cssRules, candidates, prefix);
    }
  }
  for (const [root, inside] of Map.groupBy(elements, (element) => element.getRootNode())) {
    for (const sheet of root.styleSheets) look(sheet.cssRules, inside, "");
  }
  return [...found];
};
