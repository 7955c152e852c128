command-leaderboard = このサーバーのランキングを見る（レート、パズル、今月）
    .board = ランキングの種類（省略時：レート。空なら誰かが載っているもの）
command-stats = プレイヤーのレートと戦績を見る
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
leaderboard-puzzles-line = `{ $rank }` 🔥 **{ $days }** { $player } · { $solved }問正解
leaderboard-puzzles-key = -# 🔥 は連続日数です。正解数は、このサーバーで解いた分だけを数えます。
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
stats-no-rating = このサーバーのレート：まだなし（ここでの最初のレート戦で1500からスタート）
stats-everywhere = すべての場所を合わせた戦績です。サーバー内では、そのサーバーのレートが表示されます。
stats-private = **あなたにだけ表示しています。** 非公開の対局を含む、すべての場所でのパズルとBot戦の成績です。
stats-global-rating = 全サーバー共通レート：**{ $rating }**、レート戦{ $games }局
stats-as-color = { $disc } 対人戦の{ $color }番：{ $won }勝 { $drawn }分 { $lost }敗
stats-against-you = あなたとの対戦：{ $won }勝 { $drawn }分 { $lost }敗
stats-at-level = 🤖 { $level }との対局：{ $won }勝 { $drawn }分 { $lost }敗
stats-auto = 🪜 対オート：{ $won }勝 { $drawn }分 { $lost }敗、現在{ $place }
stats-highest-level = 補助なしで勝った最高レベル：**{ $level }**
stats-no-level = 補助なしで勝った最高レベル：まだなし
stats-puzzle-rating = パズルレート：**{ $rating }**（{ $puzzles }問）
stats-alt = 対局ごとのレートのグラフ。{ $first }から{ $last }まで。
