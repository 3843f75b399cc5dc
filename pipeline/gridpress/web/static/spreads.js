// The pages of each PDF as pictures, facing as they will when bound.
// A picture's element is kept from build to build, so the old page stays in sight until the new one has come.

import { el } from "./dom.js";
import { partName } from "./downloads.js";

const WIDTHS = [300, 600, 1000, 1600];
const ZOOMS = { all: ["Overview", 12], spreads: ["Spreads", 40], single: ["Large", 75] }; // with a page's share of the window
let zoom = "spreads";

export function spreadsPanel() {
  const volumes = new Map();
  const list = el("div", { class: "volumes" });
  const old = el("p", { class: "note" }, "These pages are from before the last change.");
  const number = el("input", { type: "number", min: 1, onchange: turn });
  const zooms = Object.entries(ZOOMS).map(([name, [label]]) => el("button", { type: "button", class: "quiet", value: name, onclick: () => setZoom(name) }, label));
  const tools = el("div", { class: "row page-tools" }, el("div", { class: "row", role: "group", "aria-label": "Size of the pages" }, zooms), old, el("label", { class: "row note" }, "Go to page", number));
  const element = el("div", {}, tools, list);
  let drawn = null;

  function turn() {
    const pictures = volumes.get("")?.pictures ?? [];
    pictures[Math.min(Math.max(Math.round(number.value), 1), pictures.length) - 1]?.scrollIntoView({ block: "start" });
  }

  function setZoom(name) {
    zoom = list.dataset.zoom = name;
    for (const button of zooms) button.setAttribute("aria-pressed", button.value === name);
    for (const volume of volumes.values()) volume.resize();
  }

  function update(shown, outdated) {
    element.hidden = !shown;
    old.hidden = !outdated;
    list.classList.toggle("outdated", outdated);
    if (!shown || shown.zip.url === drawn) return;
    drawn = shown.zip.url;
    number.max = shown.pages;
    const files = shown.files.filter((file) => file.part !== "cover-guide");
    files.sort((a, b) => (b.part === "cover") - (a.part === "cover"));
    for (const [part, volume] of volumes) {
      if (!files.some((file) => file.part === part)) volumes.delete(part), volume.element.remove();
    }
    files.forEach((file, index) => {
      if (!volumes.has(file.part)) volumes.set(file.part, volumeOf(file.part));
      const volume = volumes.get(file.part);
      volume.update(file, shown.loose || file.part !== "");
      if (list.children[index] !== volume.element) list.insertBefore(volume.element, list.children[index] ?? null);
    });
  }

  setZoom(zoom);
  return { element, update };
}

function volumeOf(part) {
  const cover = part === "cover";
  const pictures = [];
  const sheets = el("div", { class: cover ? "spreads cover" : "spreads" });
  const element = el("section", { "aria-label": partName(part) }, part && !cover && el("h3", {}, partName(part)), sheets);
  let arranged = null;

  function resize() {
    for (const picture of pictures) picture.sizes = `${Math.min(80, ZOOMS[zoom][1] * (cover ? 2 : 1))}vw`;
  }

  function update(file, loose) {
    pictures.splice(file.sizes.length);
    while (pictures.length < file.sizes.length) {
      pictures.push(el("img", { loading: "lazy", alt: cover ? "The cover: back, spine and front" : `Page ${pictures.length + 1}` }));
    }
    resize();
    file.sizes.forEach(([width, height], index) => {
      const srcset = WIDTHS.map((each) => each * (cover ? 2 : 1)).map((each) => `${file.pictures}/${index + 1}-${each}.png ${each}w`);
      Object.assign(pictures[index], { width: Math.round(width), height: Math.round(height) });
      if (pictures[index].srcset !== srcset.join(", ")) pictures[index].srcset = srcset.join(", ");
    });
    const [width, height] = file.sizes[0];
    sheets.style.setProperty("--shape", ((cover ? 1 : 2) * width) / height);
    sheets.classList.toggle("bound", !loose);
    if (arranged !== `${pictures.length} ${loose}`) sheets.replaceChildren(...pairs(pictures.length, loose).map(spread));
    arranged = `${pictures.length} ${loose}`;
  }

  function spread(numbers) {
    const sides = numbers.map((number) => (number ? el("div", { class: "leaf" }, pictures[number - 1]) : el("div", { class: "no-leaf" })));
    const caption = cover ? "Cover" : numbers.filter(Boolean).join("–");
    return el("figure", { class: "spread" }, cover ? sides[0] : sides, el("figcaption", { "aria-hidden": true }, caption));
  }

  return { element, pictures, update, resize };
}

/** Page numbers, two by two, with 0 for none. A bound book opens on a right-hand page. */
function pairs(pages, loose) {
  const found = [];
  for (let left = loose ? 1 : 0; left <= pages; left += 2) found.push([left, left < pages ? left + 1 : 0]);
  return found;
}
