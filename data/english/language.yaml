# All that whatsit knows about English, besides the grammar/ folder. See docs/languages.md.
name: English
config: default       # named to a user who types English into another language's model
pronoun: it
other_pronouns: [its, they, them, their, he, him, his, she, her]
blank: '\bthe\s+_+'   # WinoGrande's blank, read as the pronoun where one fits (whatsit/text/blank.py)

headline:
  sentences:
    - The animal didn't cross the street, because it was too tired.
    - The animal didn't cross the street, because it was too narrow.
  answers: [animal, street]

# Splitting. Text is put in lower case, each character in `same` is replaced, and then every match of
# `words` is one word: "didn't" and "well-fed" stay whole, "it's" and "dog's" are two words. So is a tag such as <b>
# one word, and an emoji with all its parts.
spaces: true
same: {"’": "'", "‘": "'", "`": "'", "´": "'", "ʼ": "'", "“": '"', "”": '"', "‑": "-"}
words: "[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}]*(?:(?:-|'(?=t(?!\\p{L})))[\\p{L}\\p{M}\\p{N}]+)*\
  |'(?:s|d|ll|ve|re|m)(?!\\p{L})\
  |</?[a-z]+>\
  |[🇦-🇿]{2}\
  |[^\\p{Z}\\p{C}\\p{M}](?:[\\p{M}🏻-🏿]|\u200d[^\\p{Z}\\p{C}\\p{L}\\p{N}\\p{P}])*"
joins: "n['’]t(?![a-z])"   # belongs to the word before it, even after a space: "does n't"

# Replacements that turn the grammar's output into written English. Those that start with a plain character
# are the fastest.
tidy:
  - [' (?:(?=[,.;:?!)]|''s\b|"$)|(?<=\( )|(?<=^" ))', '']
  - [',(?=[,.;:?!])', '']
  - ['a (?<!\wa )(?=[aeiou])', 'an ']
  - ['  +', ' ']   # left by an empty entry inside a noun
  - ['“ ', '"']
  - [' ”', '"']
  - ['‹ ', "'"]
  - [' ›', "'"]
  - ['\{(/?[a-z]+)\}', '<\1>']   # the grammar keeps < and > for its lists
  - ['an other\b(?<!\wan other)', another]

# The lists and choices in grammar/wordings.yaml that `eval --full` scores one by one.
wordings: [success, present, by_hand, passive, tried, fronted, two_sentences, question, reversed, although]

held_out:
  together:   # no generated sentence has all the words of one row
    - [animal, street, tired]
    - [animal, street, narrow]
    - [animal, street, wide]
  wordings:   # these combinations go to new_wordings, never to training
    - [passive, two_sentences]
    - [question, reversed]
    - [fronted, by_hand, present]
    - [tried, reversed, two_sentences]
