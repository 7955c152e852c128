command-leaderboard = このサーバーのランキングを見る（レート、パズル、今月）
    .board = ランキングの種類（省略時：レート。空なら誰かが載っているもの）
command-stats = プレイヤーが勝った相手、連続記録、レートを見る
    .player = 誰の戦績か（省略時：自分）

ranking-rating = レート
ranking-puzzles = パズル
ranking-month = 今月

leaderboard-title = ### ランキング
leaderboard-empty = まだ誰にもレートがありません。`/challenge` で `rated` を True にして対局するとつきます。
leaderboard-line = `{ $rank }` **{ $rating }** { $player } · { $games }局
leaderboard-provisional = -# ? は、対局数がまだ少ない暫定レートの印です。
leaderboard-puzzles-title = ### 今日のパズル
leaderboard-puzzles-empty = ここではまだ誰も今日のパズルを解いていません。`/puzzle` で一番乗りしましょう。
leaderboard-puzzles-line = `{ $rank }` 🔥 **{ $days }** { $player } · { $solved }問正解（解答{ $tries }回）
leaderboard-puzzles-key = -# 🔥 は連続日数です。同じ日数なら、このサーバーでの正解数が多い人、次に解答回数が少ない人が上位です。
leaderboard-month-title = ### 今月
leaderboard-month-empty = 今月はまだ誰もここで勝っていません。`/challenge` で一番乗りしましょう。
leaderboard-month-line = `{ $rank }` { $player } · **{ $beaten }**人に勝利
leaderboard-month-key = -# レート戦かどうかを問わず、同じ相手は1回だけ数えます。同数なら先に達した人が上位。月の区切りはUTCです。
leaderboard-last-month = 🏆 先月の1位：{ $player }（{ $beaten }人に勝利）

stats-title = **戦績** · { $player }
stats-rating =
    レート：**{ $rating }**（{ $provisional ->
        [yes] 暫定
       *[no] 確定
    }）、レート戦{ $games }局
stats-none = まだ戦績がありません。`/play` で最初の対局を始めましょう。
stats-none-here = このサーバーで公開されている戦績はまだありません。`/play` で対局を始められます。
stats-private = **あなたにだけ表示しています。** 非公開の対局を含む、すべての場所でのパズルとBot戦の成績です。
stats-global-rating = 全サーバー共通レート：**{ $rating }**、レート戦{ $games }局
stats-beaten = 🏅 **補助なしで勝った相手：{ $count }/{ $all }** · { $opponents }
stats-best-win = 🏆 最高の勝利：対局#{ $game }で { $opponent }に **{ $score }**
stats-run = ⚡ Bot戦の最多連勝：**{ $best }**連勝（現在{ $now }）
stats-puzzle-streak = 🔥 パズルの最長連続記録：**{ $best }**日（現在{ $days }日）
stats-against-bot = 🤖 Bot戦：{ $results }
stats-as-color = { $disc } 対人戦の{ $color }番：{ $results }
stats-against-you = あなたとの対戦：{ $results }
stats-won = { $games }勝
stats-drawn = { $games }引き分け
stats-lost = { $games }敗
stats-puzzle-rating = パズルレート：**{ $rating }**（{ $puzzles }問）
stats-alt = 対局ごとのレートのグラフ。{ $first }から{ $last }まで。
