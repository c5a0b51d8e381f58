# follows English 45b2db6f31d4
unknown-name:
  question: 이 클러스터에는 기본 스케줄러만 있습니다. 파드는 어떻게 될까요?
  options:
    refused:
      label: API 서버가 거부합니다
      feedback: API 서버에는 스케줄러 목록이 없어 이름이 틀렸는지 알 수 없습니다.
    falls-back:
      label: 기본 스케줄러가 배치합니다
      feedback: 대신 맡아 주는 일은 없습니다. 스케줄러는 자기 프로파일을 지정하지 않은 파드를 모두 무시합니다.
    waits:
      label: 생성되고 Pending으로 남습니다
      feedback: "`packer`라는 스케줄러가 시작될 때까지, 아무리 오래 걸려도 기다립니다."
who-complains:
  question: 두 워커 모두 cordon되어 있고 `packer`는 없습니다. 어느 파드에 `FailedScheduling` 이벤트가 생길까요?
  options:
    both:
      label: 둘 다
      feedback: 그 이벤트는 스케줄러가 배치를 시도한 뒤에 남깁니다. `batch`의 배치를 시도하는 스케줄러는 없습니다.
    only-batch:
      label: "`batch`만"
      feedback: 스케줄러가 없다는 사실은 어디에도 보고되지 않습니다. 배치를 시도했지만 노드를 찾지 못한 것은 `web`입니다.
    only-web:
      label: "`web`만"
      feedback: 둘 다 Pending이지만 배치를 시도한 것은 `web`뿐입니다. 이벤트가 없다는 것은 어떤 스케줄러도 보지 않았다는 뜻입니다.
change-the-name:
  question: "`packer`가 없어서 이 파드는 Pending입니다. 어느 명령으로 실행되게 할 수 있을까요?"
  options:
    patch:
      feedback: "`schedulerName`은 파드가 Pending일 때도 바꿀 수 없습니다."
    apply:
      feedback: "`apply`는 기존 파드를 패치하는데, API 서버가 이 필드의 변경을 거부합니다."
    real-name:
      feedback: "`kube-scheduler`는 프로그램 이름입니다. 프로파일 이름은 `default-scheduler`이므로 새 파드도 기다립니다."
    replace:
      feedback: 파드를 다시 만들어야 합니다. `schedulerName`이 없으면 `default-scheduler`가 됩니다.
node-name-wins:
  question: "`packer`는 없습니다. 이 파드는 결국 어디로 갈까요?"
  options:
    waits:
      feedback: 스케줄러를 기다리는 것은 노드가 없는 파드뿐입니다. 이 파드에는 처음부터 노드가 있습니다.
    its-node:
      feedback: "`nodeName`은 모든 스케줄러를 건너뛰므로 `schedulerName`은 쓰이지 않습니다."
    either-worker:
      feedback: 기본 스케줄러는 이 파드를 보지 않고, `nodeName`보다 우선하는 것도 없습니다.
fullest-that-fits:
  question: "`packer`가 실행 중이고 `MostAllocated`로 점수를 매깁니다. 노드마다 CPU는 4개입니다. 이 파드는 어디에 배치될 수 있을까요?"
  options:
    the-fullest:
      feedback: node01에는 250m이 남았는데 파드는 500m을 요청합니다. 점수를 매기기 전에 걸러집니다.
    waits:
      feedback: "`MostAllocated`는 많이 찬 노드를 선호할 뿐입니다. 달리 맞는 곳이 없으면 빈 노드를 고릅니다."
    the-one-with-room:
      feedback: 스코어링 전략은 필터를 바꾸지 않습니다. 빈 패킹은 자리가 있는 노드 중 가장 많이 찬 노드를 고릅니다.
shared-lease:
  question: "`packer`가 이 파일로 기본 스케줄러와 함께 실행 중입니다. 새 파드 중 어느 것이 시작될까요?"
  options:
    both:
      label: 둘 다
      feedback: 이 파일은 리더 선출을 켜 둔 채 기본 Lease를 씁니다. `packer`는 그 Lease를 기다리느라 아무것도 배치하지 않습니다.
    only-batch:
      label: "`batch`만"
      feedback: 보유자가 계속 갱신하는 Lease를 나중에 온 쪽이 가져갈 수는 없습니다. 기본 스케줄러는 계속 동작합니다.
    only-web:
      label: "`web`만"
      feedback: "`packer`는 기본 스케줄러가 쥔 Lease를 기다립니다. `leaderElect: false`로 설정하거나 별도의 `resourceName`을 주세요."
scheduler-stops:
  question: "`batch`의 스케줄러를 삭제하면 이 파드는 어떻게 될까요?"
  options:
    deleted:
      label: 함께 삭제됩니다
      feedback: 스케줄러는 자기가 배치한 파드를 소유하지 않습니다.
    waits:
      label: Pending으로 돌아갑니다
      feedback: 바인딩은 되돌릴 수 없습니다. `packer`를 지정한 새 파드만 기다리게 됩니다.
    stays:
      label: 그 자리에서 계속 실행됩니다
      feedback: 스케줄러의 일은 바인딩으로 끝납니다. 그 뒤로는 kubelet이 파드를 실행합니다.
