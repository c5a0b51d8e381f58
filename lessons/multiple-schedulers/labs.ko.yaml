# follows English 691dd98578f9
run-a-packer:
  title: 두 번째 스케줄러 실행하기
  task: |
    `busy` 파드가 `node01`의 절반을 채우고 있습니다. `batch`도 같은 노드에 배치해 `node02`의 자리를 남겨 두세요. 파일은 `manifests/`에 있습니다.

    1. `packer` 스케줄러를 지정한 `batch.yaml`을 적용합니다. 파드를 describe해 봅니다. 이벤트에 무엇이 나오나요?
    2. `kube-system`에 ConfigMap `packer`를 만들고, `config.yaml` 키에 `packer-config.yaml`을 넣습니다.
    3. `packer-access.yaml`과 `packer.yaml`을 적용합니다.
    4. 누가 `batch`를 배치했는지 알려 주는 이벤트를 찾습니다.

    결정은 점수에 맡기세요. `batch`에 `nodeName`, 셀렉터, 어피니티를 주지 말고, `node02`와 `busy`는 건드리지 마세요.
  checks:
    running: "`packer` 스케줄러가 `kube-system`에서 실행됩니다"
    packed: "`packer`가 점수가 가장 높은 `node01`에 `batch`를 배치했습니다"
    by-score: "`node02`와 `busy`를 건드리지 않았습니다"
    no-selector: "`batch`가 셀렉터나 어피니티 없이 실행됩니다"
  hints:
    - 디플로이먼트는 ConfigMap을 `/etc/packer`에 마운트합니다. 각 키는 그 디렉터리의 파일이 되고, `--config`가 그중 하나를 가리킵니다.
    - "`--from-file=KEY=PATH`로 키를 정합니다. `KEY=`가 없으면 파일 이름이 키가 됩니다."
    - 스케줄러가 시작되지 않으면 `kubectl -n kube-system describe pod -l app=packer`와 `kubectl -n kube-system logs deployment/packer`로 이유를 알 수 있습니다.
    - "`kubectl -n kube-system create configmap packer --from-file=config.yaml=manifests/packer-config.yaml`"
  steps:
    pod: 파드는 받아들여졌고 이벤트는 없습니다. 그 이름을 맡는 스케줄러가 아직 없습니다.
    config: 키가 컨테이너 안의 파일 이름이 됩니다.
    start: 새 스케줄러 자신의 파드는 기본 스케줄러가 배치합니다.
    confirm: "`packer`가 기다리던 파드를 찾아 더 많이 찬 노드를 골랐습니다. 이벤트의 출처에 그 이름이 나옵니다."
  done: 두 번째 스케줄러는 구성 파일을 가진 평범한 파드입니다. 이를 기다리던 파드는 따로 손대지 않아도 됩니다.
silent-pods:
  title: Pending인데 아무도 이유를 말해 주지 않는다
  task: |
    `shop` 디플로이먼트와 `report` 파드는 다른 클러스터에서 복사해 왔습니다. 노드가 거의 비어 있는데도 파드는 줄곧 Pending입니다.

    `shop` 파드 둘과 `report`가 이 클러스터의 기본 스케줄러로 배치되어 실행되게 하세요. 앞으로 생길 `shop` 파드도 시작되어야 합니다. `report`는 이름, 레이블, 이미지를 유지해야 합니다. `web`은 실행 중인 채로 두세요.
  checks:
    shop-runs: 기본 스케줄러가 `shop` 파드 둘을 배치했고, 새 파드도 배치하게 됩니다
    report-runs: 기본 스케줄러가 `report`를 배치했고, 레이블과 이미지가 그대로입니다
    web-stays: "`web`을 건드리지 않았습니다"
  hints:
    - 스케줄러는 노드를 찾지 못하면 이벤트를 씁니다. 이벤트가 없다면 무슨 뜻일까요?
    - "`web`과 나머지의 `spec.schedulerName`을 비교하세요."
    - 디플로이먼트는 템플릿을 바꾸세요. 파드의 `schedulerName`은 바꿀 수 없으므로 `report`는 다시 만들어야 합니다.
    - "`kubectl get pod report -o yaml | sed /schedulerName/d | kubectl replace --force -f -`"
  steps:
    look: 이벤트가 없으니 어떤 스케줄러도 시도하지 않았습니다. `web`이 실행 중인 것을 보면 기본 스케줄러는 동작하는 듯합니다.
    names: 기다리는 파드는 `packer`를 지정했는데, 그 스케줄러는 이전 클러스터에 남아 있습니다.
    template: 템플릿을 바꾸면 디플로이먼트의 파드가 교체됩니다.
    refused: 이미 생성된 파드에서는 이 필드를 바꿀 수 없습니다.
    replace: 그 줄을 빼고 파드를 다시 만들면 기본값을 받습니다.
    confirm: 모든 파드에 노드가 있습니다.
  done: 이벤트가 없는 Pending 파드는 `schedulerName`을 읽고, 그 스케줄러가 동작 중인지 확인하세요.
