# follows English ba9a11840a7a
clear-a-node:
  title: 修理のためにノードを空ける
  task: |
    `node01`のディスクを交換します。2つの`web` Podは退去させますが、Pod `monitor`は修理を監視するために残す必要があります。

    1. `kubectl edit pod monitor`を実行し、`repair=disk:NoExecute`のTolerationを期限なしで追加します。実行中のPodにもTolerationは追加できますが、既存のものは残す必要があります。
    2. `node01`にTaint `repair=disk:NoExecute`を付け、Podを一覧します。どのPodが消えたでしょうか？新しいPodはなぜPendingなのでしょうか？
    3. 誰かが`node02`に付けたまま忘れたTaintを見つけて、外します。

    順序が大切です。`monitor`は補充されないので、退避または削除された場合はラボをやり直してください。`web`の配置はスケジューラーに任せます。
  checks:
    monitor-tolerates: "`monitor`が`repair=disk:NoExecute`を期限なしで許容している"
    tainted: "`node01`にTaint `repair=disk:NoExecute`がある"
    node02-open: 忘れられていたTaintが`node02`から外れている
    web-moved: 2つの`web` Podが`node02`で動いており、元のノードには戻れない
    monitor-stays: 元の`monitor` Podが動き続けている
  hints:
    - "`NoExecute`はすぐにPodを退避させるので、Taintを付ける前にTolerationを追加しておく必要があります。"
    - "エディターで`tolerations:`を探し、既存の2項目に並べて、`key: repair`、`value: disk`、`effect: NoExecute`の項目を追加します。"
    - "`kubectl describe node node02 | grep Taints`で、忘れられたTaintがわかります。`kubectl taint node node02 KEY-`で外します。"
  steps:
    look: "`node02`にTaintがあるので、3つのPodはすべて`node01`にあります。"
    tolerate: まず`monitor`を守ります。このパッチは、`kubectl edit`で行うのと同じように、Tolerationを1項目追加します。
    taint: "`NoExecute`は`web`のPodを退避させ、`monitor`は残します。Deploymentが新しいPodを作りますが、今はすべてのノードにTaintがあります。"
    open: キーとマイナスで、忘れられたTaintを外します。
    confirm: スケジューラーが自動で再試行しました。`web`は`node02`にあり、`monitor`は一度も止まっていません。
  done: "`NoExecute`のTaintを付ける前に、どれを残すべきか、ほかのPodはどこへ行くかを考えましょう。"
reserve-the-gpu:
  title: GPUノードを専用にする
  task: |
    `node01`は、クラスターで唯一のGPUノードです。

    1. キー`gpu`、値`a100`、効果`NoSchedule`のTaintを付けます。
    2. スケジューラーが`node01`だけに配置できるように`trainer.yaml`を変更し、Pod `trainer`を作成します。

    `nodeName`は設定しないでください。`node02`はcordonせず、Taintも付けないでください。`shop`のPodは動かしたままにします。
  checks:
    tainted: "`node01`にTaint `gpu=a100:NoSchedule`がある"
    trainer-placed: "`trainer`が`node01`で動いており、ほかのノードに配置される可能性がない"
    others-as-they-were: "`node02`と`shop`のPodに手を加えていない"
  hints:
    - Taintは`KEY=VALUE:EFFECT`と書きます。`kubectl taint --help`を見てください。
    - Tolerationがあれば`trainer`は`node01`に入れます。では、`node02`に配置されないようにするには何が必要でしょうか？
    - "`kubectl get nodes --show-labels`で、`node01`だけが持つラベルがわかります。それを`spec.tolerations`と並ぶ`spec.nodeSelector`に書きます。Podがすでにあれば、`kubectl replace --force -f trainer.yaml`を使います。"
  steps:
    look: まず確認します。`node01`にはラベル`hardware=gpu`があり、Podから選択できます。
    taint: Taintが、新しいPodを`node01`から遠ざけます。
    tolerate: 一致するTolerationで`trainer`は入れるようになります。ただし、まだ`node02`にも行けます。
    select: ノードセレクターが、ほかのノードをすべて除外します。
    apply: Podを作成します。
    confirm: 両方のフィルターを通過する唯一のノード、`node01`にあります。
  done: 専用ノードには2つのものが必要です。TaintでほかのPodを締め出し、セレクターで自分のPodの配置先をそのノードに限定します。
