# follows English d2e78c20da56
the-quiet-worker:
  title: 静かなワーカー
  task: |
    `my-scheduler`は、`scheduler.js`の使用量ルールで動いています。たった今、停止しているワーカーにPod `quiz`を配置してしまいました。

    1. `quiz`の行き先を調べ、そのワーカーの`schedlab.dev/reported-at`をほかのワーカーと比べます。
    2. `scheduler.js`を編集し、`ready`でないワーカーと、`reportAge`が90秒を超えるワーカーを`pick`が除外するようにします。残りの中では、引き続き合計が最小のものを選びます。
    3. `deploy-scheduler scheduler.js`を実行します。
    4. バインドされたPodは移動しません。`quiz`を`--force`で削除し、`schedulerName: my-scheduler`を持つnginxのPodとして作り直します。

    ワーカーは変更しないでください。`node02`は復帰するかもしれないので、コードにワーカーの名前は書かないでください。
  checks:
    placed: "`my-scheduler`が`quiz`を、稼働中で使用量が最小のワーカーに配置した"
    skips-not-ready: 新しいPodは、レポートが新しくてもNotReadyのワーカーを避ける
    skips-stale: Readyのワーカーが2分間報告を止めたら、新しいPodはそれを避ける
    takes-it-back: "`node02`が復帰したら、新しいPodはそこへ行く"
  hints:
    - 数値が最も低いのは`node02`です。いつ書かれたものでしょうか？
    - "`nodes`の各要素には`ready`と`reportAge`があります。空かどうかを調べる行より前で、リストを絞ります。"
    - "`pick`の最初の行をこうします：`nodes = nodes.filter((n) => n.ready && n.reportAge <= 90);`"
    - |
      デプロイしたら、`kubectl delete pod quiz --force`、続いて`kubectl run quiz --image=nginx --overrides='{"spec":{"schedulerName":"my-scheduler"}}'`を実行します。
  steps:
    look: "`quiz`は、NotReadyの`node02`にバインドされています。"
    reports: "`node02`が最も暇に見えます。見抜く手がかりは、レポートの時刻だけです。"
    fix: 先に絞り込みます。その次に空のリストを調べるので、全ワーカーが除外された場合にも対応できます。
    deploy: ファイルは、デプロイするまで効果がありません。
    again: この削除を確認するkubeletはいないので、強制します。その後、Podを作り直します。
    confirm: Podは、稼働中の2台のうち暇なほうへ行きました。
  done: 数値は、いつのものかがわからなければ無意味です。正常なノードでも報告だけが止まることがあるので、Readyとは別に確認します。
one-worker-left:
  title: 残ったワーカーは1台
  task: |
    コスト削減のため`node02`を廃止しました。それ以来、`node01`はほぼ空いているのに、Deployment `problems`のPodが1つも起動しません。Podは`my-scheduler`を使っており、そのコードは`scheduler.js`にあります。

    3つのPodすべてが動くよう、スケジューラーを直してください。ワーカーが複数なら引き続き合計が最小のものを選び、0台でも例外を投げないようにします。

    ワーカーの追加、Deploymentの変更、手動でのバインドはしないでください。
  checks:
    running: "`problems`の3つのPodが`node01`で動いている"
    still-lowest: "`node01`が忙しく、ワーカーがさらに2台あれば、新しいPodは使用量が最小のものへ行く"
    none-is-no-error: ワーカーがなければ、新しいPodはコードのエラーなしに`Unschedulable`になる
    same-deployment: Deploymentが変更されていない
  hints:
    - "`why POD`で、スケジューラーの回答とログがわかります。"
    - ワーカーが1台のリストで、`pick`を手で追ってみましょう。どの行でreturnしますか？
    - ガードで`workers[0]`の参照を防ぐのは、リストが空のときだけにします。直したら`deploy-scheduler scheduler.js`を実行します。
  steps:
    look: Readyのワーカーがあるのに、3つのPodがPendingです。
    why: スケジューラーは動いています。ワーカーを1台渡され、どれも選びませんでした。
    read: ガードは2台以上を求めていますが、1台で十分です。
    fix: ガードは消さずに直します。ワーカーがなければ、`workers[0]`もありません。
    confirm: 新しいコードは、待機中のPodですぐに試されました。
  done: スケジューラーは、ワーカーが0台の場合、1台の場合、複数台で最良のものが先頭にない場合でテストしましょう。
