# The words of the lesson page. {name} is filled in by the page. See docs/lesson.md.
code: en
cues: [tired, narrow, wide, scared, busy, sleepy, icy]   # offered in place of the headline's cue
example: The guitar didn't fit in the locker because it was too big.
swaps: [big, small, heavy, weak, slow, fast, tired, narrow]   # offered for the twin of the reader's own sentence

# The shipped default config's score on WinoGrande pairs, as published in docs/results.md. Only this file's counts.
# It is null or, on one line, {pairs: N, pair_accuracy: SHARE, attention_pair_accuracy: SHARE}.
human: {pairs: 310, pair_accuracy: 0.535, attention_pair_accuracy: 0.526}

text:
  title: What does “it” mean?
  intro: >-
    One layer of self-attention works it out. The trained model is inside this page and runs in your browser.
    Nothing that you type leaves it.
  no_scripts: >-
    Scripts are off, so the model cannot run and the pictures are missing. Save this file, and open it in a browser
    that has JavaScript on.
  differs: >-
    No numbers here: this page cannot reproduce the weights that Python gave. If the model was edited in Python, make
    the same edit in report/page/forward.js and build the page again.
  switched: >-
    The main model was trained with {settings}. The text describes the default, so the numbers may not bear it out.
  quoted: “{word}”
  comma: ", "
  aside: "{text} ({aside})"

  puzzle_title: The puzzle
  puzzle: >-
    These two sentences are one word apart, yet “it” means something else in each. Call that word the cue.
    The lines show attention: how much “it” takes from each word. The weights add up to 1.

  why_title: Which word made the flip?
  why: >-
    The cue has next to no weight, so how did it decide? To find out, hide one word at a time behind a word that the
    model has never met, and run the model again. The fall is how much weight the answer loses without that word.
  why_more: >-
    So a word can decide without being looked at. The cue changes the question that “it” asks, and the weights only
    show who answers. The next steps show how.
  why_most: Without {word}, the weight on {answer} falls from {before} to {after}. No other word matters more.
  why_none: The weight on {answer} hardly falls without any one word.
  fall: fall

  scores_title: Attention on two words
  scores: >-
    “It” sends out a query q, and every word holds up a key k. Their dot product q·k is the word's score.
    The softmax turns scores into weights. Change the scores and see.
  softmax: weight₁ = exp(s₁) / (exp(s₁) + exp(s₂)), where s = q·k / √dₖ
  scaling: >-
    Why divide by √dₖ? A dot product adds up dₖ terms, so it grows with the key width dₖ. Large scores saturate
    the softmax: one word takes everything, and almost no gradient is left to learn from. Turn it off to see.
  scaling_here: That is the textbook's reason. A model as small as this one can learn without the division too.
  score_of: Score of “{word}”
  key_width: Key width dₖ
  scale: Divide by √dₖ
  word: word
  score: q·k
  scaled: s, scaled
  unscaled: s = q·k
  weight: weight

  matrix_title: Every word is a weighted sum
  matrix: >-
    Three learned matrices give each word a query q, a key k and a value v. A word's new vector z is the sum of all
    the values, each times its weight. In the matrix, each row holds one word's weights.
  matrix_window: >-
    In this model, only v is made from the word's own vector alone. Its q and k also take in a window of the words
    around it. So a word that stands twice has the same v both times, but another q and k.
  matrix_heads: With several heads, each has its own slice of the vectors, and the weights shown are their average.
  matrix_note: >-
    Only the row of “it” was trained. The other rows are what the same weights happen to give, so read no meaning
    into them.
  row_of: Show the row of
  column_of: and the column of
  cell: "{row} gives {column} a weight of {weight}."
  number: Number {number} of {width}
  stripes: >-
    Beside the matrix, the row's q stands above the two nouns' keys: the more alike they are, the higher q·k. Then
    come its own k and v, and its new vector z. Each stripe is one number, blue if positive and orange if negative.
    Each vector has a scale of its own, and ± tells what full colour means. Tap a cell or a stripe to read it, or
    use the menus and the slider.
  vector_of: "{name}({word})"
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
  two_layer: Two layers
  ratio: "{first} : {second}"
  per_head: in each head

  layers_title: "Two layers: how a Transformer does it"
  layers: >-
    A Transformer has no window. It stacks layers. In layer 1, “it” can read the cue and add it to its own vector.
    In layer 2, its query is made from that vector, and so finds the noun. Here is a model with two layers, which
    learned this by itself. Change the cue, and look for the head that reads it.
  layers_more: >-
    The window is a short cut that lets one layer do the work of two. It hands the query the nearby words directly,
    and its gates let a word such as “not” turn the query round.
  layer_1: "Layer 1: what the pronoun reads"
  layer_2: "Layer 2: what it finds"
  layer_1_reads: In layer 1, the heads take most from {words}.
  layer_2_finds: In layer 2, {verdict}.
  head: head {number}

  learning_title: Gradient descent at work
  learning: >-
    Nobody tells the attention where to look. The model is only asked to name the right word, and each step of
    gradient descent nudges its weights to do that a little better. Drag the slider through training.
  loss: >-
    The loss measures how wrong it is: −ln of the probability that it gives the right word, averaged over new
    sentences. A toss between two nouns costs 0.69, and being sure and right costs 0.
  step: Training step
  first_step: 0, untrained
  last_step: "{step}, trained"
  step_scores: "Step {step}: loss {loss}, and {share} of new pairs right."

  own_title: Twins of your own
  own: "Type a sentence with a pronoun ({pronouns}). If it has several, mark one in square brackets: [it]."
  own_twin: Then pick one of its words, and type or choose another in its place. Can you make the answer flip?
  sentence: Sentence
  pick: Replace
  other: with
  no_twin: A twin needs a sentence, and a word to put in.
  save: Save as SVG
  save_both: Save both as SVG
  answer: "{pronoun} → {answer}"
  unsure: unsure
  confidence: confidence {confidence}
  under_threshold: confidence {confidence}, under {threshold}
  threshold: >-
    The confidence is the probability of the best word. Under {threshold} the model says “unsure”. Its probabilities
    run high even when it is wrong, so that threshold was chosen after training, as the one that best parts right
    answers from wrong ones and guesses.
  unknown: "Unknown words, marked with ?: {words}. A teacher can add them to the grammar."
  no_pronoun: "This sentence has no pronoun that the model knows: {pronouns}."
  many_pronouns: "This sentence has more than one pronoun. Mark just the one to resolve: [{pronoun}]."
  blank: This sentence has a blank. Write [it] there.
  too_long: This sentence is over the limit of {words} words or {characters} characters. Shorten it.
  other_language: This looks like {language}, which has a page of its own. This model reads English.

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
  pairs: Pairs
  pair_accuracy: Pairs right
  attention_pair_accuracy: Attention right
  test: new sentences from its grammar
  new_nouns: nouns that it never saw
  close: sentences close to the puzzle's form (model-written)
  free: sentences in any form (model-written)
  pronouns: other pronouns (model-written)
  published: "Published for whatsit's default English config, and not measured for this page"
  human: sentences written by people (WinoGrande)
  terms: >-
    A pair is two twins. “Pairs right”: given the two nouns to choose from, the model names the right one in both.
    “Attention right”: in both, the right noun gets more weight than the other. “Model-written” sentences come from a
    large language model, and not from the grammar.
  textbook_score: >-
    How can a layer that cannot flip get any pairs right? It can look at the cue itself. The cue's value then tips the
    output towards the kind of noun that went with it in training. The answer flips, but the attention does not
    explain it. A head's own ratio changes only in twins that have another pronoun, or that move a noun.
  mistakes: "Some that it gets wrong:"
  should_be: should be “{answer}”
