# Simplified Chinese, model-written. It has the same ids and variables as en.ftl.

## Title

title-first = Link
title-second = slide
link = 连连看
link-about = 连接相同的牌，最多转两次弯。
link-play = 开始
link-continue = 继续
link-setup = 自由模式
slide = 滑块拼图
slide-about = 滑动拼块，还原图画。
slide-play = 开始
slide-continue = 继续
slide-setup = 图库
levels = 关卡
daily = 每日挑战
records = 纪录
open = 打开
rules = 玩法
help = 玩法说明
settings = 设置
quit = 退出

## Everywhere

back = 返回
play = 开始
continue = 继续
size = { $columns } × { $rows }
columns = 列数
rows = 行数
more = 增加
fewer = 减少

## In a round

menu = 菜单
menu-key = Esc
undo = 撤销
redo = 重做
hint = 提示
shuffle = 洗牌
numbers = 编号
zoom = 缩放
change-picture = 更换图片
time = 时间
pairs-left = 剩余对数
pairs = 对数
moves = 步数
shuffles = 洗牌次数
score = 得分
level = 关卡
par = 目标时间
link-tip = 选出两张能用线连起来的相同的牌。
level-tip = 第 { $number } 关。{ $tip }
lesson-turns-0 = 点选标出的两张牌：一条直线就能连上。
lesson-turns-1 = 连线可以转弯。请点选这两张。
lesson-turns-2 = 连线最多转两次弯，还可以从外面绕。
refused-faces = 这两张牌的图案不同。
refused-path = 转两次弯也连不上这两张牌。
refused-stone = 石头无法消除，绕开它吧。
refused-ice = 这张牌冻住了，消除它旁边的牌即可解冻。
stone-tip = 石头会挡住连线，也不会移动。
ice-tip = 消除相邻的牌，冰块就会融化。
life-lost = 无牌可连！失去一条命，已重新洗牌。
hint-earned = 十连击，奖励一次提示！
hint-doomed = 这一对可以连，但死局已无法避免。
offer-lost-for-good = 从这里已经无法清空棋盘。
deadlock = 没有可连的牌了，自动洗牌。
combo = 连击 ×{ $times }
no-hints-left = 提示用完了。
no-shuffles-left = 不能再洗牌了。
no-undo = 这个模式不能撤销。
no-autoplay = 这个模式不能自动演示。
helped = 已求助
hint-undecided = 这一对可以消除，但不一定能通关。本次提示免费。
photo-missing = 这台设备上没有你的图片，暂用数字代替。
slide-tip = 点选与空位同行或同列的拼块。

## Hints

hint-winning = 连这一对，牌面仍可全部消除。
offer-lost = 从这一步起，不洗牌就无法全部消除。
offer-deadlock = 没有可连的牌了。
offer-undo = 撤销
offer-shuffle = 洗牌
go-back = 后退 { $steps } 步
searching = 正在寻找最短解法…
aim-home = 把 { $piece } 号移回原位。
aim-park = 先把 { $piece } 号停在 { $other } 号的位置。
aim-below = 把 { $piece } 号移到 { $other } 号下方。
aim-beside = 把 { $piece } 号移到 { $other } 号右边。
aim-turn-in = 把 { $piece } 号和 { $other } 号一起转入原位。
aim-untangle = { $other } 号卡在 { $piece } 号后面：先把两块移出，再转回去。
aim-last-three = 转动最后三块，直到归位。
aim-shortest = 最短解法：还剩 { $moves } 步。
aim-short = 目前找到的最短解法：还剩 { $moves } 步。

## Pause and result

paused = 已暂停
resume = 继续游戏
restart = 重新开始
new-board = 新的一局
play-one = 代走一步
play-all = 自动完成
show-solution = 演示解法
copy-board = 复制盘面
title-screen = 返回首页
link-won = 全部消除！
slide-won = 拼图完成！
out-of-time = 时间到
relaxed-tip = 在设置中打开“休闲模式”可取消时限。
play-again = 再来一局
retry = 重试
next-level = 下一关
bigger-board = 更大的牌面
next-picture = 下一张图
fewest-moves = 最少步数
new-best = 新纪录！
was-helped = 已完成（用过提示或撤销）
was-repeat = 完成了！只有第一次挑战才计入最佳成绩。
confirm-restart = 重玩这一局？
    .about = 已经走过的步数将被清除。
    .yes = 重玩
    .no = 继续游戏
was-autoplayed = 自动完成不获得星星，也不计入纪录。
stars-1 = 快于目标时间可得第二颗星。
stars-2 = 不用提示和洗牌可得第三颗星。
stars-3 = 快于目标时间，且没用提示和洗牌。
confirm = 开始新的一局？
    .about = 未完成的那一局将被放弃。
    .yes = 开始新的一局
    .no = 继续未完成的一局

## Levels, daily puzzles and records

chapter-1 = 初学连线
chapter-2 = 动起来
chapter-3 = 紧紧靠拢
chapter-4 = 两边分开
chapter-5 = 中间靠拢
chapter-6 = 融会贯通
stars-about = 过关得一星，快于目标时间得两星，再不用提示和洗牌得三星。
arcade = 街机
arcade-boards = 一关接一关，历经九种重力，之后还有石头和冰块。
arcade-lives = 无牌可连时失去一条命，每过一关奖励一条命。
arcade-time = 每关时间越来越少，剩余时间会换成分数。
arcade-hints = 十连击奖励一次提示。不能撤销。
new-run = 新的挑战
continue-run = 继续第 { $board } 关
next-board = 下一关
board = 关卡
board-number = 第 { $board } 关
time-bonus = 时间奖励
life-earned = 奖励一条命，现在共有 { $lives } 条。
out-of-lives = 生命耗尽
top-ten = 前十名
no-runs = 你最好的十次成绩会显示在这里。
run-place = 这次成绩排在第 { $place } 名。
riddles = 残局
    .about = 不计时，不洗牌，顺序决定一切。
grade-1 = 入门
grade-2 = 进阶
grade-3 = 高手
grade-4 = 大师
riddle-won = 残局破解！
riddle-odds = 随意乱连，大约 { $odds } 次才能赢一次。
next-riddle = 下一题
idea-pairing = 四张相同的牌有三种配法，想好再连。
idea-gravity = 先想想牌会落到哪里。
idea-stone = 石头不会消失，别把牌困在后面。
idea-ice = 冰块需要相邻的牌来解冻。
idea-wall = 连线不能绕到外面。
idea-mixed = 石头和冰块都要留意。
streak = 已连续 { $days } 天
share = 分享 { $time }
share-link = Linkslide 每日连连看 { $date }：{ $time }{ $helped ->
        [yes] ，用过帮助
       *[no] {""}
    }。连续 { $days } 天。 { $code }
share-slide = Linkslide 每日拼图 { $date }：{ $time }，{ $moves } 步{ $helped ->
        [yes] ，用过帮助
       *[no] {""}
    }。连续 { $days } 天。 { $code }
no-records = 完成一局自由模式、拼图或每日挑战后，成绩会显示在这里。
records-about = 灯泡表示用过提示（连连看还包括撤销），箭头表示以前玩过的棋盘。两者都不计入最佳成绩。
best-time = 最佳时间
best-moves = 最佳步数
average-of-five = 五局平均
face-count = { $count } 种图案
stone-count = { $count } 块石头
ice-count = { $count } 个冰块
link-result = 洗牌 { $shuffles } 次
slide-result = { $moves } 步，每秒 { $rate } 步

## Settings

language = 语言
english = English
chinese = 中文
volume = 音量
animation = 动画
autoplay = 自动
slow = 慢
normal = 正常
fast = 快
off = 关闭
on = 开启
instant = 立即
full-screen = 全屏
    .about = 铺满整个屏幕。
symbols = 符号牌面
    .about = 高对比度的黑色符号，无需辨色。
light-equals = 高亮相同的牌
    .about = 选中一张牌时点亮所有相同的牌。
relaxed = 休闲模式
    .about = 关卡不限时间。
shortest-hints = 最短提示
    .about = 拼图提示走最短路线，而不是逐行教学。
hide-clock = 隐藏计时
    .about = 纪录仍会计时。
pause-when-away = 离开时暂停
    .about = 切换到其他窗口时停止计时。
backup = 游戏进度
    .about = 存为一个文件，用于备份或转到其他设备。导入时，每项纪录都保留较好的一个。
export = 导出
import = 导入
exported = 进度已导出。
export-failed = 无法写入文件：{ $cause }
imported = 文件中的进度已合并。
imported-nothing = 文件中的进度你都已经有了。
font-offline = 无法下载该语言。请检查网络后重新选择。
no-chinese-font = 系统没有中文字体，游戏将使用英文。请安装 Noto Sans CJK。
credits = 致谢
credit-game = Linkslide
    .about = 代码、图画、符号、音效和中文文本均由模型编写。采用 MIT 或 Apache 2.0 许可。
credit-faces = 牌面图案
    .about = Twemoji，由 Twitter, Inc. 及其他贡献者创作。采用 CC BY 4.0 许可。
credit-fonts = 字体
    .about = Noto Sans 与 Noto Sans SC，由 Noto 项目作者及 Adobe 创作。采用 SIL Open Font License 1.1。
credit-engine = 引擎
    .about = Bevy 与 bevy_tweening。采用 MIT 或 Apache 2.0 许可。

## Saves

save-restored = 存档已损坏，已另行保留，现使用最近的完好副本。
save-damaged = 存档已损坏且没有完好的副本，已另行保留。
save-repaired = 存档有部分损坏，原文件已另存。丢失：{ $lost }。其余内容都已保留。
lost-settings = { $count } 项设置
lost-records = { $count } 项纪录
lost-rounds = { $count } 局存盘
list-separator = 、
save-recovered = 所有进度都已重新保存。
photo-failed = 进度已保存，但你的图片未能保存：{ $cause }
progress-unsaved = 最新进度尚未保存。可在设置中导出。
photo-unsaved = 你的图片尚未保存。
cause-no-backup = 这不是 Linkslide 的进度文件
cause-newer = 它来自更新版本的 Linkslide，请先更新游戏
save-newer = 存档来自更新版本的 Linkslide，不会被改动，本次游戏也不会保存。
save-failed = 无法保存进度，但可以继续游戏：{ $cause }

## Codes, boards and files

copy-code = 分享棋盘
copied = 已复制。
copy-failed = 无法使用剪贴板。
code-about = 输入谜题代码，或打开文本形式的盘面。
code-about-desktop = 输入谜题代码，或打开文本、截图形式的盘面。
code-mistyped = 谜题代码有误或不完整。代码以 L1 或 S1 开头。
code-newer = 这个谜题代码来自更新版本的 Linkslide，请先更新游戏。
paste = 粘贴
paste-failed = 剪贴板中没有文字，或不允许读取。
erase = 删除
open-file = 文件…
your-board = 你的盘面
title-skipped = 已跳过标题“{ $title }”。
reading-file = 正在处理 { $name }…
no-dialog = 系统没有文件对话框。请把文件拖到窗口上，或安装 zenity。
file-refused = 无法使用 { $name }：{ $cause }。
text-refused = 无法使用这段文字：{ $cause }。
cause-other = { $a }
cause-empty = 文件是空的
cause-not-picture = 它不是 JPEG、PNG、WebP、GIF 或 BMP 图片
cause-format = 它是 { $a } 格式，请先另存为 JPEG 或 PNG
cause-pixels = 尺寸为 { $a } × { $b }，超过了两亿像素的上限
cause-bytes = 文件超过了 200 MB 的上限
cause-damaged = 文件已损坏或不完整
cause-long-text = 内容超过 1 MB，远大于任何盘面
cause-not-text = 它不是游戏能读取的图片、棋盘或进度文件
cause-no-board = 其中没有盘面
cause-cell = 第 { $a } 行的“{ $b }”既不是 65535 以内的数字，也不是单个字母
cause-ragged = 第 { $a } 行有 { $b } 格，而第一行有 { $c } 格
cause-brackets = 第 { $a } 行的括号里不是一组行
cause-size = 盘面的行数和列数须在 2 到 60 之间
cause-large-link = 连连看牌面最大为 30x16，而不是 { $a }
cause-faces = 游戏只有 42 种图案，而不是 { $a } 种
cause-odd-face = 图案“{ $a }”出现了奇数次
cause-large-slide = 拼图最大为 10x10，而不是 { $a }
cause-repeated = { $a } 重复出现，且缺少 { $b }
cause-piece = { $a } 的拼图没有 { $b } 号拼块
cause-count = { $b } 个数字组不成 { $a } 的拼图
cause-number = “{ $a }”不是拼块的编号
cause-unpaired = 无法确定位于 { $a } 的牌与哪张配对
cause-solved = 它已经拼好了
cause-unsolvable = 它无解，因为需要交换两块拼块

## Free play

preset-starter = 入门
preset-small = 小型
preset-shisen = 四川省
preset-arcade = 图形
preset-classic = 经典
faces = 图案数
stones = 石头
ice = 冰块
border = 边界
border-open = 开放
border-closed = 围墙
difficulty = 难度
difficulty-easy = 简单
difficulty-normal = 普通
difficulty-hard = 困难
timed = 限时
    .about = 每对三秒，消除可补回时间。
strict = 严格模式
    .about = 无牌可连时等待撤销或洗牌。
gravity = 重力
gravity-none = 无
    .about = 牌留在原处。
gravity-down = 下落
    .about = 每次消除后牌向下落。
gravity-up = 上升
    .about = 每次消除后牌向上升。
gravity-left = 向左
    .about = 牌向左靠拢。
gravity-right = 向右
    .about = 牌向右靠拢。
gravity-split-horizontal = 分开
    .about = 牌向左右两边分开。
gravity-split-vertical = 分开
    .about = 牌向上下两边分开。
gravity-gather-horizontal = 靠拢
    .about = 左右两边向中间靠拢。
gravity-gather-vertical = 靠拢
    .about = 上下两边向中间靠拢。

## Pictures

own-picture = 自选图片
other-picture = 换一张…
crop = 裁剪
whole = 整张
crop-back = 向前移动裁剪框
crop-on = 向后移动裁剪框
picture-best = { $name }：最佳 { $time }，{ $moves } 步
picture-helped = { $name }：已在帮助下完成
picture-numbers = 数字
picture-photo = 你的图片
picture-harbour = 港湾灯火
picture-balloons = 热气球之晨
picture-reef = 珊瑚礁
picture-koi = 锦鲤池
picture-orbit = 遥远星轨
picture-aurora = 极光之夜
picture-lanterns = 元宵灯会
picture-jungle = 雨林巨嘴鸟
picture-desert = 沙漠驼队
picture-library = 猫的书房
picture-canal = 运河人家
picture-autumn = 秋日列车

## How to play

help-link-join = 连接相同的牌
    .about = 选两张图案相同的牌。若能用一条穿过空处的线连上，它们就会消除。清空牌面即获胜。
help-link-turns = 最多转两次弯
    .about = 连线最多转两次弯；没有围墙时还可以从外面绕。
help-link-blocked = 三次就太多了
    .about = 这两张得再等等。完全无牌可连时会自动洗牌，洗后一定能全部消除。
help-link-gravity = 留意箭头
    .about = 有些棋盘每次消除后牌会靠拢，箭头指示方向。
help-link-stones = 石头不动
    .about = 石头不能配对，会挡住连线，也不会移动。只剩石头时即为过关。
help-link-ice = 冰块会融化
    .about = 冻住的牌不能选。消除与它相邻的牌，它就会解冻。
help-link-keys = 右键或长按可点亮相同的牌。按键：方向键移动，空格选牌，E 点亮相同的牌，H 提示，S 洗牌，Z 撤销，Y 重做，P 代走一步，A 自动完成，+ 和 - 缩放。
help-slide-goal = 还原图画
    .about = 把每块拼块移回原位，空位留在右下角，最后一块就会出现。
help-slide-move = 滑入空位
    .about = 点击、拖动或轻扫空位旁的拼块。
help-slide-run = 整排移动
    .about = 点选与空位同行或同列的较远拼块，整排一起滑动。每块算一步。
help-slide-rows = 从上往下拼
    .about = 先拼好第一行，再拼下一行。认不出拼块时可打开编号，或使用提示。
help-slide-ends = 每行最后两块一起放
    .about = 先把 3 停在角上，再把 4 移到它下方。3 向左、4 向上，两块就都归位了。
help-slide-last = 最后两行按列拼
    .about = 把 13 停在 9 的位置，9 放在它右边。13 向下、9 向左。依此类推，最后转动剩下的三块。
help-slide-keys = 按键：方向键滑动拼块，H 提示，N 显示编号，Z 撤销，Y 重做，A 演示解法。撤销也算一步。
