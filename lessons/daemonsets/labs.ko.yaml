# follows English ece2635ece8a
logs-from-every-node:
  title: 모든 노드의 로그
  task: |
    테인트가 무엇이든 모든 노드에 로그 수집기가 필요합니다. `logging` 네임스페이스에 `logs`라는 데몬셋을 만드세요. 파드의 이미지는 `fluentd`, 레이블은 `app=logs`입니다.

    1. `kubectl create deployment`와 `--dry-run=client -o yaml`로 같은 이름의 디플로이먼트 YAML을 만들어 파일에 저장하세요.
    2. `kind`를 바꾸고 `replicas`, `strategy`, `status`를 지운 뒤 적용하세요.
    3. `kubectl get daemonset -n logging`에서 `DESIRED`를 읽으세요. 다른 노드에는 왜 가지 못할까요?
    4. 앞으로 생길 것까지 포함해 모든 `NoSchedule` 테인트에 일치하는 톨러레이션 하나를 추가하세요. 파일을 다시 적용하세요.

    노드의 테인트는 그대로 두세요.
  checks:
    created: "`logs` 데몬셋이 `logging`에 있고, 이미지는 `fluentd`, 파드 레이블은 `app=logs`입니다"
    everywhere: 세 노드가 각각 이 데몬셋의 파드 하나를 실행합니다
    any-taint: 새로운 `NoSchedule` 테인트가 있는 노드에도 파드가 생깁니다
    taints-stay: "`controlplane`과 `node02`의 테인트가 그대로입니다"
  hints:
    - "`kubectl create deployment logs -n logging --image=fluentd --dry-run=client -o yaml > logs.yaml`로 시작하세요. 레이블은 자동으로 붙습니다."
    - 파드가 허용하지 않는 테인트가 있는 노드에는 Pending 파드조차 생기지 않습니다. `kubectl describe nodes | grep Taints`를 실행해 보세요.
    - "키 없이 `operator: Exists`인 톨러레이션은 모든 키에 일치합니다. `spec.template.spec.tolerations` 아래에 넣습니다."
  steps:
    generate: "`kubectl create daemonset`은 없으므로 디플로이먼트로 시작해 kind를 바꿉니다."
    refused: 그것만으로는 부족합니다. 데몬셋에는 `replicas`도 `strategy`도 없습니다.
    create: 데몬셋에 없는 필드를 지우면 생성됩니다.
    look: "`DESIRED`는 1입니다. 세 노드 중 둘은 테인트가 있어 대상이 아닙니다."
    tolerate: 키 없이 `Exists`를 쓰면 톨러레이션 하나가 모든 `NoSchedule` 테인트에 일치합니다.
    confirm: 대상 노드가 세 개이니 파드도 세 개입니다. 개수는 지정한 적이 없습니다.
  done: 데몬셋은 모든 대상 노드에 파드를 두며, 어느 노드가 대상인지는 톨러레이션에 따라 정해집니다. `kube-proxy`도 같은 방법으로 모든 노드에 배치됩니다.

gaps-in-the-graphs:
  title: 그래프의 빈 구간
  task: |
    **장애 알림: 어느 워커에서도 메트릭이 오지 않습니다.** `metrics` 데몬셋을 `metrics.yaml`로 적용했는데 실행 중인 파드가 하나도 없습니다.

    `node01`, `node02`, `node03`에서 하나씩 실행되고 `controlplane`에서는 실행되지 않게 하세요. 삭제된 파드는 다시 생겨야 합니다.

    에이전트의 CPU 요청은 `200m` 이상이어야 합니다. `db` 파드도, `node02`의 테인트도 그대로 두세요.
  checks:
    one-on-each: 각 워커가 `metrics` 파드 하나를 실행하고, `controlplane`은 실행하지 않습니다
    comes-back: 파드를 삭제해도 셋 다 다시 생깁니다
    enough-cpu: 에이전트가 CPU를 `200m` 이상 요청합니다
    as-they-were: "`db` 파드도, `node02`의 테인트도 그대로입니다"
  hints:
    - 워커마다 문제가 다릅니다. `kubectl get daemonset`의 `DESIRED`를 워커 수와 비교해 보세요.
    - 파드가 아예 없는 노드는 대상이 아니니 레이블과 테인트를 보세요. 파드가 Pending이라면 그 노드는 대상이라는 뜻이니 파드의 이벤트를 읽으세요.
    - "`node01`의 CPU 4개 중 3.5개를 `db`가 예약했습니다. 데몬셋의 파드는 다른 곳에 갈 수 없으므로 요청을 줄여야 합니다."
    - "`node03`에 `monitored=true` 레이블을 붙이세요. 템플릿에서 `hardware=gpu:NoSchedule`을 허용하고 `200m`을 요청하세요."
  steps:
    look: "`DESIRED`가 1이니 두 워커는 대상이 아닙니다. 하나 있는 파드는 Pending인데, 이는 또 다른 문제입니다."
    eligible: "`node03`에는 `nodeSelector`가 요구하는 레이블이 없습니다. `node02`에는 레이블이 있지만 테인트도 있습니다."
    label: "`node03`에 레이블을 붙이면 컨트롤러가 그 노드용 파드를 만듭니다."
    tolerate: 템플릿에서 테인트를 허용하면 `node02`도 대상이 됩니다.
    pending: "`node01`용 파드는 스케줄러 쪽 문제입니다. CPU 하나를 요청하는데 반 개만 남았습니다."
    shrink: 에이전트에 필요한 만큼만 요청합니다. 컨트롤러가 파드를 교체합니다.
    confirm: 워커마다 파드 하나가 실행됩니다.
  done: 파드가 없으면 컨트롤러가 그 노드를 건너뛴 것입니다. Pending 파드가 있으면 스케줄러가 그 노드에 넣지 못한 것입니다.
