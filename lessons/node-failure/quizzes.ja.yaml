# follows English a76ac2302324
time-to-eviction:
  question: Deploymentの唯一のPodがnode01で動いており、設定はすべてデフォルトです。node01がネットワークから切断されて何秒後に、Podは`Terminating`になりますか？
  options:
    promptly:
      feedback: ケーブルが抜けたことは、コントロールプレーンに通知されません。応答がないことに気づく必要があり、その後さらに待ちます。
    when-not-ready:
      feedback: それはノードが`NotReady`になる頃です。続いて付くTaintを、Podはさらに300秒間許容します。
    toleration-alone:
      feedback: 300秒は障害からではなく、`NoExecute`のTaintから数えます。気づくまでの時間を足してください。
    detection-then-toleration:
      feedback: ノードは最後のハートビートの50秒後に`NotReady`になります。最後のハートビートは、障害の最大10秒前に届いています。`NotReady`と同時にTaintが付き、そこからTolerationの300秒を数えます。
two-minutes-in:
  question: node01がネットワークから切断されて2分後、そのPodのSTATUSと`Ready` Conditionはどうなっていますか？
  options:
    untouched:
      label: "`Running`で、Readyは`True`。退避までは何も変わらない"
      feedback: ノードが`NotReady`になると、そのPodもReadyでなくなります。これによってServiceから外れます。
    running-not-ready:
      label: "`Running`で、Readyは`False`"
      feedback: STATUSはkubeletの最後の報告です。ノードライフサイクルコントローラーが変えるのは`Ready` Conditionだけです。
    unknown:
      label: "`Unknown`で、Readyは`False`"
      feedback: "`Unknown`になるのはノードのConditionです。PodのSTATUSは、kubeletが最後に報告したままです。"
    terminating:
      label: "`Terminating`で、Readyは`False`"
      feedback: まだです。300秒のうち、1分ほどしか経っていません。
back-in-time:
  question: Deploymentの唯一のPodがあるnode01が、200秒間ネットワークから切れます。最終的にDeploymentのPodはどこにありますか？
  options:
    stays:
      feedback: ノードの復帰でTaintが外れ、カウントダウンは取り消されました。同じPodです。
    moves:
      feedback: 退避は、ノードが`NotReady`になった時点で決まるのではありません。Tolerationの期限が切れてもTaintが残っているときだけ起きます。
    both:
      feedback: ReadyでないPodもレプリカとして数えられるので、ReplicaSetは2つ目を作っていません。
bare-pod:
  question: Pod `solo`は`kubectl run`で作りました。そのノードが400秒間ネットワークから切れます。最終的にPodはどこにありますか？
  options:
    returns-with-the-node:
      feedback: Podはノードの不在中に削除されました。戻ったkubeletが後始末をします。
    rescheduled:
      feedback: Podが別のノードへ移ることはありません。移動に見えるのはコントローラーが新しいPodを作るからで、`solo`にはコントローラーがありません。
    waits:
      feedback: 退避とはPodの削除です。スケジューラーに差し戻すのではありません。
    gone:
      feedback: 退避され、所有者がいないので、代わりは作られません。
after-the-grace-period:
  question: Deploymentの唯一のPodがnode01で動いており、猶予期間は通常の30秒です。node01がネットワークから切断されて8分後、`kubectl get pods`には何が表示されますか？
  options:
    old-pod-removed:
      label: node02の新しいPodだけ。古いPodは猶予期間の終了時に消えた
      feedback: 猶予期間はkubeletにとっての期限です。そのkubeletが停止を確認するまで、Podは一覧に残ります。
    both-listed:
      label: node02の新しいPodと、`Terminating`のままの古いPod
      feedback: 古いコンテナの停止を誰も確認できません。まだ動いている可能性も十分あります。
    replacement-waits:
      label: "`Terminating`の古いPodだけ。それが消えてから新しいPodができる"
      feedback: ReplicaSetは、削除中になったPodをその時点で数から外し、ただちに代わりを作ります。
leave-sooner:
  question: Deployment `web`のPodはnode01に1つあり、次のロールアウトでもそこに配置されます。その後node01がネットワークから切断されたら、2分以内にnode02で代わりを動かしたいとします。どの変更で実現できますか？
  options:
    not-ready:
      feedback: 表示は`NotReady`でも、応答のないノードのTaintは`unreachable`です。そちらはデフォルトの300秒のままです。
    unreachable:
      feedback: 応答のないノードには`unreachable`のTaintが付きます。Taintまでが約50秒、その後が30秒です。
    no-seconds:
      feedback: "`tolerationSeconds`がないとTaintを無期限に許容するので、退避されません。"
    grace-period:
      feedback: それは、Podの削除後にコンテナが停止するまでの持ち時間です。削除は早まりません。
short-toleration:
  question: このDeploymentのPodはnode01で動いています。node01がネットワークから切断されて何秒後に、Podは`Terminating`になりますか？
  options:
    toleration-alone:
      feedback: 30秒は`NoExecute`のTaintが付いてから始まり、それまでに1分近くかかります。
    detection-then-toleration:
      feedback: Taintまで約50秒、その後30秒です。前半はTolerationでは縮められません。
    default-wins:
      feedback: デフォルトが追加されるのは、Podがまだ許容していないTaintだけです。このPodの30秒はそのまま有効です。
