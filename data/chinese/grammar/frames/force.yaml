frames:
  搬动 *5:
    disposals: [搬 走 *2, 举 起 *2, 拖 走, 叼 走, 抓 走, 抓 起, 抬 起, 推 开]
    results: [搬 动 *8, 拉 动 *5, 推 动 *3, 背 动 *2, 驮 动, 拖 动, 拿 动, 扛 动]
    subject: {nouns: [<wild>, <cattle>, 蚂蚁 *8, 马 *4, 老鹰 *3, 小狗 *2], traits: [strong, big, awake]}
    object: {nouns: [<load>, 车 *2, 马车, 雪橇, 羊], traits: [light, small], too: [肥], merit: [是 空 的], fault: [卡 住 了]}
  吊起 *3:
    disposals: [吊 起 *6, 举 起 *3, 抬 起 *2, 拖 走, 吸 起, 夹 起]
    results: [吊 动, 拉 动 *3, 拖 动 *2, 推 动]
    tool: [用]
    subject_measure: [台]
    subject: {nouns: [起重机 *4, 吊车 *3, 机器人 *3, 叉车 *2, 无人机 *2, 拖拉机 *2, 挖掘机, (卷扬器)], traits: [powerful, big, working]}
    object: {nouns: [<load>, 汽车 *2, 钢琴], traits: [light, small], merit: [是 空 的], too: [滑]}
  撑住 *4:
    results: [撑 住 *6, 承受 住 *4, 挂 住 *2, 托 住, 经 住, 拉 住]
    verbs: [承受 *2, 支撑, 载]
    failed: [<S> 被 <O> 压 断 了 *2, <S> 被 <O> 压 坏 了, <O> 把 <S> 压 塌 了 *2, <O> 压 断 了 <S> *2, <O> 把 <S> 撑 破 了,
             <O> 把 <S> 压 坏 了]
    subject: {nouns: [树枝 *4, 椅子 *3, 架子 *3, 绳子 *3, 书架 *2, 桥 *2, 桌子, 钩子, 袋子 *2, 冰面, 屋顶, 电梯, 凳子, (榻)], traits: [sturdy], too: [细 *6, 薄 *5], enough: [粗 *3, 厚 *2]}
    object: {nouns: [<load>, <cattle>, 熊, 大雪 *3, 卡车 *2, 西瓜, 榴莲, 电视], traits: [light], too: [大 *5, 胖 *3]}
  切断 *5:
    disposals: [切 开 *5, 切 断 *3, 砍 断 *3, 砍 倒 *2, 剪 断 *2, 锯 断 *2, 劈 开, 剪 开, 割 断]
    results: [切 动 *6, 砍 动 *2, 剪 动, 锯 动]
    tool: [用 *3, 拿]
    subject_measure: [把]
    subject: {nouns: [刀 *6, 菜刀 *2, 剪刀 *3, 斧头 *3, 锯子 *2, 小刀, 水果刀, 剑, (镰)], traits: [sharp], too: [小 *2]}
    object: {nouns: [绳子 *3, 树 *3, 肉 *2, 排骨 *2, 西瓜 *2, 木头 *2, 骨头, 南瓜, 面包, 铁丝, 纸板, 布, 牛排, (藤蔓)], traits: [soft], too: [结实 *2]}
  打穿 *3:
    disposals: [打 穿 *4, 扎 破 *4, 刺 穿 *2, 钻 透 *2, 射 穿, 戳 破, 穿 透]
    results: [钉 进 *4, 扎 进 *2, 钻 动]
    tool: [用]
    subject: {nouns: [钉子 *4, 针 *4, 电钻 *3, 子弹 *2, 箭 *2, 钻头, 螺丝, 叉子, (锥)], traits: [sharp], too: [短 *2, 慢, 弱], fault: [没 电 了]}
    object: {nouns: [墙 *5, 木板 *3, 气球 *3, 钢板 *2, 轮胎 *2, 盾牌, 皮革, 水泥, (铠胄)], too: [硬 *10, 厚 *8, 结实 *2], enough: [软 *6, 薄 *8]}
  打碎 *4:
    disposals: [打 碎 *4, 打 破 *4, 砸 碎 *4, 砸 坏 *2, 敲 碎, 撞 碎, 砸 开, 压 扁, 撞 坏]
    tool: [用]
    subject: {nouns: [石头 *4, 锤子 *3, 足球 *3, 球 *2, 砖头 *2, 棒球, 铁球, 卡车, (秤砣)], too: [轻 *6, 小 *4, 软 *4, 慢], enough: [重 *8, 硬 *8, 大 *3, 快 *3]}
    object: {nouns: [<fragile>], too: [结实 *6, 厚 *6, 坚固 *2], enough: [薄 *6, 脆 *8, 脆弱 *3, 不 结实]}
  吹倒 *3:
    disposals: [吹 倒 *5, 吹 走 *3, 冲 垮 *3, 刮 倒 *2, 吹 断, 冲 走, 掀 翻]
    verbs: [摧毁 *2]
    results: [吹 动]
    subject: {nouns: [风 *6, 大风 *2, 台风 *3, 洪水 *3, 海浪, 怪兽, 地震, (飓飙)], too: [小 *4, 弱 *4], enough: [大 *8, 猛 *6, 强 *4, 猛烈 *2]}
    object: {nouns: [<building>, 帽子, 风筝], traits: [flimsy], too: [重 *2, 粗 *2], enough: [轻 *2]}
  咬开 *3:
    disposals: [咬 开 *4, 咬 断 *3, 咬 坏 *2, 咬 碎, 抓 破, 撞 开]
    results: [咬 动 *5, 啃 动 *3, 嚼 动]
    subject_measure: [只]
    subject: {nouns: [<pet>, 松鼠 *4, 老鼠 *3, 猴子, (河狸鼠)], traits: [strong], too: [小 *3, 老 *3, 累], enough: [无聊, 调皮, 饿], fault: [没 牙 了]}
    object: {nouns: [核桃 *4, 骨头 *5, 绳子 *2, 沙发, 椰子, 笼子, 电线, 拖鞋, (榛栗)], traits: [flimsy], too: [硬 *8, 大 *2], enough: [软 *3]}
  开锁 *3:
    disposals: [打 开 *10, 撬 开, 拧 开 *2]
    results: [拧 动 *2]
    verbs: [开 *2]
    tool: [用]
    subject_measure: [把]
    subject: {nouns: [钥匙 *8, 扳手 *2, 螺丝刀 *2, 钳子, (撬棍)], too: [小 *2, 短, 旧, 软], enough: [结实, 好用], fault: [弯 了 *4, 断 了 *3, 拿错 了 *2, 不对 *2, 变形 了]}
    object: {nouns: [门 *5, 锁 *5, 保险箱 *2, 抽屉, 螺丝 *2, 瓶盖, (闩)], too: [紧 *6, 结实, 复杂], enough: [松 *3], fault: [反锁 了 *3, 卡 住 了 *3, 生锈 了 *3, 冻 住 了]}
  粘住 *2:
    results: [粘 住 *5, 吸 住 *4, 贴 住, 夹 住 *2, 夹 起 *2, 粘 上]
    tool: [用]
    subject: {nouns: [胶带 *3, 磁铁 *3, 胶水 *3, 筷子 *3, 夹子, 吸盘, (糨糊)], too: [弱 *3, 旧 *2, 细 *2, 短, 小], enough: [黏 *5, 强 *3], fault: [过期 了, 干 了, 磁性 太 弱]}
    object: {nouns: [纸板 *2, 勺子, 墙 *2, 豆腐 *2, 玻璃, 海报, 铁块, 花生, 丸子, (釉砖)], too: [滑 *5, 重 *4, 湿 *3, 脏 *2, 嫩 *2, 光滑, 油], enough: [干净 *3, 轻 *2, 平整], fault: [是 塑料 的]}
  擦掉 *2:
    disposals: [擦 掉 *5, 洗 掉 *5, 擦 干净, 洗 干净, 去 掉]
    tool: [用]
    subject: {nouns: [抹布 *3, 洗衣粉 *2, 橡皮 *2, 肥皂 *2, 纸巾, 洗洁精, 刷子, (皂荚)], too: [干 *3, 脏 *2, 旧 *2, 差, 少, 温和], enough: [好用 *3, 强 *2, 湿]}
    object: {nouns: [油渍 *3, 污渍 *4, 墨水 *2, 字迹, 油漆, 灰尘, (锈斑)], too: [顽固 *5, 深 *3, 厚 *2, 多], enough: [浅 *3, 淡 *2]}
  压过 *3:
    results: [盖 过 *3, 压 过 *2, 压 住, 挡 住, 胜 过]
    verbs: [消灭 *2, 杀死 *2, 击退, 制服, 掩盖, 抵消, 清除]
    subject: {nouns: [音乐 *2, 歌声, 药 *3, 香水, 消毒液, 军队, 杀虫剂, 灯光, (箫音)], too: [弱 *5, 轻 *3, 淡 *2, 温和 *2, 微弱, 稀, 少], enough: [强 *4, 响 *2, 浓 *2, 有效 *2, 厉害]}
    object: {nouns: [噪音 *3, 雷声, 细菌 *2, 臭味 *2, 害虫, 敌军, 杂草, (瘴疠)], too: [强 *4, 响 *3, 吵 *2, 浓 *2, 顽强 *2, 顽固 *2, 多 *2, 刺鼻, 厉害], enough: [弱 *4, 轻 *2, 淡, 脆弱, 少]}
