// Money and amounts in words.

export const dollars = (cents) =>
  (cents / 100).toLocaleString("en-US", { style: "currency", currency: "USD" });

export const shortDollars = (cents) => dollars(cents).replace(/\.00$/, "");

export const fee = (cents) => (cents ? dollars(cents) : "Free");

export const counted = (count, noun) =>
  `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;

export const summary = (lines, cents) => `${counted(lines.length, "item")} · ${dollars(cents)}`;

export const amountOf = (line) => (line.byWeight ? `${line.quantity} lb` : `Qty ${line.quantity}`);

export const capitalized = (word) => word[0].toUpperCase() + word.slice(1);
