# The words of the lesson page. {name} is filled in by the page.
code: zh-Hans
cues: [累, 窄, 宽, 害怕, 拥挤, 困, 滑]
example: 西瓜放不进书包，因为它太大了。
swaps: [大, 小, 重, 弱, 慢, 快, 累, 窄]

text:
  title: “它”指的是谁？
  intro: 一层自注意力就能想明白。训练好的模型就在这个网页里，在你的浏览器中运行。你输入的内容不会发到任何地方。

  puzzle_title: 一道小谜题
  puzzle: 这两句话只差一个词，“它”指的东西却不一样。我们把这个词叫作线索词。图中的线就是注意力，表示“它”从每个词那里取多少。权重加起来等于 1。

  scores_title: 只有两个词的注意力
  scores: “它”发出一个查询 q，每个词亮出一个键 k。点积 q·k 就是这个词的得分，softmax 再把得分变成权重。改一改得分看看。
  scaling: 为什么要除以 √dₖ？点积是 dₖ 项之和，键的维数 dₖ 越大，点积就越大。得分太大，softmax 就会饱和：一个词拿走全部权重，梯度几乎为零，模型学不动。关掉它试试。
  score_of: “{word}”的得分
  key_width: 键的维数 dₖ
  scale: 除以 √dₖ
  word: 词
  score: q·k
  scaled: 缩放后
  weight: 权重

  matrix_title: 每个词都是加权和
  matrix: 每个词有一个向量，三个学出来的矩阵把它变成查询 q、键 k 和值 v。一个词的新向量，就是所有的值各乘以权重再相加。矩阵的每一行是一个词的权重。
  matrix_note: 只有“它”这一行经过训练。其余各行只是同一套参数碰巧算出来的，不要去解读。
  matrix_label: 完整的注意力矩阵
  row_of: 看哪个词的一行
  vectors: 这个词的 q、k、v，每道竖条是一个数：蓝色为正，橙色为负。
  the_rest: 其余

  flip_title: 教科书里的那一层为什么翻不过来
  flip: 在教科书的注意力层里，“它”的查询只来自“它”，名词的键只来自名词和它的位置，谁也看不见线索词。换一个线索词，两个名词的权重之比纹丝不动。
  flip_more: 多加几个头也没用，每个头的比例照样是固定的。加一个窗口就行了：查询和键再带上邻近词的加权和，线索词就传到了查询里。这仍然只是一层注意力、一次 softmax。
  cue: 线索词
  textbook: 教科书，1 个头
  many_heads: 教科书，{heads} 个头
  windowed: 加了窗口
  ratio: "{first} : {second}"
  each_head: （每个头）

  learning_title: 看梯度下降怎么学
  learning: 没有人告诉注意力该看哪里。模型只需要说出正确的词，梯度下降每走一步，就把参数调得好一点点。拖动滑块，看看训练的过程。
  step: 训练步数
  step_scores: 第 {step} 步：损失 {loss}，新句对答对 {share}。

  own_title: 自己写一句
  own: 输入一个带“它”的句子。如果有好几个“它”，把要问的那个写成 [它]。
  sentence: 句子
  swap: 换线索词：
  save: 保存为 SVG
  answer: "{pronoun} → {answer}"
  unsure: 拿不准
  confidence: 置信度 {confidence}
  unknown: 带 ? 的是生词：{words}。老师可以把它们加进语法文件。
  no_pronoun: 这句话里没有“它”。
  many_pronouns: 这句话里不止一个“它”。请把要问的那个写成 [它]。
  blank: 这句话里有空缺，请在那里写上 [它]。
  too_long: 句子超过了 {words} 个词或 {characters} 个字的上限，请改短一些。
  other_language: 这句话像是别的语言（{language}）。请用 CONFIG={config} 生成对应的网页。

  limits_title: 注意力能解释什么，不能解释什么
  limits: 答案真是注意力决定的吗？把两个名词的权重对调，别的都不动，{share} 的测试句的答案也跟着对调了。这里的值就是词本身，而且只有一层。在深层模型里，每个向量早已混合了许多词，一个词上的权重能说明的就少得多。
  limits_more: 注意力只告诉我们模型看了哪里，不告诉我们为什么。这个模型学到的是哪些线索词跟哪些动词、名词搭配。它并不了解世界，句子越不像训练数据，它就答得越差。一对句子要两句都答对才算对，抛硬币能得 25%。
  tested_on: 测试数据
  pair_accuracy: 句对答对
  attention_pair_accuracy: 注意力看对
  test: 语法生成的新句子
  new_nouns: 没见过的名词
  typed: 自由写出的句子（由模型撰写）
  mistakes: 它答错的几句：
  should_be: 应为“{answer}”
