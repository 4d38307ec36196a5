// Starts the steps. Those that run a model do so only if the page still computes what Python does.

if (Object.values(models).every(model => agreesWithPython(model, reader.read))) {
  for (const step of [puzzleAndWhy, wholeMatrix, flip, twoLayers, ownTwins]) step();
} else {
  for (const part of document.querySelectorAll(".live")) part.replaceChildren(html("p", { class: "note" }, say("differs")));
}
twoWords();
learning();
