# follows English 99c6799df9b4
running-pod-stays:
  question: "`web`はnode01で動いており、`team`のTolerationを持ちません。このTaintを付けると、`web`はどうなりますか？"
  options:
    evicted:
      label: 削除される。
      feedback: 退避させるのは`NoExecute`だけです。`NoSchedule`は配置のときにチェックされますが、`web`にはすでにノードがあります。
    moves:
      label: node02に移動する。
      feedback: Podのノードが変わることはありません。それに`NoSchedule`は、すでにあるPodには何もしません。
    stays:
      label: 何も起きず、node01に残る。
      feedback: "`NoSchedule`が防ぐのは新しいPodの配置だけです。`web`を削除して作り直せば、node02へ行きます。"
    pending:
      label: ノードを失い、Pendingで待機する。
      feedback: バインドが取り消されることはありません。スケジューラーが見るのは、ノード未定のPodだけです。
toleration-does-not-attract:
  question: ノードはどれも空で、同じサイズです。このPodの配置先になりうるノードをすべて選んでください。
  options:
    only-the-tainted-node:
      feedback: Tolerationは入ることを許可するだけで、引き寄せません。Taintのないnode02も同じくらい適しています。
    only-the-clean-node:
      feedback: 許容されたTaintは減点になりません。node01のスコアはnode02と同じです。
    either-worker:
      feedback: どちらのワーカーもフィルターを通過し、同点なので、どちらにも配置される可能性があります。
    anywhere:
      feedback: このTolerationはキー`team`用です。controlplaneのTaintはキーが違います。
prefer-does-not-forbid:
  question: この新しいPodはどこに配置されますか？
  options:
    pending:
      feedback: "`PreferNoSchedule`は何も除外しません。node01のスコアを下げますが、残っているノードはnode01だけです。"
    the-avoided-node:
      feedback: ほかの2台は除外されるので、Taintがあってもnode01に配置されます。
    either-worker:
      feedback: "`NoSchedule`は、すべてのノードにTaintがあっても緩和されません。node02は除外されます。"
empty-key:
  question: このTolerationにはキーがありません。ノードはどれも空で、同じサイズです。Podの配置先になりうるノードをすべて選んでください。
  options:
    nothing-matches:
      feedback: "`Exists`では、空のキーはすべてのキーに一致します。"
    anywhere:
      feedback: キーはすべてに一致しますが、効果は`NoSchedule`にしか一致しません。node01の`NoExecute`のTaintは、新しいPodも締め出します。
    never-the-control-plane:
      feedback: コントロールプレーンを守っているのは普通の`NoSchedule`のTaintで、このTolerationはそれに一致します。
    both-no-schedule-nodes:
      feedback: コントロールプレーンのものも含め、すべての`NoSchedule`のTaintに一致します。`NoExecute`には一致しません。
countdown:
  question: このPodはnode01で40秒間動いています。このコマンドの何秒後に退避させられますか？
  options:
    at-once:
      feedback: それは一致するTolerationがないPodの場合です。このPodには期限付きのTolerationがあります。
    from-the-start:
      feedback: Podの経過時間は関係ありません。60秒はTaintが付いたときから数えます。
    from-the-taint:
      feedback: Podがどれだけ動いていても、カウントダウンはTaintが付いたときに始まります。
    the-default:
      feedback: 300秒は、`not-ready`と`unreachable`のTaintだけに対するデフォルトです。
remove-one-taint:
  question: "`NoSchedule`のTaintを外し、もう一方を残すコマンドはどれですか？"
  options:
    by-key:
      feedback: キーとマイナスだけでは、そのキーのTaintがすべて外れます。両方とも消えます。
    as-a-label:
      feedback: Taintはラベルに似ていますが、別のフィールドです。`kubectl label`では変わりません。
    by-key-and-effect:
      feedback: キーと効果でTaintは1つに決まるので、値は省略できます。
    empty-value:
      feedback: 値が空になるだけです。値のないTaintも、Podを締め出します。
tolerate-every-taint:
  question: このPodはこのままではPendingです。node01に配置でき、ほかのノードには配置されないように、Tolerationを変更してください。
  options:
    second-toleration:
      feedback: node01の2つのTaintを、それぞれ正しい効果で許容する必要があります。`Equal`と`blue`ならnode02には入りませんが、`Exists`ではnode02にも配置できてしまいます。
