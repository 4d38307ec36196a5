# Frames that cross the kinds in kinds/. The verbs are general, so the model must learn what each kind is and does.
frames:
  动物和东西 *26:
    sentence: [<story>]
    scene:
      - <S> <aspect> <nosing> <O> *6
      - <S> <by_chance> <pawing> 了 <O> *6
      - <S> <by_chance> 把 <O> <pawing> 了 *2
      - <O> 被 <S> <pawing> 了 *2
      - <S> <resting> 在 <O> <at> *5
      - <S> 在 <O> <at> <idling> *3
      - <S> 从 <O> <at> <leaving> *2
      - <S> 被 <O> <startling> 了
      - <O> <startling> 了 <S>
      - <person> 给 <S> <giving> 了 <O> *2
      - <person> 把 <O> <handing> 给 <S>
      - <O> <at> 有 <S>
      - <S> 朝 <O> <heading>
    nosing: [盯 着 *3, 看 着 *2, 追 *2, 追 着, 闻, 舔, 咬, 碰, 玩, 喜欢 *2, 讨厌, 靠近, 守 着, 叼 着, 抱 着, 啃, 找, 离开, 围 着, 跟 着, 吃 *2]
    pawing: [看 到 *2, 看见, 发现 *2, 找 到 *2, 打 翻 *2, 撞 倒 *2, 碰 倒, 撞 到, 咬 住, 抓 住, 踩 到, 叼 走, 抢 走, 弄 坏, 推 开, 跳 上 *2, 爬 上, 钻 进, 扑 向, 吃]
    resting: [坐 *4, 躺 *3, 趴 *3, 站 *2, 躲 *2, 睡 *2, 停, 蹲, 待, 落, 藏, 卧]
    idling: [睡觉 *3, 玩 *2, 休息, 跑, 转 来 转 去, 等 着, 晒 太阳, 待 了 一 天, 停 了 下来]
    leaving: [跳 了 下来 *2, 跑 了 出来, 走 过, 掉 了 下来, 钻 了 出来, 跑 开 了]
    startling: [吓 到, 砸 到, 挡 住, 绊 倒, 吸引 住, 困 住, 吵 醒]
    giving: [买 *3, 准备, 换, 找 来]
    handing: [扔 *2, 递, 拿, 丢]
    heading: [走 去, 跑 去, 扑 过去, 爬 去]
    subject: {one_of: [cat *6, dog *6, small_animal *4, wild_animal *3, farm_animal *3, bird *4, fish *2, insect *2]}
    object:
      one_of: [tree *3, flower *3, fruit *4, vegetable *2, meat *4, dish, pastry *2, drink *3, melting, cup *4, glass, pot *2, box *4, table *3, bed *6, clothes *2, phone, appliance *2, robot, lamp, clock,
               car *2, bicycle, ship, ball *4, balloon, toy *2, rope *2, stone, paper, fire, road *3, bridge *2, door *2, floor *2, room *2, mountain, river *3, weather, sun]
  两种动物 *4:
    sentence: [<story>]
    scene: [<S> <aspect> <eyeing> <O> *5, <S> <meeting> 了 <O> *3, <S> 被 <O> 吓 了 一 跳, <S> 朝 <O> 扑 过去, <S> 和 <O> 在 一起 玩]
    eyeing: [盯 着 *3, 追 *3, 看 着, 追赶, 跟 着, 躲 着, 靠近]
    meeting: [看 到, 发现, 遇 到, 抓 住, 扑 向, 吵 醒]
    subject: {one_of: [cat *3, dog *3, small_animal, wild_animal, farm_animal, bird *2, fish, insect]}
    object: {one_of: [cat, dog, small_animal, farm_animal, bird *4, fish *3, insect *3]}
  东西和东西 *34:
    sentence: [<story>]
    scene:
      - <person> 把 <S> <putting> 在 <O> <at> *6
      - <person> 把 <S> <inserting> <O> *4
      - <person> <did_not> 把 <S> <inserting> <O>
      - <person> 把 <S> 从 <O> <at> 拿 了 出来
      - <person> 从 <O> <at> 拿 出 <S>
      - <S> <by_chance> <falling> 在 <O> 上 *5
      - <S> 从 <O> 上 掉 了 下来 *2
      - <S> <by_chance> <touching> 了 <O> *5
      - <O> 被 <S> <touching> 了 *2
      - <S> <putting> 在 <O> <at> *3
      - <O> <at> <holding> <S> *2
      - <person> <handling> 了 <O> <at> 的 <S>
      - <person> 用 <S> <working> <O> *4
      - <person> 给 <O> <fitting> 了 <S> *2
      - <person> <handling> 了 <S> 和 <O>
    putting: [放 *8, 摆 *2, 挂 *2, 靠, 贴, 盖, 插, 搁, 藏, 忘, 压, 铺, 绑]
    inserting: [放 进 *6, 放 到 *2, 装 进 *2, 塞 进, 扔 进 *2, 搬 到, 拿 到, 丢 进, 倒 进 *2, 带 到, 插 进, 连 上]
    falling: [掉 *6, 砸 *3, 摔 *2, 落 *2, 撞 *2, 倒, 洒, 压]
    touching: [碰 到 *3, 撞 到 *3, 砸 到 *2, 碰 倒 *2, 压 住, 挡 住, 划 过, 打 中, 卡 住, 弄 脏, 弄 坏, 盖 住, 缠 住, 掉 进 *2]
    holding: [放 着 *2, 有 *2, 摆 着, 装 着, 挂 着]
    handling: [买 *3, 拿 起, 看 到, 检查, 找 到, 带 来]
    working: [擦, 敲, 砸, 装, 盖 住, 包, 切, 修, 洗, 固定, 换, 碰 了 一下, 加热, 拍]
    fitting: [换 *2, 装 *2, 加, 配, 套 上, 买]
    subject:
      one_of: [flower *2, fruit *3, vegetable *2, meat *2, dish *2, pastry *2, melting *3, drink *4, cup *4, glass, box *2, clothes *3, phone *5, robot, lamp, clock, ball *3, balloon *2, toy *2, blade *3, pen *2,
               rope *2, stone *3, paper *3, book *3, instrument, fire *2, paint *2, medicine, bicycle]
    object:
      one_of: [tree, flower, pastry, drink, cup *4, glass *3, pot *4, box *6, table *5, bed *3, clothes *3, phone *3, appliance *5, printer *2, lamp, car *2, paper *2, book, instrument, fire, bridge *2,
               door *2, floor *4, room *2, river *2]
  车船和路 *12:
    sentence: [<story>]
    scene:
      - <S> <by_chance> <driving> 了 <O> *6
      - <S> <did_not> <driving> <O> *2
      - <S> 停 在 <O> <at> *2
      - <S> 在 <O> <at> <travelling> *2
      - <S> 从 <O> <at> 开 过
      - <O> 挡 住 了 <S>
      - <O> 被 <S> 撞 了
      - <person> 把 <S> 开 到 <O> <at>
    driving: [撞 上 *4, 撞 到 *2, 经过 *2, 开 上, 开 进 *2, 驶 过 *2, 绕 开 *2, 离开, 到达, 穿过, 轧 过, 陷 进, 冲 进, 避开, 靠近, 遇 上]
    travelling: [停 下 *2, 行驶, 掉头, 减速, 等 了 很久]
    subject: {one_of: [car *8, bicycle *3, train *3, ship *3, robot *2]}
    object: {one_of: [road *6, bridge *5, tree *3, stone *2, river *3, venue *3, city, mountain, weather *2, room *2, door, floor, blade, lamp, dog, farm_animal, box, table]}
  天气 *7:
    sentence: [<story>]
    scene: [<S> <hitting> 了 <O> *5, <O> 被 <S> <hitting> 了 *2, <S> 把 <O> <hitting> 了, <S> <covering> 在 <O> 上 *2, <O> 遇 上 了 <S>, <O> 挡 住 了 <S>, <O> 在 <S> 下 放 了 一 天]
    hitting: [袭击, 吹 倒, 淹没 *2, 冲 走, 打 湿, 吹 过, 照 亮, 晒 热, 覆盖, 毁 掉, 影响, 吞没]
    covering: [照 *2, 落 *2, 打, 洒]
    subject: {one_of: [weather *5, sun *3, river *2, fire *2]}
    object: {one_of: [tree *3, flower *3, melting *2, clothes *2, balloon *2, bridge *2, room *2, city *2, road, ship, train, event, mountain, floor, door, glass, paper]}
  单位和事情 *15:
    sentence: [<story>]
    scene: [<S> <deciding> 了 <O> *10, <S> <did_not> <deciding> <O> *3, <O> 被 <S> <deciding> 了 *2, <S> 把 <O> <deciding> 了, <S> <planning> <deciding> <O> *2, <O> <helping> 了 <S> *2, <person> 把 <O> 交 给 了 <S>]
    deciding: [发布 *3, 推出 *3, 取消 *3, 买 *2, 采用 *2, 放弃 *2, 拒绝 *2, 批准, 通过, 否决, 召回, 更新, 修改, 关闭, 出售, 收 到, 引进, 开发, 公布, 推迟, 举办, 审查, 换, 建, 拆 掉, 投资, 得到, 退回, 弄 丢, 接受, 禁止]
    planning: [决定 *2, 打算, 正在, 不再, 不得不, 同意]
    helping: [救, 影响, 改变, 拖 垮, 帮]
    subject: {one_of: [firm *6, institution *5, team]}
    object: {one_of: [product *5, report *5, law *3, event *4, software *3, model, phone *2, appliance, robot, car, train, book *2, show *2, question *2, room *2, bridge, road, medicine, file, box]}
  软件和文件 *11:
    sentence: [<story>]
    scene: [<S> <processing> 了 <O> *6, <S> <did_not> <processing> <O> *5, <O> 被 <S> <processing> 了 *2, <S> 正在 <processing> <O>, <S> <failing> <O> *3, <person> 用 <S> <processing> <O> *2,
            <person> 把 <O> <sending> <S> *2, <person> 在 <S> 上 <processing> <O>, <S> <processing> <O> 时 出错 了]
    processing: [打开 *3, 读取 *2, 处理 *2, 删除 *2, 保存, 加载, 运行 *2, 拦截, 识别, 下载, 上传, 扫描, 分析, 翻译, 生成, 拒绝, 发送, 安装, 打印, 找 到, 播放, 检查, 学习, 理解]
    failing: [打 不 开 *3, 读 不 了, 读 不 懂, 连 不 上, 找 不 到, 处理 不 了, 装 不 了, 不 支持, 需要]
    sending: [传 到, 发 给, 存 进, 输入, 导入, 交 给]
    subject: {one_of: [software *6, model *4, phone *4, printer, robot]}
    object: {one_of: [file *8, software *2, question *2, report, show, paper, book]}
  一样东西 *22:
    sentence: [<story> *12, <alone> *5]
    scene:
      - <person> <where> <meeting> 了 <S> *8
      - <person> <feeling> <S> *6
      - <person> <did_not> <meeting> <S> *2
      - <person> 把 <S> <passing> 了 <someone> *2
      - <person> 给 <someone> 买 了 <S>
      - <someone> 送 给 我 <S>
      - <spot> 有 <S>
      - 这 是 <S>
      - <S> <where> <appearing> *4
    alone:
      - <opener> <S> <did> <comma> <because> <it> <anyhow> <end> *4
      - <opener> <S> <has> <comma> <then> <it> <anyhow> <end> *2
      - <S> <degree> <state> <comma> <person> <minding> <it> <end> *3
      - <S> <degree> <state> <comma> <it> <anyhow> <end> *2
      - 虽然 <S> <degree> <state> ， <but> <it> <anyhow> <end>
      - <S> <touching> <it> 的 <part> <end> *2
      - <S> 用 <it> 的 <part> <anyhow> <end>
      - <S> 是 一 种 <category> ， <cause> <end> *2
      - <S> 不 在 这里 ， <it> <has> <end>
    meeting: [买 *6, 看 到 *3, 看见, 发现 *2, 找 到 *2, 收 到 *2, 拿 起 *2, 放 下 *2, 换 *2, 扔 掉 *2, 做, 养, 捡 到, 打开, 关 掉, 选, 借, 看, 读, 写, 去, 吃, 喝, 用, 修, 卖, 带, 赶 上, 画, 种]
    feeling: [喜欢 *6, 很 喜欢 *3, 不 喜欢 *2, 有 *3, 想 要, 想 买, 讨厌, 在 看, 需要, 每天 都 用, 最 爱, 离 不 开, 推荐]
    passing: [送 给, 还 给, 借 给, 交 给, 发 给, 递 给]
    appearing: [出现 了, 不见 了, 来 了, 出来 了, 停 了 下来, 掉 了 下来, 不 动 了, 待 了 很久, 很 有名, 很 重要, 出 了 问题, 掉 在 地 上]
    minding: [很 喜欢 *3, 不 喜欢, 都 喜欢, 不 想 要, 离 不 开, 忘 不 了, 想 看看, 不 懂, 不会 做, 一直 留 着]
    touching: [舔 了 舔, 动 了 动, 露 出 了, 失去 了, 保护 着, 改变 了, 展示 了, 找 到 了, 有]
    category: [常见 的 东西, 很 特别 的 东西, 新 事物, 工具, 动物, 食物]
    anyhow: [很 重要, 很 特别, 和 以前 不 一样 了, 还 在 那里, 已经 很 老 了, 是 我 的, 是 新 的, 来自 国外, 不 太 正常, 有 很多 优点, 需要 时间, 放 得 太 久 了, 遇 到 了 问题, 一直 都 是 这样, 没有 别的 办法,
             可以 做 很多 事, 会 慢慢 变化, 对 我们 很 有用, 不 在 原来 的 地方, 太 大 了, 太 小 了, 太 重 了, 太 轻 了, 太 高 了, 很 快, 很 慢, 很 长, 太 旧 了, 很 漂亮, 很 贵]
    subject:
      one_of: [cat *4, dog *4, small_animal *2, wild_animal *2, farm_animal *2, bird *3, fish, insect, tree, flower *2, fruit *3, vegetable, meat, dish *2, pastry *2, melting, drink *2, cup *2, glass, pot, box *2, table,
               bed, clothes *2, phone *3, appliance, printer, robot *2, lamp, clock, car *2, bicycle, train *2, ship, ball, balloon, toy, blade, pen, rope, stone, paper *2, book *3, show *3, instrument, fire, paint,
               medicine, road, bridge, door, floor, room *2, venue *3, city *3, mountain, river, weather, sun *2, firm *2, institution, team, software *2, model *3, file, report, law *2, question *2, event, product]
    object: {one_of: [cat, phone]}   # never named: a frame needs two roles
  不指什么:
    sentence:
      - 管 [它] <whatever> ， <someone> 还是 <carrying_on> <end> <nothing> *3
      - <someone> 才 不管 [它] 三七二十一 ， 抱 起 <O> 就 走 <end> <nothing>
      - <someone> 想 <where> <indulging> <end> <nothing> *3
      - <opener> <it> <excess> <size> 了 <end> <nothing> *3
      - <it> 是不是 <degree> <size> ？ <nothing>
      - <it> <degree> <size> 吗 ？ <nothing>
      - <because_first> <it> <excess> <size> 了 <end> <nothing>
      - <opener> <it> <end> <nothing>
      - <opener> <it> <already> <plight> <end> <nothing> *2
      - <it> 是 什么 <end> <nothing>
    whatever: [呢 *3, 三七二十一, 刮风 下雨, 怎么样]
    carrying_on: [出门 了, 买 了 <O>, 睡 了, 决定 试试]
    indulging: ["睡 [它] 一 觉", "喝 [它] 个 痛快", "玩 [它] 个 够", "吃 [它] 一 顿"]
    size: [大, 小, 重, 累, 窄, 宽, 高, 快, 慢, 好, 贵, 饿, 漂亮]
    plight: [坏 了, 碎 了, 跑 了, 没 电 了, 不见 了, 在 哪里, 来 了]
    subject: {nouns: [<item>], state: [大]}
    object: {nouns: [<item>], state: [小]}
