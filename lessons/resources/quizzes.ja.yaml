# follows English 42b6b293716b
idle-is-not-free:
  question: 各ワーカーのCPUは4つです。`idle`はほとんど使わず、`busy`は3.5 CPUを使っています。`report`の配置先になりうるノードをすべて選んでください。
  options:
    the-idle-node:
      feedback: スケジューラーは使用量を見ません。`idle`がnode01の4 CPUのうち3つを予約しており、残りは1です。
    the-busy-node:
      feedback: 数えるのはリクエストだけです。予約できる残りはnode01が1 CPU、node02はどれだけ忙しくても3.5 CPUです。
    either-worker:
      feedback: 予約は、使われていなくても有効です。3 + 2 CPUは、node01の4には収まりません。
    neither:
      feedback: "`busy`は3.5 CPUを使っていますが、予約は0.5だけです。スケジューラーから見ると、node02はほぼ空です。"
limit-above-the-node:
  question: 各ノードは空で、メモリは8Giです。このPodの配置先になりうるノードをすべて選んでください。
  options:
    too-large:
      feedback: スケジューラーは、リミットをノードの容量と比べません。リクエストは1Giなので収まります。
    either-worker:
      feedback: リクエストの1Giはどちらにも収まります。ノードがリミット分を供給できるかは、どこでもチェックされません。
    anywhere:
      feedback: リクエストはcontrolplaneにも収まりますが、TaintがPodを締め出します。
limit-alone:
  question: 2台のワーカーは空で、メモリはそれぞれ8Giです。これらのPodにはリミットがあり、リクエストがありません。どうなりますか？
  options:
    all-run:
      label: リミットは何も予約しないので、3つとも動く。
      feedback: 未指定のリクエストはリミットからコピーされます。各Podは5Giを予約するので、1台に1つしか入りません。
    two-run:
      label: 2つが動き、1つはPendingになる。
      feedback: 各Podには、リミットからコピーされた5Giのリクエストが付きます。各ノードに残る3Giは合算できません。
    refused:
      label: リミットにはリクエストが必要なので、Podは作成されない。
      feedback: リミットだけでも有効です。APIサーバーが同じ量のリクエストを補います。
small-m:
  question: 各ワーカーのメモリは、100Miを残してリクエスト済みです。このPodはどうなりますか？
  options:
    pending:
      label: "`Insufficient memory`でPendingのままになる。"
      feedback: "`400M`や`400Mi`ならそうなります。小文字の`m`は1000分の1なので、このPodの要求は0.4バイトです。"
    refused:
      label: "`m`はCPUの単位なので、拒否される。"
      feedback: この接尾辞はメモリでも有効です。警告は出ますが、Podは作成されます。
    placed:
      label: ノードが決まる。
      feedback: "`400m`は0.4バイトです。Podは収まりますが、実際に使う量をほとんど予約していません。"
make-it-guaranteed:
  question: Deployment `db`のコンテナは1つで、リソースの指定はありません。そのPodを`Guaranteed`にするコマンドはどれですか？
  options:
    requests-alone:
      feedback: リクエストがリミットにコピーされることはありません。リミットがないので、Podは`Burstable`です。
    memory-alone:
      feedback: "`Guaranteed`には、メモリだけでなくCPUも必要です。このPodは`Burstable`です。"
    limits-alone:
      feedback: リクエストはリミットからコピーされるので、CPUもメモリも等しくなります。
    all-four:
      feedback: "`1G`は`1Gi`より約7%小さい値です。リクエストがリミットを下回るので、Podは`Burstable`です。"
over-quota:
  question: "`api`では、1GiずつリクエストするPodが3つ動いています。ノードには十分な空きがあります。これらのコマンドの後、存在するPodはどれですか？"
  options:
    cut-to-two:
      label: 2つ。クォータが3つ目を退避させる。
      feedback: クォータはPodの作成時にチェックされます。何も削除しないので、Namespaceは上限2Giに対して3Giのままです。
    three-run:
      label: 同じ3つだけで、4つ目はない。
      feedback: 3つは残ります。4つ目はAPIサーバーが拒否し、エラーはReplicaSetのイベントに出ます。
    one-pending:
      label: 同じ3つと、Pendingの4つ目。
      feedback: PendingのPodは、存在したうえでノードを待っています。クォータを超えるPodは、そもそも作成されません。
    all-run:
      label: Deploymentのほうがクォータより古いので、4つ。
      feedback: Deploymentの作成時期によらず、クォータは新しいPodすべてに適用されます。
default-limit:
  question: APIサーバーは、ファイルには書かれていないリミットを理由に、このPodを拒否します。Podが受け付けられ、どちらのワーカーでも動けるように編集してください。
  options:
    own-limit:
      feedback: LimitRangeが、リクエストより小さい`500m`のリミットを補っていました。`700m`から最大値の`1`までのリミットを自分で書けば、そちらが使われます。リクエストを`500m`以下にする方法もあります。
