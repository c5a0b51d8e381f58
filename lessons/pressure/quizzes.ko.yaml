# follows English feaec63170c3
too-much-cpu:
  question: 이 컨테이너는 항상 CPU 2개를 쓰려 합니다. 10분 뒤에는 어떻게 되어 있을까요?
  options:
    killed:
      label: 강제 종료되고 재시작되었습니다.
      feedback: 강제 종료는 메모리 제한에서만 일어납니다. CPU 시간은 안 주면 되므로 커널은 컨테이너를 기다리게 합니다.
    evicted:
      label: kubelet이 파드를 축출했습니다.
      feedback: kubelet은 메모리, 디스크, 프로세스 ID 때문에 축출합니다. CPU에는 임계값이 없습니다.
    throttled:
      label: 계속 실행 중이고 재시작된 적도 없습니다.
      feedback: CPU를 0.5개 받으므로 작업이 네 배 오래 걸립니다. 파드의 상태에는 전혀 드러나지 않습니다.
same-pod:
  question: "`resizer`의 컨테이너는 메모리 250M이 필요하고 제한은 100Mi입니다. 노드에는 7Gi가 남아 있습니다. 2분 뒤에는 무엇이 보일까요?"
  options:
    spare-memory:
      label: 노드의 남는 메모리를 쓰는 정상 파드 하나.
      feedback: 여유가 있으면 컨테이너가 요청은 넘을 수 있습니다. 제한은 노드가 아무리 비어 있어도 적용됩니다.
    replaced:
      label: 실패한 파드들과, 디플로이먼트가 만든 새 파드.
      feedback: 그것은 축출되었을 때의 모습입니다. OOM 종료는 컨테이너만 끝내고 파드는 살아 있으므로 대체할 것이 없습니다.
    restarted:
      label: 같은 노드에서 여러 번 재시작된 같은 파드.
      feedback: kubelet은 점점 더 오래 기다리며 그 자리에서 컨테이너를 재시작합니다. 파드의 phase는 계속 `Running`입니다.
not-by-class:
  question: 이 파드들은 8Gi 노드 하나를 함께 쓰고, `search`의 메모리가 서서히 샙니다. 메모리가 부족해지면 kubelet은 무엇을 축출할까요?
  options:
    best-effort:
      label: BestEffort인 `logs`.
      feedback: 클래스는 순위 기준이 아닙니다. `logs`는 요청 0을 300Mi 초과했고, `search`는 2Gi 넘게 초과했습니다.
    largest:
      label: 가장 많이 쓰는 `db`.
      feedback: "`db`는 요청보다 적게 쓰므로 맨 마지막입니다."
    furthest-over:
      label: "`search` 하나만."
      feedback: "`logs`와 `search`는 둘 다 요청을 초과했고 우선순위가 같습니다. `search`가 더 많이 초과했고, 이 파드를 축출하면 메모리가 충분히 확보됩니다."
    both:
      label: "`logs` 먼저, 그다음 `search`."
      feedback: kubelet은 클래스 순서로 처리하지 않습니다. `search`를 먼저 축출하고 다시 측정해, 그것으로 충분함을 확인합니다.
priority-comes-second:
  question: 이 파드들은 8Gi 노드 하나를 함께 쓰고, `pay`의 메모리가 서서히 샙니다. 메모리가 부족해지면 무엇이 먼저 축출될까요?
  options:
    lowest-priority:
      label: "`batch`"
      feedback: 우선순위는 가장 낮지만 요청 이내입니다. 요청을 초과한 파드가 모두 이 파드보다 먼저 나갑니다.
    the-leak:
      label: "`pay`"
      feedback: 요청을 가장 많이 초과했지만, 그것은 우선순위가 같은 파드끼리만 따집니다. 이 파드의 차례는 나중입니다.
    lowest-of-those-over:
      label: "`web`"
      feedback: "`web`과 `pay`가 요청을 초과했고 `web`의 우선순위가 더 낮습니다. 남의 누수에 대가를 치르는 셈입니다."
save-the-cache:
  question: "`pay`의 메모리가 새고 있어, `cache`와 함께 쓰는 노드의 메모리가 곧 부족해집니다. `cache`가 계속 실행되게 하려면 어느 명령을 써야 할까요?"
  options:
    budget:
      label: "`cache`에 `maxUnavailable`이 0인 중단 예산을 줍니다."
      feedback: 예산은 드레인이 호출하는 Eviction API에만 적용됩니다. kubelet은 이를 호출하지 않습니다.
    toleration:
      label: "`cache`가 `node.kubernetes.io/memory-pressure`를 허용하게 합니다."
      feedback: 그 테인트는 새 파드를 막을 뿐입니다. 축출은 kubelet이 하는데, 순위를 매길 때 톨러레이션은 보지 않습니다.
    higher-limit:
      label: "`cache`의 메모리 제한을 2Gi에서 4Gi로 올립니다."
      feedback: 순위는 사용량을 요청과 비교해 매깁니다. 제한은 상관없습니다.
    higher-request:
      label: "`cache`의 메모리 요청을 1200Mi로 올립니다."
      feedback: 이제 `cache`는 요청 이내이므로, 우선순위와 상관없이 `pay`가 먼저 나갑니다.
kept-away:
  question: node01은 방금 파드를 축출해 지금은 메모리가 넉넉합니다. `db`는 Guaranteed입니다. 이 파드가 배치될 수 있는 노드를 모두 고르세요.
  options:
    either-worker:
      feedback: 테인트는 이를 허용하지 않는 모든 파드를 막습니다. 요청이 있다는 이유로 그 톨러레이션을 붙여 주는 것은 `PodTolerationRestriction` 어드미션 플러그인뿐인데, 기본적으로 꺼져 있습니다.
    the-other-worker:
      feedback: 스케줄러가 보는 것은 남은 메모리가 아니라 테인트입니다. 기본 클러스터에서는 어떤 QoS 클래스도 이를 허용하지 않습니다.
taint-lingers:
  question: kubelet이 몇 초 전에 `leak` 파드를 축출해 그 메모리가 다시 비었습니다. 테인트가 사라지기까지 몇 초가 걸릴까요?
  options:
    next-check:
      feedback: kubelet은 다음 확인 때 메모리가 빈 것을 봅니다. 하지만 상태가 오락가락하지 않도록 컨디션을 5분 더 유지합니다. 죽은 파드를 삭제해도 달라지지 않습니다.
    five-minutes:
      feedback: 컨디션은 메모리가 마지막으로 부족했던 때부터 5분 뒤에 끝나고, 테인트도 함께 사라집니다.
