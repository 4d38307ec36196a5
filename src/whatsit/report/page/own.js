// The step with the reader's own sentence, and a twin that differs from it in one word.

// The word that the reader picked, while it is there. Else a guess at the cue, which is only an editing aid.
function pickedPlace(sentence, knownCues) {
  const forms = formsOf(sentence), { place, form } = settings.picked ?? {};
  if (forms.includes(form)) return forms[place] === form ? place : forms.lastIndexOf(form);
  const places = [...forms.keys()].filter(i => i !== sentence.it && /\p{L}/u.test(forms[i]));
  const after = places.filter(i => i > sentence.it);
  return after.findLast(i => knownCues.has(forms[i]) || !models.windowed.ids.has(forms[i])) ?? places.at(-1) ?? sentence.it;
}

// Returns what a saved picture needs, or null if there is no picture.
function showOwn(node, sentence, cue) {
  const part = name => node.querySelector(`.${name}`);
  if (sentence.problem) {
    part("verdict").textContent = problemText(sentence);
    for (const name of ["sentence", "unknown", "picture"]) part(name).replaceChildren();
    clearWhy(part("why"));
    return null;
  }
  const result = resolve(models.windowed, sentence), lines = answerLines(sentence, result, cue);
  part("sentence").textContent = sentence.text;
  part("verdict").textContent = verdict(models.windowed, sentence, result);
  part("unknown").textContent = unknownText(sentence, result);
  update(part("picture"), lines);
  showWhy(part("why"), sentence, result, 3);
  return { sentence: sentence.text, verdict: part("verdict").textContent, answer: answerText(sentence, result), lines };
}

function ownTwins() {
  const knownCues = new Set(data.knownCues);
  let sentence, panels;

  function redraw() {
    sentence = reader.read(byId("sentence").value.trim());
    const words = sentence.problem ? [] : typed(sentence), place = sentence.problem ? -1 : pickedPlace(sentence, knownCues);
    update(byId("pick"), ...words.map(word => new Option(shortened(word))));
    byId("pick").selectedIndex = place;
    const other = byId("other").value.trim();
    const twin = sentence.problem || !other ? { problem: "no_twin" } : reader.read(withWord(sentence, place, other, true));
    panels = [[showOwn(byId("original"), sentence, place), words[place]], [showOwn(byId("twin"), twin, place), other]]
      .flatMap(([panel, word]) => panel ? { ...panel, word } : []);
    byId("own-answers").replaceChildren(...panels.map(({ word, answer }) => html("div", {}, html("h3", {}, quote(word)), answer)));
    byId("save").disabled = panels.length < 1;
    byId("save-both").disabled = panels.length < 2;
  }

  addButtons("swaps", data.swaps, i => enter("other", data.swaps[i]));
  byId("pick").addEventListener("change", ({ target: { selectedIndex: place } }) => {
    remember("picked", { place, form: sentence.words[place].form });
    redraw();
  });
  byId("save").addEventListener("click", () => saveSvg(panels.slice(0, 1)));
  byId("save-both").addEventListener("click", () => saveSvg(panels));
  live(["sentence", "other"], redraw);
}
