frames:
  过马路 *11:
    verbs: [过 *10, 穿过 *3, 横穿, 走 过, 跑 过]
    willing: [不敢 *3, 不肯, 不想, 不愿意]
    subject_measure: [只]
    object_measure: [条]
    subject: {nouns: [<animal>, 动物 *10], traits: [awake, brave], too: [慢 *2]}
    object: {nouns: [<road>], traits: [passable, safe], too: [宽 *12, 窄 *10, 长 *2]}
  过河 *4:
    verbs: [过 *8, 渡过, 下 *2, 跳 进, 蹚 过]
    results: [游 过 *4]
    willing: [不敢 *3, 不肯, 不想]
    subject_measure: [只]
    object_measure: [条]
    subject: {nouns: [<animal>], traits: [awake, brave, strong], too: [小]}
    object: {nouns: [<river>], traits: [safe], too: [深 *10, 宽 *6, 急 *4, 冷 *2, 湍急, 脏, 凉], enough: [浅 *6, 平静 *2, 窄], fault: [结冰 了, 涨水 了]}
  走远路 *2:
    verbs: [穿越, 穿过, 到达 *2, 回 到]
    results: [走 出 *3, 走 到 *2, 走 过, 跑 到]
    subject_measure: [头]
    subject: {nouns: [<cattle>], traits: [awake], too: [渴 *3, 饿 *2, 慢 *2], fault: [迷路 了]}
    object: {nouns: [沙漠 *3, 森林 *2, 草原, 山谷, 村子, 终点, 山顶, 绿洲, (戈壁滩)], traits: [near], too: [大 *3, 辽阔, 偏僻]}
  过桥 *3:
    verbs: [过 *6, 通过 *3, 上 *2]
    results: [开 过 *2, 开 上]
    willing: [不敢]
    subject_measure: [辆]
    object_measure: [座]
    subject: {nouns: [<car>], traits: [light], too: [大], fault: [没 油 了, 抛锚 了, 爆胎 了]}
    object: {nouns: [桥 *6, 木桥 *2, 小桥, 吊桥, 大桥, (廊埠)], traits: [sturdy, safe], too: [窄 *4, 滑]}
  走上去 *3:
    verbs: [过 *3, 上 *2]
    results: [走 上 *3, 走 过 *2, 站 上]
    willing: [不敢 *4, 没 敢 *2]
    worked: [<S> 站 在 <O> 上]
    subject: {nouns: [<animal>, <cattle>, 马 *4], traits: [brave, light], too: [胖 *2, 累 *3]}
    object: {nouns: [桥 *4, 冰面 *4, 独木桥 *2, 木板, 树枝, 吊桥, (竹筏)], traits: [sturdy, safe], too: [薄 *5, 滑 *3, 晃 *2, 窄 *2, 细], enough: [厚 *4]}
  开车上路 *3:
    verbs: [上 *3, 通过 *2, 走 *2]
    results: [爬 上 *4, 开 上 *3, 开 过]
    subject_measure: [辆]
    subject: {nouns: [<car>], traits: [powerful, fuelled, light]}
    object: {nouns: [山坡 *4, 坡 *2, 山, 沼泽, 泥地, <road>], traits: [passable], too: [陡 *8, 窄], enough: [平缓 *2]}
  跳过 *4:
    results: [跳 过 *8, 翻 过 *3, 飞 过 *2, 爬 过, 跨 过]
    verbs: [越过, 飞越, 翻越, 跨越]
    willing: [不敢]
    subject: {nouns: [<animal>, 马 *8], traits: [awake, agile, brave, big], too: [矮 *2]}
    object: {nouns: [栅栏 *4, 墙 *4, 围墙 *2, 篱笆 *2, 栏杆, 山 *2, 障碍, 门槛, 水沟, (藩墩), 山峰, 峡谷, 高墙, 土堆], traits: [low], too: [宽 *2]}
  爬上 *5:
    results: [爬 上 *8, 跳 上 *5, 飞 上, 跳 下 *2]
    verbs: [上 *3, 爬 *2]
    willing: [不敢 *3, 不肯 *2, 不想]
    subject: {nouns: [<animal>, <cattle>, 机器人 *4], traits: [awake, agile, brave, big], too: [矮], fault: [没 电 了]}
    object: {nouns: [树 *6, 山 *3, 桌子 *3, 屋顶 *2, 台阶 *2, 楼梯 *2, 沙发 *2, 床, 悬崖, 山坡, 窗台, 柜子, 梯子, (峭崮)], traits: [low, safe], too: [陡 *6, 滑 *5, 光滑]}
  进地方 *3:
    verbs: [进 *6, 去 *3, 下 *2, 靠近]
    results: [走 进 *2, 跑 进, 跳 进]
    willing: [不敢 *5, 不肯 *2, 不想 *2]
    worked: [<S> 待 在 <O> 里, <S> 躲 在 <O> 里, <S> 在 <O> 里 睡觉]
    subject_measure: [只]
    subject: {nouns: [<animal>], traits: [awake, brave]}
    object: {nouns: [房间 *3, 山洞 *2, 院子 *2, 池塘 *2, 湖, 森林, 厨房, 浴缸, 公园, 地下室, 窝, (窖)], traits: [safe],
             too: [暗 *3, 黑 *4, 冷 *3, 吵 *2, 脏 *2, 潮湿, 臭], enough: [暖和 *3, 舒服 *3, 安静 *2, 凉快, 干净], fault: [结冰 了, 锁 上 了]}
  进港 *2:
    verbs: [进 *4, 进入 *2, 通过 *2]
    results: [开 进 *3, 驶 入]
    subject_measure: [艘]
    subject: {nouns: [<boat>], traits: [small, light], too: [宽 *2], fault: [漏水 了 *2, 没 油 了]}
    object: {nouns: [港口 *4, 码头, 运河 *2, 河道, 海湾, (峡浦)], traits: [wide, big], too: [浅 *8, 拥挤], enough: [深 *4], fault: [结冰 了, 关闭 了]}
  停靠:
    failed: [<S> <not> 在 <O> 停 *2, <S> <not> 在 <O> 降落, <S> <not> 到 <O>]
    subject: {nouns: [火车 *3, 飞机 *3, 公交车 *2, 地铁, 直升机, (磁悬浮)], too: [快, 重], fault: [晚点 了 *3, 出 故障 了 *2, 满员 了]}
    object: {nouns: [车站 *3, 机场 *3, 站台, 跑道, (驿栈)], too: [偏僻, 远 *2, 短], fault: [关闭 了 *3, 在 施工 *2, 停用 了]}
  落在花上:
    worked: [<S> 停 在 <O> 上 *2, <S> 落 在 <O> 上 *2, <S> 飞 向 <O>]
    failed: [<S> <not> 停 在 <O> 上, <S> <not> 飞 向 <O>]
    subject_measure: [只]
    object_measure: [朵]
    subject: {nouns: [<insect>], enough: [累 *4, 饿 *3, 渴], too: [害怕, 饱]}
    object: {nouns: [花 *5, 玫瑰, 荷花, 菊花, (芍药)], enough: [香 *5, 鲜艳 *3, 漂亮, 甜], too: [远, 湿]}
  掉下来 *2:
    failed: [<S> 从 <O> 上 掉 下来 了 *2, <S> 从 <O> 上 掉 了 下来 *2, <S> 从 <O> 上 摔 了 下来, <S> 从 <O> 上 滑 了 下来]
    subject: {nouns: [<pet>, 松鼠 *2, 猴子, 海报 *2, 画 *2, 花瓶, 照片, (匾额)], too: [重 *6, 粗心 *3, 胖 *2, 大, 不 小心]}
    object: {nouns: [树枝 *3, 墙 *3, 桌子 *2, 架子, 屋顶, 树, (椽)], too: [滑 *6, 潮 *2, 细 *2, 光滑, 晃, 湿, 窄]}
