# follows English 03f6e7611578
one-on-each-node:
  title: 各ノードに1つずつ
  task: |
    Deployment `api`のレプリカは、2つとも`node01`で動いています。今後も同居しないように離してください。

    1. Podに共通するラベルを見つけます。
    2. `apart.yaml`は、必須のPodアンチアフィニティを追加するパッチです。どのノードにも`api`のPodが2つ載らないよう、`KEY`と`APP`を埋めます。`kubectl patch deployment api --patch-file apart.yaml`で適用します。
    3. Podを見ます。ロールアウトが途中で止まっています。なぜでしょうか？
    4. 今回も今後もロールアウトが自然に完了するよう、Deploymentの`strategy`を変更します。

    最後はレプリカを2つにしてください。ノードのcordon、Taintの付与、ラベルの変更はしないでください。
  checks:
    apart: "`api`のPodが、偶然ではなく各ワーカーに1つずつある"
    never-shared: 3つ目のレプリカは、アンチアフィニティによりPendingになる
    updates: 新しいイメージを両方のワーカーにロールアウトできる
    nodes-alone: ノードが変更されていない
  hints:
    - "`APP`は`kubectl get pods --show-labels`でわかります。`KEY`には、ノードごとに値が異なるラベルを使います。どれでしょうか？"
    - "`KEY`は`kubernetes.io/hostname`です。パッチの後、PendingのPodを`kubectl describe`してください。どのPodが邪魔をしていますか？"
    - Deploymentは新しいPodがReadyになるまで古いPodを残しますが、新しいPodにはそのノードが必要です。`spec.strategy.rollingUpdate.maxUnavailable`を1にします。
  steps:
    look: どちらのPodも`node01`にあり、ラベルは`app=api`です。
    rule: ホスト名のラベルで、各ノードが別々のドメインになります。セレクターは、避けるPodを指定します。
    stuck: 新しいPodの1つは`node02`に入りました。2つ目は`node01`が空くのを待ち、そこの古いPodは2つ目を待っています。
    make-room: これでDeploymentは、先に古いPodを削除できます。
    confirm: ロールアウトが完了し、各ワーカーに1つずつになります。
  done: 必須のアンチアフィニティが許すPodは、新旧を問わず各ドメインに1つです。予備のノードがなければ、ロールアウトは追加の前に削除する必要があります。
survive-a-zone:
  title: ゾーンの喪失に耐える
  task: |
    昨夜ゾーン`a`が停電し、復旧するまでショップが止まりました。その間、ゾーン`b`と`c`はずっと空いていました。

    `shop.yaml`から作ったDeployment `shop`を、次のように変更してください。

    - 6つのレプリカを、各ゾーンに2つずつ動かします。優先条件ではなく、必須のルールで保証してください。
    - ゾーン`a`が再び到達不能になっても、人手を介さず2分以内に6つのレプリカがReadyになります。

    短い`tolerationSeconds`はこの期限のためのものなので、残してください。ノードは変更しません。`docker network disconnect kind NODE`で障害を試した場合は、後でノードをつなぎ直し、Podを均等にしてください。Podは自然には戻りません。
  checks:
    even: "`shop`のReadyなPodが、偶然ではなく各ゾーンに2つずつある"
    survives: ゾーン`a`を失って2分後に、6つのPodがReadyになる
    same-cluster: ノードが元のままである
  hints:
    - Podテンプレートを読んでください。なぜ別のゾーンで代わりが起動しなかったのでしょうか？
    - "`nodeSelector`をトポロジー分散制約に置き換えます。アンチアフィニティでは各ゾーンに1つしか置けません。"
    - 到達できないゾーンも、Pod 0個として数えられます。Taintのあるノードを外すのは、制約のどのフィールドでしょうか？
    - "`maxSkew: 1`、`DoNotSchedule`、`nodeTaintsPolicy: Honor`を使います。ロールアウト後に偏るなら、古いPodも数えられています。`matchLabelKeys: [pod-template-hash]`を追加してください。"
  steps:
    look: 6つのPodはすべて`node01`と`node04`にあります。ノードは2台でも、ゾーンは1つです。
    cause: "`nodeSelector`でPodがゾーン`a`に限定されていたので、代わりのPodに行き場がありませんでした。"
    spread: ゾーン間の差をPod 1つ以内に保つ制約に置き換えます。
    honor: 失われたゾーンもPod 0個として数えられ、代わりのPodを妨げます。`Honor`で集計から外します。
    revision: ロールアウト中は、古い6つのPodのせいでゾーン`a`が満杯に見えます。新しいリビジョンだけを数えます。
    apply: テンプレートが変わると、Podが置き換えられます。
    confirm: ゾーン`a`に2つ、`node02`に2つ、`node03`に2つです。これでゾーンを1つ失っても、4つが応答します。
  done: "分散は、ゾーンの喪失による被害を抑えます。`nodeTaintsPolicy: Honor`があれば、ほかのゾーンが引き継げます。"
