# follows English 4c7e0f23be7c
no-rule:
  question: node01は空です。node02は混んでいますが、これらのPodが入る空きはあります。2つのレプリカはどこへ行きますか？
  options:
    apart:
      label: 各ノードに1つずつ
      feedback: 普通はそうですが、スコアにすぎません。ここでは、node02の混雑による減点が、node01にレプリカがあることの減点を上回ります。
    together:
      label: どちらもnode01
      feedback: デフォルトの分散は複数あるスコアの1つで、node01の空きのほうが勝ります。
    one-waits:
      label: 1つはnode01、もう1つはPendingのまま
      feedback: PodをPendingにするのはフィルターだけです。ルールがなければ、1台に2つのレプリカを置くことは禁止されません。
one-per-zone:
  question: 空のワーカーが3台あります。いくつのレプリカがReadyになりますか？
  options:
    three:
      label: 3つすべて。各ワーカーに1つずつ
      feedback: キーが`kubernetes.io/hostname`ならそうなります。このキーでは、node01とnode04が1つのドメインです。
    two:
      label: 2つ
      feedback: 必須のアンチアフィニティが許すのは各ドメインに1つで、ゾーンは2つです。3つ目はPendingのままです。
    none:
      label: 0。3つすべては配置できないから
      feedback: スケジューラーはPodを1つずつ扱います。最初の2つは、それぞれ空のゾーンを見つけます。
both-ways:
  question: "`loner`はすでに動いています。新しいPod自身にはアフィニティがありません。どこへ行きますか？"
  options:
    beside-it:
      feedback: スケジューラーは、すでにあるPodの必須のアンチアフィニティも確認します。`loner`は`app=web`を拒否します。
    the-other-node:
      feedback: node02はcordon中です。
    pending:
      feedback: 必須のアンチアフィニティは双方向に働きます。node01は`loner`に阻まれ、node02はcordon中です。
same-zone:
  question: 唯一の`app=cache`のPodは、後からcordonされたノードで動いています。`client`の配置先になりうるノードをすべて選んでください。
  options:
    same-node:
      feedback: アフィニティがあっても、cordonは越えられません。すべてのフィルターを通る必要があります。
    pending:
      feedback: キーが`kubernetes.io/hostname`ならそうなります。このPodが求めるのは、同じゾーンであることだけです。
    any-open-node:
      feedback: ルールは必須で、ゾーンbには`app=cache`のPodがありません。
    same-zone:
      feedback: 「一緒」の意味は`topologyKey`で決まります。node04はcacheと同じゾーンです。
already-skewed:
  question: node01、node02、node03はゾーンa、b、cにあり、Podの数は3、1、1です。`next`の配置先になりうるノードをすべて選んでください。
  options:
    pending:
      feedback: スキューはすでに2ですが、スケジューラーが調べるのはPodを受け取るゾーンだけです。bやcなら1 + 1 − 1 = 1で、許可されます。
    anywhere:
      feedback: ゾーンaでは3 + 1 − 1 = 3で、`maxSkew`を超えます。そこにあるPodは、自身がルールを持つかどうかに関係なく数えられます。
    the-emptiest-zones:
      feedback: bやcなら1 + 1 − 1 = 1です。ほかがどれだけ混んでいても、最少のゾーンは通過します。
new-zone:
  question: これらのレプリカは、`maxSkew` 1と`DoNotSchedule`でゾーンaとbに分散しています。そこへ新しいゾーンcのnode03が加わります。1分後、ゾーンcにレプリカはいくつありますか？
  options:
    one-moves:
      label: 1つ。スキューが1に戻る
      feedback: スキューを監視するものはありません。制約が確認されるのは、Podのスケジューリング時だけです。
    two-move:
      label: ほかのゾーンと同じ2つ
      feedback: スケジューラーは新しいPodを配置します。均等にするために、動いているPodを移すことはありません。
    nothing-moves:
      label: "0"
      feedback: 各ゾーンは2、2、0で、Podが作成されるか置き換えられるまでそのままです。
dead-zone:
  question: ゾーンcは到達不能で、そこに`app=web`のPodはありません。`next`の配置先になりうるノードをすべて選んでください。
  options:
    a-live-zone:
      feedback: "それには`nodeTaintsPolicy: Honor`が必要です。デフォルトではゾーンcも数えるので、aやbのスキューは1 + 1 − 0 = 2になります。"
    the-dead-zone:
      feedback: 制約のうえでは配置できますが、node03には`unreachable`のTaintがあるので入れません。
    pending:
      feedback: ゾーンcはPodを受け入れられないのに、0個のゾーンとして数えられます。そのため、ほかの2つも除外されます。
counts-nothing:
  question: node01はゾーンa、node02はゾーンbにあります。このままでは、このPodもほかの2つと同じnode01に配置されます。node02へ行くよう、制約を直してください。
  options:
    right-selector:
      feedback: セレクターがどのPodにも一致せず、両方のゾーンが0と数えられて通過していました。Kubernetesは警告を出しません。
