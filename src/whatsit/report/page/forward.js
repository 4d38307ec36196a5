// The forward pass of whatsit/model.py and whatsit/context/, for one sentence. A vector is an array of numbers, and a
// matrix an array of rows. Whenever the page loads, it checks that this file still gives Python's numbers.

const GATE_WIDTH = 8;

const sum = numbers => numbers.reduce((total, n) => total + n, 0);
const plus = (a, b) => a.map((n, c) => n + b[c]);
const times = (a, b) => a.map((n, c) => n * b[c]);
const linear = ({ weight }, x) => weight.map(row => dot(row, x));
const cosine = (a, b) => dot(a, b) / (Math.sqrt(dot(a, a) * dot(b, b)) || 1);
const pieces = (flat, size) => Array.from({ length: flat.length / size }, (_, i) => flat.slice(i * size, (i + 1) * size));
const argmax = numbers => numbers.indexOf(Math.max(...numbers));
// The row of a table that has one for each distance, with distance 0 in the middle.
const at = (table, distance) => table[distance + (table.length - 1) / 2];

function dot(a, b) {
  let total = 0;
  for (let c = 0; c < a.length; c++) total += a[c] * b[c];
  return total;
}

function weightedSum(weights, vectors) {
  const out = vectors[0].map(() => 0);
  vectors.forEach((vector, j) => { for (let c = 0; c < out.length; c++) out[c] += weights[j] * vector[c]; });
  return out;
}

function softmax(scores) {
  const top = Math.max(...scores), powers = scores.map(score => Math.exp(score - top)), total = sum(powers);
  return powers.map(power => power / total);
}

// model.py

// One head, for one query. `bias` has a number for each word, and is -Infinity where the query may not look.
function attention(q, k, v, scale, bias) {
  const scores = k.map(key => dot(q, key) / (scale ? Math.sqrt(q.length) : 1));
  const weights = softmax(plus(scores, bias));
  return { z: weightedSum(weights, v), weights };
}

// `rows` are the places of the words that ask. For each, it gives q, the weights of each head, z and the output.
function layer(model, { Wq, Wk, Wv, Wo }, heads, rows, forQuery, forKeys, forValues, bias = () => 0) {
  const dk = model.width / heads, head = (vector, h) => vector.slice(h * dk, (h + 1) * dk);
  const k = forKeys.map(c => linear(Wk, c)), v = forValues.map(x => linear(Wv, x));
  const byHead = vectors => Array.from({ length: heads }, (_, h) => vectors.map(vector => head(vector, h)));
  const keys = byHead(k), values = byHead(v);
  return { k, v, rows: rows.map((i, r) => {
    const q = linear(Wq, forQuery[r]);
    const each = keys.map((_, h) => attention(
      head(q, h), keys[h], values[h], model.scale, k.map((_, j) => mayLook(model, i, j) ? bias(h, j - i) : -Infinity)));
    const z = each.flatMap(one => one.z);  // the heads side by side
    return { q, weights: each.map(one => one.weights), z, output: linear(Wo, z) };
  }) };
}

const mayLook = (model, i, j) => !model.causal || j <= i;

function forward(model, x, pronoun, rows = [pronoun]) {
  const mixIn = model.layers === 2 ? earlierLayer : model.window ? gatedWindow : plain;
  const { forQuery, forKeys, first } = mixIn(model, x, pronoun, rows);
  const last = layer(model, model.layer, model.heads, rows, forQuery, forKeys, x);
  const scores = rows.map((i, r) => x.map((word, j) =>
    mayLook(model, i, j) ? model.sharpness * cosine(last.rows[r].output, word) : -Infinity));
  return { first, last, scores };
}

// context/plain.py

const withPositions = (model, x, pronoun) =>
  model.positions ? x.map((word, j) => plus(word, at(model.context.positions.weight, j - pronoun))) : x;

const plain = (model, x, pronoun, rows) => ({ forQuery: rows.map(i => x[i]), forKeys: withPositions(model, x, pronoun) });

// context/window.py

function near(model, { weight }, x, i) {
  const out = x[i].map(() => 0), last = Math.min(x.length - 1, model.causal ? i : i + model.window);
  for (let j = Math.max(0, i - model.window); j <= last; j++) {
    const a = at(weight, j - i), word = x[j];
    for (let c = 0; c < out.length; c++) out[c] += a[c] * word[c];
  }
  return out;
}

function gatedWindow(model, x, pronoun, rows) {
  const { near_query, near_keys, near_gates, W, Wf, Wg } = model.context;
  const forKeys = withPositions(model, x.map((_, j) => near(model, near_keys, x, j)), pronoun);
  if (!model.gates) return { forQuery: rows.map(i => near(model, near_query, x, i)), forKeys };

  const features = x.map(word => linear(Wf, word));
  return { forKeys, forQuery: rows.map(i => {
    const gates = pieces(near(model, near_gates, features, i), GATE_WIDTH).map((own, n) => linear(Wg[n], own).map(g => 1 + g));
    return gates.reduce(times, linear(W, near(model, near_query, x, i)));
  }) };
}

// context/earlier_layer.py

function norm({ weight: [gain], bias: [shift] }, x) {
  const mean = sum(x) / x.length, centred = x.map(n => n - mean);
  const spread = Math.sqrt(dot(centred, centred) / x.length + 1e-5);
  return centred.map((n, c) => n / spread * gain[c] + shift[c]);
}

function earlierLayer(model, x, pronoun, rows) {
  const { context } = model, bias = (h, distance) => model.positions ? at(context.bias, distance)[h] : 0;
  const h = withPositions(model, x, pronoun), normed = h.map(word => norm(context.norm_in, word));
  const first = layer(model, context.layer, model.first_heads, [...x.keys()], normed, normed, normed, bias);
  const c = h.map((word, j) => norm(context.norm_out, plus(word, first.rows[j].output)));
  return { forQuery: rows.map(i => c[i]), forKeys: c, first };
}
