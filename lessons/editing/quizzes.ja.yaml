# follows English 21a26b01429e
selector-on-a-running-pod:
  question: ラベル`disk=ssd`があるのはnode02だけです。このコマンドを実行するとどうなりますか？
  options:
    moves:
      label: Podがnode02に移動する。
      feedback: Podは移動しません。消えるまで同じノードにとどまり、`nodeSelector`も変更できません。
    ignored:
      label: セレクターは保存されるが、Podはnode01に残る。
      feedback: セレクターは保存すらされません。Podの実行中に変えられるのは、ノード側のラベルです。
    refused:
      label: 失敗して、何も変わらない。
      feedback: "`nodeSelector`は、更新できる少数のフィールドに含まれません。新しいPodが必要です。"
    pending:
      label: PodがPendingに戻り、再びスケジュールされる。
      feedback: Podのスケジュールは一度きりです。APIサーバーが変更を拒否するので、スケジューラーには伝わりません。
rescue-a-pending-pod:
  question: node01にはTaint `team=blue:NoSchedule`が、node02には`team=red:NoSchedule`があります。このPodをnode01に置けるコマンドはどれですか？
  options:
    node-name:
      feedback: "`nodeName`は、空であっても編集できません。"
    node-selector:
      feedback: "`nodeSelector`は、PodがPendingでも変更できません。そもそも、それではTaintを越えられません。"
    add-a-toleration:
      feedback: Tolerationは追加でき、`/-`はリストの末尾に足します。その後、スケジューラーがPodを再試行します。
    label:
      feedback: Podのラベルは変更できますが、ラベルでTaintは許容できません。
saved-copy:
  question: このPodをnode01から移したいとします。これらのコマンドの後、Podの行き先になりうるものをすべて選んでください。
  options:
    the-free-node:
      feedback: "スケジューラーならnode02を選びますが、出番がありません。保存したファイルに`nodeName: node01`があるからです。"
    the-same-node:
      feedback: "保存したファイルに`nodeName: node01`があるので、新しいPodはスケジューラーを経由しません。kubeletは`NoSchedule`のTaintをチェックしません。"
    either-worker:
      feedback: "選ぶ余地はありません。保存したファイルに`nodeName: node01`があります。"
    pending:
      feedback: "保存したファイルに`nodeName: node01`があり、そのノードのkubeletは`NoSchedule`のTaintをチェックしません。"
more-cpu:
  question: このPodは実行中です。CPUリクエストを`500m`に上げるコマンドはどれですか？
  options:
    set-resources:
      feedback: Deploymentには使えます。Podに対しては通常の更新になり、リソースは変更できません。
    resize:
      feedback: PodのCPUやメモリをその場で変える唯一の方法が、`resize`サブリソースです。
    apply:
      feedback: "`apply`も通常の更新を送るので、APIサーバーが拒否します。"
what-starts-a-rollout:
  question: 新しいReplicaSetを作り、ロールアウトを始めるコマンドはどれですか？
  options:
    scale:
      feedback: "`replicas`はテンプレートの外にあります。同じReplicaSetがPodを1つ増やします。"
    label:
      feedback: それはDeployment自体にラベルを付けます。Podのラベルは`spec.template.metadata`にあります。
    env:
      feedback: コンテナの環境変数はテンプレートの一部で、テンプレートが変わるとロールアウトが始まります。
    delete-pods:
      feedback: 新しいPodはできますが、ReplicaSetもテンプレートも同じです。
stalled-rollout:
  question: ラベル`disk=nvme`のあるノードはありません。このコマンドの10秒後、`shop`のPodはどうなっていますか？
  options:
    all-down:
      label: Pendingが4つで、Runningはなし
      feedback: それは`Recreate`の動作です。ローリングアップデートは、新しいPodを待ってから次の古いPodを削除します。
    none-lost:
      label: Runningが4つ、Pendingが1つ
      feedback: "そうなるには`maxUnavailable: 0`が必要です。ここでは4つの25%にあたる1つが、すぐに削除されます。"
    one-lost:
      label: Runningが3つ、Pendingが2つ
      feedback: 古いPodは1つすぐに削除でき、合計は5つまでです。そのため新しいPodは2つ作られますが、起動しません。
    refused:
      label: 変更が拒否されるので、Runningが4つ
      feedback: テンプレートは有効です。一致するノードがあるかを、APIサーバーはチェックしません。
what-undo-restores:
  question: これらのコマンドの後、`shop`はどうなっていますか？
  options:
    the-last-command:
      label: "`nginx:1.27`のレプリカが1つ"
      feedback: "`undo`が戻すのは1リビジョンで、1コマンドではありません。スケールではリビジョンは作られません。"
    everything:
      label: "`nginx:1.26`のレプリカが1つ"
      feedback: リビジョンが保持するのはPodテンプレートだけなので、レプリカ数はそのままです。
    the-template:
      label: "`nginx:1.26`のレプリカが3つ"
      feedback: "`undo`は1つ前のテンプレートに戻し、`replicas`は変えません。"
move-a-deployment:
  question: "`search`の2つのPodは、node01で動いています。適用すると、必ずSSDのノードで動く2つのPodに置き換わるように、ファイルを変更してください。"
  options:
    in-the-template:
      feedback: "`nodeSelector`はPodのフィールドなので、`spec.template.spec`の下に書きます。新しいテンプレートでロールアウトが始まります。"
