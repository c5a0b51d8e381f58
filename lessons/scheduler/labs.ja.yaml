# follows English c7a63239ed8d
be-the-scheduler:
  title: スケジューラーになる
  task: |
    Pod `report`は存在しないスケジューラーを指定しています。代わりにあなたが配置してください。

    1. **フィルタリング**：`kubectl describe pod report`でCPUのリクエストがわかります。`kubectl describe node NODE`の`Allocated resources`で、ノードの4 CPUのうち予約済みの量がわかります。空きのあるワーカーを見つけてください。
    2. **バインド**：`report`をそのワーカーに置くBindingを送ります。`manifests/binding.yaml`をコピーして使えます。Podは削除しないでください。
    3. **移動**：`web.yaml`から作った`web`は`node01`にあります。`nodeName`を設定して、`node02`上の同じPodに置き換えてください。

    `db`は動かしたままにします。手順1は慎重に選んでください。kubeletに拒否されたPodは失敗したままになり、ラボを最初からやり直すことになります。
  checks:
    report-bound: 元の`report` Podが、空きのあるワーカーで動いている
    web-moved: "`web`が`node02`で動いており、その配置が偶然ではない"
    db-stays: "`db`が動き続けている"
  hints:
    - "`report`は2 CPUをリクエストします。`db`はどのノードで、何CPUを予約しているでしょうか？"
    - Bindingでは、`metadata.name`がPod、`target.name`がノードです。`kubectl create -f`で送ります。
    - バインドされたPodは移動しません。`web.yaml`の`nodeName`を変えて、`kubectl replace --force -f web.yaml`を実行します。
  steps:
    look: "`report`にはノードもイベントもないので、どのスケジューラーも配置を試みていません。リクエストは2 CPUです。"
    filter: "`node01`の4 CPUのうち3つは予約済みです。空きがあるのは`node02`だけです。"
    bind: Bindingは、スケジューラーと同じように、ノード未定のPodにノードを割り当てます。
    apply: "`web`にはすでにノードがあり、APIサーバーは変更を拒否します。"
    replace: そこでPodを削除して新しく作ります。`replace --force`は両方を行います。
    confirm: どちらも`node02`で動いています。どちらも、配置したのはスケジューラーではありません。
  done: ノードのないPodにはBindingを送れます。ノードのあるPodは置き換えるしかありません。どちらの場合も、フィルタリングは自分で行う必要があります。
nothing-starts:
  title: 何も起動しない
  task: |
    **アラート：10分間、新しいPodが1つも起動していません。** 直前に同僚が`controlplane`で作業しており、その`/tmp`に何かを残しています。

    新しいPodがまた動くようにクラスターを修復し、`web`、`cache`、`report`を動かしてください。`report`は`report.yaml`から作られており、0.5 CPU（`500m`）をリクエストする必要があります。

    3つともスケジューラーに配置させてください。Bindingと`nodeName`は使えません。`web`と`cache`は削除しないでください。
  checks:
    new-pods-run: 新しいPodにノードが決まり、動く
    waiting-pods-run: 元の`web`と`cache`をスケジューラーが配置した
    report-runs: CPUを`500m`リクエストする`report`をスケジューラーが配置した
  hints:
    - Podを1つdescribeしてみましょう。スケジューラーは配置を試みて失敗したのでしょうか、それとも試みてすらいないのでしょうか？
    - "`kubectl get pods -n kube-system`でスケジューラーを探します。そのファイルの本来の置き場所は、`controlplane`の`/etc/kubernetes/manifests`です。"
    - 障害は2つあります。スケジューラーが戻ったら、まだPendingのPodのイベントを読みましょう。
    - "`cpu: 500`はCPU 500個という意味です。`500m`と書いて、`kubectl replace --force -f report.yaml`を実行します。"
  steps:
    look: Podにはノードもイベントもありません。どのスケジューラーも配置を試みていません。
    diagnose: "`kube-scheduler`のPodがありません。そのファイルは、kubeletが見ない`/tmp`にあります。"
    restore: ファイルを戻します。スケジューラーが起動し、待機中のPodを1つを除いて配置します。
    look-again: 今度はイベントがあるので、別の障害です。`m`がないため、`report`はCPUを500個要求しています。
    replace: リクエストを直して、Podを置き換えます。
    confirm: 3つともノードが決まり、動いています。
  done: どちらの障害も見た目は`Pending`でした。イベントがなければスケジューラーが配置を試みておらず、`FailedScheduling`なら配置できるノードがありません。
