// The forward pass of whatsit/model.py, line for line. A test holds the two equal.

const sum = numbers => numbers.reduce((total, n) => total + n, 0);
const dot = (a, b) => a.reduce((total, n, i) => total + n * b[i], 0);
const plus = (a, b) => a.map((n, i) => n + b[i]);
const pieces = (flat, size) => Array.from({ length: flat.length / size }, (_, i) => flat.slice(i * size, (i + 1) * size));

// The sum of the rows, each times its weight. That is also a vector times a matrix.
function mix(weights, rows) {
  const out = new Array(rows[0].length).fill(0);
  weights.forEach((weight, i) => { for (let c = 0; c < out.length; c++) out[c] += weight * rows[i][c]; });
  return out;
}

function softmax(scores) {
  const top = Math.max(...scores), powers = scores.map(score => Math.exp(score - top)), total = sum(powers);
  return powers.map(power => power / total);
}

function loadModel(model) {
  const matrices = Object.entries(model.weights).map(([name, { columns, base64 }]) => {
    const text = atob(base64), bytes = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
    return [name, pieces(new Float32Array(bytes.buffer), columns)];
  });
  return { ...model, ...Object.fromEntries(matrices), rows: new Map(model.words.map((word, i) => [word, i])) };
}

// The row of a table that has one for each distance, with distance 0 in the middle.
const at = (table, distance) => table[distance + (table.length - 1) / 2];

function near(weights, x, i) {
  const out = new Array(x[i].length).fill(0);
  x.forEach((word, j) => { const w = at(weights, j - i); for (let c = 0; c < out.length; c++) out[c] += w[c] * word[c]; });
  return out;
}

function query(model, x, i) {
  let q = mix(near(model.near_a, x, i), model.Wq);
  if (!model.window) return q;
  const features = near(model.near_g, x.map(word => mix(word, model.Wf)), i);
  const matrices = pieces(model.Wg, model.gateWidth);
  pieces(features, model.gateWidth).forEach((g, n) => {
    const gate = mix(g, matrices[n]);
    q = q.map((value, c) => value * (1 + gate[c]));
  });
  return q;
}

// The keys and values of all words, and the attention and output of the words in `rows`.
function forward(model, sentence, rows) {
  const unknown = sentence.words.map(word => !model.rows.has(word.form));
  const strangers = [...new Set(sentence.words.filter((_, i) => unknown[i]).map(word => word.form))];
  // The table starts with the placeholders, and each unknown word takes one of its own.
  const x = sentence.words.map(({ form }) => Array.from(model.table[model.rows.get(form) ?? strangers.indexOf(form)]));
  const k = x.map((_, i) => mix(plus(near(model.near_b, x, i), at(model.position, i - sentence.it)), model.Wk));
  const v = x.map(word => mix(word, model.Wv));
  const dk = model.width / model.heads, head = (vector, h) => vector.slice(h * dk, (h + 1) * dk);

  return { x, k, v, unknown, rows: rows.map(i => {
    const q = query(model, x, i);
    const heads = pieces(q, dk).map((part, h) => softmax(k.map(key => dot(part, head(key, h)) / Math.sqrt(dk))));
    const z = heads.flatMap((weights, h) => mix(weights, v.map(value => head(value, h))));
    return { q, heads, attention: mix(heads.map(() => 1 / heads.length), heads), output: mix(z, model.Wo) };
  }) };
}

function resolve(model, sentence) {
  const { x, unknown, rows: [{ attention, heads, output }] } = forward(model, sentence, [sentence.it]);
  const forms = sentence.words.map(word => word.form);
  const places = [...new Set(forms)].map(form => forms.indexOf(form));  // a word that stands twice is one answer
  const cosine = word => dot(output, word) / Math.sqrt(dot(output, output) * dot(word, word));
  const probabilities = softmax(places.map(i => model.sharpness * cosine(x[i])));
  const confidence = Math.max(...probabilities), best = sentence.words[places[probabilities.indexOf(confidence)]];
  return { answer: confidence >= model.threshold ? best.typed : null, confidence, attention, heads, unknown };
}
