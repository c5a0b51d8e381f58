# follows English 03f6e7611578
one-on-each-node:
  title: 노드마다 하나씩
  task: |
    `api` 디플로이먼트의 레플리카 둘이 모두 `node01`에서 실행 중입니다. 앞으로도 계속 떨어져 있게 하세요.

    1. 파드의 공통 레이블을 찾습니다.
    2. `apart.yaml`은 필수 파드 안티-어피니티를 추가하는 패치입니다. 어떤 노드에도 `api` 파드가 둘 놓일 수 없도록 `KEY`와 `APP`을 채웁니다. `kubectl patch deployment api --patch-file apart.yaml`로 적용합니다.
    3. 파드를 봅니다. 롤아웃이 중간에 멈췄습니다. 왜일까요?
    4. 이번 롤아웃과 이후의 롤아웃이 저절로 끝나도록 디플로이먼트의 `strategy`를 바꿉니다.

    레플리카 2개로 끝내세요. 노드를 cordon하거나, 테인트를 걸거나, 노드의 레이블을 바꾸지 마세요.
  checks:
    apart: "`api` 파드가 워커마다 하나씩 있고, 우연이 아닙니다"
    never-shared: 세 번째 레플리카는 안티-어피니티 때문에 Pending으로 남게 됩니다
    updates: 새 이미지가 두 워커 모두에 롤아웃될 수 있습니다
    nodes-alone: 노드를 건드리지 않았습니다
  hints:
    - "`APP`은 `kubectl get pods --show-labels`로 알 수 있습니다. `KEY`에는 노드마다 값이 다른 레이블이 필요합니다. 어느 레이블일까요?"
    - "`KEY`는 `kubernetes.io/hostname`입니다. 패치한 뒤 Pending 파드를 `kubectl describe`로 보세요. 어느 파드가 가로막고 있나요?"
    - 디플로이먼트는 새 파드가 Ready가 될 때까지 이전 파드를 남겨 두는데, 새 파드에는 바로 그 파드의 노드가 필요합니다. `spec.strategy.rollingUpdate.maxUnavailable`을 1로 설정하세요.
  steps:
    look: 두 파드 모두 `node01`에 있고 `app=api` 레이블이 있습니다.
    rule: 호스트 이름 레이블을 쓰면 노드 하나하나가 도메인이 됩니다. 셀렉터는 피할 파드를 지정합니다.
    stuck: 새 파드 하나가 `node02`를 차지했습니다. 두 번째는 `node01`을 기다리고, 그곳의 이전 파드는 두 번째 파드를 기다립니다.
    make-room: 이제 디플로이먼트가 이전 파드를 먼저 제거할 수 있습니다.
    confirm: 롤아웃이 끝나고 워커마다 파드가 하나씩 있습니다.
  done: 필수 안티-어피니티는 이전 파드든 새 파드든 도메인마다 하나만 허용합니다. 남는 노드가 없으면 롤아웃은 먼저 제거한 뒤에 추가해야 합니다.
survive-a-zone:
  title: 존 장애 견디기
  task: |
    어젯밤 존 `a`가 정전되어, 복구될 때까지 쇼핑몰이 중단되었습니다. 존 `b`와 `c`는 내내 놀고 있었습니다.

    `shop.yaml`로 만든 `shop` 디플로이먼트를 다음과 같이 바꾸세요.

    - 레플리카 6개를 존마다 2개씩 실행합니다. 선호 조건이 아니라 필수 규칙으로 보장해야 합니다.
    - 존 `a`의 연결이 다시 끊겨도, 손대지 않고 2분 안에 레플리카 6개가 Ready가 됩니다.

    짧은 `tolerationSeconds`는 그 기한을 위한 것이니 그대로 두세요. 노드도 그대로 두세요. `docker network disconnect kind NODE`로 장애 훈련을 했다면 끝난 뒤 노드를 다시 연결하고 파드를 고르게 맞추세요. 저절로 돌아오는 파드는 없습니다.
  checks:
    even: "`shop`의 Ready 파드가 존마다 2개씩 있고, 우연이 아닙니다"
    survives: 존 `a`를 잃어도 2분 뒤에는 파드 6개가 Ready가 됩니다
    same-cluster: 노드가 원래 그대로입니다
  hints:
    - 파드 템플릿을 읽어 보세요. 왜 다른 존에서 대체 파드가 시작되지 않았을까요?
    - "`nodeSelector`를 토폴로지 분배 제약 조건으로 바꾸세요. 안티-어피니티는 존마다 파드 하나만 허용합니다."
    - 연결이 끊긴 존도 파드 0개로 집계됩니다. 제약 조건의 어느 필드가 테인트가 걸린 노드를 빼 줄까요?
    - "`maxSkew: 1`, `DoNotSchedule`, `nodeTaintsPolicy: Honor`를 쓰세요. 롤아웃 결과가 고르지 않다면 이전 파드도 집계된 것이니 `matchLabelKeys: [pod-template-hash]`를 추가하세요."
  steps:
    look: 파드 6개가 모두 `node01`과 `node04`에 있습니다. 노드는 둘이지만 존은 하나입니다.
    cause: "`nodeSelector`가 파드를 존 `a`에 묶어 두어 대체 파드가 갈 곳이 없었습니다."
    spread: 존 사이의 파드 수 차이를 1 이내로 유지하는 제약 조건으로 바꿉니다.
    honor: 잃어버린 존도 파드 0개로 집계되어 대체 파드를 막습니다. `Honor`는 그 존을 뺍니다.
    revision: 롤아웃 중에는 이전 파드 6개 때문에 존 `a`가 가득 찬 것처럼 보입니다. 새 리비전만 세게 합니다.
    apply: 템플릿이 바뀌면 파드가 교체됩니다.
    confirm: 존 `a`에 2개, `node02`에 2개, `node03`에 2개가 있습니다. 이제 존 하나를 잃어도 4개가 계속 서비스합니다.
  done: "분배해 두면 존 하나를 잃어도 피해가 작습니다. `nodeTaintsPolicy: Honor`를 쓰면 다른 존이 그 몫을 넘겨받을 수 있습니다."
