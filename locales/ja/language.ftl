language-name = 日本語
language-locales = ja
language-stemmer = none
language-time-words =
    秒=s 秒間=s びょう=s 分=m 分間=m ふん=m ぷん=m 時間=h じかん=h 日=d 日間=d にち=d 週=w 週間=w しゅうかん=w
    分半=m30s 時間半=h30m 日半=d12h 半日=12h
    一分=1m 二分=2m 三分=3m 五分=5m 十分=10m 十五分=15m 二十分=20m 三十分=30m
    一時間=1h 一時間半=1h30m 二時間=2h 三時間=3h 六時間=6h 十二時間=12h 二十四時間=24h
    一日=1d 二日=2d 三日=3d 四日=4d 五日=5d 六日=6d 七日=7d 十日=10d 一週間=1w 二週間=2w
    1手= １手= 一手= 毎手= /手= /1手= /一手= につき= あたり= 当たり= ごと= 毎= に= 以内=
    持ち時間= 持時間= 各= 各自= ずつ= 切れ負け= 切れ= 加算= 追加= フィッシャー= プラス=+
    後= あと= 今から= いまから= と=
    ブリッツ=blitz 早打ち=blitz 早指し=blitz ラピッド=rapid なし=none 無し=none ナシ=none ない=none
    月曜=monday 月曜日=monday 火曜=tuesday 火曜日=tuesday 水曜=wednesday 水曜日=wednesday 木曜=thursday 木曜日=thursday
    金曜=friday 金曜日=friday 土曜=saturday 土曜日=saturday 日曜=sunday 日曜日=sunday
    今日=today 今夜=tonight 夜=evening 午後=afternoon 正午=noon 明日=tomorrow 年=- 月=- 時=: 時半=:30 の= から= まで= 毎週=
language-date-words =
    次=next 今度=next 毎週=every 明後日=aftertomorrow あさって=aftertomorrow 今週=
    夜=night 深夜=night 朝=morning 午前=morning (月)=monday (火)=tuesday
    (水)=wednesday (木)=thursday (金)=friday (土)=saturday (日)=sunday
language-writes-times-with-h = no
language-date-begins-with = month
