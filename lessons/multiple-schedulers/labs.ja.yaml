# follows English 691dd98578f9
run-a-packer:
  title: 2つ目のスケジューラーを動かす
  task: |
    Pod `busy`が`node01`の半分を埋めています。`node02`の空きを保てるよう、`batch`も同じノードに置いてください。ファイルは`manifests/`にあります。

    1. スケジューラー`packer`を指定した`batch.yaml`を適用します。Podをdescribeしてください。イベントには何とありますか？
    2. `kube-system`にConfigMap `packer`を作成し、キー`config.yaml`に`packer-config.yaml`を入れます。
    3. `packer-access.yaml`と`packer.yaml`を適用します。
    4. 誰が`batch`を配置したかを示すイベントを見つけます。

    配置はスコアに任せます。`batch`に`nodeName`、セレクター、アフィニティは付けず、`node02`と`busy`には触れないでください。
  checks:
    running: スケジューラー`packer`が`kube-system`で動いている
    packed: "`packer`が`batch`を、最高スコアの`node01`に配置した"
    by-score: "`node02`と`busy`が変更されていない"
    no-selector: "`batch`がセレクターもアフィニティもなしで動いている"
  hints:
    - DeploymentはConfigMapを`/etc/packer`にマウントします。各キーがそこでファイルになり、`--config`がその1つを指定します。
    - "`--from-file=KEY=PATH`でキーを選べます。`KEY=`がなければ、ファイル名がキーになります。"
    - スケジューラーが起動しないときは、`kubectl -n kube-system describe pod -l app=packer`と`kubectl -n kube-system logs deployment/packer`で理由がわかります。
    - "`kubectl -n kube-system create configmap packer --from-file=config.yaml=manifests/packer-config.yaml`"
  steps:
    pod: Podは受理されますが、イベントはありません。その名前に応じるスケジューラーがまだないからです。
    config: キーが、コンテナ内のファイル名になります。
    start: 新しいスケジューラー自身のPodは、デフォルトのスケジューラーが配置します。
    confirm: "`packer`が待機中のPodを見つけ、より埋まったノードを選びました。イベントの発生元にその名前があります。"
  done: 2つ目のスケジューラーは、設定ファイルを持つ普通のPodです。それを待っていたPodは、何もしなくても配置されます。
silent-pods:
  title: 理由のわからないPending
  task: |
    Deployment `shop`とPod `report`は、別のクラスターからコピーしたものです。ノードはほぼ空なのに、PodはずっとPendingです。

    `shop`の2つのPodと`report`を、このクラスターのデフォルトのスケジューラーに配置させて動かしてください。今後の`shop`のPodも起動する必要があります。`report`の名前、ラベル、イメージは保ってください。`web`は動かしたままにします。
  checks:
    shop-runs: デフォルトのスケジューラーが`shop`の両方のPodを配置し、新しいPodも配置する
    report-runs: デフォルトのスケジューラーが`report`を配置し、ラベルとイメージが保たれている
    web-stays: "`web`が変更されていない"
  hints:
    - ノードを見つけられなかったスケジューラーは、イベントを書きます。それがないのは、どういう意味でしょうか？
    - "`web`とほかのPodで、`spec.schedulerName`を比べてください。"
    - Deploymentはテンプレートを変更します。Podの`schedulerName`は変えられないので、`report`は作り直す必要があります。
    - "`kubectl get pod report -o yaml | sed /schedulerName/d | kubectl replace --force -f -`"
  steps:
    look: イベントがないので、どのスケジューラーも配置を試していません。`web`は動いているので、デフォルトのスケジューラーは正常のようです。
    names: 待機中のPodは`packer`を指定していますが、それは元のクラスターにしかありません。
    template: テンプレートを変更すると、DeploymentのPodが置き換えられます。
    refused: Pod自身のフィールドは変更できません。
    replace: その行を除いてPodを作り直すと、デフォルトが設定されます。
    confirm: すべてのPodにノードが決まりました。
  done: イベントのないPendingのPodでは、`schedulerName`を読み、そのスケジューラーが機能しているかを確認します。
