# follows English 3eafb947863c
move-the-cache:
  title: 캐시를 SSD로 옮기기
  task: |
    `cache` 파드가 `node01`에서 실행 중인데 매니페스트를 가진 사람이 없습니다. 이 파드에는 `disk=ssd` 레이블이 있는 노드가 필요합니다.

    1. `kubectl edit`나 `kubectl patch`로 `nodeSelector`를 추가해 보고 거부 메시지를 읽으세요.
    2. 파드를 파일로 저장하세요. `kubectl edit`가 남긴 사본이나 `kubectl get -o yaml`을 씁니다.
    3. 파일에 셀렉터를 추가하고, 파드를 `node01`에 묶어 두는 줄을 지우세요.
    4. 파드를 교체하고 어디서 실행되는지 보세요.

    이름, 레이블, 이미지, 환경 변수는 유지하세요. `nodeName`을 지정하지 말고, 노드의 설정도 바꾸지 마세요.
  checks:
    moved: "`cache`가 `node02`에서 실행되며, 스케줄러가 다른 곳에는 배치할 수 없습니다"
    same-settings: "`cache`의 레이블, 이미지, 환경 변수가 그대로입니다"
    nodes-as-they-were: 노드가 그대로입니다
  hints:
    - "`kubectl get pod cache -o yaml > cache.yaml`로 모든 설정을 저장합니다. 무엇이든 삭제하기 전에 먼저 하세요."
    - 파일에서 `node01`을 찾아보세요. 노드를 지정한 파드는 스케줄러를 거치지 않습니다. 새 파드에 `NodeAffinity`가 표시되면 그 노드의 kubelet이 거부한 것입니다.
    - "`nodeName` 줄 자리에 `nodeSelector: {disk: ssd}`를 넣고 `kubectl replace --force -f cache.yaml`을 실행하세요."
  steps:
    try: 파드의 `nodeSelector`는 바꿀 수 없으므로 API 서버가 거부합니다.
    save: 파드를 저장합니다. 사본에는 배정받은 노드도 들어 있습니다.
    change: 스케줄러가 다시 고르도록 그 줄을 셀렉터로 바꿉니다.
    replace: "`--force`는 파드를 삭제하고 파일로 새 파드를 만듭니다."
    confirm: 이름은 같지만 `node02`에 있는 새 파드입니다.
  done: 고정된 필드를 바꾸려면 파드를 저장하고 파일을 수정해 교체합니다. 옮겨야 한다면 `nodeName`을 빼세요.

stuck-release:
  title: 끝나지 않은 릴리스
  task: |
    릴리스가 나간 뒤로 `checkout`의 파드가 하나 모자랍니다. 동료가 릴리스를 한 번 더 해 봤지만 소용없었습니다.

    마지막으로 정상 실행된 릴리스로 되돌려 파드 네 개가 준비 상태가 되게 하세요. 그리고 다음에 파드가 시작되지 못하는 릴리스가 나가도 네 개 모두 계속 서비스하도록 하세요.

    지금 서비스 중인 파드는 계속 실행되어야 합니다. 디플로이먼트를 일시 중지하거나 스케일하거나 다시 만들지 마세요.
  checks:
    restored: "`checkout`에 마지막으로 정상 실행된 릴리스의 준비된 파드 네 개만 있습니다"
    safe-next-time: 시작되지 못하는 릴리스가 나가도 파드 네 개가 준비 상태로 남습니다
    kept-serving: 디플로이먼트의 크기가 그대로이고, 서비스 중인 파드가 교체되지 않았습니다
  hints:
    - 준비된 파드는 어느 레플리카셋에 있나요? `kubectl get replicasets -o wide`를 보세요.
    - 그냥 `rollout undo`를 하면 리비전 하나만 돌아갑니다. 그 리비전은 정상인가요? `kubectl rollout history deploy/checkout --revision=3`을 실행해 보세요.
    - 준비된 새 파드가 하나도 없는데 이전 파드 하나가 제거되었습니다. 전략의 어느 설정 때문일까요?
    - "`--to-revision=2`로 되돌리고 `spec.strategy.rollingUpdate.maxUnavailable`을 0으로 설정하세요. 템플릿이 그 리비전과 레이블 하나라도 다르면 서비스 중인 파드가 교체됩니다. 그렇게 되었다면 처음부터 다시 하세요."
  steps:
    look: "`r2`의 파드 세 개가 아직 서비스 중입니다. `r3`에도 `r4`에도 준비된 파드가 없습니다."
    history: 그냥 되돌리면 역시 망가진 리비전 3으로 갑니다. 리비전 2가 `r2`입니다.
    undo: 그 리비전으로 돌아갑니다. 해당 레플리카셋이 다시 늘어나고 파드 세 개는 그대로 남습니다.
    protect: 기본값 25% 때문에 이전 파드 하나가 먼저 사라졌습니다. 0이면 새 파드가 먼저 준비되어야 합니다.
    confirm: 네 개 모두 준비되었습니다. 전략은 템플릿 밖에 있으므로 바꿔도 파드가 교체되지 않았습니다.
  done: 되돌리기 전에 마지막 정상 리비전을 찾으세요. `maxUnavailable`이 0이면 시작되지 못하는 릴리스가 나가도 파드를 잃지 않습니다.
