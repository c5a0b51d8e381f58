# follows English 388c79fa78f0
taints-only:
  question: ワーカーのnode01、node02、node03は同じサイズで空、controlplaneにはいつものTaintがあります。2台のワーカーにTaintを付けてから、Pod `blue`を作成します。どこに配置される可能性がありますか？
  options:
    only-its-own:
      feedback: Tolerationでnode01に入れます。しかし、Taintのないnode03にも入れてしまいます。
    its-own-or-untainted:
      feedback: redのTaintがあるのでnode02には入れませんが、node03への配置は防げません。Taintだけでは、目的の半分しか果たせません。
    any-worker:
      feedback: 許容するのは`color=blue`だけです。Taint `color=red`があるので、node02には入れません。
two-terms:
  question: "`disk=hdd`と、4より大きい`gen`の両方を持つノードはありません。このPodはどこに配置される可能性がありますか？"
  options:
    terms-are-anded:
      feedback: "`- matchExpressions`ごとに新しい項が始まり、ノードは1つの項に一致すれば十分です。"
    first-term-wins:
      feedback: 項に順序はありません。node01は2つ目の項に一致し、node02と同等です。
    either-term:
      feedback: node02は1つ目の項に、node01は2つ目の項に一致します。1つで十分です。
not-in:
  question: ワーカーは空で、controlplaneにはいつものTaintがあります。このPodはどこに配置される可能性がありますか？
  options:
    needs-the-key:
      feedback: "`NotIn`はキーのないノードにも一致するので、node03も通過します。"
    missing-key-matches:
      feedback: node02は別の値を持ち、node03には`gen`ラベルがありません。どちらも`NotIn`に一致します。
    control-plane-too:
      feedback: controlplaneはアフィニティに一致しますが、アフィニティでTaintを越えることはできません。
weight-100:
  question: ワーカーは同じサイズで空、Taintもありません。このPodはどこに配置されますか？
  options:
    weight-100-wins:
      label: 常に、重み100に一致するnode01
      feedback: 100は、1つの優先条件に付けられる重みの上限にすぎません。node02は60 + 60を得ます。
    weights-add-up:
      label: 常にnode02
      feedback: 一致した優先条件の重みはノードごとに合計され、120が100を上回ります。
    weights-are-odds:
      label: 重みに比例して、node01のこともnode02のこともある
      feedback: 重みは点数で、確率ではありません。合計が最高のノードが選ばれ、運で決まるのは同点のときだけです。
    must-match-all:
      label: 3つの優先条件すべてに一致するノードがないので、どこにも配置されない
      feedback: 優先条件がノードを除外することはありません。スコアを加算するだけです。
selector-and-affinity:
  question: このPodには`nodeSelector`と必須のアフィニティの両方があります。どこに配置される可能性がありますか？
  options:
    selector-wins:
      feedback: node01には`disk=ssd`がありますが、`gen`が4未満ではありません。アフィニティも効きます。
    affinity-wins:
      feedback: アフィニティがあっても`nodeSelector`は有効です。node02には`disk=ssd`がありません。
    either:
      feedback: どれか1つでよいのは項どうしだけです。ノードは`nodeSelector`とアフィニティの両方を満たす必要があります。
    both-must-hold:
      feedback: ノードは両方を満たす必要があります。node01はアフィニティを、node02はセレクターを満たしません。
label-removed:
  question: Pod `fast`はnode01で動いています。ラベル`disk=ssd`をnode01からnode03に付け替えます。10分後、Podはどこにありますか？
  options:
    stays:
      label: node01のまま
      feedback: 実行中はルールが無視されます。node03へ行くのは新しいPodだけです。
    follows-the-label:
      label: ラベルと一緒にnode03へ
      feedback: Podのノードが変わることはなく、スケジューラーもノードの決まったPodは見直しません。
    evicted:
      label: 退避させられて消えている
      feedback: "`NoExecute`のTaintなら退避が起きます。しかしラベルがなくなっただけでは、必須のアフィニティでも退避は起きません。"
    pending-again:
      label: ノードを失い、再びPending
      feedback: いったん決まった`nodeName`は、Podが消えるまで変わりません。
keep-others-out:
  question: ワーカーはnode01とnode02の2台で、node01にはラベル`color=blue`があります。controlplaneにはいつものTaintがあります。これから`plain`、`blue`の順に作成します。`blue`がnode01で、`plain`がnode02で確実に動くようにするコマンドはどれですか？
  options:
    label-the-other:
      feedback: ラベルは、Podが要求しない限り効果がありません。`plain`は何も要求しないので、node01に配置される可能性が残ります。node02に配置されたとしても偶然です。
    taint-its-node:
      feedback: Taintが`plain`を締め出します。`blue`はそれを許容し、アフィニティによりほかのノードには行けません。
    taint-the-other:
      feedback: それでは`plain`がnode02に入れず、node01へ行きます。Taintは専用にしたいノードに付けます。
    cordon:
      feedback: cordonすると`blue`もnode01にスケジュールできなくなり、Pendingのままになります。
ssd-or-hdd:
  question: このPodはPendingのままです。node01とnode02のどちらにも配置でき、ほかのノードには配置されないように直してください。
  options:
    one-expression:
      feedback: 1つの項の式はすべて満たす必要がありますが、`ssd`かつ`hdd`のディスクはありません。1つの式に両方の値を並べるか、項を2つ書きます。
