// Pictures as a file for a slide. It keeps to the plain SVG that office programs read: no styles, and no nested <svg>.

const MARGIN = 24, NARROWEST = 340;

// Breaks at spaces, or between any two characters where a piece without spaces is too long.
function wrap(text, width) {
  const parts = text.split(/(?<= )/).flatMap(part => widthOf(part) > width ? part.match(/.\p{P}{0,3}/gu) : part);
  const lines = [""];
  for (const part of parts) lines.push(...widthOf(lines.at(-1) + part) > width ? [part] : [lines.pop() + part]);
  return lines.map(line => line.trim());
}

// Each panel has a `sentence`, a `verdict` and `lines`, its picture. They stand side by side.
function slide(panels) {
  const most = measure => Math.max(...panels.map(measure));
  const width = Math.max(NARROWEST, most(panel => panel.lines.viewBox.baseVal.width));
  const wrapped = text => wrap(text.replace(/[\s\p{Cc}\p{Cs}\uFFFE\uFFFF]+/gu, " "), width);  // XML forbids some of these
  const verdictTop = ROW * (most(panel => wrapped(panel.sentence).length) + 0.3);
  const linesTop = verdictTop + ROW * (most(panel => wrapped(panel.verdict).length) + 0.5);
  const paragraph = (text, top, style) => wrapped(text).map((line, i) => label(0, top + ROW * (i + 0.5), line, style));
  const groups = panels.map(({ sentence, verdict, lines }, n) =>
    shape("g", { transform: `translate(${MARGIN + n * (width + 2 * MARGIN)} ${MARGIN})` },
      ...paragraph(sentence, 0),
      ...paragraph(verdict, verdictTop, { "font-weight": "bold" }),
      shape("g", { transform: `translate(0 ${linesTop})` }, ...lines.cloneNode(true).children)));
  const size = {
    width: panels.length * (width + 2 * MARGIN),
    height: Math.ceil(linesTop + most(panel => panel.lines.viewBox.baseVal.height) + 2 * MARGIN),
  };
  const title = panels.map(panel => wrapped(panel.sentence).join(" ")).join(" / ");
  return picture(size.width, size.height, title, [shape("title", {}, title), shape("rect", { ...size, fill: "#ffffff" }), ...groups]);
}

// The file is named after the start of its sentence and after the words that set it apart.
function saveSvg(panels) {
  const start = (text, count) => (text.toLowerCase().replace(/['’]/g, "").match(/[\p{L}\p{N}]{1,12}/gu) ?? []).slice(0, count);
  const name = [...start(panels[0].sentence, 4), ...panels.flatMap(panel => start(panel.word, 1))].join("-");
  const url = URL.createObjectURL(new Blob([new XMLSerializer().serializeToString(slide(panels))], { type: "image/svg+xml" }));
  html("a", { href: url, download: `${name}.svg` }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60000);
}
