// Weight, width, slant and spacing.

import { find, make } from "./dom.js";
import { about, changeSetting, onChange, settings } from "./store.js";
import { say } from "./words.js";

/** @param {(typeof about.sliders)[number]} slider */
function sliderFor({ name, least, most, usual }) {
  const id = `slider-${name}`;
  const input = make("input", { type: "range", id, name, min: String(least), max: String(most) });
  const value = make("span", { className: "hint", ariaHidden: "true" });
  const reset = make(
    "button",
    { className: "quiet", ariaLabel: say("resetOne", say(name)) },
    say("reset"),
  );
  input.oninput = () => changeSetting(name, input.valueAsNumber);
  reset.onclick = () => changeSetting(name, usual);
  const show = () => {
    input.valueAsNumber = settings()[name];
    value.textContent = input.value + (name === "slant" ? "°" : "%");
    reset.disabled = input.valueAsNumber === usual;
  };
  onChange(["edited"], show);
  show();
  return make("div", {}, make("label", { htmlFor: id }, say(name)), value, reset, input);
}

export function startSliders() {
  find("#sliders", HTMLElement).append(...about.sliders.map(sliderFor));
}
