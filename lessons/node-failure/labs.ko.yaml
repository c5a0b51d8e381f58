# follows English d8f5da089960
fail-over-sooner:
  title: 더 빨리 장애 조치하기
  task: |
    `web.yaml`로 만든 `web` 디플로이먼트에는 파드가 하나 있습니다. 노드가 죽으면 6분 가까이 중단됩니다. 이를 90초로 줄이세요.

    1. `kubectl describe pod -l app=web`으로 파드에 추가된 톨러레이션 두 개를 찾습니다.
    2. 둘 다 `web.yaml`의 파드 템플릿에 각각 `tolerationSeconds: 20`으로 쓰고 파일을 적용합니다.
    3. 원한다면 예행연습을 합니다. `ssh NODE systemctl stop kubelet`으로 파드가 있는 노드의 kubelet을 중지하고, `sleep 90`을 실행한 뒤 파드를 조회합니다. 그런 다음 그 kubelet을 다시 `start`합니다.

    레플리카는 하나로 유지하고, 두 워커가 모두 `Ready`인 상태로 끝내세요. 검사할 때는 클러스터 복사본에서 kubelet을 중지해 봅니다.
  checks:
    unreachable: 템플릿과 파드가 `node.kubernetes.io/unreachable`을 20초 동안 허용합니다
    not-ready: 템플릿과 파드가 `node.kubernetes.io/not-ready`를 20초 동안 허용합니다
    replaced-in-time: 노드의 응답이 끊기고 90초 뒤에 새 `web` 파드가 준비되어 있습니다
    healthy: "`web`의 레플리카가 하나이고, 두 워커가 모두 `Ready`입니다"
  hints:
    - 300초는 `web.yaml`에 없습니다. 그런 톨러레이션이 없는 파드에 API 서버가 추가합니다.
    - 디플로이먼트에서 `tolerations`는 `spec.template.spec` 아래, `containers`와 나란히 씁니다.
    - "둘 다 `key`, `operator: Exists`, `effect: NoExecute`, `tolerationSeconds: 20`을 씁니다. 키는 `node.kubernetes.io/unreachable`과 `node.kubernetes.io/not-ready`입니다."
  steps:
    look: 이 두 톨러레이션은 아무도 쓴 적이 없습니다. 이 때문에 파드가 죽은 노드에 300초 동안 남습니다.
    tolerate: 직접 쓰면 API 서버는 추가하지 않습니다. 응답 없는 노드는 `unreachable`, 문제를 보고하는 노드는 `not-ready`입니다.
    apply: 템플릿이 바뀌었으므로 디플로이먼트가 새 파드를 만들고, 이 파드에는 20초가 적용됩니다.
    fail: 예행연습입니다. 무응답 약 50초와 톨러레이션 20초가 지나면 이전 파드가 축출되고 다른 워커에서 새 파드가 시작됩니다.
    recover: kubelet을 다시 시작합니다. kubelet은 이전 파드를 중지하고, 새 파드는 그 자리에 남습니다.
  done: 중단 시간은 두 대기의 합입니다. 톨러레이션은 두 번째 대기를 줄이고, 처음 50초는 그대로 남습니다.
never-replaced:
  title: 끝내 대체되지 않은 파드
  task: |
    **긴급 호출: `api`가 중단되었습니다.** `node01`이 `NotReady`가 되었습니다. 지난번에 같은 일이 있었을 때는 `node02`가 정상이었는데도 `api`가 밤새 중단되었습니다. 디플로이먼트는 `api.yaml`로 만들었습니다.

    `node01`을 되살리고, `api`가 워커에서 준비 상태가 되게 하세요. 그런 다음 파드가 어느 워커에 있든, 그 노드의 응답이 끊긴 지 **2분 안에** 다른 워커에서 새 파드가 준비되게 하세요. 앞으로 생길 파드도 마찬가지여야 합니다.

    레플리카는 하나로 유지하고 컨트롤 플레인에는 두지 마세요. `node02`의 `team` 테인트는 유지해야 하고, `api`는 그 노드에 시간 제한 없이 머물 수 있어야 합니다.
  checks:
    node-back: "`node01`이 `Ready`입니다"
    serving: "`api` 파드 하나가 워커에서 준비되어 있습니다"
    replaced-in-time: 노드의 응답이 끊기고 2분 뒤에 다른 워커에서 새 `api` 파드가 준비되어 있습니다
    may-stay: "`team` 테인트에는 시간 제한이 적용되지 않습니다"
    as-it-was: "`api`의 레플리카가 하나이고, `node02`의 테인트가 그대로입니다"
  hints:
    - "`ssh node01 systemctl status kubelet`부터 시작하세요. 그다음, 파드가 왜 끝내 축출되지 않았을지 생각해 보세요."
    - 키가 없는 톨러레이션은 `unreachable`을 포함한 모든 `NoExecute` 테인트와 일치합니다. `api`에는 왜 이것이 있을까요? `node02`의 테인트를 보세요.
    - 톨러레이션 두 개로 바꾸세요. 하나는 시간 제한 없는 `team=blue`용이고, 다른 하나는 `node.kubernetes.io/unreachable`용입니다.
    - 카운트다운이 시작되기까지 약 50초가 걸리므로, `tolerationSeconds`가 30이면 새 파드가 시작될 시간이 남습니다.
  steps:
    look: "`node01`은 응답이 없고, 유일한 `api` 파드가 거기에 있습니다. `Running`은 kubelet의 마지막 보고일 뿐입니다."
    diagnose: 톨러레이션에 키가 없습니다. `team` 테인트를 위해 쓴 것이지만 `unreachable`과도 일치하고, 기한도 없습니다.
    restart: 먼저 서비스부터 복구합니다. kubelet은 중지되어 있었을 뿐입니다.
    narrow: 톨러레이션을 원래 의도한 테인트로 좁힙니다. 아예 없애면 새 파드가 `node02`에 갈 수 없습니다.
    limit: 이제 기본값 300초가 적용되는데 너무 깁니다. 무응답 50초와 톨러레이션 30초면 2분 안에 들어옵니다.
    apply: 새 파드는 `node02`에는 계속, 응답 없는 노드에는 30초 동안 머물 수 있습니다.
  done: 장애 조치에는 두 가지가 필요합니다. 이전 파드가 축출되어야 하고, 새 파드가 갈 곳이 있어야 합니다.
