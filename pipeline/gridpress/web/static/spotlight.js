// A drawing on which one group of marks at a time is lit, while the rest fades.

import { el } from "./dom.js";

const RIM = 0.14; // of a cell. The light lies round the marks, as on them it would change their colour.

function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function stroke({ points, width, square }) {
  const d = `M${points.join("L")}h0`; // with a length of nothing, a lone point is still drawn
  return svg("path", { d, "stroke-width": width, "stroke-linecap": square ? "square" : "round" });
}

/**
 * `frame` is what the picture spans, and `groups` has the strokes that cover each group, all in cells.
 * `onPoint` and `onPick` get a group's index; `onPoint` gets null when the pointer leaves.
 */
export function spotlight({ src, alt, frame: [x, y, right, bottom], groups, onPoint, onPick }) {
  const whole = { x, y, width: right - x, height: bottom - y };
  const [holes, glow] = [svg("g", { stroke: "#000" }), svg("g", { class: "glow", mask: "url(#spotlight)" })];
  const targets = groups.flatMap((covers, index) => covers.map((cover) => ({ cover, index })));
  targets.sort((a, b) => b.cover.width - a.cover.width); // small marks lie on top, or they could not be reached
  const over = svg(
    "svg",
    { viewBox: `${x} ${y} ${whole.width} ${whole.height}`, "aria-hidden": "true" },
    svg("mask", { id: "spotlight", maskUnits: "userSpaceOnUse", ...whole }, svg("rect", { ...whole, fill: "#fff" }), holes),
    svg("rect", { ...whole, class: "veil", mask: "url(#spotlight)" }),
    glow,
    ...targets.map(({ cover, index }) => {
      const path = stroke(cover);
      path.setAttribute("class", "target");
      path.addEventListener("pointerenter", () => onPoint(index));
      path.addEventListener("pointerleave", () => onPoint(null));
      path.addEventListener("click", () => onPick(index));
      return path;
    }),
  );
  const size = { width: Math.round(whole.width * 100), height: Math.round(whole.height * 100) };
  const element = el("div", { class: "spotlight" }, el("img", { src, alt, ...size }), over);

  function light(index) {
    const covers = groups[index] ?? [];
    holes.replaceChildren(...covers.map(stroke));
    glow.replaceChildren(...covers.map((cover) => stroke({ ...cover, width: cover.width + RIM })));
    element.classList.toggle("lit", covers.length > 0);
  }
  return { element, light };
}
