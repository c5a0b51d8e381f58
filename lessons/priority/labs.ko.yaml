# follows English e67e6217e6f3
next-in-line:
  title: 다음 차례
  task: |
    `render`와 `encode`가 두 워커를 가득 채우고 몇 시간째 작업 중입니다. `export`는 자리를 기다리고 있습니다. 연구 팀의 파드가 아무것도 축출하지 않고 다음에 비는 노드를 받아야 합니다.

    1. 값이 500이고 선점 정책이 `Never`인 PriorityClass `research`를 만듭니다. 기본 클래스로 만들지는 않습니다.
    2. `model.yaml`에 그 클래스를 지정하고 `model` 파드를 생성합니다. CPU 3개 요청은 그대로 두고, `nodeName`은 설정하지 않습니다.
    3. 파드가 기다리는 이유를 이벤트에서 읽습니다.

    나머지 세 파드는 건드리지 마세요. 검사할 때는 `render`가 끝나면 어떻게 되는지 클러스터 복사본에서 시험해 봅니다.
  checks:
    class: "`research`는 값이 500이고, 선점하지 않으며, 기본 클래스가 아닙니다"
    pod: "`model`은 `research`에서 우선순위를 받고 CPU 3개를 요청합니다"
    goes-first: "`render`가 끝나면 `model`이 그 노드를 받습니다"
    nobody-evicted: "`render`, `encode`, `export`가 그대로 있습니다"
  hints:
    - "`kubectl create priorityclass --help`에 필드별 플래그가 나옵니다."
    - 클래스가 먼저입니다. 파드는 생성될 때 한 번만 클래스를 읽습니다.
    - "`--value=500 --preemption-policy=Never`를 쓰고, 파드의 `spec` 아래에 `priorityClassName: research`를 넣으세요. `model`이 이미 있다면 `kubectl replace --force -f model.yaml`을 쓰세요. 축출된 파드가 있다면 실습을 다시 시작하세요."
  steps:
    look: 세 파드 모두 우선순위가 10이고 `export`에는 노드가 없습니다. 클래스가 없으면 `model`은 0이 되어 그 뒤에 줄을 섭니다.
    name-the-class: 클래스 이름은 파드의 `spec`에 씁니다.
    too-early: 클래스가 아직 없어 API 서버가 파드를 거부합니다.
    class: 500이면 `export`보다 앞섭니다. `Never`는 다른 파드를 축출하지 못하게 합니다.
    apply: 이제 파드가 받아들여집니다.
    confirm: 파드는 큐의 맨 앞에서 기다리고, 이벤트에는 선점할 수 없다고 나옵니다.
  done: 우선순위가 높으면 큐에서 앞서고 다른 파드를 축출할 수도 있습니다. `Never`는 이 중 축출만 포기합니다.
second-highest:
  title: payments의 자리 만들기
  task: |
    `shop` 네임스페이스의 `payments` 디플로이먼트에 실행 중인 파드가 없습니다.

    사용자 정의 클래스 중 가장 높은 값보다 1 작은 값으로 PriorityClass `revenue`를 만드세요. 기본 클래스여서는 안 됩니다. `payments`가 이 클래스를 쓰게 해서 레플리카 둘이 모두 실행되게 하세요.

    `payments`의 레플리카 수나 컨테이너를 바꾸거나 `nodeName`을 설정하지 마세요. 다른 디플로이먼트나 클래스도 바꾸지 마세요. `reports`의 파드는 축출되어도 되지만 `ledger`의 파드는 계속 실행되어야 합니다.
  checks:
    class: "`revenue`는 가장 높은 사용자 정의 클래스보다 1 낮고, 기본 클래스가 아닙니다"
    running: "`payments`가 `revenue` 클래스의 파드 2개를 실행합니다"
    same-size: "`payments`의 레플리카 수와 컨테이너가 그대로입니다"
    others-as-they-were: 다른 디플로이먼트와 클래스가 그대로이고, `ledger`의 파드도 그대로입니다
  hints:
    - 클래스를 값 순서로 나열하세요. `system-`으로 시작하는 것은 기본 제공 클래스입니다.
    - 파드의 클래스는 바꿀 수 없습니다. 파드를 만들어 내는 원본을 바꾸세요.
    - 클래스의 값도 바꿀 수 없습니다. 값이 틀렸다면 클래스를 삭제하고 다시 만드세요. 파드는 `kubectl rollout restart`로 교체할 때까지 이전 값을 유지합니다.
    - "`platform`이 250000입니다. `--value=249999`로 `revenue`를 만들고, `kubectl edit`이나 `kubectl patch`로 `spec.template.spec.priorityClassName`을 설정하세요."
  steps:
    look: "`ledger`와 `reports`가 노드를 채우고 있고 `payments`는 Pending입니다."
    classes: 두 `system-` 클래스는 뺍니다. 가장 높은 것은 250000인 `platform`입니다.
    create: 1 작은 값은 `standard`를 쓰는 `reports`보다 높고 `ledger`보다 낮습니다.
    patch: 클래스는 파드 템플릿에 씁니다. 그러면 롤아웃이 시작됩니다.
    confirm: 새 파드가 각각 `reports`의 파드 하나를 선점했고, 이제 그 대체 파드가 기다립니다.
  done: 우선순위는 용량을 늘리지 않습니다. 누가 기다릴지를 정할 뿐이고, 이제는 `reports`가 기다립니다.
