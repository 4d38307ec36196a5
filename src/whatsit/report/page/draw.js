// Pictures. All text goes in as text nodes, never as markup.

const BLUE = "var(--blue, #0072b2)", ORANGE = "var(--orange, #b84f00)";  // a saved file has no variables
const FONT = "system-ui, sans-serif", ROW = 25;
const ruler = document.createElement("canvas").getContext("2d");
ruler.font = `bold 17px ${FONT}`;
const widest = texts => Math.ceil(Math.max(...texts.map(text => ruler.measureText(text).width)));

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}
const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
const shape = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const label = (x, y, text, more = {}) => shape("text", { x, y, "dominant-baseline": "central", ...more }, text);
const picture = (width, height, description, children) => shape("svg", {
  width, height, viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": description,
  "font-family": FONT, "font-size": 17, fill: "currentColor",
}, ...children);

// The sentence from top to bottom, with a line from "it" to each word that is as thick as its weight.
function drawLines(words, it, weights, { unknown = [], cue = -1 } = {}) {
  const labels = words.map((word, i) => unknown[i] ? `${word} ?` : word);
  const start = widest([words[it]]) + 14, end = start + 100, most = Math.max(...weights);
  const y = i => (i + 0.7) * ROW;
  const parts = words.flatMap((_, i) => [
    shape("line", {
      x1: start, y1: y(it), x2: end, y2: y(i), "stroke-linecap": "round", style: `stroke: ${BLUE}`,
      "stroke-width": 0.8 + 13 * weights[i], opacity: 0.25 + 0.75 * weights[i],
    }),
    label(end + 12, y(i), weights[i].toFixed(2), { opacity: weights[i] < 0.005 ? 0.65 : 1 }),
    label(end + 60, y(i), labels[i], {
      "font-weight": weights[i] === most || i === cue ? "bold" : "normal",
      "font-style": i === cue ? "italic" : "normal",
      style: `fill: ${unknown[i] || i === cue ? ORANGE : weights[i] === most ? BLUE : "currentColor"}`,
    }),
  ]);
  const description = words.map((word, i) => `${word} ${weights[i].toFixed(2)}`).join(", ");
  return picture(end + 68 + widest(labels), y(words.length) - 6, description,
    [label(2, y(it), words[it], { "font-weight": "bold" }), ...parts]);
}

function drawMatrix(words, rows, chosen, description) {
  const margin = widest(words) + 8, at = i => margin + i * ROW, size = at(words.length) + 2;
  const parts = words.flatMap((word, i) => [
    label(margin - 6, at(i + 0.5), word, { "text-anchor": "end", "font-weight": i === chosen ? "bold" : "normal" }),
    label(0, 0, word, { transform: `translate(${at(i + 0.5)} ${margin - 6}) rotate(-90)` }),
    ...rows[i].map((weight, j) => shape("rect", {
      x: at(j) + 1, y: at(i) + 1, width: ROW - 2, height: ROW - 2, opacity: 0.06 + 0.94 * weight, style: `fill: ${BLUE}`,
    }, shape("title", {}, `${word} → ${words[j]}: ${weight.toFixed(2)}`))),
  ]);
  const frame = { x: margin, y: at(chosen), width: words.length * ROW, height: ROW, fill: "none", "stroke-width": 2 };
  return picture(size, size, description, [...parts, shape("rect", { ...frame, stroke: "currentColor" })]);
}

function drawVectors(vectors, description) {
  const parts = Object.entries(vectors).flatMap(([name, vector], row) => {
    const stripe = 320 / vector.length, most = Math.max(...vector.map(Math.abs)) || 1;
    return [label(0, row * 40 + 16, name, { "font-weight": "bold" }), ...vector.map((value, i) => shape("rect", {
      x: 22 + i * stripe, y: row * 40, width: stripe, height: 32, opacity: Math.abs(value) / most,
      style: `fill: ${value > 0 ? BLUE : ORANGE}`,
    }, shape("title", {}, value.toFixed(2))))];
  });
  return picture(344, 114, description, parts);
}

const bar = weight => html("td", { class: "wide" }, html("div", { class: "bar", style: `width: ${100 * weight}%` }));

function saveSvg(svg, name) {
  const copy = svg.cloneNode(true);
  copy.setAttribute("color", "#1a1a1a");
  copy.prepend(shape("rect", { width: "100%", height: "100%", fill: "white" }));
  const url = URL.createObjectURL(new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" }));
  html("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60000);
}
