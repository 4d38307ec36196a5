# The wordings that all frames share. Words are written apart; the spaces are dropped from each sentence.

# The lists that a frame may give, and how the wordings below use each.
optional:
  verbs: 吃, as in 猫没有吃鱼
  results: 追 上, as in 猫追不上老鼠
  disposals: 切 断, the same and also 刀把绳子切断了 and 绳子被刀切断了
  placing: 放 进, as in 我没把书放进书包
  holds: 装 下, as in 书包装不下书, with the object first
  tool: 用, as in 我用刀切不断绳子
  willing: 不敢 or 不肯, if the subject is alive
  failed: whole clauses that mean failure
  worked: whole clauses that mean success
  subject_measure: a measure word, if one suits all of the subject's nouns
  object_measure: the same for the object
  scene: whole clauses that set a scene, for the wordings in stories.yaml

cues:
  too: [too]                # 太……了, in failure
  enough: [enough]          # 不够…… in failure, 很…… in success
  fault: [fault]            # 受伤了, 没电了
  merit: [merit]            # 开着, 充满了电
  state: [state]            # 很甜. This slot and the next five are for stories.yaml.
  has: [has]                # 没电了, 想喝水
  did: [did]                # 碎了, 飞走了
  part: [part]              # 它的尾巴
  done: [done]              # 把它修好了
  clause: [clause]          # holds its own pronoun: [他]很高兴

forms:
  cannot: {'(.+)': '\1 不'}
  can: {'(.+)': '\1 得'}

unions:
  result: [results, disposals]
  act: [verbs, results, disposals]

choices:
  outcome:
    failure *5:
      event:
        - <S> <still> <did_not> <act> <O> *12
        - <S> <willing> <act> <O> *2
        - <potential> *14
        - <ba> *2
        - <bei>
        - <by_hand> *5
        - <failed> *4
      potential:
        - <S> <no_way> <result.cannot> <O> *6
        - <O> <no_way> <holds.cannot> <S> *3
        - <S> <no_way> <verbs.cannot> 了 <O>
      ba: [<S> <did_not> 把 <O> <disposals>]
      bei: [<O> <not> 被 <S> <disposals>]
      by_hand:
        - <person> <did_not> 把 <S> <placing> <O> *3
        - <person> <tool> <S> <result.cannot> <O> *2
        - <person> <did_not> <tool> <S> <result> <O>
      tried:
        - <S> 想 <act> <O> <comma> <but> <reason> *2
        - <person> 想 把 <S> <placing> <O> <comma> <but> <reason>
      reason:
        - <it> <excess> <too> <le> *14
        - <it> <degree> <too> *2
        - <it> <already> <fault> *4
        - <reversed> *3
      reversed: [<it> 不够 <enough> *5, <it> <not_very> <enough>]
    success *2:
      event:
        - <S> <easily> <act> 了 <O> *12
        - <S> <can> <act> <O> *2
        - <potential> *2
        - <ba> *6
        - <bei> *4
        - <by_hand> *2
        - <worked> *6
      potential: [<S> <result.can> <O>, <O> <holds.can> <S>, <O> <holds> 了 <S>]
      ba: [<S> <easily> 把 <O> <disposals> 了]
      bei: [<O> 被 <S> <disposals> 了]
      by_hand: [<person> 把 <S> <placing> 了 <O>, <person> <tool> <S> <result> 了 <O>]
      reason:
        - <it> <degree> <enough> *10
        - <it> 太 <enough> 了 *8
        - <it> <sufficiently> <enough> *3
        - <it> <merit> *2
        - <reversed>
      reversed: [<it> <not_very> <too>]

  pronouns:
    male *7: {he: ["[他]"], alike: [<anyone> *3, <man> *2], opposite: [<woman>]}
    female *7: {he: ["[她]"], alike: [<anyone> *3, <woman> *2], opposite: [<man>]}
    plural:
      it: ["[它们]"]
      he: ["[他们]", "[她们]"]
      alike: [<job>]
      S: [<subject> *3, <many> <subject> *3, <count> <subject_measure> <subject>]
      O: [<object> *3, <many> <object> *3, <count> <object_measure> <object>]
      A: [<subject> 们, <many> <subject>]
      B: [<object> 们, <many> <object>]

lists:
  it: ["[它]"]
  many: [这些 *3, 那些 *3, 一些, 很多, 一 群, 几 个]
  count: [两 *2, 三, 几 *3, 那 几, 这 两]
  sentence:
    - <opener> <event> <comma> <because> <reason> <end> *32
    - <fronted> *4
    - <tried> <end> *3
    - <two_sentences> *2
    - <question>
  fronted: [<because_first> <reason> ， <so> <event> <end>]
  two_sentences: [<event> 。 <explaining> <reason> <end>, <event> ， <reason> <end>]
  question: [为什么 <event> ？ 因为 <reason> <end>]

  S: [<subject> *48, <this> <subject_measure> <modifier> <subject> *18, <subject.that> *8, <subject.a> *3, <owner> <subject> *7,
      <this> <subject> *3, <described> <subject> *5, “ <subject> ”, （ <subject> ）, <subject> <remark>]
  O: [<object> *56, <this> <object_measure> <modifier> <object> *18, <object.that> *9, <object.a> *5, <owner> <object> *4,
      <this> <object> *3, <described> <object> *5, “ <object> ”, （ <object> ）, <object> <remark>]
  described: [<look> 的 *10, 小 *3, 新 *2, 旧, 大, <someone> <got> 的 *3, <when> <got> 的, <spot> 的 *2, <material> *2]
  look: [红色, 绿色, 蓝色, 棕色, 白色, 黑色, 黄色, 灰色, 金色, 小小, 普通, 奇怪, 漂亮, 崭新, 巨大, 心爱, 熟悉, 陌生, 唯一, 最后]
  material: [塑料, 玻璃, 金属, 玩具, 木头, 儿童, 电动, 迷你]
  got: [买 *3, 送, 带 来, 借 来, 留下, 最 喜欢, 看 到, 捡 到]
  spot: [门口, 路边, 楼下, 隔壁, 墙角, 窗外, 前面, 旁边, 桌 上, 院子 里, 公园 里, 村 里, 河边, 厨房 里]
  remark: [（ <someone> 的 ）, （ 就是 那个 ）]
  this: [那 *3, 这 *2]
  modifier: ["*14", 小, 大, 新, 旧, 老, 白, 黑, 黄, 红色 的, 可怜 的, 漂亮 的]
  owner: [我 的 *3, 我家 *2, 我家 的, 他 的, 她 的, 我们 的, <someone> 的 *2, 家里 的, 新 买 的]
  person: [我 *4, 他 *2, 她 *2, 我们, 他们, <someone> *5, <named> *4]
  named: [<man>, <woman>, <anyone>]
  someone: [小明 *2, 小红, 小王, 老张, 妈妈 *2, 爸爸 *2, 奶奶, 爷爷, 妹妹, 弟弟, 哥哥, 姐姐, 老师, 工人, 师傅, 邻居, 司机, 孩子, 同学, 朋友]
  opener: ["*50", 昨天, 今天, 刚才, 最后, 早上, 后来, 这次, 可惜, <someone> 说, 我 发现, <when> ，, <someone> 告诉 我 ，, 你 看 ，, 例如 ：]
  when: [昨天 *3, 今天 *2, 昨晚, 上周, 去年, 刚才, 那天, 早上, 下午, 晚上, 周末, 今天 早上, 有 一 天, 上 个 月]

  did_not: [没有 *8, 没 *8, 没 能 *3, 没法, 无法, 不能, 没有 办法, 未能]
  not: [没有, 没]
  still: ["*24", 还是, 一直, 始终, 最终, 根本, 也]
  no_way: ["*16", 怎么 也, 根本, 就是, 还是]
  can: [能 *3, 可以 *2, 能够]
  easily: ["*16", 终于, 顺利 *2, 顺利 地, 轻松, 轻松 地, 一下子 就, 很快 就, 成功]
  comma: [， *36, "*3", ；, ——]
  end: [。 *48, "*20", ！ *5, …… *2, ？, 吗 ？, 吧 。, 呢 。, 啊 ！]
  because: [因为 *20, 是 因为 *2, 可能 是 因为, 就是 因为, 原因 是]
  because_first: [因为 *4, 由于]
  so: ["*3", 所以]
  but: [可是 *2, 但是 *2, 但, 可, 不过, 可惜]
  explaining: ["*3", 因为 *2, 这 是 因为, 原来]
  excess: [太 *20, 实在 太 *2, 还是 太, 真的 太, 过于]
  le: [了 *8, ""]
  degree: [很 *8, 非常 *3, 特别 *2, 比较, 十分, 更 *2, 有点, 真的 很]
  sufficiently: [足够, 够]
  not_very: [不 *2, 不 太, 不是 很, 一点 也 不]
  already: ["*8", 已经]
