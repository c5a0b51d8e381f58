# follows English 6ed4deb94055
one-per-eligible-node:
  question: このDaemonSetのPodが置かれるノードはどれですか？
  options:
    every-node:
      feedback: DaemonSetはTaintを無視しません。このテンプレートはコントロールプレーンのTaintを許容しないので、そのノード用のPodは作られません。
    the-workers:
      feedback: 対象ノードごとにPodが1つです。コントロールプレーンはTaintがあるので対象外です。
cordon-and-taint:
  question: ワーカーの一方はcordonされ、もう一方にはTaintがあります。この状態で、テンプレートにTolerationのない`agent`を作成します。Podはどこに置かれますか？
  options:
    ignores-both:
      feedback: コントローラーがTolerationを追加するのは、Kubernetes自身の決まったTaintだけです。自分で付けたTaintは含まれません。
    respects-both:
      feedback: cordonはDaemonSetのPodを遠ざけません。また、対象外のノードにはPendingのPodすら作られません。
    respects-only-the-cordon:
      feedback: 逆です。cordonは指定しなくても許容され、自分で付けたTaintは指定したときだけ許容されます。
    tolerates-only-the-cordon:
      feedback: コントローラーはcordonのTaintに対するTolerationを追加しますが、`team=data`には追加しません。
no-replicas:
  question: クラスターには対象ノードが2台あります。これでPodはいくつできますか？
  options:
    three-in-all:
      label: 2台のノードに合計3つ
      feedback: それはDeploymentの動作です。DaemonSetに`replicas`フィールドはありません。
    three-a-node:
      label: 各ノードに3つずつ、合計6つ
      feedback: DaemonSetが維持するPodは1ノードに1つで、増やすフィールドはありません。
    ignored:
      label: "`replicas`は無視されるので2つ"
      feedback: kubectlはAPIサーバーに厳密な検証を求めるので、未知のフィールドはエラーになり、何も作成されません。
    refused:
      label: マニフェストが拒否されるので0
      feedback: DaemonSetに`replicas`はありません。数はノードで決まります。
full-node:
  question: 各ワーカーのCPUは4つで、node01ではあるPodがすでに3.5 CPUをリクエストしています。エージェントはそれぞれ1 CPUをリクエストし、どのPodにもPriorityClassの指定はありません。どうなりますか？
  options:
    bypasses-the-scheduler:
      label: DaemonSetはスケジューラーを経由しないので、各ワーカーにエージェントが置かれる
      feedback: これらのPodもほかと同じくスケジューラーがバインドします。node01はリソースのフィルターを通過しません。
    moves-over:
      label: エージェントは2つともnode02で動く
      feedback: 各Podのノードアフィニティは1台を指定しています。node01用のPodは、ほかへは行けません。
    skips-the-node:
      label: node02用のPodが1つだけ作られる
      feedback: コントローラーはリソースを見ません。node01用のPodを作り、後はスケジューラーに任せます。
    one-pending:
      label: 1つはnode02で動き、もう1つはPendingのまま
      feedback: node01用のPodはアフィニティでそのノードに結び付けられており、そこには空きがありません。
off-one-node:
  question: "`agent`はnode01とnode02で動いています。node01から取り除き、戻らないようにするコマンドはどれですか？"
  options:
    delete-it:
      feedback: node01は対象のままなので、コントローラーがすぐに新しいPodを作ります。
    drain:
      feedback: "`--ignore-daemonsets`は「動かしたままにする」という意味です。cordonも影響しません。"
    no-schedule:
      feedback: NoScheduleは新しいエージェントの配置を防ぎますが、実行中のものは残ります。
    no-execute:
      feedback: エージェントは退避させられ、ノードは対象外になります。ただしTolerationのないほかのPodもすべて退避させられるので、DaemonSetに`nodeSelector`を付けるほうが穏当です。
reach-every-node:
  question: 3台すべてのノードのログを収集する必要があります。各ノードにPodが置かれるように、DaemonSetを変更してください。
  options:
    tolerate-both:
      feedback: "Taintごとに、Podテンプレートの`spec`にTolerationが必要です。キーのない`operator: Exists`を1つ書く方法もあり、後から付くTaintにも対応できます。"
