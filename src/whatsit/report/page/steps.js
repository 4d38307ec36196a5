// The steps of the lesson. Each reads its controls and redraws its part of the page.

function puzzleAndWhy() {
  for (const sentence of twins) {
    const result = resolve(models.windowed, sentence), why = html("div", { class: "why" });
    byId("twins").append(html("div", {},
      html("p", {}, sentence.text), html("h3", {}, answerText(sentence, result)), answerLines(sentence, result, cuePlace)));
    byId("why-twins").append(html("div", {}, html("p", {}, sentence.text), why));
    showWhy(why, sentence, result);
  }
}

function twoWords() {
  const boxes = ["score-1", "score-2"];
  for (const id of boxes) byId(`${id}-slider`).addEventListener("input", event => enter(id, event.target.value));
  live([...boxes, "key-width", "scale"], () => {
    const scores = boxes.map(id => byId(id).valueAsNumber), on = byId("scale").checked;
    const scaled = scores.map(score => on ? score / Math.sqrt(byId("key-width").value) : score), weights = softmax(scaled);
    boxes.forEach((id, i) => byId(`${id}-slider`).value = scores[i]);
    const cell = (number, text) => html("td", {}, Number.isFinite(number) ? text.replace("-", "−") : "–");  // a box may be empty
    byId("softmax").replaceChildren(table([say("word"), say("score"), on ? say("scaled") : say("unscaled"), say("weight"), ""],
      weights.map((weight, i) => tableRow(data.headline.answers[i],
        ...[scores[i], scaled[i]].map(score => cell(score, `${+score.toFixed(2)}`)), cell(weight, fixed(weight)), barCell(weight || 0)))));
  });
}

const vectorOf = (name, word) => say("vector_of", { name, word });

// The largest terms, in hundredths that add up to 1.
function sumFormula(words, row, weights) {
  const terms = weights.map((weight, i) => [Math.round(100 * weight), vectorOf("v", quote(words[i]))]).sort((a, b) => b[0] - a[0]);
  const shown = terms.slice(0, 4).filter(([hundredths]) => hundredths > 0);
  const rest = 100 - sum(shown.map(([hundredths]) => hundredths));
  if (rest > 0) shown.push([rest, vectorOf("v", say("the_rest"))]);
  return [vectorOf("z", quote(words[row])),
    ...shown.flatMap(([hundredths, v], i) => [i ? " + " : " = ", html("span", {}, `${fixed(hundredths / 100)} ${v}`)])];
}

function wholeMatrix() {
  const [sentence] = twins, words = typed(sentence), nouns = nounPlaces(sentence), model = models.windowed;
  const { k, v, rows } = forward(model, embed(model, formsOf(sentence)), sentence.it, [...words.keys()]).last;
  const weights = rows.map(row => meanOfHeads(row.weights));
  for (const [id, first] of [["row", sentence.it], ["column", nouns[0]]]) {
    byId(id).append(...words.map((word, i) => new Option(word, i, false, i === first)));
  }
  byId("matrix").addEventListener("click", ({ target }) => {
    if (target.tagName !== "TD") return;
    const row = target.parentNode.sectionRowIndex, column = target.cellIndex - 1;
    enter("row", row);
    enter("column", column);
  });
  byId("vectors").addEventListener("click", ({ target }) => target.dataset.number && enter("number", target.dataset.number));

  live(["row", "column", "number"], () => {
    const row = byId("row").selectedIndex, column = byId("column").selectedIndex, number = byId("number").valueAsNumber;
    const { q, z } = rows[row], byHead = vector => pieces(vector, model.width / model.heads);
    const scores = j => byHead(q).map((part, h) => fixed(dot(part, byHead(k[j])[h]))).join(", ");
    const stripes = (name, place, vector, more = "") => html("div", { class: "stripes" },
      html("span", {}, html("b", {}, vectorOf(name, quote(words[place]))), more),
      html("output", { "aria-live": "off" }, fixed(vector[number - 1])),
      drawVector(vector, number - 1),
      html("span", { class: "soft" }, `±${fixed(Math.max(...vector.map(Math.abs)))}`));
    byId("matrix").replaceChildren(drawMatrix(words, weights, row, column));
    byId("cell").textContent = say("cell", { row: quote(words[row]), column: quote(words[column]), weight: fixed(weights[row][column]) });
    byId("sum").replaceChildren(...sumFormula(words, row, weights[row]));
    byId("number-label").textContent = say("number", { number, width: model.width });
    byId("vectors").replaceChildren(
      stripes("q", row, q), ...nouns.map(j => stripes("k", j, k[j], `\u2003q·k = ${scores(j)}`)), html("hr"),
      stripes("k", row, k[row]), stripes("v", row, v[row]), stripes("z", row, z));
    byId("number").setAttribute("aria-valuetext", `${byId("number-label").textContent} ${
      Array.from(byId("vectors").querySelectorAll(".stripes"), line => `${line.querySelector("b").textContent} ${line.children[1].value}`)}`);
  });
}

function ratio(a, b) {
  const factor = Number((Math.max(a, b) / Math.min(a, b)).toPrecision(3));
  const shown = factor < 1e5 ? factor.toLocaleString("en") : ">100,000";
  return !a && !b ? "–" : a >= b ? `${shown}\u00a0:\u00a01` : `1\u00a0:\u00a0${shown}`;
}

function flip() {
  byId("cue").append(...data.cues.map(({ cue }) => new Option(cue)));
  live(["cue"], () => {
    const sentence = reader.read(data.cues[byId("cue").selectedIndex].text);
    const [first, second] = data.headline.answers, nouns = nounPlaces(sentence);
    byId("flip-sentence").textContent = sentence.text;
    byId("layers").replaceChildren(...["textbook", "many_heads", "windowed"].map(name => {
      const { attention, layers: [heads] } = resolve(models[name], sentence), several = heads.length > 1;
      const ratioOf = say("ratio", { first, second });
      return html("div", { id: name },
        html("h3", {}, say(name, { heads: heads.length })),
        nounBars(sentence, attention),
        html("div", { class: "soft" }, several ? say("aside", { text: ratioOf, aside: say("per_head") }) : ratioOf),
        html("div", { class: several ? "ratio several" : "ratio" },
          ...heads.map(row => html("div", {}, ratio(row[nouns[0]], row[nouns[1]])))));
    }));
  });
}

function twoLayers() {
  addButtons("layer-cues", data.cues.map(({ cue }) => cue), i => enter("layer-sentence", data.cues[i].text));
  live(["layer-sentence"], () => {
    const sentence = reader.read(byId("layer-sentence").value.trim());
    byId("both-layers").hidden = Boolean(sentence.problem);
    if (sentence.problem) return byId("layer-summary").replaceChildren(html("p", {}, problemText(sentence)));
    const result = resolve(models.two_layer, sentence), [heads] = result.layers, words = typed(sentence);
    const most = heads.map(row => `${quote(words[argmax(row)])}\u00a0${fixed(Math.max(...row))}`).join(say("comma"));
    byId("layer-summary").replaceChildren(
      html("p", {}, say("layer_1_reads", { words: most })),
      html("p", {}, say("layer_2_finds", { verdict: verdict(models.two_layer, sentence, result) })),
      html("p", { class: "note" }, unknownText(sentence, result)));
    update(byId("layer-1"), table([say("word"), ...heads.map((_, h) => say("head", { number: h + 1 }))],
      words.map((word, j) => tableRow(shortened(word), ...heads.map(row => shadedCell(row[j], fixed(row[j]))))), { class: "heads" }));
    update(byId("layer-2"), answerLines(sentence, result));
  });
}

function learning() {
  live(["step"], () => {
    const { step, loss, pair_accuracy, headline } = data.history[byId("step").valueAsNumber];
    const scores = say("step_scores", { step, loss: fixed(loss), share: `${(100 * pair_accuracy).toFixed(0)}%` });
    byId("step").setAttribute("aria-valuetext", scores);
    byId("step-scores").textContent = scores;
    byId("learning-nouns").replaceChildren(...twins.map((sentence, i) =>
      html("div", {}, html("h3", {}, quote(sentence.words[cuePlace].typed)), nounBars(sentence, headline[i]))));
    // The history has weights and no answers, so only a word with most of the attention stands out.
    byId("learning-twins").replaceChildren(...twins.map((sentence, i) => html("div", {}, html("p", {}, sentence.text),
      drawLines(typed(sentence), sentence.it, headline[i], { answer: headline[i].findIndex(weight => weight > 0.5), cue: cuePlace }))));
  });
}
