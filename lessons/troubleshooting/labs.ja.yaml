# follows English 763d15ced893
peel-the-message:
  title: メッセージを1枚ずつはがす
  task: |
    `api.yaml`から作ったDeployment `api`は、SSDのあるノードで2つのPodを動かし、それぞれメモリを`512Mi`リクエストするはずです。今は2つともPendingです。

    1. `kubectl describe pods -l app=api`でメッセージを読みます。`kubectl get nodes -L disk`でノードを見つけ、メッセージが指摘するそのノードの問題を解消します。
    2. 最新のメッセージを読みます。Deploymentの`nodeSelector`をノードのラベルと比べ、Deploymentを直します。
    3. 最新のPodのメッセージを読み、最後の問題を直します。

    ノードのラベルは変更しないでください。`node02`は別のチームのものなので、触れないでください。Podの配置はスケジューラーに任せます。
  checks:
    open: "`node01`が新しいPodを受け入れる"
    sized: "`api`がメモリを`512Mi`リクエストしている"
    running: "`api`が`disk=ssd`を選択し、両方のPodが`node01`で動いている"
    nodes-kept: "`node02`が変更されておらず、`node01`のラベルも元のままである"
  hints:
    - "`were unschedulable`はcordonのことです。`kubectl get nodes`では`SchedulingDisabled`と表示されます。"
    - "`kubectl uncordon node01`の後、`api.yaml`のセレクターを1文字ずつ読んでください。"
    - 空のノードで`Insufficient memory`が出るのは、リクエストがノードより大きいからです。単位を確認してください。
    - "`api.yaml`の`sdd`を`ssd`に、`512Gi`を`512Mi`に変えます。その後、`kubectl apply -f api.yaml`を実行します。"
  steps:
    read: メッセージには、cordonが1台、Taintが2台とあります。SSDのあるノードは、cordon中のものです。
    uncordon: cordonを外すと、`node01`はセレクターまで進み、そこで拒否されます。
    selector: セレクターに打ち間違いがあります。直したPodは、さらに先のリソースまで進みます。
    request: "`512Gi`は`512Mi`の間違いでした。"
    confirm: 両方のPodが`node01`で動いています。最初のメッセージが示したのは、3つの問題のうち1つでした。
  done: メッセージが変われば前進です。1台のノードに絞り、何も残らなくなるまではがしましょう。
checkout-is-down:
  title: checkoutがダウン
  task: |
    Namespace `shop`のDeployment `checkout`は、昨夜別のクラスターからコピーされて以来、まったく応答していません。レプリカを2つとも、このクラスター自身のスケジューラーに配置させて動かしてください。

    各PodにはCPU `250m`のリクエストが必要です。ノードの作業はすべて終わっているので、作業で残ったものがあれば取り除いてください。

    Namespaceのクォータ、Deploymentのアフィニティのルール、コントロールプレーンのTaintは変更しないでください。
  checks:
    sized: "`checkout`のPodがCPUを`250m`リクエストしている"
    running: 両方のレプリカが最新で、ワーカーで動いている
    repaired: ノードの作業で残ったものがない
    safeguards: クォータ、アフィニティのルール、コントロールプレーンのTaintが元のままである
  hints:
    - 4つの問いを順に確かめ、1つ直すたびに最初の問いに戻ります。そもそもPodはありますか？
    - Podがなければ`kubectl describe replicaset -n shop`を読みます。Podがあってイベントがなければ、`schedulerName`を読みます。
    - アンチアフィニティが許すのは各ノードに1つなので、両方のワーカーが受け入れ可能である必要があります。Taintを見てください。
    - "`kubectl set resources`でリクエストを設定し、`kubectl edit`でテンプレートから`schedulerName`を消して、`kubectl taint node node02 upgrade-`を実行します。"
  steps:
    no-pod: Podがないので、ReplicaSetを調べます。クォータが、CPUのリクエストのないPodを拒否しています。
    request: リクエストがあれば、Podは受理されます。
    no-events: Podはできましたが、ノードもイベントもありません。ここでは動いていない`packer`を待っています。
    scheduler: Podをデフォルトのスケジューラーに任せます。
    message: 1つのレプリカが動き、そのアンチアフィニティがもう1つを`node01`から締め出しています。2つのTaintのうち、1つは作業後の外し忘れです。
    untaint: それを外すと、スケジューラーが再試行します。
    confirm: 各ワーカーでレプリカが1つずつ動いています。
  done: アドミッション、スケジューラーの名前、フィルターが順にPodを止め、それぞれ別の場所に証拠を残しました。
