# The words of the lesson page. {name} is filled in by the page. See docs/lesson.md.
# Each text is on one line, since YAML would put a space at a line break.
code: zh-Hans
cues: [累, 窄, 宽, 害怕, 拥挤, 困, 滑]
example: 西瓜放不进书包，因为它太大了。
swaps: [大, 小, 重, 弱, 慢, 快, 累, 窄]

text:
  title: “它”指的是谁？
  intro: 一层自注意力就能想明白。训练好的模型就在这个网页里，在你的浏览器中运行。你输入的内容不会发到任何地方。
  no_scripts: 脚本被禁用了，模型无法运行，所以看不到图。请保存这个文件，再用启用了 JavaScript 的浏览器打开。
  differs: 这里不显示数字，因为本页算出的权重与 Python 的不一致。如果在 Python 里改过模型，请在 report/page/forward.js 里做同样的修改，再重新生成网页。
  switched: 本页的主模型是按 {settings} 训练的。正文讲的是默认设置，数字可能与正文对不上。
  quoted: “{word}”
  comma: 、
  aside: "{text}（{aside}）"

  puzzle_title: 一道小谜题
  puzzle: 这两句话只差一个词，“它”指的东西却不一样。我们把这个词叫作线索词。图中的线就是注意力，表示“它”从每个词那里取多少。权重加起来等于 1。

  why_title: 是哪个词改变了答案？
  why: 线索词的权重几乎是零，它是怎么起作用的？做个实验：每次把一个词换成模型从没见过的生词，再算一遍。少了这个词，答案的权重掉了多少，就是它的“降幅”。
  why_more: 可见，一个词即使没有被注意到，也能决定答案。线索词改变的是“它”提出的问题，而权重只显示谁来回答。下面几步讲的就是其中的道理。
  why_most: 去掉{word}，{answer}的权重从 {before} 降到 {after}，降幅最大。
  why_none: 无论去掉哪一个词，{answer}的权重都几乎不降。
  fall: 降幅

  scores_title: 只有两个词的注意力
  scores: “它”发出一个查询 q，每个词亮出一个键 k。点积 q·k 就是这个词的得分，softmax 再把得分变成权重。改一改得分看看。
  softmax: 权重₁ = exp(s₁) / (exp(s₁) + exp(s₂))，其中 s = q·k / √dₖ
  scaling: 为什么要除以 √dₖ？点积是 dₖ 项之和，键的维数 dₖ 越大，点积就越大。得分太大，softmax 就会饱和：一个词拿走全部权重，梯度几乎为零，模型学不动。关掉它试试。
  scaling_here: 这是教科书给出的理由。像本页这么小的模型，不做这一步除法也能学会。
  score_of: “{word}”的得分
  key_width: 键的维数 dₖ
  scale: 除以 √dₖ
  word: 词
  score: q·k
  scaled: s（缩放后）
  unscaled: s = q·k
  weight: 权重

  matrix_title: 每个词都是加权和
  matrix: 三个学出来的矩阵为每个词算出查询 q、键 k 和值 v。一个词的新向量 z，就是所有的值各乘以权重再相加。矩阵的每一行是一个词的权重。
  matrix_window: 在这个模型里，只有 v 单单来自这个词自己的向量。q 和 k 还通过一个窗口带上了周围的词。所以同一个词出现两次时，v 相同，q 和 k 却不同。
  matrix_heads: 有多个头时，每个头各用向量的一段，这里显示的是各头权重的平均值。
  matrix_note: 只有“它”这一行经过训练。其余各行只是同一套参数碰巧算出来的，不要去解读。
  row_of: 看哪一行
  column_of: 看哪一列
  cell: "{row}给{column}的权重是 {weight}。"
  number: 第 {number} 个数，共 {width} 个
  stripes: 矩阵旁边，先是这一行的 q 和两个名词的键：两者越相像，q·k 就越大。再往下是这个词自己的 k、v 和新向量 z。每道竖条是一个数，蓝色为正，橙色为负。每个向量各有各的色阶，± 后面的数对应最深的颜色。点一下格子或竖条就能读数，也可以用菜单和滑块。
  vector_of: "{name}（{word}）"
  the_rest: 其余

  flip_title: 为什么教科书里的注意力不会跟着线索词变
  flip: 在教科书的注意力层里，“它”的查询只来自“它”，名词的键只来自名词和它的位置，谁也看不见线索词。换一个线索词，两个名词的权重之比纹丝不动。
  flip_more: 多加几个头也没用，每个头的比例照样是固定的。加一个窗口就行了：查询和键再带上邻近词的加权和，线索词就传到了查询里。这仍然只是一层注意力、一次 softmax。
  cue: 线索词
  textbook: 教科书，1 个头
  many_heads: 教科书，{heads} 个头
  windowed: 加了窗口
  two_layer: 两层
  ratio: "{first} : {second}"
  per_head: 每个头

  layers_title: 两层：Transformer 的做法
  layers: Transformer 没有窗口，它靠的是一层一层往上叠。在第 1 层，“它”可以读取线索词，加到自己的向量里；到了第 2 层，查询由这个向量算出，于是找到了名词。下面是一个两层的模型，这些都是它自己学会的。换一个线索词，找找是哪个头在读它。
  layers_more: 窗口是一条捷径，让一层做完两层的事：它把邻近的词直接交给查询，再用门控让“不”这样的词把查询的方向反过来。
  layer_1: 第 1 层：代词读了什么
  layer_2: 第 2 层：代词找到了谁
  layer_1_reads: 第 1 层，各个头取得最多的是{words}。
  layer_2_finds: 第 2 层，{verdict}。
  head: 头 {number}

  learning_title: 看梯度下降怎么学
  learning: 没有人告诉注意力该看哪里。模型只需要说出正确的词，梯度下降每走一步，就把参数调得好一点点。拖动滑块，看看训练的过程。
  loss: 损失衡量模型错得有多厉害：取它给正确的词的概率，求 −ln，再对一批新句子求平均。在两个名词之间瞎猜，损失是 0.69；十分肯定而且答对，损失是 0。
  step: 训练步数
  first_step: 0（还没训练）
  last_step: "{step}（训练完毕）"
  step_scores: 第 {step} 步：损失 {loss}，两句都答对的占 {share}。

  own_title: 自己写一对句子
  own: 输入一个带代词（{pronouns}）的句子。如果有好几个代词，用方括号标出要问的那个，如【它】。
  own_twin: 再从句子里挑一个词，输入或选择另一个词来替换。你能让答案变过来吗？
  sentence: 句子
  pick: 把这个词
  other: 换成
  no_twin: 先写好句子，再填一个用来替换的词。
  save: 保存为 SVG
  save_both: 两句一起保存为 SVG
  answer: "{pronoun} → {answer}"
  unsure: 拿不准
  confidence: 置信度 {confidence}
  under_threshold: 置信度 {confidence}，低于 {threshold}
  threshold: 置信度是得分最高的那个词的概率。低于 {threshold} 时，模型就说“拿不准”。它答错时给出的概率也往往很高，所以这个门槛是训练之后选定的，取的是最能把答对与答错、瞎猜分开的值。
  unknown: 带问号的是生词：{words}。老师可以把它们加进语法文件。
  no_pronoun: 这句话里没有模型认识的代词（{pronouns}）。
  many_pronouns: 这句话里不止一个代词。请只标出要问的那一个，如【{pronoun}】。
  blank: 这句话里有空缺，请在那里写上【它】。
  too_long: 句子超过了 {words} 个词或 {characters} 个字的上限，请改短一些。
  other_language: 这句话好像不是中文。本页的模型只懂中文。

  limits_title: 注意力能解释什么，不能解释什么
  limits: 答案真是注意力决定的吗？把两个名词的权重对调，别的都不动，{share} 的测试句的答案也跟着对调了。这里的值就是词本身，而且只有一层。在深层模型里，每个向量早已混合了许多词，一个词上的权重能说明的就少得多。
  limits_more: 注意力只告诉我们模型看了哪里，不告诉我们为什么。这个模型学到的是哪些线索词跟哪些动词、名词搭配。它并不了解世界，句子越不像训练数据，它就答得越差。一对句子要两句都答对才算对，抛硬币能得 25%。
  tested_on: 测试数据
  pairs: 几对
  pair_accuracy: 答案正确率
  attention_pair_accuracy: 注意力正确率
  test: 语法生成的新句子
  new_nouns: 没见过的名词
  close: 句式与谜题相近的句子（由模型撰写）
  free: 不限句式的句子（由模型撰写）
  pronouns: 其他代词（由模型撰写）
  published: whatsit 默认英文配置公布的成绩，并非本页模型的成绩
  human: 真人写的英文句子（WinoGrande）
  terms: 两个正确率都按“对”计算，一对就是只差线索词的两句话。答案正确：让模型在两个名词中二选一，两句都选对。注意力正确：在两句里，正确的名词得到的权重都比另一个大。“由模型撰写”是指句子出自大语言模型，而不是语法。
  textbook_score: 教科书里的注意力不会跟着线索词变，为什么也能答对一些？因为它可以直接看线索词。线索词的值会把输出推向训练时常与它搭配的那类名词。答案变了，但注意力解释不了这个变化。只有当两句的代词不同，或者名词挪了位置时，一个头里的比例才会变。
  mistakes: 它答错的几句：
  should_be: 应为“{answer}”
