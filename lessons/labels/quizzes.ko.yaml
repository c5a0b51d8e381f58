# follows English 3da0a16a21a6
comma-means-and:
  question: "`kubectl get pods -l app=db,env=prod`는 어떤 파드를 나열할까요?"
  options:
    either:
      label: db-1, db-2, web-1
      feedback: 그것은 OR입니다. 쉼표는 AND이고, db-2와 web-1은 두 조건 중 하나씩만 만족합니다.
    both:
      label: db-1만
      feedback: 쉼표는 AND이고, 두 레이블이 모두 있는 파드는 db-1뿐입니다.
    last:
      label: db-1과 web-1
      feedback: 두 번째 조건이 첫 번째를 대체하지 않습니다. 둘 다 만족해야 하는데 web-1은 `app=web`입니다.

not-equal:
  question: "`kubectl get pods -l 'env notin (prod,dev)'`는 어떤 파드를 나열할까요?"
  options:
    needs-the-key:
      label: db-2만
      feedback: "`notin`은 `!=`처럼 키가 없는 오브젝트에도 일치하므로 tool도 나옵니다. 빼려면 `env,env notin (prod,dev)`라고 쓰세요."
    missing-key-too:
      label: db-2와 tool
      feedback: db-2는 값이 다르고, tool에는 `env` 레이블이 아예 없습니다. 둘 다 통과합니다.
    no-such-operator:
      label: 없음. `-l`은 `=`, `==`, `!=`만 지원하기 때문
      feedback: 그 셋은 일치성 기준 연산자일 뿐입니다. `-l`에는 `in`, `notin`, `key`, `!key`도 쓸 수 있습니다.

one-value-or-another:
  question: "`env`가 `prod` 또는 `test`인 파드에만 `backup=yes` 레이블을 붙이려 합니다. 어떤 명령을 써야 할까요?"
  options:
    comma:
      feedback: "`prod`이면서 `test`인 `env`를 요구합니다. 키의 값은 하나이므로 일치하는 것이 없습니다."
    two-flags:
      feedback: 두 번째 `-l`이 경고 없이 첫 번째를 대체합니다. db-2에만 레이블이 붙습니다.
    set:
      feedback: 한 키의 여러 값을 OR로 묶을 때는 `in`을 씁니다.
    not-dev:
      feedback: "`!=`는 `env` 레이블이 없는 tool에도 일치하므로 대상이 아닌 파드 하나에도 레이블이 붙습니다."

annotations-are-not-selected:
  question: 이 명령들을 실행한 뒤 `kubectl get pods -l team`은 어떤 파드를 나열할까요?
  options:
    both:
      label: cart와 pay
      feedback: pay의 `team`은 어노테이션입니다. 셀렉터는 레이블만 읽습니다.
    needs-a-value:
      label: 없음. 셀렉터에 값이 없기 때문
      feedback: 키만 써도 온전한 조건입니다. 그 키의 레이블이 있는 모든 오브젝트에 일치합니다.
    label-only:
      label: cart만
      feedback: 키만 쓰면 레이블이 있는지를 묻습니다. cart에는 레이블이 있고 pay에는 어노테이션만 있습니다.

label-does-not-place:
  question: 두 워커의 여유는 같고, controlplane은 일반 파드를 받지 않습니다. 이 파드는 어디에 배치될 수 있을까요?
  options:
    same-label:
      feedback: 여기서 `disk=ssd`는 파드 자신의 레이블입니다. 레이블이 같다고 파드와 노드가 서로 끌어당기지는 않습니다. 그러려면 `nodeSelector`가 필요합니다.
    either-worker:
      feedback: 이 파드에는 레이블만 있고 `nodeSelector`가 없으므로 노드 레이블을 요구하지 않습니다. 어느 워커에든 배치될 수 있습니다.

every-pair:
  question: 각 워커에는 두 레이블 중 하나씩만 있습니다. 이 파드는 어디로 갈 수 있을까요?
  options:
    any-pair:
      feedback: "`nodeSelector`의 각 줄은 AND로 묶입니다. 한 노드에 두 레이블이 모두 있어야 합니다."
    first-pair:
      feedback: 순서는 상관없고, 스케줄러는 가장 비슷한 노드로 타협하지 않습니다. node02에는 `gpu=true`가 없습니다.
    pending:
      feedback: 두 레이블을 모두 가진 노드가 없으므로, 그런 노드가 생길 때까지 파드가 기다립니다.

fix-the-right-field:
  question: 이 디플로이먼트를 그대로 적용하면 파드가 Pending으로 남습니다. 두 파드가 `app=search` 레이블을 유지한 채 SSD가 있는 노드에서 실행되도록 고치세요.
  options:
    node-label:
      feedback: "`nodeSelector`는 노드의 레이블과 비교되므로 `disk: ssd`여야 합니다. 나머지 `app: search` 두 줄은 디플로이먼트와 파드를 잇는 것이니 그대로 둡니다."
