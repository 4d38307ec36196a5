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

# Text has no spaces, so it is split at the grammar's words, longest first. <noun> is any of its nouns of one
# character, such as 马, and <known> any other word of it. What lies between known words stays in one piece if it
# ends where a noun would, or in a noun: 河马 is not 河 and 马. 其它 and 它们 are words, and so not the pronoun.
spaces: false
same: {"，": ",", "。": ".", "．": ".", "｡": ".", "！": "!", "？": "?", "；": ";", "：": ":", "、": ",", "（": "(", "）": ")"}
words: "尤其|其[它他]|[它他她]们|[它他她牠]|<known>\
  |(?:(?!<known>|其它)[㐀-鿿])+(?=[没把被的因,.!?;]|不[敢肯想能]|$)\
  |(?:(?!<known>|其它)[㐀-鿿])*(?!<known>)<noun>\
  |(?:(?!<known>|其它)[㐀-鿿])+\
  |[a-z0-9]+|[^\\p{Z}\\p{C}]"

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
