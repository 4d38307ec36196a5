frames:
  追上 *12:
    results: [追 上 *10, 抓 到 *4, 追 到 *2, 捉 到 *2, 跑 过 *2, 赶 上]
    disposals: [抓 住 *5, 捉 住, 逮 住]
    failed: [<O> 躲 过 了 <S>, <O> 甩 掉 了 <S>, <O> 从 <S> 嘴 里 逃走 了]
    subject: {nouns: [<hunter>, 鲨鱼], traits: [fast, awake], too: [胖 *2, 笨 *2, 粗心], enough: [饿, 敏捷, 有 耐心]}
    object: {nouns: [<prey>, 海豚, 鱼], traits: [slow], too: [灵活 *4, 机灵 *3, 狡猾 *2, 警觉], enough: [粗心 *2, 弱小, 弱, 笨, 大意, 迟钝],
             merit: [受伤 了 *2, 睡着 了, 累 了, 没 注意]}
  超车 *3:
    results: [追 上 *6, 赶 上 *2, 跑 过, 跟 上]
    verbs: [超过 *5]
    subject_measure: [辆]
    object_measure: [辆]
    subject: {nouns: [<car>], traits: [fuelled], too: [慢 *10, 旧 *2], enough: [快 *10], fault: [开 得 太 慢 了 *2], merit: [开 得 很 快]}
    object: {nouns: [<car>], too: [快 *10], enough: [慢 *10], fault: [开 得 太 快 了 *2], merit: [开 得 很 慢, 没 油 了]}
  吃 *7:
    verbs: [吃 *12, 碰, 啃 *2, 偷吃, 咬]
    disposals: [吃 光 *2, 吃 完 *2, 吃 掉 *2, 吃]
    willing: [不 *4, 不肯 *2, 不想 *2, 不敢, 不爱]
    subject: {nouns: [<animal>, <cattle>, 马 *2, 金鱼], traits: [hungry], too: [害怕]}
    object: {nouns: [<food>], traits: [tasty], too: [多]}
  喝 *3:
    verbs: [喝 *12, 舔]
    disposals: [喝 光 *2, 喝 完 *2]
    willing: [不 *3, 不肯, 不想]
    subject_measure: [只]
    subject: {nouns: [<animal>], too: [困 *3, 饱 *3, 累 *2, 害怕], enough: [渴 *12, 饿 *2], fault: [生病 了 *2, 睡着 了, 喝饱 了], merit: [渴 了]}
    object: {nouns: [<drink>], too: [烫 *8, 脏 *4, 凉 *3, 酸 *2, 咸, 苦], enough: [甜 *3, 干净 *3, 新鲜 *3, 好喝 *2, 香], fault: [过期 了 *2, 变质 了 *2, 结冰 了]}
  吞下 *3:
    disposals: [吞 下 *6, 吃 掉 *3, 叼 走, 吃]
    subject: {nouns: [蛇 *8, <hunter>, 鲨鱼, 青蛙], traits: [big], too: [饱 *3, 累], enough: [饿 *8, 凶猛]}
    object: {nouns: [鸡蛋 *4, <prey>, 鱼, 虫子], traits: [small], too: [重 *2], enough: [弱小 *4, 弱 *2, 肥, 慢, 笨], fault: [有毒, 有 刺]}
  害怕 *2:
    worked: [<S> 怕 <O> *3, <S> 害怕 <O>, <S> 躲 着 <O> *2, <S> 被 <O> 吓跑 了 *2, <O> 把 <S> 吓跑 了 *2, <O> 吓跑 了 <S>]
    failed: [<S> 不 怕 <O> *2, <O> <not> 吓跑 <S>]
    subject_measure: [只]
    object_measure: [只]
    subject: {nouns: [<prey>, 小猫, 小狗], enough: [胆小 *8, 害怕 *2, 弱小 *2, 紧张], too: [勇敢 *2, 大胆]}
    object: {nouns: [<hunter>], enough: [凶 *8, 凶猛 *2, 可怕 *3, 吓人], too: [温顺 *2, 友好]}
  逃出 *2:
    results: [逃 出 *5, 跳 出 *4, 飞 出 *2, 爬 出 *2]
    verbs: [挣脱]
    worked: [<S> 从 <O> 里 逃走 了 *2, <S> 从 <O> 里 跑 了, <O> 关 不 住 <S>]
    subject: {nouns: [<pet>, <bird>, <fish>, 青蛙], too: [虚弱 *3, 笨 *2, 累 *2, 胖], enough: [灵活 *4, 聪明 *3, 活泼 *3, 强壮 *2, 狡猾]}
    object: {nouns: [笼子 *4, 鱼缸 *3, 网 *3, 陷阱 *2, 井, 围栏, 桶, (樊篓)], too: [深 *4, 结实 *4, 高 *3, 牢固], enough: [浅 *4, 破 *3, 矮 *2, 松], fault: [锁 着], merit: [没 关, 没 关 好, 破 了, 开 着]}
  够到 *4:
    results: [够 到 *8, 够 着 *4, 吃 到 *2, 喝 到, 摘 到 *2, 碰 到, 拿 到]
    subject_measure: [只]
    subject: {nouns: [猴子 *4, 长颈鹿 *3, <pet>, 狐狸 *2, 山羊, 小熊], traits: [big], too: [矮 *14], enough: [高大 *2, 灵活], fault: [跳 得 不够 高, 脖子 太 短, 个子 太 小]}
    object: {nouns: [香蕉 *3, 树叶 *3, 葡萄 *2, 苹果 *2, 桃子, 鱼, 树枝, 门把手, (枇杷)], traits: [near], too: [高 *12], enough: [低 *6], fault: [挂 得 太 高 了]}
  用工具够到 *3:
    results: [够 到 *8, 够 着 *3, 接 到, 伸 到, 搭 到]
    tool: [用]
    subject: {nouns: [梯子 *5, 绳子 *3, 数据线 *3, 电线 *2, 竹竿 *2, 水管, 吸管, 棍子, (篙)], traits: [long], too: [矮 *2]}
    object: {nouns: [屋顶 *4, 插座 *4, 窗户 *2, 井底 *2, 天花板, 树枝, 花园, 灯, (檐)], traits: [near], too: [高 *10, 深 *3], enough: [低 *5]}
  看见 *3:
    results: [看 见 *5, 看 到 *4, 找 到 *3, 看 清]
    verbs: [发现 *4, 注意 到]
    subject_measure: [只]
    subject: {nouns: [<hunter>, <pet>], too: [困 *3, 粗心 *3, 老 *2, 累], enough: [警觉 *3, 敏锐 *3, 专心], fault: [睡着 了 *2, 瞎 了 *2, 眼睛 不好], merit: [眼睛 很 尖]}
    object: {nouns: [<prey>, <insect>, 球, 骨头], traits: [big, near], too: [隐蔽 *3, 安静], enough: [显眼 *4, 吵], fault: [藏 起来 了 *3, 躲 起来 了 *2]}
  听见 *2:
    results: [听 见 *5, 听 到 *5, 录 到, 听 清]
    subject: {nouns: [<pet>, 猫头鹰, 麦克风 *3, 录音笔], too: [困 *2, 老 *2, 迟钝, 差], enough: [灵敏 *4, 警觉 *2], fault: [聋 了 *2, 睡着 了 *2]}
    object: {nouns: [声音 *4, 铃声 *3, 哨声 *2, 门铃, 脚步声, 闹钟, 叫声, (箫音)], traits: [near], too: [小 *6, 轻 *5, 微弱 *3], enough: [响 *6, 大 *4, 刺耳]}
