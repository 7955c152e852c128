command-hint = Bot戦で、打てる手の評価値を自分だけに表示する
    .game = 対局番号（複数あるとき）
command-review = 対局を解析して、勝負の分かれ目を見る
    .game = 対局番号、または棋譜や局面の貼り付け（省略時：直近の対局）
    .file = 棋譜ファイル（8 MBまで）
    .pick = ファイルに複数あるとき、何局目か
command-explore = 自分だけの盤で、評価値と読み筋を見ながら自由に検討する
    .game = 対局番号、棋譜や局面の貼り付け、または定石名（省略時：初期配置）
    .file = 棋譜ファイル（8 MBまで）
    .pick = ファイルに複数あるとき、何局目か

hint-best = 💡 **最善手：{ $square }**
hint-only-move = 打てるのはここだけです。
hint-no-move = 打てる場所がありません。
hint-key =
    { $exact ->
        [yes] -# 双方最善のとき、{ $color }が何石勝つか（+）、負けるか（-）。完全読みの値です。
       *[no] -# 双方最善のとき、{ $color }が何石勝つか（+）、負けるか（-）。推定値です。
    }

line-best = 最善進行：{ $moves }
line-played = { $square }の進行：{ $moves }
line-best-key = -# 盤上の数字は最善進行の手順です。
line-played-key = -# 盤上の数字は、{ $square }のあとの双方最善の手順です。
button-best-line = 最善進行
button-played-line = { $square }の進行

review-progress = 解析中… { $bar } { $done }/{ $moves }手
review-progress-deep = エンジンの空き時間に深く解析中… { $bar } { $done }/{ $moves }手
review-title = **解析**
review-title-deep = **詳細解析**
review-accuracy = 正確度：{ $players }
review-accuracy-of = { $disc } { $color } **{ $percent }%**
review-lost-by = **{ $color }の敗着は{ $number }手目です。**
review-drawn-by = **{ $color }は{ $number }手目で勝ちを逃しました。**
review-behind-by = **{ $color }は{ $number }手目で劣勢になりました。**
review-flawless = 石損した手はありません。
review-costliest = **勝負を左右した手**
review-hidden = 🔒 **非表示の手: { $moves }手目。** あなたが参加している進行中の対局（{ $games }）に近すぎるため、この解析には含めていません。その対局の終局後にもう一度どうぞ。
review-move-hidden = { $number }手目は非表示です。
review-chart-key = -# グラフは、各手から双方最善で進めたときの最終石差です。中央の線より上は黒、下は白が優勢です。
review-all-exact = -# すべて完全読みの値です。
review-exact-after = -# { $number }手目（破線）までは推定値、その先は完全読みの値です。
review-all-estimates = -# 評価値は推定です。
review-accuracy-key = -# すべて最善手なら正確度は100%。4石損の手は半分の点になります。
review-alt = 黒から見た石差のグラフ。{ $samples }。
review-alt-sample = { $number }手目：{ $lead }
review-guessed = メッセージを棋譜 `{ $transcript }` として読みました。違っていたら `/review` に棋譜を貼り付けてください。
button-costly-move = { $rank }. { $number }手目
button-worst-move = { $color }の最大ミス
button-step-through = 1手ずつ
button-deeper = 詳細解析
button-explore = 検討

verdict-only-move = { $number }手目：{ $color } **{ $square }**。打てるのはここだけでした。
verdict-book = { $number }手目：{ $color } **{ $square }**。定石の手です。
verdict-as-good = { $number }手目：{ $color } **{ $square }**。最善手です。
verdict-lost = { $number }手目：{ $color } **{ $square }**。{ $discs }石損です。
verdict-lost-about = { $number }手目：{ $color } **{ $square }**。約{ $discs }石損です。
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
verdict-better = **{ $best }** のほうが良い手でした。
outlook-level = 引き分け
outlook-about-level = ほぼ互角
outlook-ahead = { $color }の{ $discs }石勝ち
outlook-about-ahead = { $color }が約{ $discs }石優勢
outlook-behind = { $color }の{ $discs }石負け
outlook-about-behind = { $color }が約{ $discs }石劣勢
button-back-5 = 5手戻る
button-back = 戻る
button-next-5 = 5手進む
button-play-on = ここから打ち直す
button-summary = まとめ

explore-title = **検討**
explore-to-play = { $number }手目：{ $disc } { $color }番
explore-book = 📖 定石の手：{ $moves }
explore-played = このサーバーの実戦例：{ $moves }
explore-played-move = **{ $square }** { $games }局（⚫ { $dark }勝、⚪ { $light }勝）
explore-menu = 手を選ぶ：{ $first }〜{ $last }
explore-which-level = ここから{ $color }を持って、非公開で対局します。相手のレベルは？
button-play-from-here = ここから対局

reason-key-square = { $best }は双方が打ちたい天王山です。{ $other }だと{ $opponent }に打たれます。
reason-opens = { $other }だと{ $opponent }に新しい手{ $square }を与え、すぐ打たれます。返す前に、どこが開くかを見ましょう。{ $best }なら{ $square }には打たれません。
reason-denies = { $opponent }の狙いは{ $square }で、{ $other }だとそこに打たれます。{ $best }はその手を消します。
reason-prepares = { $best }なら{ $mover }は{ $square }に打てるようになり、次にそこへ打ちます。{ $other }だとその手は打てません。
reason-tempo = { $other }は後回しにできます。{ $best }が先なら{ $mover }は両方に打てますが、{ $other }が先だと打てません。
reason-spare-move = { $other }は{ $opponent }から打てないので、急ぐ必要はありません。最善進行では先に{ $best }に打ち、{ $other }を余裕手として残します。
reason-contested = 争点は{ $square }です。{ $other }だとすぐ{ $opponent }に打たれますが、{ $best }なら{ $mover }が打てます。
reason-recaptured = { $other }では辺を保てません。{ $opponent }に{ $square }と応じられ、すぐ返されます。
reason-only-bad-replies = { $best }なら{ $opponent }は安全な手がなくなり、X打ち（{ $squares }）しかありません。{ $other }だと安全な手が残ります。
reason-sacrifice = { $best }は、わざと{ $corner }の隅を渡して手得する手です。{ $opponent }が隅を取ったあと、{ $mover }は{ $then }に打ち、また{ $opponent }に手番を渡せます。
reason-corner-can-wait = { $other }の隅は{ $opponent }に取られないので、急ぐ必要はありません。先に{ $best }に打ち、隅は余裕手として残しましょう。
reason-early-x-square = { $other }は早すぎるX打ちで、やがて{ $opponent }に{ $corner }の隅への道を与えます。{ $best }ならその道は開きません。
reason-safe-moves = 安全な手が先に尽きた側は隅を渡すことになり、{ $best }ならこの手数争いに勝てます。最善進行の4手先で、安全な手は{ $mover }{ $own }対{ $opponent }{ $theirs }。{ $other }だと{ $own_otherwise }対{ $theirs_otherwise }です。
reason-replies = { $best }なら{ $opponent }の打てる場所は{ $fewer }か所だけ、{ $other }だと{ $more }か所です。選択肢が少ないと、やがて悪手を打つしかなくなります。
reason-quieter = { $best }は{ $fewer }石だけ返す静かな手で、{ $other }は{ $more }石返します。空きマスに接する{ $mover }の石が少なくなるぶん、{ $opponent }は打つ場所に困ります。
reason-opens-several = { $other }は{ $opponent }に新しい手（{ $squares }）を与えます。{ $best }なら与えません。
reason-wipes-out = { $best }なら{ $opponent }を全滅させて終局です。
reason-is-wiped-out = { $other }だと、{ $mover }は{ $opponent }に全滅させられるおそれがあります。
reason-takes-corner = { $best }なら隅を取れます。{ $other }だと{ $mover }はその隅を取れません。
reason-gives-corner = { $other }だと、すぐ{ $opponent }に{ $corner }の隅を取られます。{ $best }なら取られません。
reason-x-square = { $other }は{ $corner }の隣のX打ちで、のちに{ $opponent }にその隅を取られます。{ $best }なら取られません。
reason-allows-wedge = { $other }だと{ $opponent }に{ $wedge }へ割り込まれ、{ $corner }の隅を取られます。
reason-wedges = { $best }の進行では、{ $mover }が{ $wedge }に割り込んで{ $corner }の隅を取ります。
reason-swaps-corner = { $corner }の隅は、{ $best }なら{ $mover }、{ $other }だと{ $opponent }が取ります。
reason-loses-corner = { $other }だと{ $opponent }に{ $corner }の隅を取られますが、{ $best }なら取られません。
reason-wins-corner = { $best }なら{ $mover }が{ $corner }の隅を取れますが、{ $other }だと取れません。
reason-forces-pass = 最善進行では{ $square }のあと{ $opponent }がパスになり、{ $mover }が続けて打てます。
reason-must-pass = { $other }の進行では{ $square }のあと{ $mover }がパスになり、{ $opponent }に続けて打たれます。
reason-last-move =
    { $size ->
        [1] 1マス空きの{ $squares }は、{ $best }なら{ $mover }、{ $other }だと{ $opponent }が打ちます。
       *[other] { $squares }の空きの手止まりは、{ $best }なら{ $mover }、{ $other }だと{ $opponent }が打ちます。
    }
reason-keeps-edge = { $from }-{ $to }の辺に最後に残る{ $mover }の石は、{ $best }なら{ $more }石、{ $other }だと{ $fewer }石です。
reason-keeps-line = { $from }-{ $to }のラインに最後に残る{ $mover }の石は、{ $best }なら{ $more }石、{ $other }だと{ $fewer }石です。
