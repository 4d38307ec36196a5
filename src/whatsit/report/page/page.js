// The steps of the lesson. Each reads its controls and redraws its part of the page.

const byId = id => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const say = (key, values = {}) => (data.text[key] ?? key).replace(/\{(\w+)\}/g, (all, name) => values[name] ?? all);
const reader = makeReader(data.language);
const models = Object.fromEntries(Object.entries(data.models).map(([name, model]) => [name, loadModel(model)]));

const typed = sentence => sentence.words.map(word => word.typed);
const twins = data.headline.sentences.map(reader.read);
const cuePlace = twins[0].words.findIndex((word, i) => word.form !== twins[1].words[i]?.form);
const verdict = (sentence, result) =>
  say("answer", { pronoun: sentence.words[sentence.it].typed, answer: result.answer ?? say("unsure") });
const replaceWord = (text, word, by) => text.slice(0, word.start) + by + text.slice(word.start + word.typed.length);

function live(ids, redraw) {
  for (const id of ids) byId(id).addEventListener("input", redraw);
  redraw();
}

function twinPanel(sentence, weights, ...more) {
  const lines = drawLines(typed(sentence), sentence.it, weights, { cue: cuePlace });
  return html("div", {}, html("p", {}, sentence.text), ...more, lines);
}

// 1. The puzzle
byId("twins").append(...twins.map(sentence => {
  const result = resolve(models.windowed, sentence);
  return twinPanel(sentence, result.attention, html("h3", {}, verdict(sentence, result)));
}));

// 2. Attention on two words
live(["score-1", "score-2", "key-width", "scale"], () => {
  const scores = [byId("score-1").valueAsNumber, byId("score-2").valueAsNumber];
  const scaled = scores.map(score => byId("scale").checked ? score / Math.sqrt(byId("key-width").value) : score);
  byId("softmax").replaceChildren(...softmax(scaled).map((weight, i) => html("tr", {},
    html("th", {}, data.headline.answers[i]),
    ...[scores[i], +scaled[i].toFixed(2), weight.toFixed(2)].map(number => html("td", {}, number)),
    bar(weight))));
});

// 3. The whole matrix
function sumFormula(words, row, weights) {
  const terms = weights.map((weight, i) => [Math.round(100 * weight), words[i]]).sort((a, b) => b[0] - a[0]);
  const shown = terms.slice(0, 4).filter(([hundredths]) => hundredths > 0);
  const rest = 100 - sum(shown.map(([hundredths]) => hundredths));
  if (rest > 0) shown.push([rest, `(${say("the_rest")})`]);
  return `${words[row]} = ${shown.map(([hundredths, word]) => `${(hundredths / 100).toFixed(2)}·${word}`).join(" + ")}`;
}
const firstWords = typed(twins[0]);
const whole = forward(models.windowed, embed(models.windowed, formsOf(twins[0])), twins[0].it, [...firstWords.keys()]).last;
byId("row").append(...firstWords.map((word, i) => new Option(word, i, false, i === twins[0].it)));
live(["row"], () => {
  const row = byId("row").selectedIndex, weights = whole.rows.map(each => meanOfHeads(each.weights));
  byId("matrix").replaceChildren(drawMatrix(firstWords, weights, row, say("matrix_label")));
  byId("sum").textContent = sumFormula(firstWords, row, weights[row]);
  byId("vectors").replaceChildren(drawVectors({ q: whole.rows[row].q, k: whole.k[row], v: whole.v[row] }, say("vectors")));
});

// 4. Why the textbook layer cannot flip
const ratio = (a, b) => {
  const factor = Number((Math.max(a, b) / Math.min(a, b)).toPrecision(3));
  const shown = factor < 1e5 ? factor.toLocaleString("en") : ">100,000";
  return a >= b ? `${shown}\u00a0:\u00a01` : `1\u00a0:\u00a0${shown}`;
};
byId("cue").append(...data.cues.map(cue => new Option(cue)));
live(["cue"], () => {
  const sentence = reader.read(replaceWord(twins[0].text, twins[0].words[cuePlace], byId("cue").value));
  const [first, second] = data.headline.answers;
  const nouns = [first, second].map(noun => sentence.words.findIndex(word => word.form === reader.split(noun).at(-1).form));
  byId("flip-sentence").textContent = sentence.text;
  byId("layers").replaceChildren(...["textbook", "many_heads", "windowed"].map(name => {
    const { attention, layers: [heads] } = resolve(models[name], sentence), several = heads.length > 1;
    return html("div", { id: name },
      html("h3", {}, say(name, { heads: heads.length })),
      html("table", {}, html("tbody", {}, ...nouns.map(i => html("tr", {},
        html("th", {}, sentence.words[i].typed), html("td", {}, attention[i].toFixed(2)), bar(attention[i]))))),
      html("div", { class: "soft" }, say("ratio", { first, second }), several ? ` ${say("each_head")}` : ""),
      html("div", { class: several ? "ratio several" : "ratio" },
        ...heads.map(row => html("div", {}, ratio(row[nouns[0]], row[nouns[1]])))));
  }));
});

// 5. Gradient descent
live(["step"], () => {
  const check = data.history[byId("step").valueAsNumber];
  const scores = say("step_scores", { step: check.step, loss: check.loss.toFixed(2), share: `${(100 * check.pair_accuracy).toFixed(0)}%` });
  byId("step").setAttribute("aria-valuetext", scores);
  byId("step-scores").textContent = scores;
  byId("learning-twins").replaceChildren(...twins.map((sentence, i) => twinPanel(sentence, check.headline[i])));
});

// 6. Your own sentence
function showOwn() {
  const sentence = reader.read(byId("sentence").value.trim());
  for (const button of document.querySelectorAll("#own button")) button.disabled = Boolean(sentence.problem);
  if (sentence.problem) {
    const { maxWords: words, maxCharacters: characters } = data.language;
    byId("verdict").textContent = say(sentence.problem, { words, characters, language: sentence.other?.name, config: sentence.other?.config });
    byId("unknown").textContent = "";
    return byId("picture").replaceChildren();
  }
  const result = resolve(models.windowed, sentence);
  const unknown = [...new Set(typed(sentence).filter((_, i) => result.unknown[i]))];
  byId("verdict").textContent = `${verdict(sentence, result)} (${say("confidence", { confidence: result.confidence.toFixed(2) })})`;
  byId("unknown").textContent = unknown.length ? say("unknown", { words: unknown.join(", ") }) : "";
  byId("picture").replaceChildren(drawLines(typed(sentence), sentence.it, result.attention, result));
}

// Only an editing aid: it changes the text in the box, and the model then reads that like any other.
function swapCue(cue) {
  const text = byId("sentence").value.trim(), sentence = reader.read(text), cues = new Set(data.knownCues);
  const after = sentence.words.slice(sentence.it + 1).filter(word => /\p{L}/u.test(word.form));
  const old = after.find(word => cues.has(word.form) || !models.windowed.ids.has(word.form)) ?? after.at(-1);
  const shift = text.length - sentence.text.length;  // the brackets of a marked pronoun
  byId("sentence").value = old ? replaceWord(text, { ...old, start: old.start + shift }, cue) : `${text} ${cue}`;
  showOwn();
}
for (const cue of data.swaps) {
  byId("swaps").appendChild(html("button", { type: "button" }, cue)).addEventListener("click", () => swapCue(cue));
}
byId("save").addEventListener("click", () => saveSvg(byId("picture").firstChild, "attention.svg"));
live(["sentence"], showOwn);
