# follows English d8f5da089960
fail-over-sooner:
  title: フェイルオーバーを早める
  task: |
    `web.yaml`から作ったDeployment `web`には、Podが1つあります。ノードが停止すると、6分近くダウンします。これを90秒に縮めてください。

    1. `kubectl describe pod -l app=web`で、Podに付与された2つのTolerationを見つけます。
    2. 両方を`tolerationSeconds: 20`で`web.yaml`のPodテンプレートに書き、ファイルを適用します。
    3. よければリハーサルをします。`ssh NODE systemctl stop kubelet`でPodのノードのkubeletを止め、`sleep 90`の後にPodの一覧を見ます。終わったら、そのkubeletを`start`で起動します。

    レプリカは1つのままにし、最後は両方のワーカーを`Ready`にしてください。チェックは、クラスターのコピーでkubeletを止めて行います。
  checks:
    unreachable: テンプレートとPodが`node.kubernetes.io/unreachable`を20秒間許容する
    not-ready: テンプレートとPodが`node.kubernetes.io/not-ready`を20秒間許容する
    replaced-in-time: ノードの応答が途絶えて90秒後に、新しい`web`のPodがReadyになっている
    healthy: "`web`のレプリカが1つで、両方のワーカーが`Ready`である"
  hints:
    - 300秒は`web.yaml`にはありません。該当するTolerationを持たないPodに、APIサーバーが追加します。
    - Deploymentでは、`tolerations`は`spec.template.spec`の下、`containers`と同じ階層に書きます。
    - "2つとも`key`、`operator: Exists`、`effect: NoExecute`、`tolerationSeconds: 20`を持ちます。キーは`node.kubernetes.io/unreachable`と`node.kubernetes.io/not-ready`です。"
  steps:
    look: この2つのTolerationは誰も書いていません。これがあるため、Podは停止したノードに300秒間とどまります。
    tolerate: 自分で書けば、APIサーバーは追加しません。応答のないノードは`unreachable`、異常を報告したノードは`not-ready`です。
    apply: テンプレートが変わったので、Deploymentが新しいPodを作ります。こちらは20秒です。
    fail: リハーサルです。約50秒の途絶と20秒のTolerationの後、古いPodが退避され、もう一方のワーカーで新しいPodが起動します。
    recover: kubeletを起動し直します。古いPodは停止され、新しいPodはそのままです。
  done: 停止時間は、2つの待ち時間の合計です。Tolerationで縮むのは2回目で、最初の50秒は残ります。
never-replaced:
  title: 置き換えられなかったPod
  task: |
    **アラート：`api`がダウンしています。** `node01`が`NotReady`になりました。前回は、`node02`が正常だったのに`api`が一晩中止まりました。Deploymentは`api.yaml`から作られています。

    `node01`を復旧し、`api`をワーカー上でReadyにしてください。さらに、今後のPodも含め、どちらのワーカーにあっても、そのノードの応答が途絶えてから**2分以内**にもう一方で新しいPodがReadyになるようにしてください。

    レプリカは1つのままで、コントロールプレーンには置きません。`node02`の`team`のTaintは残し、`api`がそこに無期限にとどまれるようにしてください。
  checks:
    node-back: "`node01`が`Ready`である"
    serving: "`api`のPodが1つ、ワーカー上でReadyである"
    replaced-in-time: ノードの応答が途絶えて2分後に、もう一方のワーカーで新しい`api`のPodがReadyになっている
    may-stay: "`team`のTaintを無期限に許容する"
    as-it-was: "`api`のレプリカが1つで、`node02`のTaintが残っている"
  hints:
    - まず`ssh node01 systemctl status kubelet`です。次に、なぜPodがいつまでも退避されないのかを考えましょう。
    - キーのないTolerationは、`unreachable`を含むすべての`NoExecute`のTaintに一致します。`api`には、なぜこのTolerationがあるのでしょうか？`node02`のTaintを見てください。
    - 2つのTolerationに置き換えます。1つは`team=blue`用で無期限、もう1つは`node.kubernetes.io/unreachable`用です。
    - カウントダウンの開始まで約50秒かかるので、`tolerationSeconds`が30なら新しいPodの起動が間に合います。
  steps:
    look: "`node01`は応答がなく、唯一の`api`のPodはそこにあります。`Running`はkubeletの最後の報告にすぎません。"
    diagnose: このTolerationにはキーがありません。`team`のTaint用のつもりでしたが、`unreachable`にも無期限で一致します。
    restart: まずサービスを復旧させます。kubeletは止まっていただけでした。
    narrow: Tolerationを本来のTaintだけに絞ります。Toleration自体を消してしまうと、新しいPodを`node02`に配置できません。
    limit: このままではデフォルトの300秒が適用され、長すぎます。50秒の途絶と30秒のTolerationなら2分に収まります。
    apply: 新しいPodは`node02`には無期限に、応答のないノードには30秒間とどまれます。
  done: フェイルオーバーには2つのことが必要です。古いPodが退避されることと、新しいPodに行き先があることです。
