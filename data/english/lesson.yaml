# The words of the lesson page. {name} is filled in by the page.
code: en
cues: [tired, narrow, wide, scared, busy, sleepy, icy]   # offered in place of the headline's cue
example: The guitar didn't fit in the locker because it was too big.
swaps: [big, small, heavy, weak, slow, fast, tired, narrow]   # offered for the reader's own sentence

text:
  title: What does “it” mean?
  intro: >-
    One layer of self-attention works it out. The trained model is inside this page and runs in your browser.
    Nothing that you type leaves it.

  puzzle_title: The puzzle
  puzzle: >-
    These two sentences are one word apart, yet “it” means something else in each. Call that word the cue.
    The lines show attention: how much “it” takes from each word. The weights add up to 1.

  scores_title: Attention on two words
  scores: >-
    “It” sends out a query q, and every word holds up a key k. Their dot product q·k is the word's score.
    The softmax turns scores into weights. Change the scores and see.
  scaling: >-
    Why divide by √dₖ? A dot product adds up dₖ terms, so it grows with the key width dₖ. Large scores saturate
    the softmax: one word takes everything, and almost no gradient is left to learn from. Turn it off to see.
  score_of: Score of “{word}”
  key_width: Key width dₖ
  scale: Divide by √dₖ
  word: word
  score: q·k
  scaled: scaled
  weight: weight

  matrix_title: Every word is a weighted sum
  matrix: >-
    Each word has a vector, and three learned matrices turn it into a query q, a key k and a value v. A word's new
    vector is the sum of all the values, each times its weight. In the matrix, each row holds one word's weights.
  matrix_note: >-
    Only the row of “it” was trained. The other rows are what the same weights happen to give, so read no meaning
    into them.
  matrix_label: The whole attention matrix
  row_of: Show the row of
  vectors: "Its q, k and v, one stripe for each number: blue is positive and orange negative."
  the_rest: the rest

  flip_title: Why the textbook layer cannot flip
  flip: >-
    In the textbook layer, the query of “it” is made from “it” alone, and each noun's key from that noun and its
    position. None of them sees the cue. Change the cue, and the ratio between the two nouns stays put.
  flip_more: >-
    More heads do not mend it, as each head keeps its own fixed ratio. A window does: the query and the keys also
    take in a weighted sum of their neighbours, so the cue reaches the query. It is still one layer and one softmax.
  cue: Cue
  textbook: Textbook, 1 head
  many_heads: Textbook, {heads} heads
  windowed: With a window
  ratio: "{first} : {second}"
  each_head: in each head

  learning_title: Gradient descent at work
  learning: >-
    Nobody tells the attention where to look. The model is only asked to name the right word, and each step of
    gradient descent nudges its weights to do that a little better. Drag the slider through training.
  step: Training step
  step_scores: "Step {step}: loss {loss}, and {share} of new pairs right."

  own_title: Your own sentence
  own: Type a sentence with one “it”. If it has several, mark one as [it].
  sentence: Sentence
  swap: "Swap the cue:"
  save: Save as SVG
  answer: "{pronoun} → {answer}"
  unsure: unsure
  confidence: confidence {confidence}
  unknown: "Unknown words, marked with ?: {words}. A teacher can add them to the grammar."
  no_pronoun: This sentence has no “it”.
  many_pronouns: This sentence has more than one “it”. Mark the one to resolve as [it].
  blank: This sentence has a blank. Write [it] there.
  too_long: This sentence is over the limit of {words} words or {characters} characters. Shorten it.
  other_language: This looks like {language}. Make its page with CONFIG={config}.

  limits_title: What attention does and does not explain
  limits: >-
    Does the attention cause the answer? Swap the weights of the two nouns and leave all else alone: the answer
    swaps in {share} of the test sentences. Here a value is just the word, and there is only one layer. In a deep
    model every vector is already a mix of many words, so a weight on a word says much less.
  limits_more: >-
    Attention shows where the model looked, not why. This model has learned which cues go with which verbs and
    nouns. It knows nothing of the world, and it does worse on sentences unlike its training. A pair counts only
    if both of its sentences are right. A coin gets 25%.
  tested_on: Tested on
  pair_accuracy: Pairs right
  attention_pair_accuracy: Attention right
  test: new sentences from its grammar
  new_nouns: nouns that it never saw
  typed: freely written sentences (model-written)
  mistakes: "Some that it gets wrong:"
  should_be: should be “{answer}”
