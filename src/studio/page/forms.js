// How many forms of each character take turns, and whether letters join.

import { find, make } from "./dom.js";
import { about, change, onChange, settings } from "./store.js";

export function startForms() {
  const variants = find("#variants", HTMLSelectElement);
  const join = find("#join", HTMLSelectElement);
  for (let count = 1; count <= about.mostForms; ++count)
    variants.append(make("option", { value: String(count) }, String(count)));
  // Each option's value is the setting as JSON.
  variants.onchange = () =>
    change({ kind: "settings", settings: { variants: JSON.parse(variants.value) } });
  join.onchange = () => change({ kind: "settings", settings: { join: JSON.parse(join.value) } });
  const show = () => {
    variants.value = JSON.stringify(settings().variants);
    join.value = JSON.stringify(settings().join);
  };
  onChange(["edited"], show);
  show();
}
