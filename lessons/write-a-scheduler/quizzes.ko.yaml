# follows English f993782040a6
lowest-sum:
  question: 이 파드는 `least-usage`를 지정합니다. 배치될 수 있는 노드를 모두 고르세요.
  options:
    lowest-cpu:
      feedback: CPU는 node01이 더 한가하지만 메모리도 똑같이 반영됩니다. 합은 85로, 75보다 큽니다.
    lowest-sum:
      feedback: 40 + 35는 10 + 75보다 작습니다.
    either:
      feedback: 선택의 여지는 동점일 때만 있습니다. 언제나 합이 작은 쪽이 이깁니다.
broken-report:
  question: node02의 CPU 수치가 숫자가 아닙니다. `least-usage`는 이 파드를 어떻게 할까요?
  options:
    excluded:
      label: node02를 빼고 node01을 고릅니다.
      feedback: 깨진 수치는 벌점일 뿐, 워커는 후보로 남습니다. 100 + 10은 70 + 60보다 작습니다.
    penalised:
      label: node02를 고릅니다.
      feedback: 그 수치는 100으로 치고, 그래도 110은 130보다 작습니다.
    error:
      label: 오류를 보고하고 파드는 Pending으로 남습니다.
      feedback: 워커 하나의 잘못된 보고로 스케줄링 전체가 멈춰서는 안 됩니다. 그 수치는 100으로 칩니다.
empty-report:
  question: node02의 CPU 수치가 빈 문자열입니다. `least-usage`는 이 파드를 어떻게 할까요?
  options:
    zero:
      label: 합이 5인 node02를 고릅니다.
      feedback: JavaScript의 `Number("")`는 0이라 보고 없는 워커가 한가해 보이게 됩니다. 규칙은 이를 100으로 칩니다.
    hundred:
      label: 합이 90인 node01을 고릅니다.
      feedback: 빈 수치는 파싱되지 않으므로 node02의 합은 105입니다.
    waits:
      label: node02의 다음 보고를 기다립니다.
      feedback: 규칙은 보고를 기다리지 않습니다. 빈 수치를 100으로 치고 고릅니다.
fresh-report:
  question: 이 보고는 1초 전의 것입니다. 이제 `least-usage`를 지정한 파드 6개가 들어오고, 각 파드는 워커의 합을 20 넘게 올리게 됩니다. 어디로 갈까요?
  options:
    even:
      label: 워커마다 3개씩 갑니다.
      feedback: 그러려면 파드를 배치할 때마다 수치가 바뀌어야 합니다. 이 수치는 앞으로 29초 동안 바뀌지 않습니다.
    herd:
      label: 6개 모두 node02로 갑니다.
      feedback: 최신 보고지만 그 뒤에 배치된 파드는 빠져 있습니다. 여섯 번의 결정이 모두 같은 수치를 읽습니다.
    one-then-the-other:
      label: 1개가 node02로 가서 그쪽이 더 바빠지고, 5개는 node01로 갑니다.
      feedback: 파드를 바인딩해도 보고는 바뀌지 않습니다. 두 번째 파드에도 여섯 번째 파드에도 node02는 여전히 한가해 보입니다.
dead-worker:
  question: node02는 2분 전에 네트워크가 끊겼습니다. `least-usage`는 이 파드를 어떻게 할까요?
  options:
    the-ready-one:
      label: 유일한 Ready 워커인 node01을 고릅니다.
      feedback: kube-scheduler라면 그렇게 합니다. 이 규칙은 어노테이션 두 개만 읽는데, node02의 어노테이션은 그대로 남아 있습니다.
    the-dead-one:
      label: 파드를 node02에 바인딩합니다.
      feedback: 어노테이션은 만료되지 않습니다. node02의 마지막 수치는 기록될 때와 똑같이 좋아 보입니다.
    refused:
      label: node02를 고르지만 API 서버가 바인딩을 거부합니다.
      feedback: API 서버는 노드 선택이 옳은지 판단하지 않습니다. 파드는 바인딩되고, 그 노드에서는 아무도 시작해 주지 않습니다.
cordoned:
  question: 이 파드는 `least-usage`를 지정합니다. 배치될 수 있는 노드를 모두 고르세요.
  options:
    respected:
      feedback: cordon은 스케줄러에 하는 부탁입니다. kube-scheduler는 필터로 이를 지키지만, 이 규칙에는 필터가 없습니다.
    refused:
      feedback: API 서버는 cordon된 노드로의 바인딩도 받아들이고, kubelet은 파드를 실행합니다.
    ignored:
      feedback: 직접 만든 스케줄러는 검사하라고 쓴 것만 검사합니다. 이 스케줄러는 `unschedulable`을 읽지 않습니다.
no-workers:
  question: 워커가 없는 클러스터에 `least-usage`를 지정한 이 파드가 들어옵니다. 1분 뒤에 하나가 합류합니다. 그로부터 20초 뒤 파드는 어디에 있을까요?
  options:
    failed:
      label: 실패했으므로 다시 만들어야 합니다.
      feedback: 노드를 찾지 못하는 것은 정상적인 결과입니다. 파드는 `PodScheduled` 컨디션이 False가 되고 기다립니다.
    stuck:
      label: 한 번뿐인 시도가 끝났으므로 여전히 Pending입니다.
      feedback: 스케줄러는 다시 시도해야 합니다. 이 스케줄러는 노드가 합류할 때와 일정 시간마다 다시 시도합니다.
    control-plane:
      label: 유일한 노드였던 controlplane에 있습니다.
      feedback: 규칙은 워커 중에서만 고릅니다.
    retried:
      label: 새 워커에 있습니다.
      feedback: "`PodScheduled`가 False인 채로 기다리다가 node03이 합류하자 스케줄러가 다시 배치를 시도했습니다. 워커는 하나면 충분합니다."
