// From words to the model's answer, as whatsit/text/vocabulary.py and whatsit/predict.py do it.

const TINY = 1e-30;

// Unpacks what lesson_weights.py packed. A weight is found under its name in Python, such as model.layer.Wq.weight.
function loadModel({ weights, words, ...settings }) {
  const model = { ...settings, ids: new Map(words.map((word, id) => [word, id])) };
  for (const [name, { columns, unit, size, base64 }] of Object.entries(weights)) {
    const bytes = atob(base64), numbers = [], path = name.split("."), last = path.pop();
    for (let i = 0; i < bytes.length; i += size) {
      let whole = bytes.charCodeAt(i) << 24 >> 24;  // the first byte has the sign
      for (let next = 1; next < size; next++) whole = whole * 256 + bytes.charCodeAt(i + next);
      numbers.push(unit * whole);
    }
    path.reduce((part, key) => part[key] ??= {}, model)[last] = pieces(numbers, columns);
  }
  return model;
}

// Each unknown word takes a placeholder of its own.
function embed(model, forms) {
  const strangers = [...new Set(forms.filter(form => !model.ids.has(form)))];
  return forms.map(form => model.embed.weight[model.ids.get(form) ?? model.ids.get(`[unknown ${strangers.indexOf(form)}]`)]);
}

const formsOf = sentence => sentence.words.map(word => word.form);
const meanOfHeads = heads => weightedSum(heads.map(() => 1 / heads.length), heads);

// `place` is that of the best word, and `layers` has the pronoun's row in each head of each layer.
function resolve(model, sentence) {
  const forms = formsOf(sentence), { first, last, scores } = forward(model, embed(model, forms), sentence.it);
  const heads = last.rows[0].weights, attention = meanOfHeads(heads);
  const byWord = values => forms.map(form => sum(values.filter((_, j) => forms[j] === form)));

  // A word that stands twice has one vector, so it is one answer. Its places share it as they share its attention.
  const weights = attention.map(weight => weight + TINY), shares = byWord(weights).map((total, j) => weights[j] / total);
  const probabilities = softmax(plus(scores[0], shares.map(Math.log)));
  // A pronoun that points at itself has found nothing, so its own probability is the doubt that it has an answer.
  const ofWord = byWord(probabilities).map((probability, j) => forms[j] === forms[sentence.it] ? 0 : probability);
  const confidence = Math.max(...ofWord), place = argmax(shares.map((share, j) => ofWord[j] === confidence ? share : 0));
  return {
    answer: confidence >= model.threshold ? sentence.words[place].typed : null,
    place, confidence, attention, probabilities,
    layers: first ? [first.rows[sentence.it].weights, heads] : [heads],
    unknown: forms.map(form => !model.ids.has(form)),
  };
}

// The weight on the word at `answer`, wherever it stands, once word i is made unknown. The pronoun has to stay, as it
// asks the question, and so does punctuation: their turns give the weight in the whole sentence.
function weightWithout(model, sentence, answer, i) {
  const forms = formsOf(sentence), stays = i === sentence.it || /^\p{P}+$/u.test(forms[i]);
  const hidden = forms.map((form, j) => j === i && !stays ? `[${i}]` : form);
  const { last } = forward(model, embed(model, hidden), sentence.it);
  return sum(meanOfHeads(last.rows[0].weights).filter((_, j) => forms[j] === forms[answer]));
}

// False once the model has been edited in Python alone. In logarithms, since weights near 0 and 1 would hide a change.
function agreesWithPython(model, read) {
  const log = n => Math.log(Math.max(n, 1e-20));
  const close = (ours, theirs) => Math.abs(log(ours) - log(theirs)) < 0.02 - 0.002 * log(theirs);
  try {
    return model.checks.every(({ text, numbers }) => {
      const { layers, probabilities } = resolve(model, read(text)), ours = [...layers.flat(2), ...probabilities];
      return ours.length === numbers.length && ours.every((n, i) => close(n, numbers[i]));
    });
  } catch {  // a weight that this file needs is gone
    return false;
  }
}
