# follows English 0370f24638e9
budget-a-namespace:
  title: チームに予算を割り当てる
  task: |
    blueチームはNamespace `blue`で作業しています。そのDeployment `api`にはリクエストがなく、レプリカもまだありません。

    1. そこにResourceQuota `budget`を作成します。`requests.cpu`は`1`、`requests.memory`は`1Gi`です。
    2. `api`を3レプリカにスケールします。Podは現れません。ReplicaSetのイベントで理由を調べてください。
    3. LimitRange `defaults`を作成し、コンテナのデフォルトのリクエストをCPU `200m`、メモリ`128Mi`にします。
    4. そのリクエストで`api`のPodを3つ動かします。ReplicaSetは失敗するたびに待ち時間を延ばすので、`kubectl rollout restart`ですぐに再試行させてください。

    DeploymentのPodのspecは変更しないでください。
  checks:
    quota: クォータ`budget`が、`blue`で1 CPUと1Giのリクエストを許可している
    defaults: LimitRange `defaults`が、コンテナに`200m`と`128Mi`のリクエストを与える
    running: "`api`のPodが3つ、そのリクエストで動いている"
    template-stays: "`api`のPodのspecが変更されていない"
  hints:
    - どのコマンドにも`-n blue`が必要です。最初の手順は`kubectl create quota --help`を見てください。
    - "`kubectl describe replicaset -n blue`で拒否の内容がわかります。リクエストにクォータがあると、リクエストを指定しないPodは拒否されます。"
    - "`kubectl create limitrange`はありません。`manifests/defaults.yaml`をコピーし、`type`と`defaultRequest`を残して、2つの量を設定します。"
    - LimitRangeが変えるのは新しいPodだけです。`kubectl rollout restart deployment api -n blue`で新しいPodが作られます。
  steps:
    quota: クォータは、Namespace内のリクエストの合計に上限を設けます。
    scale: Deploymentは、新しい数をそのまま受け付けます。
    diagnose: PendingのPodすらありません。クォータが、リクエストを指定しないPodを拒否しています。
    defaults: LimitRangeは、クォータのチェックより前にリクエストを補います。
    retry: ReplicaSetは放っておいても再試行しますが、`rollout restart`なら待たずに済みます。
    confirm: 各Podの分が、予算に計上されるようになりました。
  done: クォータがあるとリクエストの指定が必須になり、LimitRangeがそれを補います。そのため、この2つはたいてい組で使います。
three-on-one-node:
  title: 1台のノードに3つのレプリカ
  task: |
    `blog.yaml`から作ったDeployment `blog`は、`node01`で3レプリカを動かす必要がありますが、1つしか動いていません。スケジューラーが3つとも配置できるよう、リソースを調整してください。

    2つのコンテナ`warm-up`と`app`はどちらもCPUを`800m`以上、`app`はさらにメモリを`1Gi`以上リクエストする必要があります。ノードセレクターは残し、`nodeName`は設定しないでください。ノードとPod `db`はそのままにします。
  checks:
    running: "`blog`のPodが3つ、`node01`で動いている"
    enough: 両方のコンテナが`800m`以上を、`app`は`1Gi`以上をリクエストしている
    the-rest-stays: "`db`、`node01`、ノードセレクターに手を加えていない"
  hints:
    - "`kubectl describe node node01`で、割り当て可能量と各Podの予約量がわかります。"
    - ノードの4 CPUから`db`のリクエストを引き、残りを3で割ります。
    - "`app`の要求は`1500m`なのに、`blog`のPodは2 CPUを予約しています。この2はどこから来たのでしょうか？"
    - Initコンテナのリミットが、リクエストにコピーされています。`blog.yaml`で両方のコンテナのリクエストを`900m`にして、適用します。
  steps:
    look: "`node01`で予約できるCPUの残りが足りず、2つのPodがPendingです。"
    measure: 4 CPUのうち`1200m`を`db`が確保しています。残りは`2800m`で、1レプリカあたり`933m`です。
    app: 収まるように`app`のリクエストを下げます。
    still-pending: まだ1つしか動きません。Initコンテナはリミットが2 CPUでリクエストがないため、リクエストも2 CPUになっています。
    init: Initコンテナにもリクエストを書きます。リミットはそのままでかまいません。
    confirm: "`900m`が3つなら、`db`と一緒に収まります。"
  done: Podは、Initコンテナのリクエストの最大値と、通常のコンテナのリクエストの合計のうち、大きいほうを予約します。リミットだけを書くと、リクエストとしても数えられます。
