frames:
  放进 *15:
    results: [放 进 *8, 装 进 *4, 塞 进 *4, 放 到]
    placing: [放 进 *4, 装 进 *2, 塞 进 *2]
    holds: [装 下 *5, 放 下 *3, 塞 下, 装 进]
    object_measure: [个]
    subject: {nouns: [<item> *2, <ware> *2, <food>, <gadget>, <fragile>], traits: [small, slim, short], too: [高 *2, 多]}
    object: {nouns: [<container>], traits: [big, wide, roomy], too: [矮]}
  搬进 *5:
    results: [搬 进 *6, 抬 进 *2, 放 进 *2, 搬 出]
    verbs: [进 *3, 过, 通过]
    placing: [搬 进 *4, 抬 进, 搬 出]
    holds: [放 下, 摆 下]
    subject: {nouns: [<furniture>], traits: [small, slim, short, low, light]}
    object: {nouns: [门 *5, 电梯 *4, 房间 *3, 卧室 *2, 客厅, 楼道, 厨房, 宿舍, (阁厢)], traits: [big, wide], too: [矮 *4, 低]}
  开进 *4:
    results: [开 进 *6, 停 进 *3, 开 过 *2, 钻 过, 推 过, 推 进, 驶 入, 挤 过, 拐 进]
    verbs: [进 *4, 通过 *4, 过 *2]
    placing: [停 进, 开 进]
    holds: [停 下]
    subject_measure: [辆]
    subject: {nouns: [<car>], traits: [small, short, low], too: [宽 *8], enough: [窄 *3]}
    object: {nouns: [隧道 *4, 车库 *4, 桥洞 *3, 胡同 *2, 巷子, 车位 *2, 大门, 停车场, (涵闸), 过道, 走廊, 通道, 门洞, 小巷], traits: [big, wide, tall, open]}
  钻进 *5:
    results: [钻 进 *8, 钻 过 *5, 挤 进 *2, 爬 进, 飞 进, 钻 出]
    verbs: [进 *3, 出 *2, 穿过]
    subject: {nouns: [<animal>, <cattle>, <insect>], traits: [small], too: [胖 *12, 肥 *2, 高 *3], enough: [瘦 *5, 灵活 *2]}
    object: {nouns: [<den>, 蚊帐, 铁门], traits: [big, wide, open], too: [矮 *3, 密]}
  穿进 *3:
    results: [插 进 *4, 穿 进 *2, 穿 过 *2, 投 进, 塞 进, 扎 进, 拧 进, 伸 进 *2, 套 进, 塞 入, 插 入]
    verbs: [进 *2]
    placing: [插 进 *2, 穿 进 *2, 投 进]
    subject: {nouns: [钥匙 *3, 线 *3, 插头 *2, 硬币, 螺丝, 篮球 *2, 吸管, 绳子, 球, (榫), 针头, 螺栓, 钉子, 管子, 木棍, 勺子, 塞子, 电池], traits: [small, slim], fault: [弯 了 *2, 变形 了]}
    object: {nouns: [针眼 *3, 锁孔 *2, 插座 *2, 孔 *2, 篮筐 *2, 洞, 缝, 瓶口, (卯), 管道, 螺母, 插槽, 小孔, 接口, 缝隙], traits: [big, wide], fault: [堵 住 了 *2]}
  放上 *3:
    results: [放 上 *3, 放 到 *2, 摆 上, 挂 上]
    placing: [放 上 *3, 放 到, 挂 到, 摆 上]
    holds: [放 下 *3, 摆 下]
    failed: [<S> 放 不 到 <O> 上, <person> <not> 把 <S> 放 在 <O> 上 *2, <person> <not> 把 <S> 挂 到 <O> 上]
    subject: {nouns: [<item>, <ware>, 电视, 床垫], traits: [small, light, slim, low]}
    object: {nouns: [书架 *4, 桌子 *4, 架子 *2, 钩子, 床板, 茶几, 窗台, (案几)], traits: [big, wide], too: [满 *3, 松, 晃, 不 稳, 乱]}
  穿鞋 *2:
    results: [穿 进 *4, 伸 进 *2, 塞 进, 套 进]
    subject: {nouns: [脚 *5, 手 *3, 头 *2, 手指, 胳膊, 腿, (踝)], traits: [small], too: [肿 *3, 胖 *3, 粗 *3], enough: [瘦, 细]}
    object: {nouns: [鞋 *5, 靴子 *2, 手套 *2, 帽子, 戒指, 袖子, 裤子, 袜子, (镯)], traits: [big], too: [紧 *6, 窄 *2], enough: [宽松 *2], fault: [缩水 了]}
  存进 *2:
    results: [存 进 *4, 放 进 *2, 拷 进 *2, 装 进, 传 到]
    placing: [存 进, 拷 进]
    holds: [存 下 *3, 装 下 *2]
    subject_measure: [个]
    subject: {nouns: [文件 *4, 视频 *3, 游戏 *2, 模型 *2, 软件, 电影, (镜像包)], traits: [small], too: [长], fault: [损坏 了]}
    object: {nouns: [硬盘 *3, 优盘 *2, 手机 *3, 内存 *2, 显存, 电脑, (磁碟)], traits: [big], too: [满 *3, 旧], fault: [满 了 *2, 没 空间 了]}
  倒进 *2:
    results: [倒 进 *4]
    placing: [倒 进]
    holds: [装 下 *4, 盛 下 *2]
    object_measure: [个]
    subject: {nouns: [<drink>], too: [多 *10, 烫 *3, 稠 *2], enough: [少 *5]}
    object: {nouns: [<vessel>], traits: [big, roomy], fault: [漏 了, 裂 了]}
  盖住 *4:
    disposals: [盖 住 *8, 遮 住 *4, 包 住 *3, 罩 住, 铺 满]
    tool: [用]
    subject: {nouns: [被子 *3, 盖子 *3, 桌布 *2, 毯子 *2, 布 *2, 纸, 床单, 窗帘, 锅盖, 地毯, 创可贴, (篷毡)], traits: [big, long], too: [窄 *2], fault: [破 了]}
    object: {nouns: [床 *3, 锅 *3, 桌子 *3, 沙发, 车, 礼物, 窗户, 伤口, 箱子, 地板, (灶)], traits: [small, short], too: [宽 *4]}
  挡住 *3:
    disposals: [挡 住 *8, 遮 住, 扛 住 *2, 顶 住, 挡 下]
    subject: {nouns: [雨伞 *3, 窗帘 *3, 伞 *2, 帐篷 *2, 大坝 *2, 墙, 外套, 帽子, 盾牌, (蓑笠)], traits: [big], too: [薄 *8, 破 *2, 矮, 脆弱], enough: [厚 *6, 结实 *3]}
    object: {nouns: [暴雨 *3, 雨 *2, 阳光 *4, 风 *3, 洪水 *2, 寒风, 噪音, (冰雹)], too: [大 *8, 强 *4, 猛 *4, 刺眼 *2, 强烈 *2, 猛烈], enough: [小 *4, 弱 *2, 柔和]}
