command-play = Botと対局する
    .level = Botの強さ（省略時：勝敗に合わせて変わるオート）
    .color = 自分の色。黒が先手（省略時：手番の側）
    .start = ショートは半分の長さ、互角スタートは互角の8手から、ハンデは隅に石を置いて開始（省略時：通常）
    .private = 対局を自分だけに表示するかどうか（省略時：False）
    .position = 開始局面：棋譜、盤面と手番、または定石名
    .vote = チャンネル全員の投票で手を決める。1手の投票時間：10s〜1d
    .coach = 大きなミスを打つ前に、3回まで確認するかどうか（省略時：False）
command-move = マスを入力して石を打つ
    .square = マス（例：d3）
    .game = 対局番号（ここに複数あるとき）
command-board = 流れた盤面や、ほかの場所の盤面をここに出す
    .game = 対局番号（省略時：このチャンネルの自分の対局か、ここで進行中の対局）
command-resign = すぐに投了する
    .game = 対局番号（ここに複数あるとき）

play-which-level = 誰と対局しますか？
button-choose-level = レベルを選ぶ

board-title = **対局#{ $game }**
board-opening-thread = **対局#{ $game }** · ⚫ { $dark } 対 ⚪ { $light } · スレッドを作成中…
board-series-led = 連戦成績：{ $score }で { $leader } がリード。
board-series-level = 連戦成績：{ $score }で五分。
board-last-moves = 直近の手：{ $moves }
board-move-then-pass = { $square }（パス）
board-passes = **{ $color }は打てる場所がなく、パスです。**
board-passed = **{ $color }は打てる場所がなくパス**し、{ $other }が続けて打ちました。
board-thinking = { $disc } { $player } が考え中…
board-your-move = { $disc } { $player }、**あなたの番です**。
board-waiting = { $disc } { $player } の手を待っています。
board-deadline = 時間切れは{ $deadline }。
board-first-deadline = 初手の期限は{ $deadline }。
board-may-fall-behind = -# Discordの制限で、この盤面は15分間しか自動で更新できません。それ以上待つときは**更新**をタップしてください。
board-superseded = -# { $player }、時計が同時に2つ動かないように、持ち時間制のほかの相手探しと挑戦を締め切りました。
board-first-win = 🎉 **{ $opponent }に初勝利！**
board-next-opponent = 次の相手：**{ $opponent }**
board-not-counted = 補助、ハンデ、指定局面を使った対局は、レベルの判定に入りません。次の相手：**{ $opponent }**
board-no-reminders = -# ここでは手番をお知らせできません。**DMで通知**をタップすると、あなたの番になるたびにDMが届きます。
board-undo-open = { $asker } が**待った**を求めています。
board-undo-accepted = { $asked } が待ったを認めました。
board-undo-declined = { $asked } が待ったを断りました。
board-draw-open = { $asker } が**引き分け**を提案しています。
board-draw-declined = { $asked } が引き分けを断りました。
board-move-menu = 手を選ぶ：{ $first }〜{ $last }

button-thinking = 考え中…
button-hint = ヒント
button-undo = 待った
button-draw = 引き分け
button-resign = 投了
button-to-bottom = 盤面を下に移動
button-rematch = 再戦
button-try-level = { $level }と対局
button-review = 解析
button-replay = リプレイ

result-won = 🏆 { $color }番の { $winner } が **{ $score }で勝ち**。
result-empties = 空きマス{ $empties }個を含みます。
result-drawn = **32-32で引き分け。**
result-resigned = 🏆 { $winner } の**勝ち**：{ $discs }で{ $loser }が投了。
result-timed-out = 🏆 { $winner } の**勝ち**：{ $discs }で{ $loser }が時間切れ。
result-agreed-draw = { $discs }の局面で、**合意により引き分け**。
result-forfeited = { $absent } が対局しなかったため、{ $winner } の**不戦勝**です。レートには反映されません。
result-ruled = ⚖️ **裁定により** { $winner } の**勝ち**。
result-ruled-draw = ⚖️ **裁定により引き分け。**
result-set-aside = **無効**：裁定により、別の対局に置き換えられました。
result-idle = **無効**：30日間、着手がありませんでした。
result-aborted = **無効**：モデレーターが対局を中止しました。
result-voided = **無効**：モデレーターが結果を取り消しました。
result-cancelled = **無効**：大会が中止されました。
result-unplayed = **無効**：両者が1手ずつ打つ前に終了しました。
result-place-gone = **無効**：対局のチャンネルがなくなりました。
result-unseen = **無効**：時間切れになりましたが、{ $color }に手番を知らせる方法がありませんでした。
result-damaged = **無効**：対局の記録が壊れていました。
result-helped = 補助あり（ヒント、待った、コーチ、または指定局面）。

shared-win = 🏆 { $player } が { $opponent }に勝利：{ $score }
shared-score =
    { $helped ->
        [yes] **{ $score }**（補助あり）
       *[no] **{ $score }**
    }
button-beat-this = この記録に挑戦
refusal-nothing-to-share = Bot戦をシェアできるのは、その対局に勝った本人だけです。

resign-question = 対局#{ $game }を投了しますか？ 取り消しはできません。
button-keep-playing = 続ける
resign-kept-playing = では、続けましょう。
resign-done = 対局#{ $game }を投了しました。
resign-no-result = 始まったばかりなので、勝敗はつきません。

notice-accepted = { $player }、挑戦が成立しました。[対局#{ $game }](<{ $link }>)が始まっています。
notice-reminder = { $player }、[対局#{ $game }](<{ $link }>)であなたの番です。
notice-warning = ⏰ { $player }、[対局#{ $game }](<{ $link }>)は{ $deadline }に時間切れになります。
notice-also-waiting =
    { $more ->
        [0] こちらもあなたの番です：{ $links }
       *[other] こちらもあなたの番です：{ $links }、ほか{ $more }局は `/games` へ。
    }
button-show-board = 盤面を表示
button-show-game = #{ $game }を表示
notice-ended = { $players }、[対局#{ $game }](<{ $link }>)が終了しました。
notice-won-by = 🏆 { $winner }
notice-spent = -# 対応済みです。
notice-moved = -# 対局#{ $game }は新しい盤面に移りました。
notice-moved-to = -# 対局#{ $game }は[新しい盤面](<{ $link }>)に移りました。
notice-thread = **対局#{ $game }** · ⚫ { $dark } 対 ⚪ { $light } · { $thread }
thread-name = 対局#{ $game }：{ $dark } 対 { $light }
