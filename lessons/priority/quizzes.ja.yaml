# follows English 62822af9a41e
mistyped-class:
  question: クラスの名前をよく見てください。このコマンドの10秒後、何が存在しますか？
  options:
    pending:
      label: Deploymentと、PendingのPod
      feedback: PendingのPodとは、保存されてノードを待っているPodです。このPodはAPIサーバーが拒否するので、スケジューラーには届きません。
    priority-zero:
      label: Deploymentと、優先度0でRunningのPod
      feedback: デフォルトが使われるのは、クラスを指定しないPodだけです。存在しない名前はエラーです。
    no-pod:
      label: Deploymentだけで、Podはない
      feedback: クラスが参照されるのはPodの作成時です。ReplicaSetは再試行を続け、そのイベントにエラーが残ります。
    no-deployment:
      label: 何もない。コマンドが失敗する
      feedback: Podなら失敗します。テンプレート内のクラスは参照されないので、Deploymentは受理されます。
lowest-is-spared:
  question: 各ノードは4 CPUで、`high`は1000です。`checkout`のために退避されるのはどれですか？
  options:
    the-lowest:
      label: "`thumbnails`"
      feedback: 優先度は最低ですが、これを消しても空きは1.5 CPUだけです。`checkout`には2 CPU必要です。
    both-lower:
      label: "`thumbnails`と`search`"
      feedback: スケジューラーはまず、両方を取り除いたと仮定します。次に戻せるPodをすべて戻します。`thumbnails`は戻しても収まります。
    only-search:
      label: "`search`"
      feedback: "`search`はどのみち消す必要があります。それで3 CPU空くので、`thumbnails`を退避させる必要はありません。"
    nobody:
      label: なし。`checkout`は待機する
      feedback: 最低のものに限らず、1000未満のPodはどれもプリエンプト対象になりえます。
priority-is-no-pass:
  question: 各ノードは4 CPUで、`high`は1000です。`checkout`は最終的にどこへ行きますか？
  options:
    past-the-taint:
      feedback: "`report`を退避させてもTaintは消えないので、スケジューラーは手を出しません。"
    evicts-an-equal:
      feedback: プリエンプト対象になるのは、優先度がより低いPodだけです。`db`の優先度は同じです。
    the-empty-node:
      feedback: controlplaneには空きがありますが、Taintもあります。優先度はTolerationの代わりになりません。
    waits:
      feedback: 2台にはTaintがあり、退避では解決しません。3台目には、優先度のより低いPodがありません。
budget-gives-way:
  question: 各ノードは4 CPUで、`high`は1000です。`cache`のPDBは中断を許容していません。`checkout`は最終的にどこへ行きますか？
  options:
    held-up:
      feedback: drainならそのPDBで止まります。スケジューラーはなるべく守るだけで、ここではほかに選択肢がありません。
    unguarded-node:
      feedback: "`db`にPDBはありませんが、優先度が低くないので対象になりません。"
    breaks-the-budget:
      feedback: 対象になりうるのは`cache`だけなので、PDBがあっても退避されます。
first-in-the-queue:
  question: "`export`と`trainer`が待機中で、長く待っているのは`export`です。`render`がなくなってnode01に空く4 CPUを得るのはどれですか？"
  options:
    longest-wait:
      label: "`export`"
      feedback: 待ち時間で順序が決まるのは、優先度が同じ場合だけです。`Never`でも、`trainer`のキューでの順位は下がりません。
    highest-priority:
      label: "`trainer`"
      feedback: "`render`を退避させはしませんが、キューでは先頭です。その後の残りは`export`には足りません。"
    both:
      label: 両方
      feedback: 合計のリクエストは5 CPUです。優先度がどれだけ高くても、スケジューラーはノードの容量を超えて配置しません。
default-comes-late:
  question: どちらのPodもクラスを指定していません。最終的な優先度はどうなりますか？
  options:
    both:
      label: どちらも500
      feedback: Podが数値を得るのは、作成時の一度だけです。`first`の作成時には、まだデフォルトのクラスがありませんでした。
    only-the-new:
      label: "`first`は0、`second`は500"
      feedback: デフォルトのクラスは、その後に作成されたPodに適用されます。
    neither:
      label: どちらも0
      feedback: クラスのないPodが0になるのは、`globalDefault`のクラスがない間だけです。
raise-a-deployment:
  question: Deployment `shop`には、クラス`low`のPodが1つあります。優先度1000のPodを得られるコマンドはどれですか？
  options:
    patch-the-pod:
      feedback: Podのクラスは変更できません。
    patch-the-class:
      feedback: クラスの値は変更できません。同名のクラスを作り直しても、既存のPodは変わりません。
    patch-the-template:
      feedback: 新しいテンプレートでロールアウトが始まり、新しいPodは`high`から数値を得ます。
    write-the-number:
      feedback: テンプレートは受理されますが、1000は`low`の値ではないのでPodが拒否されます。古いPodは残ります。
