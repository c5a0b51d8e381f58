# follows English 0370f24638e9
budget-a-namespace:
  title: 팀에 예산 주기
  task: |
    블루 팀은 `blue` 네임스페이스에서 일합니다. 이 팀의 `api` 디플로이먼트에는 요청이 없고 레플리카도 아직 없습니다.

    1. 그 네임스페이스에 `requests.cpu`가 `1`, `requests.memory`가 `1Gi`인 ResourceQuota `budget`을 만드세요.
    2. `api`를 레플리카 3개로 스케일하세요. 파드가 생기지 않습니다. 레플리카셋의 이벤트에서 이유를 찾으세요.
    3. 컨테이너에 CPU `200m`, 메모리 `128Mi`의 기본 요청을 주는 LimitRange `defaults`를 만드세요.
    4. 그 요청을 가진 `api` 파드 세 개가 실행되게 하세요. 레플리카셋은 실패할수록 더 오래 기다리므로 `kubectl rollout restart`로 바로 다시 시도하게 하세요.

    디플로이먼트의 파드 스펙은 바꾸지 마세요.
  checks:
    quota: "`budget` 쿼터가 `blue`에서 CPU 1개와 1Gi의 요청을 허용합니다"
    defaults: LimitRange `defaults`가 컨테이너에 `200m`과 `128Mi`의 요청을 줍니다
    running: "`api` 파드 세 개가 그 요청으로 실행됩니다"
    template-stays: "`api`의 파드 스펙이 그대로입니다"
  hints:
    - 모든 명령에 `-n blue`가 필요합니다. 첫 단계는 `kubectl create quota --help`를 보세요.
    - "`kubectl describe replicaset -n blue`에 거부 내용이 나옵니다. 요청에 쿼터가 걸려 있으면 요청을 적지 않은 파드는 거부됩니다."
    - "`kubectl create limitrange`는 없습니다. `manifests/defaults.yaml`을 복사해 `type`과 `defaultRequest`를 남기고 두 값을 설정하세요."
    - LimitRange는 새 파드만 바꿉니다. `kubectl rollout restart deployment api -n blue`로 새 파드를 만드세요.
  steps:
    quota: 쿼터는 네임스페이스 안의 요청 합계에 상한을 둡니다.
    scale: 디플로이먼트는 새 레플리카 수를 오류 없이 받아들입니다.
    diagnose: Pending 파드조차 없습니다. 쿼터가 요청을 적지 않은 파드를 거부합니다.
    defaults: LimitRange는 쿼터 검사 전에 요청을 채워 줍니다.
    retry: 레플리카셋은 알아서 다시 시도하겠지만, 재시작하면 기다릴 필요가 없습니다.
    confirm: 이제 각 파드의 요청이 예산에서 차감됩니다.
  done: 쿼터가 있으면 요청을 꼭 적어야 하는데, LimitRange가 그 값을 채워 줍니다. 그래서 둘은 보통 짝으로 씁니다.

three-on-one-node:
  title: 한 노드에 레플리카 세 개
  task: |
    `blog.yaml`로 만든 `blog` 디플로이먼트는 `node01`에서 레플리카 3개를 실행해야 하는데 하나만 실행 중입니다. 스케줄러가 셋 다 배치하도록 리소스를 조정하세요.

    두 컨테이너 `warm-up`과 `app`은 각각 CPU를 `800m` 이상, `app`은 메모리를 `1Gi` 이상 요청해야 합니다. 노드 셀렉터는 유지하고 `nodeName`은 지정하지 마세요. 노드와 `db` 파드는 그대로 두세요.
  checks:
    running: "`blog` 파드 세 개가 `node01`에서 실행됩니다"
    enough: 두 컨테이너가 각각 `800m` 이상을, `app`이 `1Gi` 이상을 요청합니다
    the-rest-stays: "`db`, `node01`, 노드 셀렉터가 그대로입니다"
  hints:
    - "`kubectl describe node node01`에 할당 가능량과 파드별 예약량이 나옵니다."
    - 노드의 CPU 4개에서 `db`의 요청을 빼고, 나머지를 3으로 나누세요.
    - "`app`의 요청은 `1500m`인데 `blog` 파드는 CPU 2개를 예약합니다. 이 2는 어디서 왔을까요?"
    - 초기화 컨테이너의 제한이 요청으로 복사됩니다. `blog.yaml`에서 두 컨테이너에 `900m` 요청을 주고 적용하세요.
  steps:
    look: "`node01`에 예약할 CPU가 모자라 파드 두 개가 Pending입니다."
    measure: CPU 4개 중 `1200m`을 `db`가 잡고 있습니다. `2800m`이 남으니 레플리카마다 `933m`입니다.
    app: "`app`의 요청을 거기에 맞게 낮춥니다."
    still-pending: 여전히 하나만 실행됩니다. 초기화 컨테이너는 제한이 CPU 2개이고 요청이 없어서 2개를 요청합니다.
    init: 초기화 컨테이너에도 요청을 따로 줍니다. 제한은 그대로 둬도 됩니다.
    confirm: "`900m` 세 개가 `db` 옆에 들어갑니다."
  done: 파드는 가장 큰 초기화 컨테이너의 요청과, 일반 컨테이너의 요청 합계를 비교해 큰 쪽을 예약합니다. 제한만 적으면 그 값이 요청으로도 쓰입니다.
