# follows English 70b77b3220e0
busy-or-idle:
  question: 各ノードのCPUは4つです。`controlplane`は通常のPodを受け入れません。node01では`db`というPodが2 CPUを予約しています。node02にはシステムのPodしかありません。このPodは1 CPUをリクエストします。配置先になりうるノードをすべて選んでください。
  options:
    first-that-fits:
      feedback: node01にも入りますが、スケジューラーは最初に見つけたノードで決めるわけではありません。配置できるノードどうしを比較します。
    either-worker:
      feedback: どちらにも入りますが、ランダムに選ぶのは同点のときだけです。この2台は同点ではありません。
    any-node:
      feedback: controlplaneは比較の前に除外されます。2台のワーカーも同点ではありません。
    emptier-worker:
      feedback: どちらのワーカーにも入り、空きの多いほうが高いスコアになります。下で1ステップずつ確かめましょう。
broken-image:
  question: ワーカーには十分な空きがありますが、このイメージは存在しません。Podはどうなりますか？
  options:
    refused:
      label: APIサーバーが作成を拒否する。
      feedback: APIサーバーはレジストリに問い合わせません。書かれたとおりにPodを保存します。
    unbound:
      label: スケジューラーがどこでも起動できないので、ノードが決まらない。
      feedback: スケジューラーはイメージの取得もコンテナの起動もしないので、イメージがないことを知りようがありません。
    bound:
      label: ほかのPodと同じようにノードが決まる。
      feedback: スケジューリングは成功します。失敗するのはその後、kubeletがイメージを取得しようとしたときです。
who-starts-it:
  question: "`schedulerName: nobody`は存在しないスケジューラーを指定しているので、どのスケジューラーもこのPodを扱いません。10秒後の状態はどれですか？"
  options:
    no-node:
      label: Pendingで、ノードはない。
      feedback: ノードは最初から決まっています。`nodeName`は割り当てそのもので、スケジューラーにかなえてもらう希望ではありません。
    never-started:
      label: node02に割り当てられるが、起動するスケジューラーがないのでPending。
      feedback: スケジューラーがコンテナを起動することはありません。誰が`nodeName`を書いたかによらず、node02のkubeletが起動します。
    runs:
      label: node02でRunning。
      feedback: kubeletは自分のノード名が入ったPodを動かします。誰がその名前を書いたかは問いません。
place-a-pending-pod:
  question: Pod `stuck`は存在しますが、引き受けるスケジューラーがないのでノードがありません。そのファイルに`nodeName`の行を追加しました。`stuck`という名前のPodをnode02に置けるコマンドはどれですか？
  options:
    apply:
      feedback: Podが存在するので、`apply`は更新を試みます。たとえ空であっても、更新で`nodeName`は変えられません。
    replace-force:
      feedback: "`--force`はPodを削除して新しく作ります。新しいPodなら`nodeName`は自由です。Bindingでも配置できます。"
    patch:
      feedback: パッチは更新であり、更新で`nodeName`は変えられません。`kubectl edit`も同じ理由で失敗します。
bind-twice:
  question: Pod `pinned`はnode01で動いています。このBindingを送った後、Podはどこにありますか？
  options:
    moves:
      feedback: Bindingは空の`nodeName`を埋めるだけです。Podをノード間で移動させる方法はありません。
    stays:
      feedback: Podは割り当て済みなので、APIサーバーはConflictを返します。バインドは一度きりです。
    back-to-the-queue:
      feedback: バインドされたPodがキューに戻ることはありません。Bindingは拒否され、何も変わりません。
past-the-filters:
  question: スケジューラーは動いており、そのフィルターは`NoSchedule`のTaintを理由に、通常のPodの配置先から`controlplane`を除外します。このPodはどこに配置されますか？
  options:
    filtered-out:
      feedback: フィルターが働くのは`nodeName`のないPodだけです。このPodはスケジューラーのキューに入りません。
    sent-to-a-worker:
      feedback: "`nodeName`は希望ではありません。スケジューラーはチェックも修正もしません。"
    as-named:
      feedback: スケジューラーを経由しないので、フィルターも働きません。kubeletは`NoSchedule`のTaintをチェックしません。
room-appears:
  question: 各ワーカーのCPUは4つで、`3500m`は3.5 CPUのことなので、`web`はどこにも入りません。`db-1`を削除し、ほかには何もしません。`web`はどうなりますか？
  options:
    needs-recreating:
      label: 作り直すまでPendingのまま。
      feedback: 一度の失敗で終わりではありません。Podはまだスケジューラーのキューにあります。
    timed-out:
      label: 失敗が確定しており、動かない。
      feedback: "`FailedScheduling`が表すのは1回の試行で、Podの状態ではありません。Podは無期限にノードを待てます。"
    retried:
      label: node01にバインドされる。
      feedback: 削除でCPUが空くので、スケジューラーは待機中のPodを再試行し、今度は収まります。
