// A list of rules to tick and put in order. Buttons move them, since they serve a finger, a
// keyboard and a screen reader alike.
/** @import { Named } from "./answers.js" */
import { announce, html, setAvailable } from "./dom.js";

/**
 * @param {Named[]} rules
 * @param {string[]} chosen The names that start ticked, in order.
 */
export function ruleOrder(rules, chosen) {
  const list = html("ol", { class: "rule-order", "aria-label": "Rules, tried from the top" });

  function markTheEnds() {
    for (const item of list.children) {
      const [up, down] = item.querySelectorAll("button");
      setAvailable(up, item !== list.firstElementChild);
      setAvailable(down, item !== list.lastElementChild);
    }
  }

  /**
   * @param {HTMLElement} item
   * @param {string} name
   * @param {"up" | "down"} way
   */
  function moveButton(item, name, way) {
    const attributes = { type: "button", "aria-label": `Move ${name} ${way}` };
    const button = html("button", attributes, way === "up" ? "↑" : "↓");
    button.onclick = () => {
      const neighbour = way === "up" ? item.previousElementSibling : item.nextElementSibling;
      if (!neighbour) return;
      // Moving the neighbour, and not the item, leaves the focus on this button.
      item.insertAdjacentElement(way === "up" ? "afterend" : "beforebegin", neighbour);
      markTheEnds();
      announce(`${name} is now ${[...list.children].indexOf(item) + 1} of ${rules.length}.`);
      list.dispatchEvent(new Event("change", { bubbles: true }));
    };
    return button;
  }

  /** @param {Named} rule */
  const place = ({ name }) => (chosen.includes(name) ? chosen.indexOf(name) : chosen.length);
  for (const { name, summary } of [...rules].sort((a, b) => place(a) - place(b))) {
    const tick = html("input", { type: "checkbox", value: name, checked: chosen.includes(name) });
    const words = html("span", {}, html("b", {}, name), " ", html("small", {}, summary));
    const item = html("li", {}, html("label", { class: "tick" }, tick, words));
    item.append(moveButton(item, name, "up"), moveButton(item, name, "down"));
    list.append(item);
  }
  markTheEnds();

  return {
    element: list,
    text: () =>
      [...list.querySelectorAll("input")]
        .filter((tick) => tick.checked)
        .map((tick) => tick.value)
        .join(),
  };
}
