# Frames that cross the kinds in kinds/. The verbs are general, so the model must learn what each kind is and does.
frames:
  动物和东西 *44:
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
    nosing: [盯 着 *3, 看 着 *2, 追 *2, 追 着, 闻, 舔, 咬, 碰, 玩, 喜欢 *2, 讨厌, 靠近, 守 着, 叼 着, 抱 着, 啃, 找, 离开, 围 着, 跟 着,
             吃 *2]
    pawing: [看 到 *2, 看见, 发现 *2, 找 到 *2, 打 翻 *2, 撞 倒 *2, 碰 倒, 撞 到, 咬 住, 抓 住, 踩 到, 叼 走, 抢 走, 弄 坏, 推 开,
             跳 上 *2, 爬 上, 钻 进, 扑 向, 吃]
    resting: [坐 *4, 躺 *3, 趴 *3, 站 *2, 躲 *2, 睡 *2, 停, 蹲, 待, 落, 藏, 卧]
    idling: [睡觉 *3, 玩 *2, 休息, 跑, 转 来 转 去, 等 着, 晒 太阳, 待 了 一 天, 停 了 下来]
    leaving: [跳 了 下来 *2, 跑 了 出来, 走 过, 掉 了 下来, 钻 了 出来, 跑 开 了]
    startling: [吓 到, 砸 到, 挡 住, 绊 倒, 吸引 住, 困 住, 吵 醒]
    giving: [买 *3, 准备, 换, 找 来]
    handing: [扔 *2, 递, 拿, 丢]
    heading: [走 去, 跑 去, 扑 过去, 爬 去]
    subject: {one_of: [cat *6, dog *6, small_animal *4, wild_animal *3, farm_animal *3, bird *4, fish *2, insect *2]}
    object:
      one_of: [tree *3, flower *3, fruit *4, vegetable *2, meat *4, dish, pastry *2, drink *3, melting, cup *4, glass, pot *2, box *4,
               table *3, bed *6, clothes *2, phone, appliance *2, robot, lamp, clock, car *2, bicycle, ship, ball *4, balloon, toy *2,
               rope *2, stone, paper, fire, road *3, bridge *2, door *2, floor *2, room *2, mountain, river *3, weather, sun, blade, cover,
               book, medicine, paint, venue, train]
  两种动物 *4:
    sentence: [<story>]
    scene: [<S> <aspect> <eyeing> <O> *5, <S> <meeting> 了 <O> *3, <S> 被 <O> 吓 了 一 跳, <S> 朝 <O> 扑 过去, <S> 和 <O> 在 一起 玩]
    eyeing: [盯 着 *3, 追 *3, 看 着, 追赶, 跟 着, 躲 着, 靠近]
    meeting: [看 到, 发现, 遇 到, 抓 住, 扑 向, 吵 醒]
    subject: {one_of: [cat *3, dog *3, small_animal, wild_animal, farm_animal, bird *2, fish, insect]}
    object: {one_of: [cat, dog, small_animal, farm_animal, bird *4, fish *3, insect *3]}
  装进去 *14:
    sentence: [<story>]
    scene:
      - <person> 把 <S> <inserting> <O> *8
      - <person> <did_not> 把 <S> <inserting> <O> *2
      - <person> 把 <S> <putting> 在 <O> 里 *3
      - <person> 把 <S> 从 <O> 里 拿 了 出来 *2
      - <person> 从 <O> 里 <taking> <S> *2
      - <S> <by_chance> 掉 进 了 <O> *3
      - <S> 从 <O> 里 掉 了 出来
      - <O> 里 <holding> <S> *2
      - <person> <taking> 了 <O> 里 的 <S>
      - <person> 用 <O> 装 <S>
    inserting: [放 进 *6, 装 进 *3, 塞 进 *2, 扔 进 *2, 丢 进, 搬 进, 投 进, 藏 进, 锁 进]
    putting: [放 *5, 藏, 忘, 装, 落]
    taking: [拿 出 *3, 取 出, 找 到, 掏 出, 抽 出]
    holding: [放 着 *2, 有 *2, 装 着 *2, 藏 着]
    subject: {one_of: [fruit *2, pastry, melting, clothes *3, phone *3, ball *2, toy *3, blade, pen, paper *2, book *2, money *2, stone, medicine, instrument, flower, report, clock]}
    object: {one_of: [box *10, pot *2, appliance *2, room *2, river *2, car]}
  放上去 *14:
    sentence: [<story>]
    scene:
      - <person> 把 <S> <putting> 在 <O> <at> *8
      - <person> 把 <S> <moving> <O> 上 *2
      - <person> <did_not> 把 <S> <moving> <O> 上
      - <S> <putting> 在 <O> <at> *3
      - <S> <by_chance> <falling> 在 <O> 上 *6
      - <S> 从 <O> 上 <slipping> *3
      - <person> 从 <O> 上 拿 下 <S>
      - <O> <at> <holding> <S> *2
      - <person> <taking> 了 <O> 上 的 <S>
      - <S> <pressing> 了 <O>
    putting: [放 *8, 摆 *2, 挂 *2, 靠, 贴, 搁, 忘, 压, 堆, 绑]
    moving: [放 到 *3, 搬 到 *2, 挂 到, 扔 到]
    falling: [掉 *6, 砸 *2, 摔 *2, 落 *2, 倒]
    slipping: [掉 了 下来 *3, 滑 了 下来, 滚 了 下来, 摔 了 下来]
    holding: [放 着 *2, 有 *2, 摆 着, 挂 着]
    taking: [拿 起 *2, 看 到, 拿 走, 找 到]
    pressing: [压 坏, 砸 坏, 压 住, 划 过, 弄 脏]
    subject: {one_of: [cup *5, phone *4, flower *2, fruit *2, book *3, paper *3, lamp, clock, clothes *2, ball, toy, fire, box *2, pastry, pen, instrument, balloon, stone, pot]}
    object: {one_of: [table *8, floor *6, bed *3, bridge *3, tree *2, road, door]}
  下厨 *10:
    sentence: [<story>]
    scene:
      - <person> 把 <S> <inserting> <O> *8
      - <person> <did_not> 把 <S> <inserting> <O>
      - <person> 把 <S> 从 <O> 里 <removing> 出来 *2
      - <person> 用 <O> <cooking> <S> *5
      - <O> 里 <holding> <S> *2
      - <S> 在 <O> 里 放 了 很久
      - <O> <cooking> 不 了 <S>
    inserting: [放 进 *6, 倒 进 *3, 放 到, 下 进, 盛 进, 装 进]
    removing: [拿 *2, 倒, 捞, 端, 取]
    cooking: [煮 *2, 烤 *2, 热, 炒, 蒸, 煎, 切 *2, 装, 盛, 搅, 加热]
    holding: [放 着, 有, 煮 着, 盛 着]
    subject: {one_of: [meat *3, vegetable *3, dish *3, pastry *3, melting *2, drink *3, fruit *2]}
    object: {one_of: [pot *4, appliance *4, cup *3, blade *2, fire]}
  洒了 *7:
    sentence: [<story>]
    scene: [<S> <by_chance> <spilling> 在 <O> 上 *6, <person> 把 <S> <spilling> 在 <O> 上 *4, <S> <wetting> 了 <O> *3,
            <O> 被 <S> <wetting> 了, <S> 流 进 了 <O>, <person> 往 <O> 上 <spilling> 了 <S>]
    spilling: [洒 *5, 泼 *2, 滴 *2, 溅, 倒 *2, 浇, 涂, 刷]
    wetting: [弄 湿 *2, 弄 脏 *2, 打 湿, 泡 坏, 溅 到, 淹]
    subject: {one_of: [drink *3, paint *2]}
    object: {one_of: [clothes *4, phone *3, paper *3, book, bed *2, floor *2, table, fire, flower, body *2, bridge, door]}
  碰坏 *12:
    sentence: [<story>]
    scene: [<S> <by_chance> <acting> 了 <O> *8, <O> 被 <S> <acting> 了 *3, <S> 把 <O> <acting> 了 *2, <S> <did_not> <acting> <O> *2,
            <person> 用 <S> <working> <O> *5, <S> 撞 在 <O> 上]
    acting: [碰 到 *3, 撞 到 *3, 砸 到 *2, 碰 倒 *2, 打 中, 压 坏, 烫 坏, 划 破, 磨 坏, 砸 坏, 撞 翻, 夹 住, 勾 住, 扎 破, 割 断, 缠 住,
             卡 住, 吊 起, 碰 掉]
    working: [敲 *2, 砸 *2, 切, 修, 撬, 捆, 夹, 固定, 拉, 划, 挖]
    subject: {one_of: [blade *5, stone *4, ball *3, rope *2, fire *2, heavy_machine *2, pen, bicycle, tree, robot]}
    object: {one_of: [glass *4, cup *3, body *4, balloon *2, door *2, bridge *2, clothes *2, paper *2, table, lamp, car, flower, fruit]}
  装配 *8:
    sentence: [<story>]
    scene: [<person> 给 <O> <fitting> 了 <S> *4, <person> 把 <S> <plugging> <O> *5, <person> <did_not> 把 <S> <plugging> <O>,
            <S> 从 <O> 上 掉 了 下来 *2, <S> 卡 在 <O> 里 *2, <person> 把 <S> 从 <O> 里 拆 出来, <O> 不 认 <S>, <O> 吞 了 <S>,
            <person> 用 <S> 检查 <O>]
    fitting: [换 *3, 装 *2, 加, 配, 买]
    plugging: [插 进 *3, 装 到, 连 上 *2, 放 进 *2, 接 到]
    subject: {one_of: [machine_part *4, disk *3, rope *2, paper *2, money, gauge *2, lamp, clothes]}
    object: {one_of: [phone *4, appliance *4, printer *3, robot *2, car *2, bicycle *2, heavy_machine, clock, instrument]}
  遮盖 *4:
    sentence: [<story>]
    scene: [<person> 用 <S> <hiding> 了 <O> *4, <S> <hiding> 了 <O> *3, <S> <did_not> <hiding> <O> *2, <person> 把 <S> 盖 在 <O> 上 *2,
            <O> 被 <S> <hiding> 了]
    hiding: [盖 住 *3, 遮 住 *2, 挡 住 *2, 包 住, 保护, 照 亮]
    subject: {one_of: [cover *4, clothes *2, paper *2, bed, paint, lamp]}
    object: {one_of: [mark *4, body *2, sun *2, weather *2, flower, car, glass, table, dish]}
  车船和路 *20:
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
    subject: {one_of: [car *8, bicycle *3, train *3, ship *3, robot *2, heavy_machine *3]}
    object: {one_of: [road *6, bridge *5, tree *3, stone *2, river *3, venue *3, city, mountain, weather *2, room *2, door, floor, blade, lamp, dog, farm_animal, box, table, mark, rope, paint, pot]}
  天气 *12:
    sentence: [<story>]
    scene: [<S> <hitting> 了 <O> *5, <O> 被 <S> <hitting> 了 *2, <S> 把 <O> <hitting> 了, <S> <covering> 在 <O> 上 *2, <O> 遇 上 了 <S>,
            <O> 挡 住 了 <S>, <O> 在 <S> 下 放 了 一 天]
    hitting: [袭击, 吹 倒, 淹没 *2, 冲 走, 打 湿, 吹 过, 照 亮, 晒 热, 覆盖, 毁 掉, 影响, 吞没]
    covering: [照 *2, 落 *2, 打, 洒]
    subject: {one_of: [weather *5, sun *3, river *2, fire *2]}
    object: {one_of: [tree *3, flower *3, melting *2, clothes *2, balloon *2, bridge *2, room *2, city *2, road, ship, train, event, mountain, floor, door, glass, paper, cover *2, car, appliance, fruit, table, lamp, body]}
  单位和事情 *24:
    sentence: [<story>]
    scene: [<S> <deciding> 了 <O> *10, <S> <did_not> <deciding> <O> *3, <O> 被 <S> <deciding> 了 *2, <S> 把 <O> <deciding> 了,
            <S> <planning> <deciding> <O> *2, <O> <helping> 了 <S> *2, <person> 把 <O> 交 给 了 <S>]
    deciding: [发布 *3, 推出 *3, 取消 *3, 买 *2, 采用 *2, 放弃 *2, 拒绝 *2, 批准, 通过, 否决, 召回, 更新, 修改, 关闭, 出售, 收 到, 引进,
               开发, 公布, 推迟, 举办, 审查, 换, 建, 拆 掉, 投资, 得到, 退回, 弄 丢, 接受, 禁止]
    planning: [决定 *2, 打算, 正在, 不再, 不得不, 同意]
    helping: [救, 影响, 改变, 拖 垮, 帮]
    subject: {one_of: [firm *6, institution *5, team]}
    object: {one_of: [product *5, report *5, law *3, event *4, software *3, model, phone *2, appliance, robot, car, train, book *2, show *2, question *2, room *2, bridge, road, medicine, file, box, money *2, heavy_machine, gauge, venue, dish, drink, instrument, paper, tree]}
  软件和文件 *18:
    sentence: [<story>]
    scene: [<S> <processing> 了 <O> *6, <S> <did_not> <processing> <O> *5, <O> 被 <S> <processing> 了 *2, <S> 正在 <processing> <O>,
            <S> <failing> <O> *3, <person> 用 <S> <processing> <O> *2, <person> 把 <O> <sending> <S> *2,
            <person> 在 <S> 上 <processing> <O>, <S> <processing> <O> 时 出错 了]
    processing: [打开 *3, 读取 *2, 处理 *2, 删除 *2, 保存, 加载, 运行 *2, 拦截, 识别, 下载, 上传, 扫描, 分析, 翻译, 生成, 拒绝, 发送, 安装,
                 打印, 找 到, 播放, 检查, 学习, 理解]
    failing: [打 不 开 *3, 读 不 了, 读 不 懂, 连 不 上, 找 不 到, 处理 不 了, 装 不 了, 不 支持, 需要]
    sending: [传 到, 发 给, 存 进, 输入, 导入, 交 给]
    subject: {one_of: [software *6, model *4, phone *4, printer, robot]}
    object: {one_of: [file *8, software *2, question *2, report, show, paper, book, disk *2, money]}
  治病 *3:
    sentence: [<story>]
    scene: [<S> <treating> 了 <O> *3, <S> <did_not> <treating> <O> *2, <S> 能 <treating> <O>, 医生 用 <S> <treating> <O> *2,
            护士 把 <S> 放 在 <O> 上, <S> 对 <O> 没有 用]
    treating: [治 好, 治疗, 检查, 对付, 杀死, 检测 到, 刺激, 伤 到, 保护, 预防]
    subject: {one_of: [medicine *4, gauge *2, blade, cover, melting]}
    object: {one_of: [body *3, germ *2]}
  动物在做事 *6:
    sentence: [<story>]
    scene: [<S> <aspect> 在 <setting> <living> *5, <S> <living> *2, <S> 正在 <living>, <S> 跑 到 <setting>, <S> 喜欢 <living>,
            <S> 来 到 <setting> <living>]
    living: [吃 草, 吃 东西, 喝 水, 唱歌, 睡觉, 散步, 游, 游泳, 飞, 跑, 叫, 玩耍, 打闹, 晒 太阳, 找 食物, 休息, 打盹, 看见 主人,
             看 到 猎物, 等 主人, 跳 来 跳 去]
    cause: [<it> <seems> <state> *2, <it> <degree> <state> *3, <it> <has> *5, <it> 的 <part> <part_is>, <it> <did>]
    subject: {one_of: [cat *2, dog *2, small_animal *2, wild_animal *2, farm_animal *2, bird *2, fish, insect]}
    object: {one_of: [ball, phone]}   # never named: a frame needs two roles
  一样东西 *26:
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
      - <S> 在 <setting> <appearing> *3
      - <S> <when> <appearing>
      - <S> <dropping> *2
      - <S> 是 <category> *3
      - <person> <when> 在 <setting> <meeting> 的 <subject> <appearing>
      - <person> 在 <setting> <meeting> 了 <S> *2
    alone:
      - <opener> <S> <did> <comma> <because> <it> <anyhow> <end> *4
      - <S> <did> ， <person> <intends> <tending> <it> <end>
      - <opener> <S> <has> <comma> <then> <it> <anyhow> <end> *2
      - <S> <degree> <state> <comma> <person> <minding> <it> <end> *3
      - <S> <degree> <state> <comma> <it> <anyhow> <end> *2
      - 虽然 <S> <degree> <state> ， <but> <it> <anyhow> <end>
      - <S> <touching> <it> 的 <part> <end> *2
      - <S> 用 <it> 的 <part> <anyhow> <end>
      - 每 个 <subject> 都 有 <it> 的 <part> <end>
      - <S> <state> 得 很 ， 这 是 <it> 的 特点 <end>
      - <S> 不 在 这里 ， <it> <has> <end>
    meeting: [买 *6, 看 到 *3, 看见, 发现 *2, 找 到 *2, 收 到 *2, 拿 起 *2, 放 下 *2, 换 *2, 扔 掉 *2, 做, 养, 捡 到, 打开, 关 掉, 选, 借,
              看, 读, 写, 去, 吃, 喝, 用, 修, 卖, 带, 赶 上, 画, 种, 捡, 拿, 弹, 开, 得到]
    feeling: [喜欢 *6, 很 喜欢 *3, 不 喜欢 *2, 有 *3, 想 要, 想 买, 讨厌, 在 看, 需要, 每天 都 用, 最 爱, 离 不 开, 推荐]
    passing: [送 给, 还 给, 借 给, 交 给, 发 给, 递 给]
    appearing: [出现 了, 不见 了, 来 了, 出来 了, 停 了 下来, 掉 了 下来, 不 动 了, 待 了 很久, 很 有名, 很 重要, 出 了 问题, 掉 在 地 上,
                不 开门, 不 亮 了, 不 转 了, 打 不 开, 停 在 路边, 没 来, 到 了, 开始 了, 变 了 样, 很 受 欢迎, 卖 完 了, 倒 在 地 上,
                飞 走 了, 报错 了, 很 有用, 来 晚 了]
    tending: [修 一 修, 看 一 看, 找 回, 处理 一下, 检查, 照顾]
    hazard: [石头, 墙, 树, 车, 冰山, 火, 太阳, 门]
    sought: [文件, 数据, 水, 食物, 电, 阳光, 空间, 信息, 能量, 方向]
    dropping: [掉 在 地 上 *2, 掉 到 了 地 上, 从 <setting> 掉 下来, 绕 着 <hazard> 转, 被 放 在 <setting>]
    minding: [很 喜欢 *3, 不 喜欢, 都 喜欢, 不 想 要, 离 不 开, 忘 不 了, 想 看看, 不 懂, 不会 做, 一直 留 着]
    touching: [舔 了 舔, 动 了 动, 露 出 了, 失去 了, 保护 着, 改变 了, 展示 了, 找 到 了, 有]
    category: [一 种 <look> 的 <sort> *3, 一 个 <sort>, 很 常见 的 <sort>, 我 最 喜欢 的 <sort>, 一 种 <sort> *2, 世界 上 最 大 的 <sort>]
    sort: [东西, 事物, 工具, 动物, 食物, 地方, 城市, 技术, 模型, 水果, 植物, 发明, 作品, 品种, 建筑, 结构]
    anyhow: [很 重要, 很 特别, 和 以前 不 一样 了, 还 在 那里, 已经 很 老 了, 是 我 的, 是 新 的, 来自 国外, 不 太 正常, 有 很多 优点,
             需要 时间, 放 得 太 久 了, 遇 到 了 问题, 一直 都 是 这样, 没有 别的 办法, 可以 做 很多 事, 会 慢慢 变化, 对 我们 很 有用,
             不 在 原来 的 地方, 太 大 了, 太 小 了, 太 重 了, 太 轻 了, 太 高 了, 很 快, 很 慢, 很 长, 太 旧 了, 很 漂亮, 很 贵,
             撞 上 了 <hazard>, 在 <setting> 放 得 太 久, 被 <hazard> 碰 到 了, 找 不 到 <sought>, 需要 <sought>, 没有 <sought>,
             离 <hazard> 太 近, 能 提供 <sought>, 是 我们 的 骄傲, 在 <setting>, 有 很 长 的 历史, 已经 有 一百 年 了, 是 我们 的 家园,
             是 蓝色 的]
    subject:
      one_of: [cat *4, dog *4, small_animal *2, wild_animal *2, farm_animal *2, bird *3, fish, insect, tree, flower *2, fruit *3,
               vegetable, meat, dish *2, pastry *2, melting, drink *2, cup *2, glass, pot, box *2, table, bed, clothes *2, phone *3,
               appliance, printer, robot *2, lamp, clock, car *2, bicycle, train *2, ship, ball, balloon, toy, blade, pen, rope, stone,
               paper *2, book *3, show *3, instrument, fire, paint, medicine, road, bridge, door, floor, room *2, venue *3, city *3,
               mountain, river, weather, sun *2, firm *2, institution, team, software *2, model *3, file, report, law *2, question *2,
               event, product, body, germ, heavy_machine, gauge, disk, money, machine_part, cover, mark]
    object: {one_of: [cat, phone]}   # never named: a frame needs two roles
  不指什么 *2:
    sentence:
      - 管 [它] <whatever> ， <someone> 还是 <carrying_on> <end> <nothing> *3
      - <someone> 才 不管 [它] 三七二十一 ， 抱 起 <O> 就 走 <end> <nothing>
      - <someone> 想 <where> <indulging> <end> <nothing> *3
      - <opener> <it> <excess> <size> 了 <end> <nothing> *3
      - <it> 是不是 <degree> <size> ？ <nothing>
      - <it> <degree> <size> <asked> <nothing>
      - <it> <excess> <size> 了 <asked> <nothing> *2
      - <it> <plight> <asked> <nothing>
      - <because_first> <it> <excess> <size> 了 <end> <nothing>
      - <opener> <it> <end> <nothing>
      - <opener> <it> <already> <plight> <end> <nothing> *2
      - <it> 是 什么 <end> <nothing>
    whatever: [呢 *3, 三七二十一, 刮风 下雨, 怎么样]
    carrying_on: [出门 了, 买 了 <O>, 睡 了, 决定 试试]
    asked: [吗 ？ *3, 吗, 吧 ？, 呢 ？]
    indulging: ["睡 [它] 一 觉", "喝 [它] 个 痛快", "玩 [它] 个 够", "吃 [它] 一 顿"]
    size: [大, 小, 重, 累, 窄, 宽, 高, 快, 慢, 好, 贵, 饿, 漂亮]
    plight: [坏 了, 碎 了, 跑 了, 没 电 了, 不见 了, 在 哪里, 来 了]
    subject: {nouns: [<item>], state: [大]}
    object: {nouns: [<item>], state: [小]}
