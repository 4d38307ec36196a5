// Pictures and tables. All text goes in as text nodes, never as markup.

// A saved picture has no style sheet, so its colours are attributes. On the page, its classes override them.
const COLOURS = { blue: "#0072b2", orange: "#b84f00", ink: "#1a1a1a" };
const FONT = "Arial, Helvetica, sans-serif", ROW = 25, LONGEST_LABEL = 170;
const painted = colour => ({ fill: COLOURS[colour], class: colour });

const ruler = document.createElement("canvas").getContext("2d");
ruler.font = `bold 17px ${FONT}`;
const widthOf = text => Math.ceil(ruler.measureText(text).width);
const letters = text => Array.from(text);
const fixed = number => number.toFixed(2).replace(/^-(?=0\.00$)/, "").replace("-", "−");

// One very long word must not shrink the whole picture.
function shortened(word) {
  if (widthOf(word) <= LONGEST_LABEL) return word;
  const kept = letters(word).slice(0, 30);
  while (widthOf(`${kept.join("")}…`) > LONGEST_LABEL) kept.pop();
  return `${kept.join("")}…`;
}

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}
const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
const shape = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const label = (x, y, text, more = {}) => shape("text", { x, y: y + 6, ...more }, text);  // y is the text's middle
const picture = (width, height, description, children) => shape("svg", {
  width, height, viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": description,
  "font-family": FONT, "font-size": 17, ...painted("ink"),
}, ...children);

// Like replaceChildren, but keeps what has not changed. That is most of a picture, and laying it out anew is slow.
function update(node, ...children) {
  const old = [...node.childNodes], kind = child => `${child.nodeName} ${child.getAttributeNames?.()}`;
  for (const child of old.slice(children.length)) child.remove();
  children.forEach((child, i) => {
    if (!old[i]) return node.append(child.cloneNode(true));
    if (old[i].isEqualNode(child)) return;
    if (!child.attributes || kind(old[i]) !== kind(child)) return old[i].replaceWith(child.cloneNode(true));
    for (const { name, value } of child.attributes) if (old[i].getAttribute(name) !== value) old[i].setAttribute(name, value);
    update(old[i], ...child.childNodes);
  });
}

// The sentence from top to bottom, with a line from the pronoun to each word that is as thick as its weight.
function drawLines(words, it, weights, { answer = -1, cue = -1, unknown = [] } = {}) {
  const labels = words.map((word, i) => shortened(word) + (unknown[i] ? " ?" : ""));
  const start = widthOf(words[it]) + 14, end = start + 90, y = i => (i + 0.6) * ROW;
  const style = i => i === answer ? { "font-weight": "bold", ...painted("blue") }
    : i === cue ? { "font-weight": "bold", ...painted("orange") } : {};
  const parts = words.flatMap((_, i) => [
    shape("line", {
      x1: start, y1: y(it), x2: end, y2: y(i), stroke: COLOURS.blue, "stroke-linecap": "round",
      "stroke-width": (0.8 + 13 * weights[i]).toFixed(2), "stroke-opacity": (0.25 + 0.75 * weights[i]).toFixed(2),
    }),
    label(end + 12, y(i), fixed(weights[i])),
    label(end + 58, y(i), labels[i], style(i)),
  ]);
  const description = words.map((word, i) => `${word} ${fixed(weights[i])}`).join(", ");
  return picture(end + 64 + Math.max(...labels.map(widthOf)), ROW * words.length + 5, description,
    [label(2, y(it), words[it], { "font-weight": "bold" }), ...parts]);
}

// One stripe for each number. The largest has full colour, and the chosen one a frame.
function drawVector(vector, chosen) {
  const most = Math.max(...vector.map(Math.abs)) || 1, stripe = { y: 0, width: 1, height: 1 };
  return shape("svg", { viewBox: `0 0 ${vector.length} 1`, preserveAspectRatio: "none", class: "vector", "aria-hidden": true },
    ...vector.map((value, x) => shape("rect", {
      ...stripe, x, "data-number": x + 1, opacity: Math.abs(value) / most, ...painted(value > 0 ? "blue" : "orange"),
    })),
    shape("rect", { ...stripe, x: chosen, class: "frame" }));
}

const tableRow = (heading, ...cells) => html("tr", {}, html("th", {}, heading), ...cells);
const table = (headings, rows, attributes = {}) => html("table", attributes,
  html("thead", {}, html("tr", {}, ...headings.map(heading => html("th", {}, heading)))), html("tbody", {}, ...rows));
const numberCell = number => html("td", {}, fixed(number));
const shadedCell = (weight, ...content) => html("td", { class: "shaded", style: `--weight: ${weight.toFixed(2)}` }, ...content);
const barCell = (share, colour = "blue") =>
  html("td", { class: "wide" }, html("div", { class: `bar ${colour}`, style: `width: ${100 * Math.max(0, share)}%` }));

function drawMatrix(words, rows, chosenRow, chosenColumn) {
  const body = rows.map((weights, i) => tableRow(words[i], ...weights.map(weight => shadedCell(weight))));
  body[chosenRow].className = "chosen";
  body[chosenRow].cells[chosenColumn + 1].classList.add("chosen");
  // A screen reader gets the same numbers from the two menus.
  return table(["", ...words].map(word => html("span", {}, word)), body, { class: "matrix", "aria-hidden": true });
}
