# follows English 97f2ec7ce6d4
tidy-the-labels:
  title: 레이블 정리하기
  task: |
    파드 일곱 개에 여러 사람이 레이블을 붙였습니다. `kubectl get pods --show-labels`로 살펴본 뒤, 각 작업을 셀렉터를 쓴 명령 하나로 해 보세요.

    1. `env=prod` 파드 중 `tier=frontend`가 없는 파드의 이름을 `answer.txt`에 쓰세요. `-o name`은 이름만 출력합니다.
    2. `env` 레이블이 없는 파드마다 `env=dev`를 붙이세요. `kubectl label pods`에도 `-l`을 쓸 수 있습니다.
    3. `env`가 `qa` 또는 `staging`이면 `test`로 바꾸세요.
    4. 값이 무엇이든 모든 파드에서 `debug` 레이블을 제거하세요.

    파드는 삭제하지 말고, 나머지 `env`와 `tier` 레이블은 그대로 두세요.
  checks:
    listed: "`answer.txt`에 `frontend`가 아닌 `prod` 파드의 이름이 있습니다"
    added: "`env`가 없던 파드에 `env=dev`가 있습니다"
    changed: "`qa`와 `staging` 파드에 `env=test`가 있습니다"
    removed: "`debug` 레이블이 있는 파드가 없습니다"
    the-rest: 모든 파드가 남아 있고, 나머지 `env`와 `tier` 레이블도 그대로입니다
  hints:
    - 셀렉터로 무언가를 바꾸기 전에 `kubectl get pods -l`로 먼저 확인하세요.
    - 쉼표는 AND이고, `!=`는 키가 없는 파드에도 일치합니다. `!env`는 키가 없는 파드에만 일치하고, `debug`만 쓰면 모든 값에 일치합니다.
    - 두 값 중 하나를 고르려면 `'env in (qa,staging)'`으로 씁니다. 값을 바꾸려면 `--overwrite`가 필요하고, `debug-`는 레이블을 제거합니다.
  steps:
    look: "`-L`은 레이블마다 열을 만들어 주므로 빈 곳이 눈에 띕니다."
    list: 쉼표는 AND입니다. `billing`에는 `tier`가 아예 없으므로 `tier!=frontend`에도 일치합니다.
    add: "`!env`는 키가 없는 파드를 고릅니다. 따옴표는 셸이 `!`를 건드리지 못하게 합니다."
    refused: "`in`은 나열한 값 중 하나를 가진 파드를 고릅니다. 하지만 kubectl은 실수로 값을 바꾸지 못하게 막습니다."
    overwrite: "`--overwrite`는 정말 바꾸겠다는 뜻입니다."
    remove: 키만 쓰면 값과 상관없이 선택하고, 키에 빼기 기호를 붙이면 레이블을 제거합니다.
    confirm: 모든 파드에 `env`가 있고, `debug`가 있는 파드도 재시작된 파드도 없습니다.
  done: 파드를 나열하는 셀렉터로 변경도 할 수 있습니다. 먼저 나열해 보면 무엇을 바꾸게 될지 알 수 있습니다.

wrong-pod-answers:
  title: 엉뚱한 파드가 응답합니다
  task: |
    **장애 알림: 고객에게 아직 예전 쇼핑몰이 보입니다.** 새 디플로이먼트 `shop`을 `shop.yaml`로 적용했는데, `shop` 서비스가 모든 요청을 `old-shop` 파드로 보냅니다.

    디플로이먼트의 두 파드가 SSD가 있는 유일한 노드인 `node02`에서 실행되게 하세요. 서비스는 이 두 파드는 물론, 나중에 이를 대체할 파드도 선택해야 합니다. `old-shop`은 서비스에서 빼되, 조사할 수 있도록 계속 실행되게 두세요.

    서비스의 셀렉터, 디플로이먼트의 `nodeSelector`, `node01`은 바꾸지 말고, `nodeName`도 지정하지 마세요.
  checks:
    on-the-ssd: 디플로이먼트의 두 파드가 `node02`에서 실행되며, 다른 곳에는 갈 수 없습니다
    selected: 서비스가 이 파드들과 이를 대체할 파드를 선택합니다
    old-pod-out: "`old-shop`이 여전히 실행 중이고, 서비스는 이를 선택하지 않습니다"
    as-they-were: 서비스의 셀렉터, `nodeSelector`, `node01`이 그대로입니다
  hints:
    - 셀렉터는 두 개입니다. 서비스의 셀렉터는 파드의 레이블과, `nodeSelector`는 노드의 레이블과 비교해 보세요.
    - "`kubectl describe node node02`에 `disk: ssd`가 보이기는 합니다. 어느 항목 아래에 있나요?"
    - 파드에 직접 붙인 레이블은 파드와 함께 사라집니다. 새 파드는 디플로이먼트의 `template`에서 레이블을 받습니다.
    - "`node02`에 `disk=ssd` 레이블을 붙이고, `shop.yaml`에 `env: prod`를 써서 적용한 뒤, `old-shop`에서 레이블 하나를 떼세요."
  steps:
    look: 서비스는 `env=prod`를 찾는데 이는 `old-shop`에만 있습니다. 새 파드에는 `production`이라고 적혀 있고, 게다가 Pending입니다.
    diagnose: 새 파드에는 `disk=ssd` 레이블이 필요합니다. `node02`에는 이것이 어노테이션으로만 있어 셀렉터에 보이지 않습니다.
    label-the-node: 레이블로 붙이면 스케줄러가 알아서 다시 시도합니다.
    fix-the-template: 앞으로 생길 모든 파드에도 붙도록 템플릿의 레이블을 고칩니다.
    take-out: 두 레이블 중 하나를 떼면 `old-shop`은 서비스에서 빠지고 계속 실행됩니다. 응답하는 파드가 항상 있도록 이 작업은 마지막에 합니다.
    confirm: 이제 서비스의 셀렉터는 `node02`의 새 파드 두 개만 찾습니다.
  done: 셀렉터가 엉뚱한 것을 고른다면, 그 셀렉터의 대상인 오브젝트 종류를 `kubectl get -l`로 직접 조회해 보세요.
