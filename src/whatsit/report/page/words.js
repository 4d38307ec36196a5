// Splits a sentence as whatsit/data/sentences.py does, with the patterns that Python put into the page.

function makeReader(language) {
  const word = new RegExp(language.words, "gu");
  const marked = new RegExp(language.marked, "giu");
  const blank = new RegExp(language.blank, "giu");
  const anyBlank = /(?<![\p{L}\p{N}])_+(?![\p{L}\p{N}])/u;
  const same = new Map(Object.entries(language.same));
  const normal = text => Array.from(text, c => (same.get(c) ?? c).toLowerCase()).join("");

  function split(text) {
    return Array.from(normal(text).matchAll(word), match => (
      { form: match[0], start: match.index, typed: text.slice(match.index, match.index + match[0].length) }
    ));
  }

  // The text, its words and the pronoun's place; or the name of what is wrong with it.
  function read(text) {
    if ([...text].length > language.maxCharacters) return { problem: "too_long" };
    let marks = [...text.matchAll(marked)];
    if (!marks.length) marks = [...text.matchAll(blank)];
    const [mark] = marks;
    if (marks.length > 1) return { problem: "many_pronouns" };
    if (!mark && anyBlank.test(text)) return { problem: "blank" };
    if (mark) text = text.slice(0, mark.index) + (mark[1] ?? language.pronoun) + text.slice(mark.index + mark[0].length);

    const words = split(text);
    if (words.length > language.maxWords) return { problem: "too_long" };
    const pronouns = words.filter(w => w.form === language.pronoun && (!mark || w.start === mark.index));
    if (pronouns.length > 1) return { problem: "many_pronouns" };
    if (pronouns.length) return { text, words, it: words.indexOf(pronouns[0]) };
    const other = language.others.find(o => new RegExp(o.spaces ? `\\b${o.pronoun}\\b` : o.pronoun, "i").test(text));
    return other ? { problem: "other_language", other } : { problem: "no_pronoun" };
  }

  return { split, read };
}
