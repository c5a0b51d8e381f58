# follows English 65f5f41f2c80
require-and-prefer:
  title: 必須条件と優先条件を組み合わせる
  task: |
    `search`は、`node03`のようなハードディスクのノードでは遅すぎます。SSDなら問題なく、NVMeなら最速です。

    1. `node01`にラベル`disk=ssd`を、`node02`に`disk=nvme`を付けます。
    2. `search.yaml`のPodテンプレートで、`disk`が`ssd`または`nvme`のノードを**必須**にします。`manifests/fast.yaml`にコピーできるブロックがあります。
    3. そのルールに並べて、`disk`が`nvme`のノードを**優先**します。重みは自由です。`manifests/cache.yaml`を参考にしてください。
    4. ファイルを適用し、`why POD`でスコアを確認します。

    ノードは名前ではなく`disk`ラベルで選んでください。ノードのcordon、Taintの追加、`node03`のラベルの変更はしないでください。
  checks:
    labelled: "`node01`に`disk=ssd`、`node02`に`disk=nvme`がある"
    required: Deployment `search`が動いており、そのPodは決して`node03`に配置されない
    preferred: そのPodが、最高スコアの`node02`にある
    falls-back: "`node02`を閉鎖し、`disk=ssd`を`node01`から`node03`へ移したら、新しいPodは`node03`へ行く"
    follows-the-label: "`node01`と`node02`のディスクを入れ替えたら、新しいPodは`node01`へ行く"
    nodes-open: ほかのワーカーはPodを受け入れられる状態のままで、`node03`のラベルも変わっていない
  hints:
    - Deploymentでは、`affinity`は`spec.template.spec`の下、`containers`と同じ階層に書きます。2つのルールは、1つの`nodeAffinity`の下に入れます。
    - "`In`に値を2つ書くとどちらも受け入れ、順序に意味はありません。ノードに順位を付けるのは優先のルールだけです。"
    - 必須のルールには`nodeSelectorTerms`を書きます。優先のルールはリストで、各要素に`weight`と、`matchExpressions`を含む`preference`を書きます。
    - ノードにラベルを付ける前にファイルを適用した場合、Podは最初の配置先に残ります。削除すれば、Deploymentが作り直します。
  steps:
    label: アフィニティはラベルを見るので、まずラベルを付けます。
    require: 必須のルールはフィルターです。`node03`を除外し、残る2台には差を付けません。
    prefer: 優先のルールはスコアに効きます。`node02`が上位になりますが、どのノードも除外されません。
    apply: Deploymentを作成します。
    confirm: Podは`node02`にあります。そこが満杯なら、`node01`でも動けます。
  done: 欠かせないものは必須に、残りは優先にします。そうすればPodは最良のノードに行き、そこが埋まっていても動きます。
fit-to-render:
  title: レンダリングに適したノード
  task: |
    `render.yaml`から作ったDeployment `render`には、レプリカが2つあります。次の両方の条件を満たすノードならどれにでもPodをスケジュールでき、それ以外のノードにはスケジュールされないように変更してください。

    - ラベル`gen`が、4より大きい数である。
    - ラベル`disk`があり、値が`hdd`以外である。

    このルールは、クラスターにまだない世代やディスクの種類にも成り立つ必要があります。Podは2つとも動いている状態にしてください。ノードは一切変更しないでください。
  checks:
    placed: 2つのPodが条件を満たすノードで動いており、満たさないノードに配置される可能性がない
    new-hardware: より新しい世代と新種のディスクを持つ`node04`だけが条件を満たすなら、新しいPodはそこへ行く
    by-generation: SSDのノード3台のうち、新しいPodは`gen=5`（`node01`）へ行き、`gen=3`や`gen=unknown`には決して行かない
    nodes-as-they-were: どのノードにもラベルやTaintを付けておらず、cordonもしていない
  hints:
    - "`kubectl get nodes -L disk,gen`でワーカーが4台表示されます。うち3台は、それぞれ別の理由で条件を満たしません。"
    - "`nodeSelector`で書けるのは「等しい」だけです。必須のアフィニティでは、項どうしはOR、1つの項の中の式どうしはANDです。"
    - "`NotIn`は、キーのないノードにも一致します。"
    - 1つの項に、`gen Gt ["4"]`、`disk NotIn [hdd]`、`disk Exists`の3つの式を書きます。
  steps:
    look: 条件を満たすのは`node02`だけです。`node01`は古すぎ、`node03`には`disk`がなく、`node04`はハードディスクです。
    generation: "`Gt`なら将来の世代にも対応できます。数値は文字列として書くので、引用符が必要です。"
    disk: 同じ項の2つ目の式はANDになります。ただし同じ判定をセレクターで試すと、`node03`がまだ通過するとわかります。
    exists: "`NotIn`はキーがなくても一致するので、キーがあることも求めます。"
    apply: テンプレートが変わったので、DeploymentはPodを置き換えます。2つとも`node02`にあります。
  done: 「値はあるが、特定の値ではない」と書くには、1つの項に`Exists`と`NotIn`の2つの式が必要です。
