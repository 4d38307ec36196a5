// What the steps share: the page's data, its controls, and the ways to show an answer.

const byId = id => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const say = (key, values = {}) => data.text[key].replace(/\{(\w+)\}/g, (all, name) => values[name] ?? all);
const quote = word => say("quoted", { word: shortened(word) });
const reader = makeReader(data.language);
const models = Object.fromEntries(Object.entries(data.models).map(([name, model]) => [name, loadModel(model)]));

// The controls' settings last as long as the tab, through a reload or a visit elsewhere. The browser's own memory of
// them is turned off, as it sets them without telling the page.
const settings = {};
try { Object.assign(settings, JSON.parse(sessionStorage.getItem(location.pathname))); } catch { /* storage is blocked */ }

function remember(key, value) {
  settings[key] = value;
  try { sessionStorage.setItem(location.pathname, JSON.stringify(settings)); } catch { /* storage is blocked */ }
}

// Draws now, and again whenever one of these controls changes.
function live(ids, redraw) {
  for (const id of ids) {
    const control = byId(id), property = control.type === "checkbox" ? "checked" : "value";
    if (id in settings) control[property] = settings[id];
    if (control.selectedIndex < 0) control.selectedIndex = 0;  // the page was built anew, without that choice
    control.addEventListener("input", () => { remember(id, control[property]); redraw(); });
  }
  redraw();
}

// Changes a control as if the reader had.
function enter(id, value) {
  byId(id).value = value;
  byId(id).dispatchEvent(new Event("input"));
}

function addButtons(id, words, choose) {
  for (const [i, word] of words.entries()) {
    byId(id).appendChild(html("button", { type: "button" }, word)).addEventListener("click", () => choose(i));
  }
}

const typed = sentence => sentence.words.map(word => word.typed);
const twins = data.headline.sentences.map(reader.read);
const cuePlace = Math.max(0, twins[0].words.findIndex((word, i) => word.form !== twins[1].words[i]?.form));
const nounPlaces = sentence =>
  data.headline.answers.map(noun => Math.max(0, formsOf(sentence).indexOf(reader.split(noun).at(-1).form)));

// The text with another word at this place. If `marked`, its pronoun stays the one to resolve whatever that word is.
function withWord(sentence, place, word, marked = false) {
  return sentence.words.reduceRight((text, { start, typed }, i) => {
    const now = i === place ? word : typed;
    return text.slice(0, start) + (marked && i === sentence.it ? `[${now}]` : now) + text.slice(start + typed.length);
  }, sentence.text);
}

function problemText({ problem, other, found }) {
  const { maxWords: words, maxCharacters: characters, pronoun, pronouns } = data.language;
  return say(problem, {
    words, characters, language: other?.name, config: other?.config,
    pronoun: found?.at(-1) ?? pronoun, pronouns: pronouns.join(say("comma")),
  });
}

const answerText = (sentence, result) =>
  say("answer", { pronoun: sentence.words[sentence.it].typed, answer: shortened(result.answer ?? say("unsure")) });

function verdict(model, sentence, result) {
  const confidence = fixed(Math.floor(100 * result.confidence) / 100);  // rounded up, it might seem to reach the threshold
  const aside = say(result.answer === null ? "under_threshold" : "confidence", { confidence, threshold: fixed(model.threshold) });
  return say("aside", { text: answerText(sentence, result), aside });
}

function unknownText(sentence, result) {
  const words = [...new Set(typed(sentence).filter((_, i) => result.unknown[i]))].map(shortened);
  return words.length ? say("unknown", { words: words.join(say("comma")) }) : "";
}

const answerLines = (sentence, result, cue) => drawLines(typed(sentence), sentence.it, result.attention,
  { answer: result.answer === null ? -1 : result.place, cue, unknown: result.unknown });

const nounBars = (sentence, weights) => html("table", {}, html("tbody", {}, ...nounPlaces(sentence).map(i =>
  tableRow(sentence.words[i].typed, numberCell(weights[i]), barCell(weights[i])))));

// "Why" takes a forward pass for each word. They run a few at a time, so that typing never has to wait for them.
function showWhy(node, sentence, result, shown = Infinity) {
  const weights = [];
  function work() {
    const until = performance.now() + 5;
    while (weights.length < sentence.words.length) {
      if (performance.now() > until) return node.timer = setTimeout(work);
      weights.push(weightWithout(models.windowed, sentence, result.place, weights.length));
    }
    node.replaceChildren(...whyTable(sentence, result, weights, shown));
    node.setAttribute("aria-busy", false);
  }
  clearTimeout(node.timer);
  node.timer = setTimeout(work);
  node.setAttribute("aria-busy", true);
}

function clearWhy(node) {
  clearTimeout(node.timer);
  node.replaceChildren();
  node.setAttribute("aria-busy", false);
}

// The words with the largest falls, in the sentence's order.
function whyTable(sentence, { attention, place }, weights, shown) {
  const words = typed(sentence), whole = weights[sentence.it], falls = weights.map(weight => whole - weight);
  const ranked = [...falls.keys()].sort((i, j) => falls[j] - falls[i]), [top] = ranked;
  const rows = ranked.slice(0, shown).sort((i, j) => i - j).map(i =>
    tableRow(shortened(words[i]), numberCell(attention[i]), numberCell(falls[i]), barCell(falls[i], "orange")));
  const summary = say(falls[top] < 0.05 ? "why_none" : "why_most", {
    word: quote(words[top]), answer: quote(words[place]), before: fixed(whole), after: fixed(weights[top]),
  });
  return [html("p", { class: "formula" }, summary), table([say("word"), say("weight"), say("fall"), ""], rows)];
}
