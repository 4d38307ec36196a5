# Free wordings. A frame that sets `sentence: [<story>]` gives a `scene`, and these say what came of it.
lists:
  story:
    - <opener> <scene> <comma> <sequel> <end> *26
    - <opener> <scene> <comma> <because> <cause> <end> *22
    - <two_stories> <end> *6
    - <scene> <after> ， <report> <end> *3
    - <scene> ， <aside> ， <report> <end> *2
    - <reported> *4
    - <because_first> <cause> ， <so> <scene> <end>
    - 虽然 <scene> ， <but> <report> <end>
    - <provided> <scene> ， <report> <end>
  two_stories: [<scene> 。 <sequel> *3, <scene> 。 <explaining> <cause> *2]
  reported:
    - <person> <said> ， <scene> ， <report> <end> *2
    - <person> <said> <scene> ， <because> <cause> <end> *2
    - <person> 说 ： “ <scene> ， <report> 。 ”
    - <scene> ， <person> <said> <report> <end> *2
  report: [<happening>, <cause>]
  sequel: [<then> <happening> *5, <but> <report> *2, <cause> *3, 直到 <it> <did>]
  happening:
    - <it> <soon> <did> *14
    - <it> 被 <done> 了
    - <handler> 把 <it> <done> 了 *4
    - <handler> <done> 了 <it>
    - <person> <intends> 把 <it> <done>
    - <it> 的 <part> <part_did> *3
    - <clause> *16
  cause:
    - <it> <degree> <state> *6
    - <it> <excess> <state> <le> *4
    - <it> <seems> <state>
    - <it> <already> <has> *14
    - <it> <already> <did> *2
    - <it> 的 <part> <part_is> *3
    - <clause> *16
  part_did: [坏 了, 断 了, 掉 了, 破 了, 变 了, 不见 了, 露 了 出来, 动 了 一下, 被 弄 脏 了, 出 了 问题, 受 了 影响, 卡 住 了, 湿 了,
             晃 来 晃 去]
  part_is: [很 大, 很 小, 很 长, 太 短 了, 很 好, 不好, 很 漂亮, 很 特别, 是 白色 的, 是 红色 的, 有 问题, 不 太 好, 很 高, 太 低 了,
            很 好看, 很 不错, 不够, 很 多]
  then: ["*16", 结果 *3, 然后 *2, 后来, 于是, 所以, 最后, 接着, 现在, 不久, 没 想到, 很快, 过 了 一会儿, 第二 天, 这时]
  soon: ["*24", 就 *3, 很快 就 *2, 立刻 *2, 马上, 一下子 就 *2, 突然, 终于, 也, 又, 却, 竟然, 慢慢, 已经, 当场, 还是, 差点, 顿时, 赶紧, 才, 都]
  seems: [看起来 很, 真, 挺, 好, 有些, 那么, 变 得 很, 不够, 不, 还 很, 本来 就 很, 越来越, 确实 很]
  handler: [<person> *6, <person> 只好, <person> 赶紧, <person> 又, <person> 终于, 再, 就, 并, 小心 地]
  intends: [想 *2, 要, 得, 打算, 决定, 没 能, 没法, 舍不得, 准备]
  after: [后 *3, 以后, 之后, 时 *2, 的 时候 *2]
  provided: [当, 如果, 自从, 只要, 既然]
  said: [说 *6, 觉得 *2, 发现 *2, 认为, 告诉 我, 听说, 担心, 知道, 看见, 抱怨 说]
  aside: [过 了 几 分钟, 大家 都 没 注意, 我 仔细 一 看, 谁 也 没 想到, 说 来 也 怪, 不 知道 为什么, 没 过 多久, 你 猜 怎么 着,
          当时 天 已经 黑 了, 我们 都 看见 了]
  at: [上 *6, 里 *4, 旁边 *2, 下面, 下, 边, 前, 后面, 上面, 里面, 附近, 中, 旁]
  where: ["*10", 在 <spot>, 在 家 里, 在 路 上, 在 街 上, 在 网上]
  setting: [<spot> *8, 水 里, 树 上, 草地 上, 天 上, 洞 里, 森林 里, 河 里, 屋 里, 地 上, 山 上, 花园 里, 书店, 商店, 超市, 学校, 公园,
            太阳 下, 角落 里, 池塘 里, 街 上]
  by_chance: ["*10", 不 小心 *2, 突然, 一下子, 正好, 差点]
  aspect: ["*14", 正在, 一直, 想, 总是, 悄悄, 又, 不肯, 不敢, 没有 *2, 没, 不]
