# follows English 2ba96ee6398d
first-filter-only:
  question: 3台のノードすべてにTaintがあり、このPodが選択するラベルはどれにもありません。メッセージにはどう表示されますか？
  options:
    both:
      label: Taintのあるノードが3台と、セレクターに一致しないノードが3台
      feedback: どちらの問題も実際にありますが、スケジューラーは最初に拒否された時点で、そのノードの判定を打ち切ります。
    taints:
      label: Taintのあるノードが3台
      feedback: Taintはセレクターより先に確認されるので、ラベルの不足はまったく表示されません。
    selector:
      label: セレクターに一致しないノードが3台
      feedback: Taintが先に確認され、どのノードもセレクターまで進みません。
fix-what-it-says:
  question: 1台のノードがunschedulableだとメッセージにあるので、uncordonします。15秒後、Podはどこにありますか？
  options:
    uncordoned:
      feedback: cordonは、node01の最初の問題にすぎません。`disk=ssd`もなく、今度はメッセージがそれを示します。
    labelled:
      feedback: node02にはラベルがありますが、許容されないTaintを持つ2台のうちの1台です。
    pending:
      feedback: cordonが、node01のラベル不足を隠していました。近道は、問題がTaintだけのnode02でした。
counted-twice:
  question: 各ノードは4 CPUと8Giで、コントロールプレーンにはいつものTaintがあります。リソースについて、メッセージにはどう表示されますか？
  options:
    cpu-only:
      label: "`2 Insufficient cpu`"
      feedback: ノードは最初のフィルターで止まりますが、CPUとメモリは同じフィルターの担当で、足りないものがすべて挙がります。
    both:
      label: "`2 Insufficient cpu, 2 Insufficient memory`"
      feedback: 1つのフィルターが、各ワーカーに2つの理由を挙げます。コントロールプレーンのTaintと合わせると、3台で合計5になります。
    all-three:
      label: "`3 Insufficient cpu, 3 Insufficient memory`"
      feedback: コントロールプレーンも容量不足ですが、リソースを調べる前にTaintで除外されています。
no-pod-at-all:
  question: Deployment `web`にPodがありません。その理由を`clue.txt`に保存できるコマンドはどれですか？
  options:
    pods:
      feedback: describeするPodがありません。APIサーバーが保存を拒否しました。
    scheduler:
      feedback: スケジューラーに見えるのは存在するPodだけなので、報告することがありません。
    replicaset:
      feedback: Podを要求したのはReplicaSetなので、拒否を受け取り、`FailedCreate`イベントとして残しています。
    nodes:
      feedback: ノードは一度も検討されていません。その前にクォータがPodを拒否しました。
open-the-gate:
  question: このPodは存在しますが、ノードもイベントもありません。node01で動かせるコマンドはどれですか？
  options:
    uncordon:
      feedback: node01は最初から空いていました。スケジューラーは、どのノードにもこのPodの配置を試していません。
    label:
      feedback: ゲートの名前はラベルではなく、ノード側の何かで満たすことはできません。
    recreate:
      feedback: 新しいPodにも同じゲートがあり、同じように待ちます。
    remove-the-gate:
      feedback: ゲートは、誰かが外すまでPodを止めます。Podを作り直さずに外せます。
pending-on-a-node:
  question: node02はcordon中です。node01のkubeletが止まり、その直後にPodを作成します。10秒後、Podはどんな状態ですか？
  options:
    no-node:
      label: Pendingで、ノードなし
      feedback: スケジューラーはkubeletに問い合わせません。node01はまだReady扱いなので、Podが配置されます。
    bound:
      label: Pendingで、node01上
      feedback: スケジューラーは役目を終えましたが、Podを起動するkubeletがいません。スケジューラーを疑う前に`NODE`列を見ましょう。
    running:
      label: Runningで、node01上
      feedback: スケジューラーはノードを書き込むだけです。コンテナの起動にはkubeletが必要です。
silent-then-picky:
  question: このままでは、このPodはイベントなしでPendingになります。スケジューラーがSSDのあるノードにだけ配置するように直してください。
  options:
    both:
      feedback: "`default`という名前のスケジューラーはないので、何も出ませんでした。その陰には2つ目の問題がありました。ラベルの値は大文字と小文字を区別します。"
