# follows English 65f5f41f2c80
require-and-prefer:
  title: 하나는 필수로, 하나는 선호로
  task: |
    `search`는 하드 디스크에서 너무 느린데 `node03`의 디스크가 바로 하드 디스크입니다. SSD에서는 잘 동작하고 NVMe에서 가장 빠릅니다.

    1. `node01`에 `disk=ssd`, `node02`에 `disk=nvme` 레이블을 붙이세요.
    2. `search.yaml`의 파드 템플릿에서 `disk`가 `ssd` 또는 `nvme`인 노드를 **필수**로 요구하세요. `manifests/fast.yaml`에 복사할 블록이 있습니다.
    3. 그 규칙 옆에서 `disk`가 `nvme`인 노드를 **선호**하게 하세요. 가중치는 아무 값이나 됩니다. `manifests/cache.yaml`을 보세요.
    4. 파일을 적용하고 `why POD`로 점수를 읽어 보세요.

    노드는 이름이 아니라 `disk` 레이블로 고르세요. 노드에는 cordon도 테인트도 걸지 말고, `node03`의 레이블도 바꾸지 마세요.
  checks:
    labelled: "`node01`에 `disk=ssd`, `node02`에 `disk=nvme`가 있습니다"
    required: "`search` 디플로이먼트가 실행되며, 그 파드는 절대 `node03`에 갈 수 없습니다"
    preferred: 파드가 점수가 가장 높은 `node02`에 있습니다
    falls-back: "`node02`가 닫히고 `disk=ssd`가 `node01`에서 `node03`으로 옮겨진다면, 새 파드는 `node03`으로 갑니다"
    follows-the-label: "`node01`과 `node02`가 디스크를 맞바꾼다면, 새 파드는 `node01`로 갑니다"
    nodes-open: 다른 워커는 열려 있고 `node03`의 레이블은 그대로입니다
  hints:
    - 디플로이먼트에서 `affinity`는 `spec.template.spec` 아래, `containers` 옆에 둡니다. 두 규칙 모두 하나의 `nodeAffinity` 아래에 넣습니다.
    - 값이 둘인 `In`은 어느 쪽이든 받아들이며, 순서에는 의미가 없습니다. 노드의 순위를 매기는 것은 선호 규칙뿐입니다.
    - 필수 규칙에는 `nodeSelectorTerms`가 들어갑니다. 선호 규칙은 목록이며, 항목마다 `weight`와 `preference`가 있습니다. `matchExpressions`는 `preference` 안에 넣습니다.
    - 노드에 레이블을 붙이기 전에 파일을 적용했다면 파드는 처음 간 곳에 남습니다. 파드를 삭제하면 디플로이먼트가 새로 만듭니다.
  steps:
    label: 어피니티는 레이블을 읽으므로 레이블이 먼저입니다.
    require: 필수 규칙은 필터입니다. `node03`을 탈락시키고 나머지 둘은 동점으로 둡니다.
    prefer: 선호 규칙은 점수입니다. `node02`를 앞세울 뿐 아무것도 탈락시키지 않습니다.
    apply: 디플로이먼트를 만듭니다.
    confirm: 파드는 `node02`에 있습니다. 그 노드가 가득 찼다면 `node01`로 갔을 것입니다.
  done: 파드에 꼭 필요한 것은 필수로, 나머지는 선호로 쓰세요. 그러면 가장 좋은 노드에 배치되고, 그 노드가 차 있어도 다른 노드에서 실행됩니다.

fit-to-render:
  title: 렌더링에 맞는 노드
  task: |
    `render.yaml`로 만든 `render` 디플로이먼트에는 레플리카가 둘 있습니다. 다음 두 조건을 모두 만족하는 노드라면 어디에나, 그리고 그런 노드에만 파드가 스케줄링될 수 있도록 고치세요.

    - `gen` 레이블이 4보다 큰 숫자입니다.
    - `disk` 레이블이 있고, 값은 `hdd`만 아니면 됩니다.

    이 규칙은 클러스터에 아직 없는 세대와 디스크 종류에도 통해야 합니다. 두 파드 모두 실행 중이어야 합니다. 노드는 바꾸지 마세요.
  checks:
    placed: 두 파드가 조건에 맞는 노드에서 실행되며, 맞지 않는 노드에는 갈 수 없습니다
    new-hardware: 더 최신 세대에 새로운 종류의 디스크를 단 `node04`만 조건에 맞는다면, 새 파드는 그리로 갑니다
    by-generation: SSD 노드가 셋일 때 새 파드는 `gen=5`(`node01`)로 가고, `gen=3`이나 `gen=unknown`에는 절대 가지 않습니다
    nodes-as-they-were: 레이블이나 테인트를 추가하거나 cordon한 노드가 없습니다
  hints:
    - "`kubectl get nodes -L disk,gen`에 워커 넷이 보입니다. 그중 셋은 각기 다른 이유로 탈락합니다."
    - '`nodeSelector`로는 "같다"만 표현할 수 있습니다. 필수 어피니티에서 항끼리는 OR, 한 항 안의 표현식끼리는 AND입니다.'
    - "`NotIn`은 키가 없는 노드에도 일치합니다."
    - 항 하나에 `gen Gt ["4"]`, `disk NotIn [hdd]`, `disk Exists` 세 표현식을 쓰세요.
  steps:
    look: 조건에 맞는 것은 `node02`뿐입니다. `node01`은 너무 오래되었고, `node03`에는 `disk`가 없고, `node04`는 하드 디스크를 씁니다.
    generation: "`Gt`를 쓰면 앞으로 나올 세대도 포함됩니다. 숫자도 문자열로 적어야 하므로 따옴표가 필요합니다."
    disk: 같은 항에 표현식을 하나 더 넣으면 AND로 묶입니다. 그런데 같은 검사를 셀렉터로 해 보면 `node03`이 여전히 통과합니다.
    exists: "`NotIn`은 키가 없어도 일치하므로 키가 있어야 한다는 조건도 넣습니다."
    apply: 템플릿이 바뀌었으므로 디플로이먼트가 파드를 교체합니다. 둘 다 `node02`에 있습니다.
  done: '"값은 있되 그 값은 아님"에는 한 항 안에 `Exists`와 `NotIn`, 두 표현식이 필요합니다.'
