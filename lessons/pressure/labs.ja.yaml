# follows English f3f736c5c296
room-to-run:
  title: 動くのに十分なメモリを
  task: |
    Deployment `resizer`のPodが再起動を繰り返しています。プログラムに問題はないので、コマンドは変えないでください。

    1. `kubectl describe`で、コンテナが前回終了した理由を調べます。その理由を1語で`reason.txt`に書きます。
    2. Pod（1つ）が落ちなくなるまで、Deploymentのメモリのリミットを上げます。`512Mi`まで上げてかまいません。
    3. `sleep 60`で1分進め、`kubectl top`で使用量を読みます。
    4. 退避の順番が最後のほうになるよう、Deploymentのリクエストをその使用量以上にします。
  checks:
    reason: "`reason.txt`にコンテナの終了理由が書かれている"
    runs: "`resizer`のメモリのリミットが十分かつ`512Mi`以下で、PodがReadyである"
    reserved: "`resizer`が使用量以上のメモリをリクエストしている"
    same-program: "`resizer`のコマンドが元のままである"
  hints:
    - "`CrashLoopBackOff`は、kubeletが待っていることを示すだけです。`Last State`を見てください。"
    - すぐ終了するコンテナは`kubectl top`に出ません。先に余裕を与え、その後で測ります。
    - "`kubectl set resources deployment resizer --limits=memory=512Mi`を実行し、後で`--requests`でも同じようにします。"
  steps:
    look: PodはReadyでなく、再起動の回数が増えています。
    reason: 前回のコンテナは、リミットの`128Mi`で強制終了されました。
    limit: 余裕を与えます。DeploymentがPodを置き換えます。
    measure: 測れるだけの時間、動くようになりました。リクエストの`64Mi`よりはるかに多く使っています。
    request: 使用量に余裕を足して予約します。
    confirm: 新しいPodはReadyで、再起動もありません。
  done: 十分に大きなリミットはコンテナの強制終了を防ぎ、リクエストはPodが真っ先に退避されるのを防ぎます。どちらも実測値から決めましょう。
evicted-again:
  title: また退避された
  task: |
    **アラート：** `checkout`がまた`node01`から退避されました。今は復旧しており、担当チームはメモリ使用量は一定だと断言しています。

    そのノードのDeploymentの1つがリークしていますが、修正は1週間先です。`1Gi`〜`2Gi`のメモリのリミットで封じ込めてください。次に`checkout` Deploymentのリソースを変更し、そのPodの退避順が、リクエストを超えたどのPodよりも後になるようにしてください。

    3つのDeploymentとも、レプリカ数とノードセレクターは変えません。`checkout`と`catalog`はReadyである必要があります。
  checks:
    contained: リークするDeploymentに、`1Gi`〜`2Gi`のメモリのリミットがある
    protected: "`checkout`の退避順がリクエストを超えたどのPodよりも後で、`catalog`とともに`node01`でReadyである"
    all-stay: 3つのDeploymentのレプリカ数とノードセレクターが元のままである
  hints:
    - 最大のPodがリークしているとは限りません。`sleep 120`を挟んで、`kubectl top pods`を2回実行してください。
    - kubeletは、リクエストより多く使っているPodから退避させます。`checkout`の2つの数値を比べてください。
    - "`kubectl set resources`を使います。`indexer`には`--limits`、`checkout`には`--requests`です。"
  steps:
    look: ノードのメモリ不足で、`checkout`のPodが退避されました。これだけでは、どれが原因かはわかりません。
    measure: 最大なのは`catalog`ですが、増えているのは`indexer`だけです。
    rank: "`checkout`はリクエストを大きく超えており、優先度は`indexer`より低いため、先に退避されました。"
    limit: リミットがあれば、強制終了されるのはリークしているコンテナだけです。
    request: "`checkout`は`900Mi`使っています。それより多くリクエストします。"
    confirm: 退避されたPodを片付けて、1時間待ちます。`indexer`はときどき再起動しますが、何も退避されません。
  done: 退避されるPodが原因とは限りません。原因のPodはリミットで封じ込め、周りのPodは実態に合ったリクエストで守ります。
