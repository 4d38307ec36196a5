frames:
  拍到 *3:
    results: [看 到 *4, 拍 到 *4, 拍 清 *2, 看 清 *2, 扫 出 *2, 检测 到, 探测 到]
    verbs: [识别 *3, 发现]
    tool: [用]
    subject_measure: [台]
    subject: {nouns: [望远镜 *4, 相机 *4, 摄像头 *2, 雷达 *2, 显微镜 *2, 扫描仪, 手机 *2, (遥感仪)], traits: [powerful, working], enough: [灵敏 *2]}
    object: {nouns: [星星 *4, 月亮, 飞机 *2, 二维码 *3, 细菌 *2, 车牌, 小鸟, 字, (彗孛)], traits: [big, near], too: [暗 *6, 模糊 *5, 快], enough: [亮 *5, 清楚 *3, 清晰]}
  运行 *3:
    results: [带 动 *5, 打 开 *5, 跑 动 *2, 装 上]
    verbs: [运行 *4, 播放, 处理, 加载]
    tool: [用]
    object_measure: [个]
    subject: {nouns: [<gadget>, 程序 *2, 显卡, 服务器], traits: [powerful], too: [慢 *3, 卡 *2, 老 *2], enough: [快 *2, 新], fault: [死机 了 *2, 有 bug, 内存 不够, 没 电 了]}
    object: {nouns: [游戏 *6, 文件 *4, 软件 *3, 视频 *2, 模型, 网页, (插件库)], traits: [small], too: [复杂 *4, 吃 配置 *2], enough: [简单 *4], fault: [损坏 了 *3, 被 加密 了 *2]}
  连上 *2:
    results: [连 上 *8, 收 到 *3, 搜 到]
    subject: {nouns: [<gadget>], too: [旧 *5, 老, 差], enough: [先进, 新], fault: [开 了 飞行模式 *2, 欠费 了, 进水 了, 没 电 了 *2]}
    object: {nouns: [路由器 *4, 网络 *3, 信号 *4, 热点, 服务器, (基塔)], traits: [near], too: [弱 *5, 不 稳定 *2], enough: [强 *3, 稳定 *2], fault: [没 插 电 *2, 断 了 *2, 关 了, 崩溃 了]}
  供电 *2:
    results: [带 动 *6, 点 亮 *2, 充 满 *2]
    verbs: [启动 *2]
    tool: [用]
    subject: {nouns: [电池 *5, 发电机 *3, 充电宝 *2, 充电器, 电源, (蓄能罐)], traits: [big], too: [弱 *4, 旧 *3], enough: [强 *2], fault: [没 电 了 *5, 功率 太 小], merit: [是 新 的]}
    object: {nouns: [空调 *2, 电机 *2, 灯泡 *2, 玩具车, 风扇, 冰箱, 手机, (绞盘)], traits: [small], too: [耗电 *6, 费电 *2], enough: [省电 *4], fault: [烧 坏 了 *2, 短路 了]}
  照亮 *3:
    disposals: [照 亮 *6, 吹 凉 *2, 烘 暖, 烤 热]
    results: [照 进 *2, 照 到]
    subject: {nouns: [灯 *3, 蜡烛 *3, 手电筒 *3, 台灯, 空调 *3, 阳光 *2, 暖气, 风扇, (篝炬)], traits: [big], too: [暗 *5, 弱 *4, 微弱 *3, 旧 *3], enough: [亮 *6, 强 *3], fault: [坏 了 *2, 没 电 了]}
    object: {nouns: [房间 *4, 教室 *3, 山洞 *2, 客厅, 森林, 大厅, 仓库, (殿堂)], traits: [small], too: [深 *3, 茂密 *2, 空旷]}
  烧化 *2:
    disposals: [点 着 *4, 烧 开 *2, 晒 化 *3, 烤 熟 *2, 煮 熟, 烤 焦, 烧 化]
    worked: [<O> 在 <S> 里 化 了]
    tool: [用]
    subject: {nouns: [火 *3, 火柴 *3, 太阳 *3, 烤箱 *2, 炉子 *2, 打火机, 微波炉, (炭盆)], traits: [big], too: [弱 *4, 旧], enough: [热 *5, 旺 *3, 烫 *2, 毒], fault: [坏 了 *2, 没 气 了, 温度 太 低]}
    object: {nouns: [木头 *3, 冰 *2, 雪人 *2, 肉 *2, 纸, 面包, 巧克力, 柴, (脂膏)], traits: [small], too: [湿 *6, 厚 *4, 潮 *2], enough: [干 *4, 薄 *4, 软]}
  洗衣:
    verbs: [洗 *4, 烘干, 打印, 搅碎]
    tool: [用]
    subject_measure: [台]
    subject: {nouns: [洗衣机 *4, 机器 *3, 烘干机, (碾磨器)], traits: [big, working], too: [旧 *2]}
    object: {nouns: [毛毯 *2, 被子 *2, 衣服 *2, 窗帘, 地毯, (袄褂)], traits: [small], too: [厚 *4, 多 *2, 重 *2]}
  买下 *2:
    verbs: [买 *6, 租, 批 *2, 收购, 接受, 批准]
    results: [买 起 *3, 买 下 *2]
    subject_measure: [家]
    subject: {nouns: [公司 *4, 银行 *2, 学校, 工厂, 商店, 医院, 博物馆, (典铺)], too: [穷 *5, 保守 *2, 小, 谨慎], enough: [有钱 *5, 富裕], fault: [破产 了 *3, 没 钱 了 *3, 资金 不够]}
    object: {nouns: [楼 *2, 设备 *2, 贷款, 画, 项目 *2, 方案, 地, (宅邸)], too: [贵 *10, 旧, 冒险], enough: [便宜 *8, 划算 *2], fault: [风险 太 高 了 *2, 涨价 了]}
  学会 *2:
    results: [学 会 *4, 解 出 *3, 算 出 *2, 听 懂 *2, 做 完, 答 出]
    verbs: [完成 *2, 理解, 唱, 解决]
    subject: {nouns: [机器人 *3, 模型 *2, 鹦鹉 *2, 小狗 *2, 电脑, 猴子, 乐队, (猩猩), 程序, 算法, 软件], too: [笨 *6, 累 *2, 懒 *2, 小, 落后, 简陋, 迟钝, 旧, 弱, 慢], enough: [聪明 *8, 先进, 厉害 *2]}
    object: {nouns: [题 *3, 问题 *3, 任务 *2, 动作 *2, 歌 *2, 指令, 句子, (谜语)], too: [难 *10, 复杂 *6, 长 *2, 难懂, 抽象, 深奥, 拗口, 模糊, 生僻], enough: [简单 *8, 容易 *3, 短]}
