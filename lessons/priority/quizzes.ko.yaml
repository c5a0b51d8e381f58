# follows English 62822af9a41e
mistyped-class:
  question: 클래스 이름을 잘 보세요. 이 명령을 실행하고 10초 뒤에는 무엇이 있을까요?
  options:
    pending:
      label: 디플로이먼트와 Pending 파드가 있습니다.
      feedback: Pending 파드는 저장된 뒤 노드를 기다리는 파드입니다. 이 파드는 API 서버가 거부하므로 스케줄러가 볼 일이 없습니다.
    priority-zero:
      label: 디플로이먼트와, 우선순위가 0인 Running 파드가 있습니다.
      feedback: 기본값은 클래스를 지정하지 않은 파드만 받습니다. 없는 이름은 오류입니다.
    no-pod:
      label: 디플로이먼트만 있고 파드는 없습니다.
      feedback: 클래스는 파드를 생성할 때 조회합니다. 레플리카셋은 계속 시도하고, 그 이벤트에 오류가 남습니다.
    no-deployment:
      label: 아무것도 없습니다. 명령이 실패합니다.
      feedback: 파드였다면 실패합니다. 템플릿의 클래스는 조회하지 않으므로 디플로이먼트는 받아들여집니다.
lowest-is-spared:
  question: 노드마다 CPU가 4개이고 `high`는 1000입니다. `checkout`의 자리를 만들려고 무엇이 축출될까요?
  options:
    the-lowest:
      label: "`thumbnails`"
      feedback: 우선순위는 가장 낮지만, 이 파드가 빠져도 CPU는 1.5개만 남습니다. `checkout`에는 2개가 필요합니다.
    both-lower:
      label: "`thumbnails`와 `search`"
      feedback: 스케줄러는 먼저 둘 다 없다고 가정합니다. 그다음 되돌릴 수 있는 파드를 모두 되돌리는데, `thumbnails`는 여전히 들어갑니다.
    only-search:
      label: "`search`"
      feedback: "`search`는 어차피 나가야 합니다. 그러면 CPU 3개가 비므로 `thumbnails`는 축출할 필요가 없습니다."
    nobody:
      label: 아무것도 축출되지 않고 `checkout`이 기다립니다.
      feedback: 가장 낮은 파드뿐 아니라 1000보다 낮은 파드는 모두 선점 대상이 될 수 있습니다.
priority-is-no-pass:
  question: 노드마다 CPU가 4개이고 `high`는 1000입니다. `checkout`은 결국 어디로 갈까요?
  options:
    past-the-taint:
      feedback: "`report`를 축출해도 테인트는 없어지지 않으므로 스케줄러는 그 파드를 건드리지 않습니다."
    evicts-an-equal:
      feedback: 선점 대상은 우선순위가 더 낮아야 합니다. `db`는 같습니다.
    the-empty-node:
      feedback: controlplane에는 자리가 있지만 테인트도 있습니다. 우선순위는 톨러레이션을 대신하지 못합니다.
    waits:
      feedback: 두 노드에는 축출로 해결할 수 없는 테인트가 있습니다. 나머지 노드에는 우선순위가 더 낮은 파드가 없습니다.
budget-gives-way:
  question: 노드마다 CPU가 4개이고 `high`는 1000입니다. `cache`의 예산은 중단을 허용하지 않습니다. `checkout`은 결국 어디로 갈까요?
  options:
    held-up:
      feedback: 드레인이라면 그 예산에 막힙니다. 스케줄러는 되도록 지킬 뿐인데, 여기서는 다른 선택지가 없습니다.
    unguarded-node:
      feedback: "`db`에는 예산이 없지만 우선순위가 더 낮지 않아 선점 대상이 될 수 없습니다."
    breaks-the-budget:
      feedback: 가능한 선점 대상이 `cache`뿐이므로 예산이 있어도 축출됩니다.
first-in-the-queue:
  question: "`export`와 `trainer`가 모두 대기 중이고 `export`가 더 오래 기다렸습니다. `render`가 빠지면서 node01에 비는 CPU 4개는 어느 파드가 받을까요?"
  options:
    longest-wait:
      label: "`export`"
      feedback: 대기 시간은 우선순위가 같은 파드끼리의 순서만 정합니다. `Never`라고 해서 `trainer`가 큐에서 뒤로 밀리지는 않습니다.
    highest-priority:
      label: "`trainer`"
      feedback: "`render`를 축출하지는 않지만 큐에서는 맨 앞입니다. 그러고 나면 `export`가 들어가기에는 자리가 모자랍니다."
    both:
      label: 둘 다 받습니다.
      feedback: 둘의 요청을 합치면 CPU 5개입니다. 우선순위가 높아도 스케줄러는 노드를 넘치게 채우지 않습니다.
default-comes-late:
  question: 두 파드 모두 클래스를 지정하지 않습니다. 최종 우선순위는 각각 얼마일까요?
  options:
    both:
      label: 둘 다 500입니다.
      feedback: 파드는 생성될 때 한 번만 우선순위 값을 받습니다. `first`가 생성될 때는 기본 클래스가 없었습니다.
    only-the-new:
      label: "`first`는 0, `second`는 500입니다."
      feedback: 기본 클래스는 그 뒤에 생성되는 파드에 적용됩니다.
    neither:
      label: 둘 다 0입니다.
      feedback: 클래스가 없는 파드는 `globalDefault`인 클래스가 없을 때만 0을 받습니다.
raise-a-deployment:
  question: "`shop` 디플로이먼트에는 `low` 클래스의 파드가 하나 있습니다. 어느 명령으로 우선순위가 1000인 파드를 얻을 수 있을까요?"
  options:
    patch-the-pod:
      feedback: 파드의 클래스는 바꿀 수 없습니다.
    patch-the-class:
      feedback: 클래스의 값은 바꿀 수 없습니다. 같은 이름으로 클래스를 새로 만들어도 기존 파드는 바뀌지 않습니다.
    patch-the-template:
      feedback: 새 템플릿으로 롤아웃이 시작되고, 새 파드는 `high`의 값을 받습니다.
    write-the-number:
      feedback: 템플릿은 받아들여지지만, 1000은 `low`의 값이 아니므로 파드가 거부됩니다. 이전 파드가 남습니다.
