# What happens next, where the role decides: whatever is poured runs out, and whatever it is poured into fills up.
frames:
  追逐 *5:
    sentence: [<story>]
    scene: [<S> <where> <chasing> <O> *8, <S> 扑 向 <O> *2, <O> 被 <S> 追 着 跑, <S> 追 了 <O> 很久, <S> 发现 了 <O>, <S> 想 抓 <O>]
    chasing: [追 *5, 追赶 *2, 追 着 *2, 追逐, 在 追, 盯 着, 悄悄 靠近]
    subject:
      nouns: [<hunter>, 猫 *6, 小猫 *2, 小狗 *2, 蛇, 鲨鱼]
      state: [饿 *8, 馋 *2, 凶猛, 贪玩]
      has: [饿 了 *8, 想 捕食 *2, 想 吃 肉 *2, 想 玩, 要 喂 幼崽, 饿 坏 了, 好 几 天 没 吃 东西 了]
      did: [没 追 上 *4, 扑 了 个 空 *4, 饱餐 了 一 顿 *2, 放弃 了 *2, 追 不 动 了 *2, 得手 了, 只好 饿 着 肚子, 张 开 了 大 嘴]
    object:
      nouns: [<prey>, 老鼠 *6, 小鱼]
      state: [美味 *2, 肥 *2, 好吃, 显眼]
      has: [偷 了 东西 *3, 偷吃 了 奶酪 *2, 掉队 了 *2, 落单 了, 是 猎物]
      did: [逃走 了 *5, 逃 掉 了 *3, 跑 掉 了 *2, 躲 了 起来 *3, 钻 进 了 洞 里 *3, 被 抓 住 了 *3, 拼命 地 逃, 吓 得 发抖 *2, 逃脱 了,
            被 吃 掉 了]
  倒水 *4:
    sentence: [<story>]
    scene: [<person> 把 <liquid> 从 <S> 倒 进 <O> *4, <person> 把 <liquid> 从 <S> 里 倒 到 <O> 里 *2,
            <person> 把 <S> 里 的 <liquid> 倒 进 <O> *3, <person> 用 <S> 往 <O> 里 倒 <liquid> *2, <liquid> 从 <S> 流 进 <O>]
    liquid: [水 *5, 牛奶, 茶, 酒, 油, 果汁, 米]
    sequel: [直到 <it> <did> *3, <then> <happening> *2]
    subject: {nouns: [<vessel>, 茶壶 *2, 水壶 *3, 水罐], did: [空 了 *8, 变 空 *2, 见底 了 *2, 倒 空 了 *2, 一 滴 不 剩, 变 轻 了], has: [漏 了 *2, 要 洗 了]}
    object: {nouns: [<vessel>, 杯子 *3, 水杯, 浴缸, 鱼缸], did: [满 了 *8, 装 满 *2, 溢 出来 了 *4, 装 不 下 了 *2, 变 重 了, 快 满 了], has: [是 空 的 *2, 更 干净]}
  碰撞 *4:
    sentence: [<story>]
    scene: [<S> <by_chance> <striking> 了 <O> *6, <O> 被 <S> <striking> 了 *2, <S> 砸 在 <O> 上 *2, <person> 把 <S> 扔 向 <O>,
            <person> 用 <S> 砸 <O>]
    striking: [砸 到 *3, 砸 中 *2, 打 中 *2, 撞 到 *2, 撞 上, 击中, 碰 到]
    subject:
      nouns: [球 *3, 石头 *3, 足球, 篮球, 棒球, 锤子, 砖头, 箭, 铁球, 雪球]
      did: [弹 了 回来 *4, 弹 开 了 *2, 弹 飞 了, 滚 到 了 一边 *2, 落 在 了 地 上, 穿 了 过去, 停 了 下来]
      has: [飞 偏 了 *2, 被 踢 歪 了, 速度 太 快, 脱手 了]
    object:
      nouns: [<fragile>, 门, 墙, 灯, 花盆, 车窗, 牌子]
      did: [碎 了 *6, 裂 了 *3, 裂 开 了 *2, 破 了 *2, 倒 了 *2, 凹 了 一 块, 破 了 个 洞, 晃 了 晃, 留下 了 一 个 坑]
      has: [正好 挡 在 前面, 就 在 旁边, 离 得 太 近]
  拿起放下 *3:
    sentence: [<story>]
    scene: [<S> <lifting> 了 <O> *6, <S> 把 <O> <lifting> 了 *2, <O> 被 <S> <lifting> 了]
    lifting: [拿 起 *3, 放 下 *3, 举 起, 捡 起, 扔 掉, 搬 走, 推 开, 运 走, 拖 走, 松开]
    subject:
      nouns: [机器人 *6, 猴子 *2, 机械臂, 大象, 起重机, 叉车, 卡车, 熊]
      did: [走 开 了 *3, 转身 离开 了 *2, 继续 往 前 走 *2, 开 走 了, 开始 工作, 完成 了 任务]
      has: [收 到 了 指令 *2, 没 力气 了 *2, 要 去 别处, 想 看看, 能 举 一 吨]
    object:
      nouns: [<load>, 球 *3, 杯子 *2, 盒子 *2, 零件]
      did: [掉 了 下来 *3, 摔 坏 了 *2, 滚 走 了, 被 送 进 了 仓库 *2, 被 压 扁 了]
      has: [太 重 了 *5, 挡 住 了 路 *3, 很 轻 *2, 太 烫 了, 是 空 的, 足 有 一 吨]
  摔落 *6:
    sentence: [<story>]
    scene: [<S> <by_chance> <landing> 在 <O> 上 *6, <S> 掉 到 了 <O> 上 *2, <person> 把 <S> 摔 在 <O> 上, <S> 从 桌 上 掉 到 <O> 上]
    landing: [掉 *5, 摔 *2, 落]
    subject:
      nouns: [<fragile>, <vessel>, <gadget>, 西瓜, 花盆]
      did: [<shatter_did>, 摔 坏 了 *4, 弹 了 起来, 滚 到 了 一边]
      state: [易碎 *2, 脆弱]
    object:
      nouns: [地板 *5, 地 *4, 地面 *2, 地毯 *2, 桌子 *2, 石头 *2, 台阶, 水泥地]
      did: [被 砸 出 一 个 坑 *4, 留下 了 印子 *2, 被 弄 脏 了 *2, 湿 了 一 片, 被 划 花 了]
      state: [硬 *3, 软]
  冷热 *3:
    sentence: [<story>]
    scene: [<person> 把 <S> <dropping> <O> *5, <S> 掉 进 了 <O>, <person> 往 <O> 里 加 了 <S> *2, <person> 在 <O> 里 放 了 <S>]
    dropping: [放 进 *4, 加 进, 扔 进, 倒 进, 下 进]
    subject: {nouns: [冰块 *4, 糖 *3, 盐 *2, 方糖, 药片, 茶叶, 黄油, 饺子, 面条, 奶粉], did: [化 了 *5, 融化 了 *3, 溶解 了 *3, 沉 了 下去 *2, 浮 了 起来 *2, 不见 了, 泡 开 了, 变 软 了, 煮 熟 了]}
    object: {nouns: [<drink>, 热水 *3, 开水 *2, 热汤], did: [变 凉 了 *4, 凉 了 *2, 变 甜 了 *3, 变 咸 了 *2, 溢 了 出来 *2, 变 色 了, 更 好喝 了, 溅 了 出来, 变 浑 了]}
  擦洗 *2:
    sentence: [<story>]
    scene: [<person> 用 <S> <wiping> <O> *5, <person> 拿 <S> <wiping> 了 <O>]
    wiping: [擦 *5, 刷, 洗, 擦拭, 清理]
    subject: {nouns: [抹布 *4, 毛巾 *3, 纸巾 *2, 海绵, 拖把 *2, 刷子, 橡皮, 袖子], did: [变 脏 了 *4, 变 黑 了 *2, 湿透 了 *2, 吸 满 了 水, 磨 破 了], has: [很 吸水 *2, 就 在 手边], done: [拧 干 *2, 晾 起来, 扔 掉]}
    object: {nouns: [桌子 *4, 地板 *3, 镜子 *2, 窗户 *2, 黑板 *2, 盘子, 眼镜, 鞋], did: [变 干净 了 *4, 亮 了 *2, 焕然一新, 干净 多 了 *2], has: [落 满 了 灰 *2, 沾 了 油, 脏 了 *2], done: [擦 亮 *2, 擦 干净 *2]}
  加工 *3:
    sentence: [<story>]
    scene: [<person> 用 <S> <cutting> <O> *6, <S> <cutting> 到 了 <O>, <person> 拿 <S> 去 <cutting> <O>]
    cutting: [切 *3, 砍 *2, 剪 *2, 锯, 敲 *2, 撬, 钻, 挖, 割, 扎]
    subject: {nouns: [刀 *4, 剪刀 *2, 斧头 *2, 锯子, 锤子 *2, 电钻, 铲子, 针, 螺丝刀], did: [变 钝 了 *3, 卷刃 了 *2, 崩 了 个 口, 脱手 了, 打滑 了], has: [刚 磨 过 *2, 用 着 顺手], state: [锋利 *3, 好用, 尖]}
    object:
      nouns: [西瓜 *2, 木头 *3, 树 *2, 绳子 *2, 纸 *2, 布, 蛋糕 *2, 核桃 *2, 骨头, 墙, 气球, 面包]
      did: [裂 开 了 *4, 成 了 两 半 *3, 倒 了, 碎 了 *2, 破 了 *2, 断 成 了 两 截 *2]
      has: [掰 不 开, 撕 不 开, 挡 住 了 路]
      state: [硬 *3, 厚, 粗]
  供给 *2:
    sentence: [<story>]
    scene: [<person> 用 <S> 给 <O> 充电 *4, <person> 把 <O> 连 上 <S> *2, <person> 给 <O> 换 了 <S> *2, <S> 给 <O> 供电]
    subject: {nouns: [充电宝 *4, 电池 *3, 充电器 *2, 电源, 发电机], has: [还 有 电 *3, 容量 很 大 *2, 是 满 的], did: [被 耗 光 了 *2, 用 完 了 *2, 能 用 很久]}
    object: {nouns: [<gadget>, 机器人, 遥控器, 手电筒], has: [快 没 电 了 *4, 电量 不足 *2, 关机 了], did: [开机 了 *3, 充 满 了 *3, 又 能 用 了 *2, 亮 了]}
  换新 *4:
    sentence: [<story>]
    scene: [<person> 用 <S> <replacing> 了 <O> *4, <person> 把 <O> 换 成 了 <S> *4, <S> <replacing> 了 <O> *2, <O> 被 <S> <replacing> 了,
            <person> 选 了 <S> ， 没 选 <O> *2, <person> 喜欢 <S> ， 不 喜欢 <O>, <S> 比 <O> 好 *2]
    replacing: [代替 *2, 取代 *2, 替换, 换 掉]
    subject: {nouns: [<gadget>, <furniture>, <car>, 模型, 软件, 方案, transformer], has: [更 好用 *3, 更 便宜 *3, 更 快 *2, 更 方便 *2, 更 省电, 更 安全, 效果 更 好 *2, 更 轻]}
    object: {nouns: [<gadget>, <furniture>, <car>, 算法, 系统, 方法, rnn], has: [太 旧 了 *3, 坏 了 *3, 太 慢 了 *2, 太 贵 了 *2, 过时 了 *2, 不 好用, 总 出 问题, 太 麻烦 了]}
  收购 *2:
    sentence: [<story>]
    scene: [<S> <buying> 了 <O> *5, <O> 被 <S> <buying> 了 *2, <S> 给 <O> 提供 了 资金, <S> 借钱 给 <O>]
    buying: [收购 *4, 买 下, 投资 *2, 资助, 兼并]
    subject: {nouns: [<organisation>], has: [想 扩大 市场 *4, 资金 充足 *2, 需要 新 技术 *2, 看好 这个 行业, 想 进入 新 领域], did: [花 了 很多 钱 *2, 扩大 了 规模 *2, 成 了 行业 第一]}
    object: {nouns: [<organisation>], has: [快 破产 了 *4, 很 有 潜力 *3, 经营 不善 *2, 急需 资金 *2, 拥有 核心 技术], did: [改 了 名字 *2, 渡过 了 难关 *2, 成 了 子公司]}
  处罚 *3:
    sentence: [<story>]
    scene: [<S> <punishing> 了 <O> *6, <O> 被 <S> <punishing> 了 *2, <S> 把 <O> 告 上 了 法庭, <S> 对 <O> 罚 了 款,
            <S> 终止 了 和 <O> 的 合作]
    punishing: [起诉 *3, 处罚 *2, 警告, 调查, 拒绝 *2, 批评, 投诉, 查封]
    subject: {nouns: [<organisation>], has: [遭受 了 损失 *3, 收 到 了 举报 *2, 想 要 赔偿 *2, 要 维护 权益, 担心 风险 *2, 发现 了 问题 *2], did: [胜诉 了 *2, 得到 了 赔偿 *2, 公布 了 证据]}
    object: {nouns: [<organisation>], has: [违约 了 *3, 违反 了 规定 *3, 污染 了 环境 *2, 拖欠 货款 *2, 侵犯 了 专利, 卖 假货, 信用 不好, 偷税], did: [败诉 了 *2, 交 了 罚款 *2, 被迫 停业, 承认 了 错误]}
  服从:
    sentence: [<story>]
    scene: [<S> <must> <obeying> <O> *3, <S> <did_not> <obeying> <O>]
    must: [必须, 应该, 总是, 要]
    obeying: [服从 *2, 执行 *2, 遵守, 听从]
    subject: {nouns: [机器人 *4, 程序, 电脑, 警犬, 机器], has: [就是 这样 设计 的, 受 过 训练, 出 故障 了, 听 不 懂]}
    object: {nouns: [命令 *4, 指令 *3, 规则, 要求], has: [来自 人类, 会 伤害 人类, 不 清楚, 不 合理]}
  给它的:
    sentence: [<opener> <S> <must> <taking> <giver> <clause> <given> <end>]
    must: [必须 *2, 应该, 总是, 会, 没有, 要]
    taking: [服从 *3, 执行 *2, 遵守, 记住, 完成, 接受]
    giver: [人类 *4, 人, 主人, 用户, <someone> *2]
    given: [命令 *4, 指令 *2, 任务, 规则, 要求]
    subject: {nouns: [机器人 *6, 程序, 电脑, 警犬, 机器, 模型, 小狗], clause: ["给 [它] 的 *3", "给予 [它] 的", "对 [它] 下达 的", "交 给 [它] 的"]}
    object: {nouns: [东西], clause: ["[它]"]}   # never named: a frame needs two roles
  它和它们 *18:
    sentence: [<tale>]
    scene: [<few> <subject> <beside> <object.that> *2, <object.that> <beside> <few> <subject> *2, <object.a> <beside> <few> <subject>,
            <few> <subject> <beside> <object.a>]
    few: [<many> *3, 两 只, 几 只, 三 个, 两 个, 许多]
    beside: [看 着, 跟 着, 撞 到 了, 挡 住 了, 靠近 了, 围 着, 旁边 有, 发现 了, 碰 到 了, 追 着]
    either: [很 大, 很 小, 很 漂亮, 很 特别, 是 白色 的, 是 我 的, 不 动 了, 不见 了, 还 在 那里, 很 常见, 是 昨天 来 的, 很 显眼]
    subject: {nouns: [<animal>, <item>, <car>, <food>], clause: ["[它们] <either> *2", "[它们] 都 <either>"]}
    object: {nouns: [<animal>, <item>, <car>, <food>], clause: ["[它] <either>"]}

lists:
  organisation: [公司 *6, 银行 *3, 工厂 *2, 集团 *2, 企业 *2, 政府 *2, 供应商 *2, 学校, 医院, 超市, 餐厅, 出版社, 平台, 小店, 厂家, 机构]
