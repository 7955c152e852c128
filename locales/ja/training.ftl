command-train = 定石を非公開で練習する、または復習する
    .opening = 定石名、またはその手順（省略時：復習する局面）
    .color = 自分の色（省略時：定石の最後の手を打った側）

train-title = **{ $disc } { $color }番で練習**
train-began-early = その定石の途中で定石データが終わるため、少し手前から始めます。
train-due = 以前に間違えた局面です。
train-left-in-game = 対局#{ $game }ではここで定石を外れ、約{ $discs }石損しました。初手がf5になるよう、盤の向きを変えていることがあります。
train-best = ✅ **{ $square }** は最善手です。
train-right = ✅ **{ $square }** も正解ですが、**{ $best }** のほうが約{ $discs }石得です。
train-wrong = ❌ 🛑 **{ $square }** は約{ $discs }石損です。🟨 **{ $best }** のほうが良い手です。
train-try-again = もう一度どうぞ。この局面は次回の `/train` でまた出ます。
train-reply = { $color }は **{ $square }** に打ちました。
train-question = どこに打ちますか？
train-line-ends = **この進行はここまでです。**
train-left-due =
    { $due ->
        [0] **復習はこれで終わりです。**
       *[other] 復習の残り：{ $due }局面
    }
train-knowledge = この定石でこれまでに出た{ $met }局面のうち、{ $known }局面を覚えています。
button-another-line = 別の進行
button-due = 復習する（{ $due }）
button-train = 定石を練習

train-nothing-due = いま復習する局面はありません。
train-choose = 練習する定石を選んでください。ほかの定石は `/train opening` で指定できます。
train-most-lost = いちばん負けが多いのは{ $color }番の**{ $opening }**で、最近{ $games }敗しています。
train-family = { $disc } { $opening }：これまでに出た{ $met }局面中、{ $known }局面を習得

opening-which = その名前を含む定石が複数あります。どれにしますか？
opening-menu = 定石を選ぶ
refusal-not-an-opening = 定石は通常の初期配置から始まる必要があります。定石名か、`f5d6c3` のような手順を指定してください。

button-insights = 傾向分析
insights-too-few = あと{ $missing }局打ち終えると、あなたの傾向を表示できます。
insights-which-games = -# 8手以上打って結果が出た対局が対象です。
insights-grading =
    対局を採点中… { $bar } { $done }/{ $games }局
    -# 空き時間に進めています。表示が変わらなくなったら、あとでもう一度**傾向分析**をタップしてください。
insights-title = 直近{ $games }局の**傾向分析**
insights-trend = 📈 正確度は直近{ $games }局で **{ $lately }%**、それ以前は{ $before }%でした。
insights-stages = 🎯 段階別の正確度：{ $stages }
insights-opening = 序盤 **{ $percent }%**
insights-middle = 中盤 **{ $percent }%**
insights-ending = 終盤 **{ $percent }%**
insights-record = { $disc } { $opening }：{ $results }
insights-costliest = 💡 いちばん損をしているのは**{ $kind }**で、{ $mistakes }回ありました。
insights-no-pattern = 💡 ミスの傾向はまだ見えていません。
insights-kind-corner = 隅を取られる・取り逃すミス
insights-kind-edge = 辺の打ち方のミス
insights-kind-mobility = 相手の打てる場所を増やすミス
insights-kind-tempo = 手止まりを逃すミス
insights-kind-counting = 終盤の数え間違い
insights-alt = 対局ごとの正確度のグラフ。平均は前半が{ $before }%、後半が{ $lately }%です。
button-practise = 弱点を練習

explore-archive = 🏛️ 棋譜集の実戦例（{ $color }の勝率）：{ $moves }
explore-archive-move = **{ $square }** { $games }局、{ $percent }%
explore-archive-unscored = **{ $square }** { $games }局

button-post = 投稿
study-title = **みんなで検討**
study-posted-by = { $player } が投稿しました。誰でも黒白どちらの手も打てます。
study-moved-by = 最後に盤面を動かしたのは { $player } です。誰でも黒白どちらの手も打てます。
study-withheld = 🔒 進行中の対局に近い局面なので、評価値は表示しません。
refusal-study-moved-on = ほかの人が先に打ったため、今のタップは反映されませんでした。
