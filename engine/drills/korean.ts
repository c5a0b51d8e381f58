// follows English f46d3a79cf3e
import type { DrillWords } from './types.ts';

export const korean: DrillWords = {
  comma: ', ',
  and: ', ',
  titles: { predict: '배치 예측하기', find: '원인 찾기', fix: '클러스터 고치기' },
  questions: {
    lands: '`{app}` 파드는 어디에 배치될 수 있을까요? 가능한 곳을 모두 고르세요. 동점인 노드는 전부 고릅니다.',
    ends: '이 명령을 실행한 뒤 `{app}` 파드는 어디에 있을 수 있을까요? 가능한 곳을 모두 고르세요.',
    runs: '`{app}` 파드가 생기는 노드는 어디일까요?',
    stays: '이 명령을 실행하고 {seconds}초 뒤, 삭제되지도 종료 중이지도 않은 `{app}` 파드가 있는 노드는 어디일까요?',
    survives:
      '이 명령은 각 파드의 사용량을 정하며, 어떤 파드도 재시작되지 않습니다. {seconds}초 뒤에도 `{app}` 파드가 실행 중인 노드는 어디일까요?',
  },
  notes: {
    profile: '기본 스케줄러도 클러스터 밖에서 실행 중입니다.',
    'usage-rule': '`least-usage` 스케줄러는 실행 중입니다.',
    'over-limit': '`+5Mi/m` 같은 값은 분당 증가량입니다.',
  },
  pending: '어디에도 못 감: Pending으로 남음',
  tasks: {
    find: '다음 조건을 만족해야 하는데 무언가가 막고 있습니다. 살펴보고 원인을 모두 고르세요.',
    fix: '다음 조건을 만족하게 만드세요.',
    rules: '다음 규칙은 지금 지켜지고 있으며, 고친 뒤에도 지켜져야 합니다.',
  },
  isCause: '이 원인을 놓쳤습니다.',
  isNoCause: '여기서는 원인이 아닙니다.',
  hints: {
    count: '찾아야 할 원인은 {count}개입니다.',
    runs: '준비되지 않은 파드의 이벤트를 읽으세요. 파드가 없다면 소유자의 이벤트를 읽으세요. 모두 준비 상태라면 무엇이 파드를 그곳에 두었는지 생각해 보세요.',
    static: '스태틱 파드는 그 노드의 kubelet이 맡으므로, `ssh`로 접속해 살펴보세요.',
    drains: '드레인을 실행해 보고, 멈추는 이유를 읽으세요.',
    look: '{number}번 원인은 다음 명령의 출력에 드러납니다.',
    cause: '{number}번 원인: {cause}',
  },
  confirm: '이제 파드가 어디에 있는지 확인합니다.',
  checks: {
    runs: '스케줄러가 배치한 `{app}` 파드 {count}개가 준비 상태이고, {pool} 노드에만 배치될 수 있음',
    static: '`{pod}` 스태틱 파드가 `{node}` 노드에서 실행됨',
    drains:
      '`kubectl drain {node} --ignore-daemonsets` 명령을 실행하면 1분 안에 끝나고, `{other}` 워크로드는 계속 실행됨',
    preempts: '`{app}` 파드가 우선순위 0인 파드를 선점할 수 있음',
    apart: '`{app}` 파드 둘이 한 노드에 함께 있을 수 없음',
    'same-app':
      '`{app}`의 종류, 레플리카 수, 이미지, 파드 어노테이션을 유지하고, CPU는 {cpu} 이상, 메모리는 {memory} 이상 요청함',
    'own-scheduler': '`{app}` 파드는 코드가 `scheduler.js`에 있는 `my-scheduler`를 계속 사용함',
    taints: '사람이 노드에 붙인 테인트를 그대로 둠',
    budget: '`{other}` 중단 예산을 그대로 둠',
    others: '다른 워크로드, 쿼터, LimitRange를 그대로 둠',
  },
  situations: {
    emptiest: '필터를 통과한 노드 중 요청된 양이 가장 적은 노드가 최고 점수를 받습니다. 조건이 같은 노드는 동점입니다.',
    'node-name': '`nodeName`이 있는 파드는 스케줄러를 건너뛰므로, 점수와 `NoSchedule` 테인트도 적용되지 않습니다.',
    selector: '노드에는 `nodeSelector`의 모든 레이블이 똑같은 값으로 있어야 합니다.',
    tolerations:
      '톨러레이션은 키가 일치해야 하고, `Exists`가 아니면 값도, 이펙트를 지정했다면 이펙트도 일치해야 합니다. 노드를 허용할 뿐, 파드를 끌어당기지는 않습니다.',
    'soft-taint': '`NoSchedule`은 노드를 탈락시킵니다. `PreferNoSchedule`은 점수를 낮출 뿐입니다.',
    'no-execute':
      '`NoExecute`는 실행 중인 파드를 즉시, 또는 `tolerationSeconds`가 지난 뒤 축출합니다. `NoSchedule`은 아무것도 축출하지 않습니다.',
    'required-affinity':
      '노드는 어느 한 항의 표현식을 모두 만족해야 합니다. `NotIn`은 그 레이블이 없는 노드도 받아들입니다.',
    'preferred-affinity': '노드가 만족하는 선호 조건의 가중치를 더해, 다른 조건이 같다면 합이 가장 큰 노드가 이깁니다.',
    room: '요청은 노드의 CPU 4개와 8Gi 중 남은 양에 들어가야 합니다. 제한은 요청이 없을 때만, 초기화 컨테이너는 더 많이 요청할 때만 계산에 들어갑니다.',
    edit: '실행 중인 파드의 `nodeSelector`는 바꿀 수 없고, 다시 검사되지도 않습니다. `replace --force`만 새 파드를 만듭니다.',
    daemon:
      '데몬셋의 파드에는 cordon에 대한 톨러레이션이 자동으로 붙습니다. 다른 테인트, 셀렉터, 어피니티는 평소대로 적용됩니다.',
    static:
      '스태틱 파드는 파일이 폴더에 있는 동안 실행되며, 파일 이름은 점으로 시작하지만 않으면 됩니다. 미러를 삭제하거나 노드를 드레인해도 멈추지 않습니다.',
    'not-ready':
      '응답 없는 노드에는 `NoSchedule` 테인트도 붙는데, `NoExecute`용 톨러레이션은 여기에 적용되지 않습니다.',
    'lost-node':
      '응답 없는 노드에는 약 50초 뒤 테인트가 붙습니다. 파드의 `tolerationSeconds`는 그때부터 세기 시작합니다.',
    cordon: 'cordon은 `node.kubernetes.io/unschedulable` 톨러레이션이 없는 새 파드를 모두 막습니다.',
    budget:
      '드레인은 중단 예산이 허용하는 동안만 축출합니다. `delete`는 예산에 막히지 않지만 예산의 여유분은 줄입니다. cordon은 아무것도 옮기지 않습니다.',
    'pod-affinity':
      '파드 어피니티와 안티-어피니티는 상대 파드의 노드만이 아니라 `topologyKey`의 도메인 전체에 적용됩니다.',
    skew: '새 파드를 더한 존과 파드가 가장 적은 존의 차이는 `maxSkew` 이하여야 합니다. 파드의 셀렉터와 노드 어피니티가 허용하는 존끼리만 비교합니다.',
    preemption:
      '파드는 자리만 있으면 쓸 수 있는 노드에서 자기보다 우선순위가 낮은 파드만 선점하며, 선점 대상의 우선순위가 가장 낮은 노드를 선호합니다. `preemptionPolicy: Never`이면 기다립니다.',
    'over-limit':
      '컨테이너는 메모리 제한에 이르면 강제 종료됩니다. CPU 제한에서는 느려질 뿐이고, 요청은 상한이 아닙니다.',
    profile:
      '파드를 배치하는 것은 그 파드에 지정된 스케줄러뿐입니다. `MostAllocated`는 가장 많이 찬 노드를, 기본 설정은 가장 빈 노드를 선호합니다.',
    'usage-rule':
      '`least-usage`는 cordon 여부와 관계없이 두 수치의 합이 가장 작은 노드를 고릅니다. 파싱할 수 없는 수치는 100으로 칩니다.',
  },
  faults: {
    gated: [
      '`{app}` 파드에 스케줄링 게이트가 있습니다.',
      '게이트가 제거될 때까지 어느 스케줄러도 파드를 보지 않습니다.',
    ],
    pinned: [
      '`{app}`의 템플릿에 `nodeName`이 지정되어 있습니다.',
      '`nodeName`이 있는 파드는 스케줄러를 거치지 않습니다.',
    ],
    'scheduler-down': [
      'kube-scheduler가 실행 중이 아닙니다.',
      '스태틱 파드이므로 파일이 매니페스트 폴더에 있는 동안만 실행됩니다.',
    ],
    'selector-typo': [
      '`{app}`의 `nodeSelector`에서 `pool` 값의 철자가 틀렸습니다.',
      '레이블 값은 한 글자도 다르면 안 됩니다.',
    ],
    unlabelled: ['{pool} 노드에 `pool` 레이블이 없습니다.', '셀렉터는 레이블만 보며, 어노테이션은 보지 않습니다.'],
    'stray-label': [
      '`{node}` 노드에 {pool} 노드와 같은 `pool` 레이블이 있습니다.',
      '셀렉터는 그 레이블이 있는 노드를 모두 허용하며, 레이블을 떼어도 데몬셋의 파드가 아니면 실행 중인 파드는 제거되지 않습니다.',
    ],
    'second-selector': [
      '`{app}` 파드는 `{label}` 레이블도 요구하는데, {pool} 노드에는 없습니다.',
      '한 노드에 `nodeSelector`의 레이블이 모두 있어야 합니다.',
    ],
    untolerated: [
      '{pool} 노드에 `{key}` 테인트가 있는데, `{app}`에는 키가 같은 톨러레이션이 없습니다.',
      '키는 접두사까지 전부 일치해야 합니다.',
    ],
    'toleration-value': [
      '`{key}` 테인트에 대한 톨러레이션의 값이 일치하지 않습니다.',
      '`Exists`가 아닌 톨러레이션은 값이 테인트의 값과 같아야 합니다.',
    ],
    'toleration-effect': [
      '`{key}` 테인트에 대한 톨러레이션에 다른 이펙트가 지정되어 있습니다.',
      '톨러레이션은 지정한 이펙트에만 적용되고, 지정하지 않으면 모든 이펙트에 적용됩니다.',
    ],
    'affinity-and': [
      '`{app}`의 노드 어피니티가 `{key}` 레이블에 두 값을 동시에 요구합니다.',
      '한 항의 표현식은 모두 만족해야 합니다. 둘 중 하나만 맞으면 되는 조건은 별도의 항에 적습니다.',
    ],
    'affinity-operator': [
      '`{app}`의 노드 어피니티에서 `{key}`의 연산자가 반대입니다.',
      '`NotIn`과 `DoesNotExist`는 일치하는 노드에 파드가 가지 못하게 합니다.',
    ],
    'affinity-bound': [
      '`{app}`의 노드 어피니티에 있는 `{key}` 경곗값 조건을 {pool} 노드가 간발의 차로 만족하지 못합니다.',
      '`Gt`와 `Lt`는 경곗값 자체를 포함하지 않습니다.',
    ],
    'wrong-unit': [
      '`{app}`의 `{resource}` 요청이 노드 하나 전체보다 큽니다.',
      '단위에 주의하세요. `500`은 CPU 500개이고, `Gi`는 `Mi`의 1,024배입니다.',
    ],
    'no-room': [
      '`{app}`의 CPU 요청이 필요한 양보다 크고, {pool} 노드에 남은 양보다도 큽니다.',
      '파드가 아무리 적게 쓰더라도 스케줄러는 요청을 합산합니다.',
    ],
    quota: [
      '쿼터가 `{app}` 파드 일부를 거부합니다.',
      '쿼터를 넘는 파드는 아예 생성되지 않으므로, 이벤트는 소유자에 남습니다.',
    ],
    'default-limit': [
      'LimitRange가 `{app}`에 요청보다 낮은 CPU 제한을 넣습니다.',
      '그러면 파드가 유효하지 않게 됩니다. 제한을 직접 지정하면 기본값을 대신합니다.',
    ],
    paused: [
      '`{app}`의 롤아웃이 일시 중지되어 있습니다.',
      '일시 중지된 디플로이먼트는 새 템플릿을 받아들이지만, 재개할 때까지 파드를 교체하지 않습니다.',
    ],
    'replica-set': [
      '`{app}` 워크로드는 단독 레플리카셋이고, 파드가 템플릿보다 오래되었습니다.',
      '레플리카셋은 파드 수만 셉니다. 파드를 삭제하면 새로 만듭니다.',
    ],
    'on-delete': [
      '`{app}`의 업데이트 전략이 `OnDelete`이고, 파드가 템플릿보다 오래되었습니다.',
      '`OnDelete`에서는 파드를 삭제해야 새 템플릿이 적용됩니다.',
    ],
    'host-port': [
      '다른 파드가 `{app}`의 호스트 포트를 차지하고 있습니다.',
      '호스트 포트는 노드마다 한 번만 쓸 수 있습니다.',
    ],
    'static-folder': [
      '`{node}` 노드의 kubelet이 매니페스트가 있는 폴더가 아닌 다른 폴더를 읽습니다.',
      '폴더는 kubelet 설정의 `staticPodPath`로 정합니다.',
    ],
    'static-hidden': [
      '`{node}` 노드의 매니페스트를 kubelet이 파일 이름 때문에 건너뜁니다.',
      'kubelet은 이름이 점으로 시작하는 파일을 무시합니다.',
    ],
    'static-invalid': [
      '`{node}` 노드의 매니페스트가 유효한 파드가 아닙니다.',
      '매니페스트 오류는 kubelet의 저널에서만 확인할 수 있습니다.',
    ],
    'kubelet-stopped': [
      '{pool} 노드의 kubelet이 중지되어 있습니다.',
      '하트비트가 없으면 kubelet이 돌아올 때까지 노드에 테인트가 붙습니다.',
    ],
    disconnected: [
      '{pool} 노드의 네트워크가 끊겨 있습니다.',
      '연결할 수 없는 노드에는 테인트가 붙습니다. 여기서는 `docker network connect kind`로 되살립니다.',
    ],
    cordoned: ['{pool} 노드가 cordon되어 있습니다.', 'cordon은 누군가 노드를 uncordon할 때까지 유지됩니다.'],
    'tight-budget': [
      '`{other}`의 중단 예산이 중단을 전혀 허용하지 않습니다.',
      '드레인하려면 준비된 파드가 `minAvailable`보다 많아야 합니다.',
    ],
    'two-budgets': [
      '중단 예산 두 개가 `{other}` 파드를 선택합니다.',
      '둘 이상의 중단 예산에 속한 파드는 축출할 수 없습니다.',
    ],
    'unowned-pod': [
      '`{node}` 노드에 어느 컨트롤러도 소유하지 않은 파드가 있습니다.',
      '`--force`가 없으면 드레인은 대체되지 않을 파드의 삭제를 거부합니다.',
    ],
    'wide-domain': [
      '`{app}`의 안티-어피니티가 {pool} 노드를 하나의 도메인으로 봅니다.',
      '`topologyKey` 값이 같은 노드는 한 곳으로 칩니다.',
    ],
    'no-partner': [
      '`{app}`의 파드 어피니티가 존재하지 않는 파드를 선택합니다.',
      '필수 파드 어피니티는 그 레이블을 가진 파드가 생길 때까지 기다립니다.',
    ],
    'spread-key': [
      '`{app}`의 분배 기준인 레이블이 노드에 없습니다.',
      '`DoNotSchedule`에서는 `topologyKey` 레이블이 없는 노드가 탈락합니다.',
    ],
    'no-class': [
      '`{app}`에 존재하지 않는 PriorityClass가 지정되어 있습니다.',
      '그런 파드는 아예 생성되지 않으므로, 이벤트는 소유자에 남습니다.',
    ],
    outranked: [
      '{pool} 노드가 가득 찼고, `{app}`의 우선순위가 그 노드의 파드보다 높지 않습니다.',
      '파드는 자기보다 우선순위가 낮은 파드만 선점합니다.',
    ],
    'never-preempts': [
      '{pool} 노드가 가득 찼고, `{app}`의 PriorityClass는 선점할 수 없습니다.',
      '`preemptionPolicy: Never`이면 우선순위가 높아도 큐의 앞에 설 뿐, 아무것도 축출하지 않습니다.',
    ],
    'low-limit': [
      '`{app}`의 템플릿에 사용량보다 낮은 메모리 제한이 있습니다.',
      '메모리 제한에 이른 컨테이너는 `OOMKilled`로 종료됩니다.',
    ],
    'low-default-limit': [
      'LimitRange가 `{app}`에 사용량보다 낮은 메모리 제한을 넣습니다.',
      '기본 제한은 템플릿이 아니라 파드에 나타납니다. 제한을 직접 지정하세요.',
    ],
    'scheduler-name': [
      '`{app}`에 존재하지 않는 스케줄러가 지정되어 있습니다.',
      '그런 파드는 이벤트 없이 Pending으로 남습니다. 보통 쓰는 이름은 `default-scheduler`입니다.',
    ],
    'pick-label': [
      '`scheduler.js`가 엉뚱한 필드에서 풀을 찾습니다.',
      '없는 필드는 `undefined`이므로, 필터가 아무 오류 없이 모든 노드를 걸러 냅니다.',
    ],
    'pick-state': [
      '`scheduler.js`가 노드의 상태를 잘못 검사합니다.',
      '정상 노드는 `ready`가 true이고 `unschedulable`이 false입니다.',
    ],
    'pick-index': [
      '`scheduler.js`가 맞는 노드를 찾고도 그중 아무것도 반환하지 않습니다.',
      '`pick`이 `null`을 반환하면 파드는 Pending으로 남습니다.',
    ],
  },
};
