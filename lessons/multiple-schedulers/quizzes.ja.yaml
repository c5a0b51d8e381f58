# follows English 45b2db6f31d4
unknown-name:
  question: このクラスターには、デフォルトのスケジューラーしかありません。Podはどうなりますか？
  options:
    refused:
      label: APIサーバーが拒否する
      feedback: APIサーバーはスケジューラーの一覧を持たないので、名前の間違いはわかりません。
    falls-back:
      label: デフォルトのスケジューラーが配置する
      feedback: フォールバックはありません。スケジューラーは、自分のプロファイルを指定していないPodをすべて無視します。
    waits:
      label: 作成され、Pendingのままになる
      feedback: "`packer`という名前のスケジューラーが起動するまで、いつまでも待ちます。"
who-complains:
  question: ワーカーは両方ともcordon中で、`packer`はありません。`FailedScheduling`イベントが付くPodはどれですか？
  options:
    both:
      label: 両方
      feedback: そのイベントは、スケジューラーがPodの配置を試した後に書きます。`batch`の配置を試すスケジューラーはありません。
    only-batch:
      label: "`batch`だけ"
      feedback: スケジューラーの不在を報告するものはありません。配置を試されてノードが見つからなかったのは`web`です。
    only-web:
      label: "`web`だけ"
      feedback: どちらもPendingですが、配置を試されたのは`web`だけです。イベントがないのは、どのスケジューラーも見ていないということです。
change-the-name:
  question: "`packer`がないため、このPodはPendingです。動かせるコマンドはどれですか？"
  options:
    patch:
      feedback: "`schedulerName`は、PodがPendingの間でも変更できません。"
    apply:
      feedback: "`apply`は既存のPodにパッチを当てますが、APIサーバーはこのフィールドの変更を拒否します。"
    real-name:
      feedback: "`kube-scheduler`はプログラムの名前です。プロファイルの名前は`default-scheduler`なので、新しいPodも待ち続けます。"
    replace:
      feedback: Podは作り直す必要があります。`schedulerName`がなければ`default-scheduler`になります。
node-name-wins:
  question: "`packer`はありません。このPodは最終的にどこへ行きますか？"
  options:
    waits:
      feedback: スケジューラーを待つのは、ノードのないPodだけです。このPodには最初からノードがあります。
    its-node:
      feedback: "`nodeName`があるとどのスケジューラーも通らないので、`schedulerName`は使われません。"
    either-worker:
      feedback: デフォルトのスケジューラーはこのPodを見ませんし、`nodeName`を上書きするものもありません。
fullest-that-fits:
  question: "`packer`は動いており、`MostAllocated`でスコアリングします。各ノードは4 CPUです。このPodの配置先になりうるのはどこですか？"
  options:
    the-fullest:
      feedback: node01の残りは250mで、Podは500mを求めます。スコアが付く前に除外されます。
    waits:
      feedback: "`MostAllocated`は、埋まったノードを優先するだけです。ほかに入らなければ、空のノードを選びます。"
    the-one-with-room:
      feedback: スコアリングの戦略でフィルターは変わりません。ビンパッキングは、空きのあるノードのうち最も埋まったものを選びます。
shared-lease:
  question: "`packer`がこのファイルで、デフォルトのスケジューラーと並んで動いています。新しいPodのうち、起動するのはどれですか？"
  options:
    both:
      label: 両方
      feedback: このファイルではリーダー選出が有効で、Leaseもデフォルトのままです。`packer`はそれを待っており、何も配置しません。
    only-batch:
      label: "`batch`だけ"
      feedback: 保持者が更新し続けるLeaseを、後から来たものが奪うことはできません。デフォルトのスケジューラーは働き続けます。
    only-web:
      label: "`web`だけ"
      feedback: "`packer`は、デフォルトのスケジューラーが持つLeaseを待ちます。`leaderElect: false`を設定するか、専用の`resourceName`を与えます。"
scheduler-stops:
  question: "`batch`を配置したスケジューラーを削除すると、`batch`はどうなりますか？"
  options:
    deleted:
      label: 一緒に削除される
      feedback: スケジューラーは、配置したPodの所有者ではありません。
    waits:
      label: Pendingに戻る
      feedback: バインドは取り消せません。待つのは、`packer`を指定した新しいPodだけです。
    stays:
      label: その場で動き続ける
      feedback: スケジューラーの仕事はバインドで終わります。その後はkubeletがPodを動かします。
