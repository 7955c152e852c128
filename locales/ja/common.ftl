color-dark = 黒
color-light = 白
color-random = ランダム

level-beginner = 入門
level-easy = 初級
level-medium = 中級
level-hard = 上級
level-expert = エキスパート
level-master = マスター
level-auto = オート

opponent-chick = ヒヨコ
opponent-snail = カタツムリ
opponent-ladybird = テントウムシ
opponent-frog = カエル
opponent-duck = アヒル
opponent-penguin = ペンギン
opponent-hedgehog = ハリネズミ
opponent-fox = キツネ
opponent-otter = カワウソ
opponent-parrot = インコ
opponent-dolphin = イルカ
opponent-owl = フクロウ
opponent-octopus = タコ
opponent-wolf = オオカミ
opponent-eagle = ワシ
opponent-shark = サメ
opponent-lion = ライオン
opponent-unicorn = ユニコーン
opponent-at-level = { $name }（{ $level }）

player-bot = Outflank（{ $level }）
player-anonymous = 匿名

button-accept = 受ける
button-decline = 断る
button-refresh = 更新
button-previous = 前へ
button-next = 次へ
button-page = { $page }/{ $pages }
notice-public-button = -# 📢 付きのボタンはこのチャンネルに投稿するので、全員に見えます。
notice-kept-private = この1分間に、ここであなたの操作による投稿が5件あったため、今回はあなたにだけ表示しています。

button-play = 対局する
button-challenge = 挑戦する
button-puzzle = パズル
button-commands = コマンド一覧
button-games = 対局一覧
button-stats = 自分の戦績
button-leaderboard = ランキング
button-preferences = 個人設定
button-export = データを出力
button-delete-data = データを削除
button-play-privately = 非公開で対局
button-add-to-server = サーバーに追加
button-add-to-account = アカウントに追加

clock-days = 1手{ $days }日
clock-hours = 1手{ $hours }時間
clock-minutes = 持ち時間{ $minutes }分
clock-increment = 持ち時間{ $minutes }分、1手ごとに{ $increment }秒加算

start-standard = 通常
start-balanced = 互角スタート
start-short = ショート
start-get-1 = ハンデ：隅を1つもらう
start-get-2 = ハンデ：隅を2つもらう
start-get-3 = ハンデ：隅を3つもらう
start-get-4 = ハンデ：隅を4つもらう
start-give-1 = ハンデ：隅を1つあげる
start-give-2 = ハンデ：隅を2つあげる
start-give-3 = ハンデ：隅を3つあげる
start-give-4 = ハンデ：隅を4つあげる

tag-tournament = 大会
tag-rated = レート戦
tag-not-rated = フリー対局
tag-balanced = 互角スタート
tag-short = ショート対局
tag-handicap = ハンデ戦
tag-position = 指定局面
tag-coach = コーチ付き

alt-board = リバーシの盤面。
alt-discs =
    { $count ->
        [0] { $color }、0石：なし。
       *[other] { $color }、{ $count }石：{ $squares }。
    }
alt-previous-move = その前の手：{ $square }。
alt-last-move = 直前の手：{ $square }。
alt-flipped = 返した石：{ $squares }。
alt-marked = 印のある石：{ $squares }。
alt-avoid = ミスの印：{ $squares }。
alt-best = 最善手の印：{ $squares }。
alt-line = 番号付きの手順：{ $moves }。
alt-labelled = ラベルのあるマス：{ $squares }。
alt-legal-moves = { $color }が打てるマス：{ $squares }。
alt-game-over = 終局しました。
row-empty = { $row }行目：石なし。
row-dark = { $row }行目：黒 { $dark }。
row-light = { $row }行目：白 { $light }。
row-both = { $row }行目：黒 { $dark }、白 { $light }。
grid-key =
    { $legal ->
        [yes] X 黒、O 白、+ 打てるマス
       *[no] X 黒、O 白、+ ラベルのあるマス
    }

caption-won = { $score }で{ $winner }の勝ち
caption-drawn = 32-32で引き分け
caption-unfinished = 黒{ $dark }、白{ $light }
caption-resigned = { $loser }の投了で{ $winner }の勝ち
caption-timed-out = 時間切れで{ $winner }の勝ち
caption-agreed-draw = 合意で引き分け
caption-ruled = 裁定で{ $winner }の勝ち
caption-ruled-draw = 裁定で引き分け
caption-no-result = 無効
