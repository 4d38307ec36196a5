# People. Stated gender decides where it can, and the cue elsewhere. `he` is 他 or 她 by the toss of a coin, and `alike`
# is then a person whom that fits: see `pronouns` in wordings.yaml. So no job or activity goes with one of them more.
lists:
  tale:   # like `story`, but with no third person, who would be a rival
    - <timed> <scene> <comma> <because> <cause> <end> *10
    - <timed> <scene> <comma> <then> <report> <end> *10
    - <scene> 。 <report> <end> *3
    - <scene> ， <but> <report> <end>
    - <scene> <after> ， <report> <end>
    - <because_first> <cause> ， <so> <scene> <end>
  timed: ["*8", <when>, <when> ，]
  man: [爸爸 *4, 爷爷 *2, 哥哥 *3, 弟弟 *3, 叔叔 *2, 舅舅, 外公, 父亲 *2, 儿子 *2, 孙子, 丈夫 *2, 男孩 *3, 小男孩, 男生 *2, 男人, 先生,
        小伙子, 国王, 王子, 新郎, 男朋友, 小明 *8, 小刚 *2, 小强 *2, 小军, 张三 *2, 李四 *2, 汤姆 *2, 约翰 *2, 杰克, 鲍勃, 大卫, 伯伯,
        大伯, 表哥, 堂弟, 侄子, 外甥, 姥爷, 老公, 大爷, 老爷爷, 王先生, 李先生, 张先生, 小伟, 小杰, 小亮, 王五, 彼得, 迈克, 杰瑞]
  woman: [妈妈 *4, 奶奶 *2, 姐姐 *3, 妹妹 *3, 阿姨 *2, 姑姑, 外婆, 母亲 *2, 女儿 *2, 孙女, 妻子 *2, 女孩 *3, 小女孩, 女生 *2, 女人, 女士,
          姑娘, 女王, 公主, 新娘, 女朋友, 小红 *8, 小丽 *2, 小美 *2, 小芳, 小兰 *2, 丽丽 *2, 玛丽 *2, 爱丽丝 *2, 露西, 安娜, 莉莉, 婶婶,
          舅妈, 表姐, 表妹, 侄女, 姥姥, 婆婆, 老婆, 大妈, 老奶奶, 王女士, 李小姐, 张太太, 小花, 小雪, 小娟, 小玲, 王芳, 苏珊, 艾米]
  job: [老师 *4, 学生 *4, 医生 *3, 护士 *2, 病人, 警察 *2, 司机 *2, 经理 *2, 老板 *2, 员工, 秘书, 工程师, 程序员, 律师, 厨师, 服务员, 顾客,
        记者, 作家, 画家, 歌手, 演员, 教授, 科学家, 农民, 工人, 教练, 运动员, 保姆, 会计, 校长, 孩子 *3, 同学 *2, 朋友 *2, 邻居, 同事,
        游客, 老人, 主人, 客人, 患者, 大夫, 乘客, 房东, 租客, 导游, 店员, 售货员, 快递员, 消防员, 飞行员, 设计师, 摄影师, 导演, 裁判, 法官,
        队长, 班长, 导师, 助理, 主任, 领导, 师傅, 徒弟, 小偷, 读者, 观众, 客户, 室友, 同桌, 队友, 宝宝, 猎人, 渔夫, 士兵, 市长]
  anyone: [<job> *6, 小王, 小李, 小张, 小林, 小陈, 老张, 老王, 李华, 小华, 小刘, 小赵, 小周, 老李, 老刘, 老陈, 小雨, 张老师, 王医生, 李经理]
  person_does: [很 高兴 *3, 很 开心 *2, 很 生气, 很 难过, 很 满意 *2, 很 忙, 很 着急, 很 紧张, 很 感动, 很 感激, 很 认真, 太 累 了 *3,
                饿 了 *2, 渴 了, 困 了, 生病 了 *2, 迟到 了, 笑 了 *2, 哭 了 *2, 走 了, 睡着 了, 想 回家, 想 休息, 想 学 画画, 想 道歉,
                想 帮忙, 要 去 上班, 要 考试 了, 要 出差, 需要 帮助, 需要 钱, 没 时间, 没 带 钱, 忘 了, 不 知道, 看 不 清, 听 不 懂,
                不 同意, 不 在 家, 考 了 满分, 做 错 了 事, 过 生日, 喜欢 看书, 喜欢 运动, 喜欢 做饭, 会 修 车, 在 等 消息, 在 打 电话,
                在 写 作业, 住 在 北京, 是 个 好 人, 每天 都 很 早 起床, 说 了 声 谢谢, 说 没有 问题, 点 了 点 头, 觉得 很 有 意思,
                买 了 一些 水果, 手 里 拿 着 一 本 书, 看 完 了, 已经 到 了, 明天 会 来, 心情 很 好, 工作 很 努力, 终于 放心 了,
                马上 就 回来, 的 手机 没 电 了, 的 成绩 很 好, 的 脸 红 了, 的 朋友 来 了, 的 家 很 远, 走 得 很 慢, 跑 得 很 快,
                写 得 很 认真, 学 得 很 快, 唱 得 很 好, 喜欢 画画, 把 <anything> 给 了 朋友, 把 <anything> 放 在 桌 上, 想 买 <anything>,
                没 找 到 <anything>, 很 喜欢 <anything>, 在 <setting> 等 着, 每天 都 去 <setting>, 非常 兴奋, 觉得 不 舒服, 打算 明天 去,
                正在 准备 考试, 什么 也 没 说, 没 赶 上 <car>, 丢 了 <anything>, 忘 了 带 <anything>, 住 在 <setting>, 很 有 耐心,
                很 受 欢迎]
  about_person: [<he> <person_does> *14, 大家 都 <regarding> <he>, 我 很 <regarding> <he>]
  regarding: [喜欢, 夸, 佩服, 感谢, 相信, 想念, 担心]
  thing_does: [很 贵, 很 便宜, 很 漂亮 *2, 很 好看, 很 好吃, 很 可爱, 很 有趣, 很 有用, 很 重要, 很 大, 太 小 了, 太 重 了 *2, 太 旧 了,
               坏 了 *2, 不见 了, 是 新 的, 是 红色 的, 正在 打折, 来自 国外, 掉 在 了 地 上, 的 颜色 很 好看, 的 质量 很 好, <alive_has>,
               <alive_did>, <electric_has>, <food_has>, 是 蓝色 的, 会 说话, 很 轻便, 很 舒服, 很 合适, 提前 开 走 了, 有 很多 功能,
               很 精彩, 不 太 好用, 来自 远方]
  about_thing: ["[它] <thing_does> *8", "<keeping> 把 [它] <stowing> *2", "<keeping> 很 喜欢 [它]"]
  keeping: [他, 她, 然后, 就, 还]
  stowing: [放 在 桌 上, 带 回 了 家, 收 了 起来, 送 给 了 朋友, 弄 丢 了, 吃 了, 放 进 包 里, 交 给 了 <job>, 还 了 回去, 洗 干净 了]
  anything: [<item> *4, <ware>, <food> *2, <drink>, <gadget>, <animal> *2, <car>, <furniture>, <container>, 报告, 作业, 信, 花, 裙子, 电影,
             礼物, 超市, 学校, 公园, 图书馆, 教室, 公司]
  dealing: [买 了 *4, 看 到 了 *2, 拿 起 *2, 放 下 了, 找 到 了, 喜欢 *2, 在 看, 打开 了, 收 到 了, 养 了, 做 了, 丢 了, 带 着, 去 了 *2,
            走 进, 离开 了, 没 买, 修 好 了, 吃 了, 看 了 看, 抱 着, 有, 写 了, 读 了, 借 了, 画 了, 戴 上, 穿 上, 喝 了, 扔 掉 了, 关 上,
            送 来, 在 找, 捡 到, 没 赶 上, 在 等, 选 了, 弄 坏 了]
  together:
    - <A> <greeting> 了 <B> *6
    - <A> 给 <B> <sending> *4
    - <A> 把 <anything> <lending> 了 <B> *2
    - <A> <telling> <B> *3
    - <A> 对 <B> 说
    - <A> 和 <B> 一起 <outing> *2
    - <A> 向 <B> <asking>
    - <A> 在 等 <B>
    - <B> 被 <A> <greeting> 了
  greeting: [看见, 遇 到, 帮助, 叫 醒, 邀请, 表扬, 批评, 拥抱, 找 到, 拦 住, 感谢, 送 走]
  sending: [打 了 电话 *2, 发 了 消息, 写 了 信, 买 了 <anything> *2, 讲 故事, 倒 了 杯 茶, 做 了 饭]
  lending: [借 给, 送 给, 给, 还 给, 递 给]
  telling: [告诉 *3, 问 *2, 提醒, 答应]
  outing: [去 公园, 吃饭, 看 电影, 回家, 做 作业]
  asking: [道歉, 请教, 问 路, 道谢, 借钱]
  by_itself: [很 高兴, 生病 了, 迟到 了, 没 来 上班, 回家 了, 哭 了, 笑 了, 在 看书, 在 跑步, 起 得 很 早, 是 一 名 <job>, 唱歌 很 好听,
              今年 十 岁, 考 了 第一 名, 睡着 了, 在 <setting> 散步, 在 <setting> 玩, 在 <setting> 等 人, 今年 二十 岁, 今年 八 岁,
              在 做饭, 在 弹琴, 很 聪明, 个子 很 高, 喜欢 音乐, 摔 倒 了, 去 上学, 下班 了, 很 努力, 在 唱歌]
  A: [<subject>]
  B: [<object>]

traits:
  man: {nouns: [<man>], clause: ["[他] <person_does> *12", "大家 都 <regarding> [他]"]}
  woman: {nouns: [<woman>], clause: ["[她] <person_does> *12", "大家 都 <regarding> [她]"]}

frames:
  他和她 *12:
    sentence: [<tale>]
    scene: [<together>]
    A: [<subject>]
    B: [<object>]
    subject: {one_of: [man, woman]}
    object: {one_of: [man, woman]}
  他和他们 *7:
    sentence: [<tale>]
    scene: [<subject> <greeting> 了 <crowd> *2, <crowd> <greeting> 了 <subject> *2, <subject> 给 <crowd> <sending>,
            <crowd> 给 <subject> <sending>]
    crowd: [<object> 们 *3, <many> <object>]
    subject: {nouns: [<anyone>], clause: ["[他] <person_does>", "[她] <person_does>"]}
    object: {nouns: [<job>], clause: ["[他们] <person_does> *3", "[她们] <person_does>"]}
  人和东西 *18:
    sentence: [<tale>]
    scene: [<A> <where> <dealing> <O> *12, <A> 把 <O> <stowing> *2, <O> <meeting> 了 <A> *2, <A> 给 <opposite> 买 了 <O>,
            <A> 把 <O> <lending> 了 <opposite>, <O> 是 <A> 的]
    meeting: [看见, 撞 到, 跟 上, 吓 到, 吸引, 挡 住]
    subject: {nouns: [<alike>], clause: [<about_person>]}
    object: {nouns: [<anything>], clause: [<about_thing>]}
  一个人 *6:
    sentence: [<tale> *4, <A> <said> <clause> <end>]
    scene: [<A> <by_itself> *6, <many> <job> 都 <regarding> <A>, <A> <greeting> 了 <opposite> *2, <opposite> <greeting> 了 <A> *2,
            <A> <telling> <opposite>, <A> 给 <opposite> <sending>, <opposite> 给 <A> <sending>]
    subject: {nouns: [<alike>], clause: [<about_person>]}
    object: {nouns: [东西], clause: ["[它]"]}   # never named: a frame needs two roles
  感谢 *3:
    sentence: [<tale>]
    it: [<he>]
    scene: [<A> <praising> 了 <B> *5, <B> 被 <A> <praising> 了, <A> 向 <B> 道谢 *2, <A> 给 <B> 送 了 礼物, <A> 很 <admiring> <B> *2,
            <A> 请 <B> 吃饭]
    praising: [感谢 *3, 表扬 *3, 夸奖, 奖励, 称赞, 录用, 提拔, 祝贺]
    admiring: [佩服, 感激, 羡慕, 欣赏, 信任]
    subject: {nouns: [<alike>], has: [很 感激 *2, 很 满意 *3, 得到 了 帮助 *2, 很 感动, 想 表示 感谢, 终于 康复 了, 学 到 了 很多, 自己 做 不 到]}
    object: {nouns: [<alike>], has: [帮 了 大 忙 *3, 做 得 很 好 *3, 考 了 满分 *2, 工作 很 努力 *2, 很 有 才华, 表现 出色 *2, 进步 很 大, 很 热心, 赢 了 比赛, 医术 高明, 救 了 人]}
  批评 *3:
    sentence: [<tale>]
    it: [<he>]
    scene: [<A> <blaming> 了 <B> *5, <B> 被 <A> <blaming> 了 *2, <B> 向 <A> 道歉 *4, <A> 对 <B> 发火, <A> 让 <B> 重 做, <A> 生 <B> 的 气]
    blaming: [批评 *4, 责备, 骂, 惩罚, 开除, 解雇, 投诉, 警告, 抓 住, 逮捕]
    subject: {nouns: [<alike>], has: [很 生气 *4, 不 满意 *2, 等 了 太 久 *2, 很 失望 *2, 受 了 委屈, 心情 不好, 要求 很 严, 发现 了 错误, 忍 不 住 了, 被 吵 醒 了, 最 讨厌 这种 事, 被 惹 哭 了, 被 骗 了, 吃 了 亏, 看 不 下去 了, 很 恼火]}
    object: {nouns: [<alike>], has: [迟到 了 *4, 做 错 了 事 *3, 撒谎 了 *2, 没 写 作业 *2, 犯 了 错 *2, 偷 了 东西 *2, 态度 不好, 太 粗心 了, 弄 错 了, 上课 睡觉, 打 碎 了 杯子, 作弊 了, 违反 了 规定, 撒 了 谎, 说 错 了 话, 忘 了 约定, 欠 钱 不 还, 弄 丢 了 东西, 总是 偷懒, 闯 了 祸, 超速 了, 很 内疚]}
  求助 *4:
    sentence: [<tale>]
    it: [<he>]
    scene: [<A> <helping> 了 <B> *4, <B> 向 <A> <begging> *4, <B> 请 <A> 帮忙 *2, <A> 把 <anything> <lending> 了 <B> *2,
            <A> 给 <B> <serving> *3, <B> 去 找 <A>, <A> 借钱 给 <B>]
    helping: [帮助 *3, 扶 起, 照顾, 安慰 *2, 教, 救, 背 起, 抱 起, 指导]
    begging: [请教 *3, 求助 *2, 借钱, 问 路]
    serving: [讲 题, 看病, 让 座, 补课, 指 路, 做 检查]
    subject: {nouns: [<alike>], has: [很 热心 *2, 经验 丰富 *3, 很 在行, 很 善良 *2, 正好 有空 *2, 知道 答案 *2, 力气 大, 是 专家, 很 有钱, 用 不 着 了, 懂 得 多, 想 帮忙, 正好 路过, 很 有 耐心, 教 得 很 好, 讲 得 很 清楚, 很 有 经验, 学 过, 很 大方, 不 放心, 很 心疼]}
    object: {nouns: [<alike>], has: [不会 做 *3, 需要 帮助 *3, 摔 倒 了 *2, 生病 了 *3, 没 听 懂 *2, 迷路 了, 很 伤心 *2, 缺 钱 *2, 受伤 了, 忘 带 了, 是 新手, 遇 到 了 困难, 走 不 动 了, 发烧 了, 急 着 用, 不 懂, 看 不 见, 够 不 着, 年纪 大 了, 腿脚 不便, 急 着 用 钱, 哭 了, 学 得 很 快, 不 舒服, 搬 不 动]}
  送东西 *3:
    sentence: [<tale>]
    it: [<he>]
    scene: [<A> 给 <B> <making> 了 <anything> *4, <A> 送 给 <B> <anything> *2, <B> 收 到 了 <A> 的 礼物, <A> 去 看望 <B>,
            <A> 给 <B> <sending>]
    making: [买 *3, 做 *2, 寄, 带, 织, 画, 准备]
    subject: {nouns: [<alike>], has: [想 表达 心意 *2, 挑 了 很久 *2, 花 了 不少 钱 *2, 做 了 一 整 天 *2, 手艺 很 好, 想 给 人 惊喜, 带 了 很多 东西, 用 不 上 了]}
    object: {nouns: [<alike>], has: [过 生日 *3, 很 喜欢 *2, 高兴 地 收 下 了 *2, 连声 道谢 *2, 接 了 过去 *2, 住院 了, 正 需要, 舍不得 用, 听 得 入迷]}
  输赢 *2:
    sentence: [<tale>]
    it: [<he>]
    scene: [<A> <beating> 了 <B> *4, <B> 输给 了 <A> *3, <B> 被 <A> <beating> 了, <B> 追 不 上 <A>, <B> 比 不 过 <A>]
    beating: [打败 *2, 赢 *2, 战胜, 超过, 追 上]
    subject: {nouns: [<alike>], has: [跑 得 更 快 *2, 练 得 更 多 *2, 更 有 经验, 发挥 得 很 好 *2, 实力 更 强 *2, 准备 充分, 太 厉害 了], did: [得 了 冠军 *2, 欢呼 起来, 很 得意]}
    object: {nouns: [<alike>], has: [太 紧张 了 *2, 没有 练习 *2, 跑 得 太 慢 *2, 受伤 了, 状态 不好 *2, 失误 了, 太 大意 了], did: [很 不 甘心 *2, 被 淘汰 了, 很 沮丧]}
  不批准:
    sentence: [<tale>]
    it: [<he>]
    scene: [<A> 拒绝 了 <B> *2, <A> 拒绝 给 <B> <permit> *3, <A> 不 让 <B> 进去, <A> 没有 给 <B> <permit>]
    permit: [许可 *2, 发 许可证 *2, 签字, 贷款, 批假]
    subject: {nouns: [<alike> *3, 议员, 官员, 保安], has: [担心 出事 *2, 害怕 暴力, 担心 发生 冲突, 没有 权限, 要 按 规定 办事]}
    object: {nouns: [<alike> *3, 示威者, 申请人, 抗议者], has: [鼓吹 暴力, 宣扬 暴力, 材料 不 全 *2, 没 带 证件 *2, 不 符合 条件]}
