# follows English ece2635ece8a
logs-from-every-node:
  title: すべてのノードからログを集める
  task: |
    Taintにかかわらず、すべてのノードにログコレクターが必要です。Namespace `logging`に、`logs`という名前のDaemonSetを作ってください。Podのイメージは`fluentd`、ラベルは`app=logs`です。

    1. `kubectl create deployment`と`--dry-run=client -o yaml`で、その名前のDeploymentをファイルに生成します。
    2. `kind`を変え、`replicas`、`strategy`、`status`を削除して適用します。
    3. `kubectl get daemonset -n logging`の`DESIRED`を見ます。ほかのノードに置かれないのはなぜでしょうか？
    4. 将来付けられるものも含め、すべての`NoSchedule`のTaintに一致するTolerationを1つ追加します。ファイルをもう一度適用します。

    ノードのTaintはそのままにしてください。
  checks:
    created: DaemonSet `logs`が`logging`にあり、イメージは`fluentd`、Podのラベルは`app=logs`である
    everywhere: 3台のノードそれぞれで、そのPodが1つ動いている
    any-taint: 新しい`NoSchedule`のTaintが付いたノードにも、Podが置かれる
    taints-stay: "`controlplane`と`node02`のTaintが残っている"
  hints:
    - "`kubectl create deployment logs -n logging --image=fluentd --dry-run=client -o yaml > logs.yaml`から始めます。ラベルは自動で付きます。"
    - Taintが許容されていないノードには、PendingのPodすら作られません。`kubectl describe nodes | grep Taints`を試してください。
    - "`operator: Exists`でキーのないTolerationは、すべてのキーに一致します。`spec.template.spec.tolerations`の下に書きます。"
  steps:
    generate: "`kubectl create daemonset`はないので、Deploymentから始めてkindを変えます。"
    refused: それだけでは足りません。DaemonSetには`replicas`も`strategy`もありません。
    create: 不要なフィールドを削除すると、受け付けられます。
    look: "`DESIRED`は1です。3台のうち2台はTaintがあるので対象外です。"
    tolerate: "`Exists`でキーなしにすると、1つのTolerationがすべての`NoSchedule`のTaintに一致します。"
    confirm: 対象ノードが3台で、Podも3つです。数は一度も指定していません。
  done: DaemonSetは対象ノードをカバーし、どれが対象かはTolerationで決まります。`kube-proxy`も同じ方法ですべてのノードに行き渡ります。
gaps-in-the-graphs:
  title: グラフの欠落
  task: |
    **アラート：どのワーカーからもメトリクスが届きません。** DaemonSet `metrics`を`metrics.yaml`から適用しましたが、そのPodは1つも動いていません。

    `node01`、`node02`、`node03`で1つずつ動かし、`controlplane`では動かさないでください。Podは削除されても戻る必要があります。

    エージェントには`200m`以上のCPUリクエストが必要です。`node02`のTaintとPod `db`はそのままにしてください。
  checks:
    one-on-each: 各ワーカーで`metrics`のPodが1つ動き、`controlplane`では動いていない
    comes-back: Podを削除しても、3つとも戻る
    enough-cpu: エージェントがCPUを`200m`以上リクエストしている
    as-they-were: "`node02`のTaintとPod `db`に手を加えていない"
  hints:
    - ワーカーごとに別の問題があります。`kubectl get daemonset`の`DESIRED`を、ワーカーの数と比べましょう。
    - Podがまったくないノードは対象外なので、ラベルとTaintを見ます。PodがPendingなら、そのノードは対象になっているので、Podのイベントを読みます。
    - "`node01`の4 CPUのうち、`db`が3.5を予約しています。DaemonSetのPodはほかへ行けないので、リクエストを減らすしかありません。"
    - "`node03`にラベル`monitored=true`を付けます。テンプレートでは`hardware=gpu:NoSchedule`を許容し、`200m`をリクエストします。"
  steps:
    look: "`DESIRED`が1なので、2台のワーカーは対象外です。唯一のPodはPendingで、これは別の問題です。"
    eligible: "`node03`には`nodeSelector`が求めるラベルがありません。`node02`にはラベルがありますが、Taintもあります。"
    label: "`node03`にラベルを付けると、コントローラーがそのノード用のPodを作ります。"
    tolerate: テンプレートでTaintを許容すると、`node02`も対象になります。
    pending: "`node01`用のPodは、スケジューラー側の問題です。1 CPUを要求していますが、残りは0.5です。"
    shrink: エージェントに必要な分だけリクエストします。コントローラーがPodを置き換えます。
    confirm: 各ワーカーでPodが1つ動いています。
  done: Podがなければ、コントローラーがそのノードを対象外にしています。PodがPendingなら、スケジューラーがそこに収められなかったということです。
