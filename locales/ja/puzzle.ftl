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
puzzle-task-parity = 勝てる手は1つだけで、空きマスのまとまりで最後の1手（手止まり）を打つのがカギです。見つけて、最後まで打ちましょう。
puzzle-task-mistake = あなたは **{ $square }** に打ちました。最善手を見つけましょう。
puzzle-try-another = ほかの手を試しましょう。
puzzle-answer-costs = -# **答えを見る** を使うと、今日のパズルは正解に数えられません。
puzzle-right = ✅ **{ $square }** で勝ち筋です。相手の応手：{ $replies }。
puzzle-right-then-pass = ✅ **{ $square }** で勝ち筋です。相手はパスなので、続けてどうぞ。
puzzle-wrong = ❌ **{ $square }** では、{ $color }に **{ $reply }** と応じられて勝てません。以下、双方最善なら{ $result }。
puzzle-wrong-despite-pass = ❌ **{ $square }** だと相手はパスになりますが、勝てません。以下、双方最善なら{ $result }。
puzzle-wrong-at-once = ❌ **{ $square }** では勝てません。そのまま終局し、{ $result }。
puzzle-solved = 🎉 **正解！** { $result }。
puzzle-played-out = このように進んで、{ $result }。答えを見たあとなので、正解には数えません。
puzzle-answer = 正解は 🟨 **{ $square }** です。以下、双方最善なら{ $result }。
puzzle-why-takes-corner = **{ $square }** で勝てるのは、放っておくと相手に取られる隅を先に取れるからです。
puzzle-why-wins-corner = **{ $square }** で勝てるのは、あとで **{ $corner }** の隅を取れるからです。
puzzle-why-forces-pass = **{ $square }** で勝てるのは、相手の打てる場所がなくなり、パスになるからです。
puzzle-why-last-in-region = **{ $square }** で勝てるのは、そのあたりの空きマスで最後の1手を打てるからです。
puzzle-why-first = **{ $square }** で勝てるのは、そのマスに相手より先に打てるからです。
puzzle-why-keeps-discs = **{ $square }** で勝てるのは、返した{ $discs }石が最後まで自分の石として残るからです。
puzzle-why-last-move = **{ $square }** で勝てるのは、対局の最後の1手を自分が打てるからです。
puzzle-why-count = **{ $square }** は、最後まで数えると勝ちになる手です。次に良い手でも{ $discs }石損します。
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
button-show-answer = 答えを見る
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
post-yesterday =
    { $tries ->
        [1] 🥇 昨日のパズルは、{ $names } が一発正解しました。
       *[other] 🥇 昨日のパズルは、{ $names } が最少の{ $tries }回で正解しました。
    }
post-server-streak = 🔥 このサーバーの連続記録：**{ $days }**日
post-nobody-yesterday = 昨日のパズルは、ここでは正解者がいませんでした。今日のパズルを解いて、サーバーの連続記録を始めましょう。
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
