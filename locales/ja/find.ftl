command-find = サーバーをまたいで対局相手を探す
    .clock = リアルタイムなら blitz や 5+3、1手ごとなら 12h や 1d など（省略時：10+5）
    .rated = 全サーバー共通レートのレート戦にするかどうか（省略時：False）

find-looking =
    { $rated ->
        [yes] { $player } が**対局相手を探しています**：{ $clock }（{ $meaning }）、レート戦。
       *[no] { $player } が**対局相手を探しています**：{ $clock }（{ $meaning }）、フリー対局。
    }
find-nobody-else = 今はほかに待っている人はいません。
find-others = ほかに待機中：{ $pools }
find-pool =
    { $rated ->
        [yes] { $clock }のレート戦に{ $waiting }人
       *[no] { $clock }に{ $waiting }人
    }
find-widening = -# 長く待つほど、レートの離れた相手とも当たります。
find-expires = -# 期限：{ $time }
find-paired = { $player } の相手が見つかりました。対局は `/games` にあります。
find-cancelled = { $player } は相手探しをやめました。
find-replaced = 相手探しは同時に1つまでなので、前の相手探し（{ $clock }）を終了しました。
find-superseded = { $player } は別の対局が始まったため、相手探しを終了しました。
find-expired = { $player } の相手（{ $clock }）は見つかりませんでした。
button-find = 相手を探す
button-play-wish =
    { $rated ->
        [yes] { $clock }でレート戦
       *[no] { $clock }で対局
    }
button-play-the-bot = Botと対局
button-look-again = もう一度探す
notice-found = { $player }、相手が見つかりました。[対局#{ $game }](<{ $link }>)が始まっています。

rematch-waiting = { $player } が対局#{ $game }の**再戦**を申し込みました。
rematch-asked = { $player }、{ $asker } が[対局#{ $game }](<{ $link }>)の**再戦**を希望しています。
rematch-off = 対局#{ $game }の再戦は成立しませんでした（辞退、キャンセル、または期限切れ）。
rematch-you-declined = 再戦を断りました。
button-avoid = 今後マッチしない
avoid-done = 対局#{ $game }の相手とは今後マッチしません。相手には知らされません。
button-allow-again = 解除する
avoid-lifted = この相手と、またマッチするようになりました。

button-tell-by-dm = DMで通知
dms-started = 長期戦であなたの番になったら、DMで盤面を送ります。
button-stop-dms = DMを停止
dms-stopped = 手番のDMを停止しました。DMが必要な長期戦の相手探しも終了します。知らない相手とのレート戦では時計が進み続けるので、`/games` をこまめに確認してください。
notice-dm-refused = { $player }、[対局#{ $game }](<{ $link }>)のDMがDiscordに拒否されたため、送信を止めました。OutflankからのDMを許可して、`/preferences` でもう一度オンにしてください。
