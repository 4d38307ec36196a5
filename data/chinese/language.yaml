# All that whatsit knows about Chinese, besides the grammar/ folder. See docs/languages.md.
name: Chinese
config: chinese
pronoun: 它
other_pronouns: [它们, 他, 她, 牠, 他们, 她们]

headline:
  sentences:
    - 那只动物没有过马路，因为它太累了。
    - 那只动物没有过马路，因为它太窄了。
  answers: [动物, 马路]

# Text has no spaces, so each stretch of characters is cut with a dictionary: the grammar's words and jieba's. One
# letter may lead, as in U盘. The dictionary also reads traditional characters as simplified, and ｆｕｌｌ width as plain.
spaces: false
dictionary: {package: jieba, cuts: "(?:(?<![a-z])[a-z])?[㐀-鿿]+"}
same: {"牠": "它", "妳": "你", "著": "着", "。": ".", "｡": ".", "…": ".", "～": ".", "~": ".", "、": ",", "—": ",",
       "“": '"', "”": '"', "‘": '"', "’": '"', "「": '"', "」": '"', "『": '"', "』": '"', "《": '"', "》": '"',
       "【": "(", "】": ")"}
words: "[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}]*\
  |</?[a-z]+>\
  |[🇦-🇿]{2}\
  |[^\\p{Z}\\p{C}\\p{M}](?:[\\p{M}🏻-🏿]|\u200d[^\\p{Z}\\p{C}\\p{L}\\p{N}\\p{P}])*"

tidy: []

wordings: [success, potential, ba, bei, by_hand, tried, fronted, two_sentences, question, reversed]

held_out:
  together:
    - [动物, 马路, 累]
    - [动物, 马路, 窄]
    - [动物, 马路, 宽]
  wordings:
    - [bei, two_sentences]
    - [question, reversed]
    - [fronted, by_hand, reversed]
