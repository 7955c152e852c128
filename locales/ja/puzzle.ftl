command-puzzle = 終盤の局面で、ただ1つの勝てる手を見つける
    .difficulty = 練習問題の難易度（省略時：今日のパズル）
    .theme = 練習するテーマ。難易度はパズルレートに合わせます

difficulty-easy = かんたん
difficulty-medium = ふつう
difficulty-hard = むずかしい

theme-ending = 終盤を勝ち切る
theme-corner = 隅を取る
theme-pass = パスさせる
theme-parity = 偶数理論
theme-mistakes = 自分のミス

puzzle-daily = **今日のパズル #{ $number }**
puzzle-easy = **パズル（かんたん）**
puzzle-medium = **パズル（ふつう）**
puzzle-hard = **パズル（むずかしい）**
puzzle-mistake = **自分のミス**
puzzle-to-win = { $disc } { $color }番、勝ちの一手は？
puzzle-to-play = { $disc } { $color }番
puzzle-task = 勝てる手は1つだけ。見つけて、最後まで打ちましょう。
puzzle-task-corner = 勝てる手は1つだけで、隅を取るのがカギです。見つけて、最後まで打ちましょう。
puzzle-task-pass = 勝てる手は1つだけで、途中で相手をパスさせます。見つけて、最後まで打ちましょう。
puzzle-task-parity = 勝てる手は1つだけで、手止まりがカギです。見つけて、最後まで打ちましょう。
puzzle-task-mistake = あなたは **{ $square }** に打ちました。最善手を見つけましょう。
puzzle-try-another = ほかの手を試しましょう。
puzzle-right = ✅ **{ $square }** で勝ち筋です。相手の応手：{ $replies }。
puzzle-right-then-pass = ✅ **{ $square }** で勝ち筋です。相手はパスなので、続けてどうぞ。
puzzle-wrong = ❌ **{ $square }** では勝てません。以下、双方最善で { $replies } と進み、結果は{ $result }。
puzzle-wrong-at-once = ❌ **{ $square }** では勝てません。そのまま終局し、{ $result }。
puzzle-solved = 🎉 **正解！** { $result }。
puzzle-rating = パズルレート：**{ $rating }**（{ $change }）
puzzle-mistakes-left =
    { $mistakes ->
        [0] 今復習するミスは、ほかにありません。
       *[other] 復習するミスはあと{ $mistakes }問です。
    }
puzzle-solved-today = 今日はもう正解しています。
puzzle-tries =
    { $tries ->
        [1] 一発正解です。
       *[other] { $tries }回目で正解しました。
    }
puzzle-streak = 🔥 連続記録：{ $days }日（最高{ $best }日）
puzzle-next = 次の出題は{ $time }です。
button-try-again = もう一度
button-another-puzzle = 別の問題
button-share = シェア

mistake-from-game = 対局#{ $game }の{ $number }手目です。
mistake-from-opponent = { $time }に解析した、{ $opponent }との対局の{ $number }手目です。
mistake-from-pasted = { $time }に解析した対局の{ $number }手目です。
mistake-from-review = { $time }に解析した対局からの出題です。
mistake-comes-back = この局面は{ $time }にもう一度出題されます。
mistake-learnt = この局面はもう身についたので、今後は出題されません。

puzzle-shared =
    { $days ->
        [0] { $player } が今日のパズル #{ $number } に正解 { $squares }
       *[other] { $player } が今日のパズル #{ $number } に正解 { $squares } · 🔥 { $days }日連続
    }
post-task = 勝てる手は1つだけ。**解く**をタップすると、自分だけに見える盤で試せます。
post-answer = 正解は **{ $square }** でした。最善進行は { $moves } で、結果は{ $result }。
post-solvers =
    { $tries ->
        [1] ✅ 一発正解：{ $names }
       *[other] ✅ { $tries }回目：{ $names }
    }
post-solvers-more-tries = ✅ { $tries }回目以降：{ $names }
post-names-and-more = { $names }、ほか{ $more }人
button-solve = 解く

refusal-not-solved = シェアできるのは、パズルに正解してからです。
refusal-already-shared = ここではもうシェア済みです。
