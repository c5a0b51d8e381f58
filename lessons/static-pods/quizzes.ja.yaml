# follows English 7495ad698885
delete-the-mirror:
  question: "`web-node01`はstatic Podで、これはそのコンテナのIDです。Podを強制削除すると、コンテナはどうなりますか？"
  options:
    stopped:
      label: 停止し、代わりは起動されない。
      feedback: "`--force`は、待たずにAPIオブジェクトを削除します。そのオブジェクトはミラーにすぎず、ファイルは残っています。"
    restarted:
      label: 停止し、kubeletが新しいコンテナを起動する。
      feedback: PodのAGEがリセットされるので再起動に見えますが、コンテナのIDは同じです。
    untouched:
      label: 何も起きず、同じコンテナが動き続ける。
      feedback: ファイルは変わっていないので、kubeletはコンテナに触れません。ミラーPodを作り直すだけです。
which-node:
  question: node01には`NoExecute`のTaintがあります。このファイルをnode01のマニフェストフォルダーにコピーします。Podはどこで動きますか？
  options:
    node-name-wins:
      feedback: node02のkubeletは、このファイルを見ません。ファイルを読んだkubeletが、`nodeName`を自分のノード名で上書きします。
    taint-blocks-it:
      feedback: スケジューラーはこのPodを見ません。またkubeletは、すべての`NoExecute`のTaintに対するTolerationをこのPodに付けます。
    where-the-file-is:
      feedback: static Podは、ファイルのある場所で動きます。`nodeName`でもTaintでも、それは変わりません。
stop-it-for-good:
  question: "`web-node02`はstatic Podです。そのコンテナを止めるコマンドはどれですか？"
  options:
    drain:
      feedback: "`kubectl drain`は、`--force`を付けてもミラーPodをスキップします。ノードはcordonされ、コンテナは動き続けます。"
    rename:
      feedback: kubeletは拡張子を気にしません。`web.yaml.bak`も読みます。
    move-out:
      feedback: ファイルが`staticPodPath`のフォルダーからなくなったので、kubeletはPodを止めます。
    stop-the-kubelet:
      feedback: コンテナを動かしているのはコンテナランタイムで、kubeletがなくても動き続けます。これでは、止める役がいなくなります。
without-the-api-server:
  question: 通常のPod `plain`がnode01で動いています。APIサーバーを止めてから、node01に`web`のマニフェストを置きます。1分後、そこで動いているのはどれですか？
  options:
    neither:
      label: どちらも動いていない。
      feedback: "`kubectl`から見えなくなっただけです。コンテナの実行にAPIサーバーは要りません。"
    only-the-old-one:
      label: "`plain`だけ。`web`はAPIサーバーが戻ると起動する。"
      feedback: 待つ必要があるのはミラーPodだけです。kubeletはファイルから直接コンテナを起動します。
    only-the-static-one:
      label: "`web`だけ。通常のPodはAPIサーバーがないと止まる。"
      feedback: APIサーバーとつながらなくなっても、kubeletはすでにあるPodを維持します。
    both:
      label: 両方。
      feedback: kubeletは`plain`を維持します。`web`の起動に必要なのはファイルだけです。
without-the-scheduler:
  question: スケジューラーを止めてから、同じファイルを2回使います。1回はマニフェストフォルダーに置き、もう1回は`kubectl apply`します。`kubectl get pods`には何が表示されますか？
  options:
    one-pod:
      label: Podは`web`の1つで、Running。
      feedback: これらは別々のPodです。kubeletは自分のPodにノード名を付け足すので、名前は衝突しません。
    both-wait:
      label: "`web`と`web-node02`が、どちらもPending。"
      feedback: スケジューラーがstatic Podを配置することはありません。ノードは最初から決まっています。
    static-runs:
      label: "`web`はPending、`web-node02`はRunning。"
      feedback: "`kubectl apply`で作ったPodは、スケジューラーを待ちます。static Podにスケジューラーは不要です。"
    both-run:
      label: "`web`と`web-node02`が、どちらもRunning。"
      feedback: スケジューラーもstatic Podで、ファイルがなくなれば再作成されません。そのため、`web`にノードを割り当てるスケジューラーがありません。
one-on-each-worker:
  question: このエージェントを、node01とnode02の両方のワーカーで動かしたいとします。どうすればよいですか？
  options:
    control-plane-folder:
      feedback: コントロールプレーンのフォルダーは、APIへの入口ではありません。読むのはそのノードのkubeletだけで、受け付けるのはPodだけです。
    each-folder:
      feedback: kubeletが受け付けるのは、`Pod`のマニフェストだけです。DaemonSetにはエラーをログに出し、何も起動しません。
    apply:
      feedback: DaemonSetはAPIオブジェクトです。そのコントローラーは、後から加わるノードも含め、対象ノードごとにPodを作ります。
