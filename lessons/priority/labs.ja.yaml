# follows English e67e6217e6f3
next-in-line:
  title: 次の順番
  task: |
    `render`と`encode`が両方のワーカーを埋めており、もう何時間も処理を続けています。`export`は空きを待っています。どのPodも退避させずに、次に空くノードへ研究チームのPodが入るようにしてください。

    1. 値が500、プリエンプションポリシーが`Never`のPriorityClass `research`を作成します。デフォルトにはしません。
    2. `model.yaml`でそのクラスを指定し、Pod `model`を作成します。3 CPUのリクエストは変えず、`nodeName`は設定しません。
    3. 待機している理由をイベントで読みます。

    ほかの3つのPodには触れないでください。チェックは、`render`が終了したときの動きをクラスターのコピーで試します。
  checks:
    class: "`research`は値が500で、プリエンプトせず、デフォルトでない"
    pod: "`model`が`research`から優先度を得て、3 CPUをリクエストしている"
    goes-first: "`render`が終了すると、`model`がそのノードに入る"
    nobody-evicted: "`render`、`encode`、`export`が残っている"
  hints:
    - "`kubectl create priorityclass --help`に、各フィールドのフラグが載っています。"
    - クラスが先です。Podがクラスを読むのは、作成時の一度だけです。
    - "`--value=500 --preemption-policy=Never`を使い、Podの`spec`の下に`priorityClassName: research`を書きます。`model`がすでにあれば、`kubectl replace --force -f model.yaml`を使います。Podが退避されてしまったら、ラボをやり直してください。"
  steps:
    look: 3つのPodはどれも優先度10で、`export`にはノードがありません。クラスがなければ`model`は0になり、その後ろに並びます。
    name-the-class: クラス名はPodの`spec`に書きます。
    too-early: クラスがまだないので、APIサーバーはPodを拒否します。
    class: 500で`export`より前に並びます。`Never`なので何も退避させません。
    apply: 今度はPodが受理されます。
    confirm: キューの先頭で待ち、イベントにはプリエンプトできないと記録されています。
  done: 優先度で得られるのは、キューでの順位と、ほかのPodを退避させる権利です。`Never`にすると、前者だけが残ります。
second-highest:
  title: paymentsの場所を空ける
  task: |
    Namespace `shop`のDeployment `payments`には、動いているPodがありません。

    ユーザー定義で最も高いクラスより値が1小さいPriorityClass `revenue`を作成してください。デフォルトにしてはいけません。`payments`にこれを使わせ、レプリカを2つとも動かしてください。

    `payments`のレプリカ数やコンテナの変更、`nodeName`の設定はしないでください。ほかのDeploymentやクラスも変更しません。`reports`のPodは退避されてもかまいませんが、`ledger`のPodは動き続ける必要があります。
  checks:
    class: "`revenue`がユーザー定義の最高のクラスより1小さく、デフォルトでない"
    running: "`payments`で、クラス`revenue`のPodが2つ動いている"
    same-size: "`payments`のレプリカ数とコンテナが元のままである"
    others-as-they-were: ほかのDeploymentとクラスが変更されておらず、`ledger`のPodが残っている
  hints:
    - クラスを値の順に一覧表示します。`system-`で始まるものは組み込みです。
    - Podのクラスは変更できません。Podの元になるものを変更します。
    - クラスの値も変更できません。間違えたら、クラスを削除して作り直します。`kubectl rollout restart`で置き換えるまで、Podは古い数値のままです。
    - "`platform`は250000です。`--value=249999`で`revenue`を作成し、`kubectl edit`か`kubectl patch`で`spec.template.spec.priorityClassName`を設定します。"
  steps:
    look: "`ledger`と`reports`がノードを埋めており、`payments`はPendingです。"
    classes: 2つの`system-`クラスは除きます。最高は`platform`の250000です。
    create: 1小さい値は、`standard`を使う`reports`より上で、`ledger`より下です。
    patch: クラスはPodテンプレートに書きます。これでロールアウトが始まります。
    confirm: 新しいPodがそれぞれ`reports`のPodを1つプリエンプトし、その代わりのPodは待機中です。
  done: 優先度で容量は増えません。どのPodが待つかが決まるだけです。今度は`reports`が待つ番になりました。
