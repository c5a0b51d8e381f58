# follows English 2ba96ee6398d
first-filter-only:
  question: 세 노드 모두 테인트가 있고, 이 파드가 선택하는 레이블은 어디에도 없습니다. 메시지는 무엇을 집계할까요?
  options:
    both:
      label: 테인트가 있는 노드 3개와, 셀렉터와 일치하지 않는 노드 3개
      feedback: 두 문제 모두 사실이지만, 스케줄러는 노드를 처음 거부한 필터에서 멈춥니다.
    taints:
      label: 테인트가 있는 노드 3개
      feedback: 테인트를 셀렉터보다 먼저 검사하므로, 레이블이 없다는 사실은 아예 나오지 않습니다.
    selector:
      label: 셀렉터와 일치하지 않는 노드 3개
      feedback: 테인트를 먼저 검사하므로 셀렉터까지 가는 노드가 없습니다.
fix-what-it-says:
  question: 메시지에 노드 하나가 unschedulable이라고 나와서 그 노드를 uncordon합니다. 15초 뒤 파드는 어디에 있을까요?
  options:
    uncordoned:
      feedback: cordon은 node01의 첫 번째 문제였을 뿐입니다. `disk=ssd`도 없고, 이제 메시지에 그렇게 나옵니다.
    labelled:
      feedback: node02에는 레이블이 있지만, 파드가 허용하지 않는 테인트가 있는 두 노드 중 하나입니다.
    pending:
      feedback: cordon이 node01에 레이블이 없다는 사실을 가렸습니다. 문제가 테인트 하나뿐인 node02를 고치는 편이 더 빨랐습니다.
counted-twice:
  question: 노드마다 CPU 4개와 8Gi가 있고, 컨트롤 플레인에는 평소의 테인트가 있습니다. 메시지는 리소스에 대해 뭐라고 할까요?
  options:
    cpu-only:
      label: "`2 Insufficient cpu`"
      feedback: 노드는 첫 필터에서 멈추지만, CPU와 메모리는 같은 필터에 속하고 그 필터는 부족한 것을 모두 알려 줍니다.
    both:
      label: "`2 Insufficient cpu, 2 Insufficient memory`"
      feedback: 필터 하나가 워커마다 이유를 둘씩 냅니다. 컨트롤 플레인의 테인트까지 더하면 노드는 3개인데 합은 5입니다.
    all-three:
      label: "`3 Insufficient cpu, 3 Insufficient memory`"
      feedback: 컨트롤 플레인도 너무 작지만, 크기를 재기 전에 테인트가 파드를 거부했습니다.
no-pod-at-all:
  question: "`web` 디플로이먼트에 파드가 없습니다. 어느 명령이 그 이유를 `clue.txt`에 저장할까요?"
  options:
    pods:
      feedback: describe할 파드가 없습니다. API 서버가 저장을 거부했습니다.
    scheduler:
      feedback: 스케줄러는 존재하는 파드만 보므로 보고할 것이 없습니다.
    replicaset:
      feedback: 파드를 요청한 것이 레플리카셋이므로 거부도 레플리카셋이 받았고, 이를 `FailedCreate` 이벤트로 남깁니다.
    nodes:
      feedback: 노드는 검토된 적도 없습니다. 그 전에 쿼터가 파드를 거부했습니다.
open-the-gate:
  question: 이 파드는 존재하지만 노드도 이벤트도 없습니다. 어느 명령으로 node01에서 실행되게 할 수 있을까요?
  options:
    uncordon:
      feedback: node01은 처음부터 열려 있었습니다. 스케줄러는 어느 노드에도 이 파드를 배치하려 하지 않고 있습니다.
    label:
      feedback: 게이트의 이름은 레이블이 아니고, 노드의 그 무엇으로도 충족할 수 없습니다.
    recreate:
      feedback: 새 파드에도 같은 게이트가 있어 똑같이 기다립니다.
    remove-the-gate:
      feedback: 게이트는 누군가 제거할 때까지 파드를 붙잡아 둡니다. 파드를 그대로 둔 채 제거할 수 있습니다.
pending-on-a-node:
  question: node02는 cordon되어 있습니다. node01의 kubelet이 멈춘 직후에 파드를 만듭니다. 10초 뒤 파드의 상태는 무엇일까요?
  options:
    no-node:
      label: Pending, 노드 없음
      feedback: 스케줄러는 kubelet에 묻지 않습니다. node01은 아직 Ready로 간주되므로 파드를 받습니다.
    bound:
      label: Pending, node01에 배치됨
      feedback: 스케줄러는 제 몫을 했지만 파드를 시작할 kubelet이 없습니다. 스케줄러를 탓하기 전에 `NODE` 열을 읽으세요.
    running:
      label: Running, node01에 배치됨
      feedback: 스케줄러는 노드를 적어 둘 뿐입니다. 컨테이너를 시작하려면 kubelet이 있어야 합니다.
silent-then-picky:
  question: 이대로면 이 파드는 이벤트 없이 Pending으로 남습니다. 스케줄러가 이 파드를 SSD가 있는 노드에만 배치하도록 고치세요.
  options:
    both:
      feedback: "`default`라는 스케줄러가 없어서 이벤트가 없었던 것입니다. 그 뒤에 두 번째 문제가 있었습니다. 레이블 값은 대소문자를 구분합니다."
