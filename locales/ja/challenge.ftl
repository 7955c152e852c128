command-challenge = フレンドに挑戦する、または対局相手を募集する
    .opponent = 対局相手（省略時：受けてくれた人）
    .color = 自分の色。黒が先手（省略時：ランダム）
    .start = ショートは半分の長さ、互角スタートは互角の8手から、ハンデは隅に石を置いて開始（省略時：通常）
    .clock = リアルタイムなら blitz や 5+3、1手ごとなら 12h や 1d など（省略時：サーバーの設定）
    .rated = レート戦にするかどうか（省略時：False）
    .position = 開始局面（フリー対局のみ）：棋譜、盤面と手番、または定石名

challenge-to-someone = { $opponent }、{ $challenger } からリバーシの**挑戦**です。
challenge-to-anyone = { $challenger } がリバーシの相手を募集中。**誰でも受けられます。**
challenge-rematch = { $opponent }、{ $challenger } が対局#{ $game }の**再戦**を希望しています。
challenge-your-color = 受ける側は { $disc } { $color }です。
challenge-random-colors = 色はランダムで決まります。
challenge-expires = -# 期限：{ $time }
button-withdraw = 取り下げ
challenge-whom = 誰に挑戦しますか？ 挑戦はこのチャンネルに投稿されます。
challenge-pick-friend = フレンドを選ぶ
button-anyone = 誰でもOK

terms-clock = ⏱️ { $clock }。
terms-rated =
    { $rated ->
        [yes] **レート戦。**
       *[no] フリー対局。
    }
terms-balanced = 互角の8手を進めた局面から始めます。
terms-short = 空きマス30個の互角の局面から始める、ショート対局です。
terms-position = この局面から始めます。
terms-you-give = 受ける側が隅{ $corners }つのハンデをあげます。
terms-you-get = 受ける側が隅{ $corners }つのハンデをもらいます。

challenge-accepted = { $opponent } が { $challenger } の挑戦を受けました。
challenge-accepted-by-someone = { $challenger } の挑戦の相手が決まりました。
challenge-declined = { $opponent } が { $challenger } の挑戦を断りました。
challenge-withdrawn = { $challenger } がこの挑戦を取り下げました。
challenge-expired = { $challenger } の挑戦は、返事がないまま期限切れになりました。
challenge-superseded = { $challenger } は別の対局が始まったため、この挑戦は締め切られました。
challenge-erased = この挑戦は締め切られました。
challenge-forced-private = あなたにしか見えない挑戦だったので、取り下げました。このサーバーでは、自分のアプリを公開で使えないためです（「外部のアプリを使用」権限）。DMで挑戦するか、モデレーターにOutflankの追加を頼んでください。
