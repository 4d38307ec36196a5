// Splits a sentence and chooses its pronoun as whatsit/text/ does, with what report/words.py put into the page.

// Gives a function like Dictionary.cut in text/dictionary.py: where each word of an array of characters ends.
function makeCutter({ words, apart, longest, rare, unlisted }) {
  const costs = new Map(), kept = new Set(apart);
  for (const [cost, size, run] of words) {
    const characters = [...run];
    for (let i = 0; i < characters.length; i += size) costs.set(characters.slice(i, i + size).join(""), cost);
  }
  return text => {
    const cheapest = [0], starts = [0];
    for (let end = 1, free = 0; end <= text.length; end++) {
      free = kept.has(text[end - 1]) ? 0 : free + 1;
      cheapest[end] = cheapest[end - 1] + (costs.get(text[end - 1]) ?? rare);
      starts[end] = end - 1;
      for (let length = 2; length <= Math.min(end, longest); length++) {
        const start = end - length;
        const cost = costs.get(text.slice(start, end).join("")) || (length <= free && unlisted[length]);
        if (cost && cheapest[start] + cost < cheapest[end]) [cheapest[end], starts[end]] = [cheapest[start] + cost, start];
      }
    }
    const ends = [text.length];
    while (starts[ends[0]]) ends.unshift(starts[ends[0]]);
    return ends;
  };
}

function makeReader(language) {
  const word = new RegExp(language.words, "gu");
  const marked = new RegExp(language.marked, "giu");
  const blank = new RegExp(language.blank, "giu");
  const anyBlank = /(?<![\p{L}\p{N}])_+(?![\p{L}\p{N}])/u;
  const joins = language.joins ?? "(?!)";
  const joined = new RegExp(`\\s+(?=${joins})`, "gu");
  const betweenSpaces = new RegExp(`(?:\\S|\\s+(?=${joins}))+`, "gu");
  const stretch = language.dictionary && new RegExp(language.dictionary.stretch, "gu");
  const cut = language.dictionary && makeCutter(language.dictionary);
  const same = new Map(Object.entries(language.same));
  const normal = text => Array.from(text, c => same.get(c) ?? c.toLowerCase()).join("");  // keeps the length

  const span = match => [match.index, match.index + match[0].length];
  const wordAt = (text, start, end) => {
    const typed = text.slice(start, end);
    return { form: normal(typed).replace(joined, ""), start, typed };
  };

  // The starts and ends of the pieces that no word crosses.
  function chunks(plain) {
    if (language.spaces) return Array.from(plain.matchAll(betweenSpaces), span);
    const edges = [0];
    for (const match of stretch ? plain.matchAll(stretch) : []) {
      const characters = [...match[0]];
      edges.push(...[0, ...cut(characters)].map(end => match.index + characters.slice(0, end).join("").length));
    }
    return edges.map((start, i) => [start, edges[i + 1] ?? plain.length]);
  }

  function split(text) {
    const plain = normal(text);
    return chunks(plain).flatMap(([start, end]) => {
      // The pattern sees "does n't" without its space. `places` leads from what it sees back to the text.
      const chunk = plain.slice(start, end), gaps = Array.from(chunk.matchAll(joined), span);
      const kept = [...Array(chunk.length).keys()].filter(i => !gaps.some(([from, to]) => from <= i && i < to));
      const places = kept.map(i => start + i), found = Array.from(chunk.replace(joined, "").matchAll(word), span);
      return found.map(([from, to]) => wordAt(text, places[from], places[to - 1] + 1));
    });
  }

  // Without spaces, the edges of a word are a guess. A mark tells us where they are.
  const cutAt = (text, words, edge) => words.flatMap(w => {
    const end = w.start + w.typed.length;
    return w.start < edge && edge < end ? [wordAt(text, w.start, edge), wordAt(text, edge, end)] : [w];
  });

  // The text, its words and the pronoun's place; or the name of what is wrong with it.
  function read(text) {
    if ([...text].length > language.maxCharacters) return { problem: "too_long" };
    let marks = [...text.matchAll(marked)];
    if (!marks.length) marks = [...text.matchAll(blank)];
    const [mark] = marks, typed = mark?.[1] ?? language.pronoun;
    if (marks.length > 1) return { problem: "many_pronouns" };
    if (!mark && anyBlank.test(text)) return { problem: "blank" };
    if (mark) text = text.slice(0, mark.index) + typed + text.slice(mark.index + mark[0].length);

    let words = split(text);
    if (mark && !language.spaces) words = cutAt(text, cutAt(text, words, mark.index), mark.index + typed.length);
    if (words.length > language.maxWords) return { problem: "too_long" };
    let found = words.filter(w => language.pronouns.includes(w.form) && (!mark || w.start === mark.index));
    if (found.some(w => w.form === language.pronoun)) found = found.filter(w => w.form === language.pronoun);
    if (found.length > 1) return { problem: "many_pronouns", found: found.map(w => w.form) };
    if (found.length) return { text, words, it: words.indexOf(found[0]) };
    const other = language.others.find(({ spaces, pronouns }) => {
      const [before, after] = spaces ? ["(?<![\\p{L}\\p{N}_])", "(?![\\p{L}\\p{N}_])"] : ["", ""];
      return new RegExp(`${before}(?:${pronouns.join("|")})${after}`, "iu").test(text);
    });
    return other ? { problem: "other_language", other } : { problem: "no_pronoun" };
  }

  return { split, read };
}
