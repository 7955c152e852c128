command-review = 対局を振り返り、ミスから1つずつ学ぶ
    .game = 対局番号、または棋譜や局面の貼り付け（省略時：直近の対局）
    .file = 棋譜ファイル（8 MBまで）
    .pick = ファイルに複数あるとき、何局目か
    .color = 貼り付けた棋譜で、自分が持っていた色

review-progress = 解析中… { $bar } { $done }/{ $moves }手
review-progress-deep = エンジンの空き時間に深く解析中… { $bar } { $done }/{ $moves }手
review-guessed = メッセージを棋譜 `{ $transcript }` として読みました。違っていたら `/review` に棋譜を貼り付けてください。
review-which-side = あなたはどちらの色でしたか？
button-named-side = { $color }：{ $name }
review-you = あなた

lesson-title = { $disc } **ミス { $rank }/{ $count }**
lesson-played = { $number }手目、あなたは 🛑 **{ $square }** に打ちました。
lesson-better = 🟨 **{ $square }** のほうが良い手でした。
lesson-gain =
    { $exact ->
        [yes] 双方最善なら、最終的に{ $discs }石得です。
       *[no] 双方最善なら、最終的に約{ $discs }石得です。
    }
lesson-could-win = この手の前までは、まだ勝てる局面でした。
lesson-could-draw = この手の前までは、まだ引き分けにできました。
lesson-was-ahead = この手の前までは、あなたが優勢でした。
lesson-was-close = この手の前までは、接戦でした。
lesson-win-to-draw = これで勝ちが引き分けになりました。
lesson-was-behind = この時点で、すでに大きく劣勢でした。
lesson-key = -# ◆は返した石、数字はその後の手順です。
lesson-hidden = -# 🔒 一部の手は非表示です。理由は **詳細** で確認できます。
lesson-no-mistakes = この対局では、あなたのミスは見つかりませんでした。
lesson-title-best = { $disc } **あなたのいちばんの好手**
lesson-found = { $number }手目、あなたは 🟨 **{ $square }** を見つけました。
lesson-none-better = これより良い手はありませんでした。
lesson-margin =
    { $exact ->
        [yes] 次に良い手でも、最終的に{ $discs }石損です。
       *[no] 次に良い手でも、最終的に約{ $discs }石損です。
    }
lesson-avoided = 🛑 **{ $square }** をうまく避けました。
button-try-it-again = もう一度考える
button-next-mistake = 次のミス
button-first-mistake = 最初のミス

retry-question = { $disc } **{ $number }手目**です。実戦では{ $played }に打ちました。もっと良い手を探しましょう。
retry-best = ✅ **{ $square }** で正解です。これより良い手はありません。
retry-better = 👍 **{ $square }** は実戦の{ $played }より良い手ですが、最善ではありません。
retry-same = ❌ **{ $square }** は実戦で打った手と同じです。
retry-not-enough = ❌ 残念ながら、**{ $square }** もミスです。
retry-gains =
    { $exact ->
        [yes] 双方最善なら、実戦の{ $played }より最終的に{ $discs }石得です。
       *[no] 双方最善なら、実戦の{ $played }より最終的に約{ $discs }石得です。
    }
retry-costs =
    { $exact ->
        [yes] この手は、最善手より最終的に{ $discs }石損です。
       *[no] この手は、最善手より最終的に約{ $discs }石損です。
    }
button-play-on-with = 続きを打つ

review-title = **解析**
review-title-deep = **深い解析**
review-accuracy = 正確度：{ $players }
review-accuracy-of = { $disc } { $player } **{ $percent }%**
review-lost-by =
    { $yours ->
        [yes] **あなたの敗着は{ $number }手目です。**
       *[no] **{ $player }の敗着は{ $number }手目です。**
    }
review-drawn-by =
    { $yours ->
        [yes] **あなたは{ $number }手目で勝ちを逃しました。**
       *[no] **{ $player }は{ $number }手目で勝ちを逃しました。**
    }
review-behind-by =
    { $yours ->
        [yes] **あなたは{ $number }手目で劣勢になりました。**
       *[no] **{ $player }は{ $number }手目で劣勢になりました。**
    }
review-flawless = どちらにもミスはありませんでした。
review-costliest = **勝負を左右した手**
review-hidden = 🔒 **非表示の手：{ $moves }手目。** あなたが参加している進行中の対局（{ $games }）に近すぎるため、この解析には含めていません。その対局の終局後にもう一度どうぞ。
review-move-hidden = { $number }手目は非表示です。
review-key-exact = -# グラフは双方最善のときの最終石差で、線より上は黒が優勢です。すべて最後まで読み切った値です。
review-key-exact-after = -# グラフは双方最善のときの最終石差で、線より上は黒が優勢です。破線の{ $number }手目までは推定値です。
review-key-estimates = -# グラフは双方最善のときの最終石差で、線より上は黒が優勢です。値は推定です。
review-alt = 黒から見た石差のグラフ。{ $samples }。
review-alt-sample = { $number }手目：{ $lead }
button-costly-move = { $rank }. { $number }手目
button-step-through = 1手ずつ
button-lessons = 学ぶポイント

verdict-played =
    { $yours ->
        [yes] { $number }手目、あなたは **{ $square }** に打ちました。
       *[no] { $number }手目、{ $player }は **{ $square }** に打ちました。
    }
verdict-only-move = 打てるのはここだけでした。
verdict-book = 定石の手です。
verdict-as-good = これより良い手はありません。
verdict-book-at-a-cost = 定石の手でミスではありませんが、**{ $best }** のほうが約{ $discs }石得です。
verdict-better =
    { $exact ->
        [yes] **{ $best }** のほうが{ $discs }石得でした。
       *[no] **{ $best }** のほうが約{ $discs }石得でした。
    }
verdict-win-to-loss =
    { $exact ->
        [yes] これで勝ちが負けになりました。
       *[no] これで優勢から劣勢になりました。
    }
verdict-win-to-draw =
    { $exact ->
        [yes] これで勝ちが引き分けになりました。
       *[no] これで互角になりました。
    }
verdict-draw-to-loss =
    { $exact ->
        [yes] これで引き分けが負けになりました。
       *[no] ここまでは互角でした。
    }
button-back-5 = 5手戻る
button-back = 戻る
button-next-5 = 5手進む
button-play-on = ここから打ち直す
