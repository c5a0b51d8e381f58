# follows English 6ed4deb94055
one-per-eligible-node:
  question: 어느 노드에 이 데몬셋의 파드가 생길까요?
  options:
    every-node:
      feedback: 데몬셋은 테인트를 무시하지 않습니다. 이 템플릿은 컨트롤 플레인의 테인트를 허용하지 않으므로 그 노드용 파드는 만들어지지 않습니다.
    the-workers:
      feedback: 파드는 대상 노드마다 하나씩 생기며, 컨트롤 플레인은 테인트 때문에 대상이 아닙니다.

cordon-and-taint:
  question: 워커 하나는 cordon되었고 다른 하나에는 테인트가 있습니다. 이 상태에서 템플릿에 톨러레이션이 없는 `agent`를 만듭니다. 파드는 어디에 있을까요?
  options:
    ignores-both:
      feedback: 컨트롤러는 쿠버네티스 자체 테인트 중 정해진 것에만 톨러레이션을 추가합니다. 직접 만든 테인트는 그 목록에 없습니다.
    respects-both:
      feedback: cordon은 데몬셋의 파드를 막지 못하고, 대상이 아닌 노드에는 Pending 파드조차 생기지 않습니다.
    respects-only-the-cordon:
      feedback: 그 반대입니다. cordon은 따로 적지 않아도 허용하고, 직접 만든 테인트는 적어야만 허용합니다.
    tolerates-only-the-cordon:
      feedback: 컨트롤러는 cordon의 테인트에는 톨러레이션을 추가하지만 `team=data`에는 추가하지 않습니다.

no-replicas:
  question: 클러스터에 대상 노드가 둘 있습니다. 이렇게 하면 파드가 몇 개 생길까요?
  options:
    three-in-all:
      label: 두 노드에 나뉘어 세 개
      feedback: 디플로이먼트라면 그렇습니다. 데몬셋에는 `replicas` 필드가 없습니다.
    three-a-node:
      label: 노드마다 세 개씩 여섯 개
      feedback: 데몬셋은 노드에 파드 하나를 유지하며, 개수를 늘리는 필드는 없습니다.
    ignored:
      label: "`replicas`가 무시되므로 두 개"
      feedback: kubectl은 API 서버에 엄격한 검증을 요청하므로, 알 수 없는 필드는 오류가 되고 아무것도 만들어지지 않습니다.
    refused:
      label: 매니페스트가 거부되므로 없음
      feedback: 데몬셋에는 `replicas`가 없습니다. 개수는 노드에 따라 정해집니다.

full-node:
  question: 워커마다 CPU가 4개이고, node01의 한 파드가 이미 3.5개를 요청했습니다. 에이전트는 1개씩 요청하며, 우선순위 클래스가 있는 파드는 없습니다. 어떻게 될까요?
  options:
    bypasses-the-scheduler:
      label: 데몬셋은 스케줄러를 건너뛰므로 워커마다 에이전트가 생깁니다
      feedback: 이 파드도 다른 파드처럼 스케줄러가 바인딩하며, node01은 리소스 필터에서 탈락합니다.
    moves-over:
      label: 두 에이전트 모두 node02에서 실행됩니다
      feedback: 각 파드의 노드 어피니티는 노드 하나를 지정합니다. node01용 파드는 다른 곳에 갈 수 없습니다.
    skips-the-node:
      label: node02용 파드 하나만 만들어집니다
      feedback: 컨트롤러는 리소스를 보지 않습니다. node01용 파드를 만들고 나머지는 스케줄러에 맡깁니다.
    one-pending:
      label: 에이전트 하나는 node02에서 실행되고 다른 하나는 Pending으로 남습니다
      feedback: node01용 파드는 어피니티로 그 노드에 묶여 있는데 거기에는 자리가 없습니다.

off-one-node:
  question: "`agent`가 node01과 node02에서 실행 중입니다. node01에서 내보내고 돌아오지 못하게 하는 명령은 무엇일까요?"
  options:
    delete-it:
      feedback: node01은 여전히 대상이므로 컨트롤러가 바로 새 파드를 만듭니다.
    drain:
      feedback: '`--ignore-daemonsets`는 "실행되게 두라"는 뜻입니다. cordon도 이 파드에는 영향이 없습니다.'
    no-schedule:
      feedback: NoSchedule은 새 에이전트를 막겠지만 실행 중인 것은 남습니다.
    no-execute:
      feedback: 에이전트가 축출되고 노드는 대상에서 빠집니다. 그 노드에서 톨러레이션이 없는 다른 파드도 모두 축출되므로, 데몬셋에 `nodeSelector`를 넣는 편이 영향이 적습니다.

reach-every-node:
  question: 세 노드의 로그를 모두 수집해야 합니다. 노드마다 파드가 생기도록 데몬셋을 고치세요.
  options:
    tolerate-both:
      feedback: "테인트마다 파드 템플릿의 `spec`에 톨러레이션이 필요합니다. 키 없는 `operator: Exists` 하나로도 되며, 이는 나중에 추가되는 테인트에도 통합니다."
