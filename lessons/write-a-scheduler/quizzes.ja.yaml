# follows English f993782040a6
lowest-sum:
  question: このPodは`least-usage`を指定しています。配置先になりうるノードをすべて選んでください。
  options:
    lowest-cpu:
      feedback: CPUはnode01のほうが空いていますが、メモリも同じ重みです。合計はnode01が85、もう一方が75です。
    lowest-sum:
      feedback: 40 + 35は、10 + 75より小さい値です。
    either:
      feedback: 選ぶ余地があるのは同点のときだけです。常に合計の小さいほうが勝ちます。
broken-report:
  question: node02のCPUの値が数値ではありません。`least-usage`はこのPodをどうしますか？
  options:
    excluded:
      label: node02を除外し、node01を選ぶ
      feedback: 不正な値は不利に扱われるだけで、ワーカーは候補に残ります。100 + 10は、70 + 60より小さい値です。
    penalised:
      label: node02を選ぶ
      feedback: その値は100とみなされますが、それでも合計は110で、130より小さくなります。
    error:
      label: エラーを報告し、PodはPendingのままになる
      feedback: 1台の不正なレポートで、スケジューリング全体を止めてはいけません。その値は100とみなされます。
empty-report:
  question: node02のCPUの値が空文字列です。`least-usage`はこのPodをどうしますか？
  options:
    zero:
      label: 合計が5のnode02を選ぶ
      feedback: JavaScriptの`Number("")`は0なので、何も報告しないワーカーが暇に見えてしまいます。ルールでは100とみなします。
    hundred:
      label: 合計が90のnode01を選ぶ
      feedback: 空の値は解析できないので、node02の合計は105です。
    waits:
      label: node02の次のレポートを待つ
      feedback: ルールがレポートを待つことはありません。空の値を100とみなして選びます。
fresh-report:
  question: これらのレポートは1秒前のものです。今、6つのPodが`least-usage`を指定しており、それぞれワーカーの合計を20より多く増やします。どこへ行きますか？
  options:
    even:
      label: 各ワーカーに3つずつ
      feedback: それには、Podごとに更新される数値が必要です。この数値は、あと29秒変わりません。
    herd:
      label: 6つともnode02
      feedback: レポートは新しくても、その後に配置されたPodは含みません。6回の判断は、すべて同じ数値を読みます。
    one-then-the-other:
      label: 1つはnode02。するとそちらが忙しくなるので、5つはnode01
      feedback: Podをバインドしてもレポートは変わりません。2つ目のPodにも6つ目にも、node02は暇に見えます。
dead-worker:
  question: node02は2分前にネットワークから切断されました。`least-usage`はこのPodをどうしますか？
  options:
    the-ready-one:
      label: 唯一Readyのワーカーであるnode01を選ぶ
      feedback: kube-schedulerならそうします。このルールは2つのアノテーションしか読まず、node02のものはまだ残っています。
    the-dead-one:
      label: Podをnode02にバインドする
      feedback: アノテーションに期限はありません。node02の最後の数値は、書かれたときと同じく良好に見えます。
    refused:
      label: node02を選ぶが、APIサーバーがバインドを拒否する
      feedback: APIサーバーは、ノードの選択の良し悪しを判断しません。Podはバインドされますが、そのノードで起動されることはありません。
cordoned:
  question: このPodは`least-usage`を指定しています。配置先になりうるノードをすべて選んでください。
  options:
    respected:
      feedback: cordonはスケジューラーへのお願いです。kube-schedulerはフィルターでそれを守りますが、このルールにフィルターはありません。
    refused:
      feedback: APIサーバーはcordon中のノードへのバインドも受理し、kubeletはPodを動かします。
    ignored:
      feedback: 自作のスケジューラーは、コードに書いたことしか確認しません。このルールは`unschedulable`を読みません。
no-workers:
  question: このPodが`least-usage`を指定した時点で、クラスターにワーカーはありません。1分後に1台加わります。その20秒後、Podはどこにありますか？
  options:
    failed:
      label: 失敗しており、作り直す必要がある
      feedback: ノードが見つからないのは普通の結果です。Podの`PodScheduled` ConditionがFalseになり、待機します。
    stuck:
      label: 1回きりの試行が済んだので、Pendingのまま
      feedback: スケジューラーは再試行する必要があります。このスケジューラーは、ノードが追加されたときと、一定時間ごとに再試行します。
    control-plane:
      label: 唯一のノードだったcontrolplane
      feedback: このルールは、ワーカーの中からだけ選びます。
    retried:
      label: 新しいワーカー
      feedback: "`PodScheduled`がFalseのまま待ち、node03の追加時に再試行されました。ワーカーは1台で十分です。"
