command-hint = Bot戦の最善手を、自分だけに表示する
    .game = 対局番号（複数あるとき）
command-explore = 自分だけの盤で、評価値と読み筋を見ながら自由に検討する
    .game = 対局番号、棋譜や局面の貼り付け、または定石名（省略時：初期配置）
    .file = 棋譜ファイル（8 MBまで）
    .pick = ファイルに複数あるとき、何局目か

hint-best = 💡 **{ $square }** に打ちましょう。
hint-avoid = **{ $square }** は避けましょう。
hint-only-move = 打てるのはここだけです。
hint-no-move = 打てる場所がありません。
hint-key =
    { $exact ->
        [yes] -# 双方最善のとき、{ $color }が何石勝つか（+）、負けるか（-）。最後まで読み切った値です。
       *[no] -# 双方最善のとき、{ $color }が何石勝つか（+）、負けるか（-）。推定値です。
    }
button-details = 詳細

help-costs-hint = ヒントを見ると、対局#{ $game }はレベルの判定にも、補助なしの勝利記録にも数えられなくなります。
    .accept = ヒントを見る
help-costs-undo = 待ったをすると、対局#{ $game }はレベルの判定にも、補助なしの勝利記録にも数えられなくなります。
    .accept = それでも待ったをする
help-costs-analysis = 対局#{ $game }はまだ進行中です。解析すると、レベルの判定にも、補助なしの勝利記録にも数えられなくなります。
    .accept = それでも解析する

coach-asks-corner = 🛑 **{ $square }** に打つと、**{ $corner }** の隅を取られます。それでも打ちますか？
coach-asks-game = 🛑 **{ $square }** に打つと、負けにつながります。それでも打ちますか？
coach-introduction = -# 大きなミスの前にコーチが確認します。一度でも確認があると、助けを借りた対局になります。
coach-offer = 少しお手伝いしましょうか。大きなミスの前にコーチに教えてもらうことも、隅を1つもらって始めることもできます。
button-play-anyway = それでも打つ
button-with-coach = コーチ付きで対局
button-with-corner = 隅をもらって対局

line-best = 最善進行：{ $moves }
line-played = { $square }の進行：{ $moves }
button-best-line = 最善進行
button-played-line = { $square }の進行
line-key =
    { $exact ->
        [yes] -# 盤上の数字は、{ $square }のあとの手順です。各進行の最後の数は、{ $disc }が何石勝つか（+）、負けるか（-）を表します。
       *[no] -# 盤上の数字は、{ $square }のあとの手順です。各進行の最後の数は、{ $disc }が何石勝つか（+）、負けるか（-）の推定値です。
    }

explore-title = **検討**
explore-to-play = { $number }手目：{ $disc } { $color }番
explore-book = 📖 定石の手：{ $moves }
explore-played = このサーバーの実戦例：{ $moves }
explore-played-move = **{ $square }** { $games }局（⚫ { $dark }勝、⚪ { $light }勝）
explore-which-level = ここから{ $color }を持って、非公開で対局します。相手のレベルは？
button-play-from-here = ここから対局
button-explore = 検討
button-deeper = 深く読む
explore-deepening = ⏳ エンジンの空き時間に深く読んでいます…
explore-first-answer = -# これは最初の読みです。エンジンに読み直す時間があれば、盤面は自動で更新されます。
button-back-to-game = 対局に戻る
