command-preferences = 個人設定：言語、ハイコントラスト、テキスト盤面、解析、リマインダー、挑戦の受付、DM

preferences-title = 個人設定です。タップで切り替わります。
preferences-shared = -# 共有の盤面は、対局相手にも同じように表示されます。
preference-language = **言語：{ $name }** · あなた向けの表示言語
preference-language-automatic = **言語：Discordと同じ** · あなた向けの表示言語
preference-language-menu = 言語を選ぶ
language-automatic = 自動
preference-high-contrast =
    { $on ->
        [yes] ハイコントラスト：オン
       *[no] ハイコントラスト：オフ
    }
    .about = 青い盤に、縁取りのあるフラットな石
preference-text-board =
    { $on ->
        [yes] テキスト盤面：オン
       *[no] テキスト盤面：オフ
    }
    .about = スクリーンリーダー向けに、局面を文字でも表示
preference-reminders =
    { $on ->
        [yes] リマインダー：オン
       *[no] リマインダー：オフ
    }
    .about = 長期戦であなたの番のままのとき、メンションで通知
preference-challenges =
    { $on ->
        [yes] 挑戦の受付：オン
       *[no] 挑戦の受付：オフ
    }
    .about = あなたを指名した挑戦を受け付けるかどうか
preference-dms =
    { $on ->
        [yes] DM：オン
       *[no] DM：オフ
    }
    .about = 長期戦の手番ごとに、盤面をお届け
preference-details-first =
    { $on ->
        [yes] 詳細を先に表示：オン
       *[no] 詳細を先に表示：オフ
    }
    .about = 解析を開いたとき、1つのミスではなくグラフと数値を表示

command-privacy = Outflankが保存している自分のデータを確認、削除する
command-privacy-export = Outflankが保存している自分の全データをファイルで受け取る
command-privacy-delete = Outflankが保存している自分の全データを削除する（確認あり）

privacy-export = Outflankが保存しているあなたの全データです。時刻は1970年からのミリ秒です。
privacy-export-part = Outflankが保存しているあなたの全データです（ファイル { $number }/{ $files }）。時刻は1970年からのミリ秒です。
privacy-alt = あなたのデータ（JSON）。
privacy-question = **すべてのデータを削除しますか？** 進行中の対局は投了、大会は棄権となり、全サーバーのレート、Bot戦の進み具合、連続記録、正解記録、投票、個人設定が消えます。相手側には、匿名プレイヤーとの対局として残ります。元には戻せません。
privacy-deleted = データを削除しました。また遊ぶときは、最初からのスタートです。
privacy-kept = 何も削除していません。
button-delete = 削除
button-cancel = キャンセル

command-admin = モデレーター用
command-admin-abort = このサーバーの進行中の対局を、勝敗なしで中止する
    .game = 対局番号
command-admin-void = 終わった対局の結果を取り消し、このサーバーのレートを再計算する
    .game = 対局番号
command-admin-settings = このサーバーの設定を確認、変更する
    .clock = 指定のない対局の持ち時間（5+3 や 1d など）
    .threads = 対局ごとにスレッドを作るかどうか
    .reminders = なかなか打たない人に、このサーバーのチャンネルでリマインダーを送るかどうか
    .puzzles = 今日のパズルを投稿するチャンネル（今すぐと、以後毎日）
    .language = 全員に見えるメッセージの言語（自動：対局者の言語）
    .private = このサーバーで、Bot戦、戦績、ランキング、リプレイを本人にだけ表示するかどうか

admin-aborted = 対局#{ $game }を勝敗なしで中止しました。
admin-voided = 対局#{ $game }の結果を取り消しました。
admin-rerated = このサーバーのレートを再計算しました。
admin-settings = **このサーバーの設定**
    `clock`：{ $clock }（{ $meaning }）
    { $threads ->
        [yes] `threads`：対局ごとにスレッドを作る
       *[no] `threads`：チャンネル内で対局する
    }
    { $reminders ->
        [yes] `reminders`：なかなか打たない人にチャンネルで知らせる
       *[no] `reminders`：このサーバーのチャンネルでは知らせない
    }
admin-private =
    { $on ->
        [yes] `private`：Bot戦、戦績、ランキング、リプレイを本人にだけ表示する
       *[no] `private`：Bot戦、戦績、ランキング、リプレイを全員に表示する
    }
admin-puzzles-off = `puzzles`：今日のパズルを投稿しない
admin-puzzles-on = `puzzles`：今日のパズルを { $channel } に投稿する
admin-puzzles-gone = `puzzles`：⚠️ チャンネルがなくなったため停止中。別のチャンネルを選んでください。
admin-puzzles-forbidden = `puzzles`：⚠️ { $channel } に投稿できないため停止中。閲覧とメッセージの送信を許可してから、選び直してください。
admin-language = `language`：全員に見えるメッセージは{ $name }
admin-language-automatic = `language`：全員に見えるメッセージは対局者の言語（決まらなければサーバーの言語）
button-stop-puzzles = 停止
