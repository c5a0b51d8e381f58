# follows English 4bc6b991ac3a
after-a-cordon:
  question: Deployment `web`のPodは、node01に1つあります。cordonの後、Podはどこにありますか？
  options:
    stays:
      feedback: cordonは、スケジューラーがPodを追加するのを止めます。すでにあるPodには何もしません。
    moves:
      feedback: それにはdrainが必要です。cordonは何も退避させないので、置き換えるものもありません。
    pending:
      feedback: ノードの決まったPodがスケジューラーに戻ることはありません。
after-an-uncordon:
  question: node01をdrainしてから運用に戻します。30秒後、2つのPodはどこにありますか？
  options:
    return:
      label: どちらもnode01に戻っている
      feedback: node01で動いていたPodは削除されました。代わりのPodは、一度もそこにいたことがありません。
    rebalance:
      label: 各ワーカーに1つずつ
      feedback: スケジューラーが見るのは、ノードのないPodだけです。動いているPodをならす仕組みは、Kubernetes自体にはありません。
    stay:
      label: どちらもnode02
      feedback: どちらもnode01のcordon中に配置されました。Podの配置は一度きりです。node01にまたPodが入るのは、新しいPodが作られたときだけです。
forced-bare-pod:
  question: Pod `solo`は`kubectl run`で作りました。このdrainの後、どこにありますか？
  options:
    moves:
      feedback: drainは何も移動しません。退避させるだけで、新しいPodの作成はコントローラー任せです。`solo`にはそれがありません。
    stays:
      feedback: "`--force`がなければ残り、drainはエラーで止まります。"
    waits:
      feedback: 退避とはPodの削除です。スケジューラーに差し戻すのではありません。
    gone:
      feedback: "`--force`は、代わりが作られないPodを失ってもよいという意味です。"
half-of-five:
  question: "`web`の5つのPodはすべてReadyです。このPDBはいくつの中断を許容しますか？"
  options:
    one-at-a-time:
      label: "1"
      feedback: PDBは「1つずつ」という意味ではありません。下限を超える正常なPodは、すべて一度に退避できます。
    two:
      label: "2"
      feedback: 5の半分を切り上げて必要な数は3、5 − 3 = 2です。
    three:
      label: "3"
      feedback: それでは5つ中2つしか残らず、半分未満です。`minAvailable`は切り上げなので、3つ残す必要があります。
nowhere-to-go:
  question: 誰かがnode02をcordonしたままにしました。このdrainがタイムアウトしたとき、`web`のPodはどこにありますか？
  options:
    none-evicted:
      label: 3つともnode01のまま
      feedback: drainもPDBも、代わりのPodが入るかは確認しません。PDBは中断を1つ許容できるので、許可します。
    one-evicted:
      label: 2つはnode01、1つはPending
      feedback: 最初の退避で余裕を使い切ります。代わりがReadyにならないので、2つ目は許可されません。
    all-evicted:
      label: 3つともPending
      feedback: それはPDBがない場合です。代わりのPodはPendingの間は正常と数えられないので、次の退避は許可されません。
free-the-drain:
  question: node01はcordon中で、node02には空きがあります。`api`のPodをnode01から退避させられるのはどれですか？
  options:
    force:
      feedback: "`--force`はコントローラーのないPod用です。退避を要求する点は同じで、PDBはやはり拒否します。"
    no-grace:
      feedback: 猶予期間は、退避されたPodが停止するまでの持ち時間です。このPodはそもそも退避されません。
    second-replica:
      feedback: 2つ目のPodがnode02でReadyになれば2 − 1 = 1となり、drainの次の試行は許可されます。
budget-and-failure:
  question: PDBは利用可能なPodを2つ求めており、node02は空です。node01がネットワークから切断されて80秒後、正常なPodはいくつですか？
  options:
    all:
      label: "3"
      feedback: この時点でnode01は`NotReady`で、そのPodもReadyでなくなっています。
    the-minimum:
      label: "2"
      feedback: PDBはPodを起動せず、延命もしません。できるのは退避の拒否だけで、誰も退避を要求していません。
    none:
      label: "0"
      feedback: 障害はPDBと関係なく起きます。代わりができるのは、Podの300秒のTolerationが切れてからです。
