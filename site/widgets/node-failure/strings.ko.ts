// follows English c86957db110b
import type { Words } from './strings.ts';

export const ko: Words = {
  title: '노드 장애',
  unplug: '노드 연결 끊기',
  next: '다음 이벤트',
  toleration: '파드의 톨러레이션 (0:00으로 되감기)',
  seconds: (seconds) => `${seconds}초`,
  forever: '무기한',
  events: '이벤트',
  noEvents: '노드의 연결을 끊으면 이어지는 단계가 여기에 나옵니다.',
  countdown: (left) => `${left} 뒤 축출`,
  stillRunning: '컨테이너는 아직 실행 중',
  lanes: {
    heartbeat: { name: '하트비트', states: { beating: '10초마다', silent: '끊김' } },
    node: { name: '노드', states: { ready: 'Ready', notReady: 'NotReady', deleted: '삭제됨' } },
    taints: {
      name: '테인트',
      states: { none: '없음', noSchedule: 'NoSchedule', noExecute: 'NoExecute', both: 'NoSchedule + NoExecute' },
    },
    pod: {
      name: '파드',
      states: {
        ready: '준비됨',
        notReady: '준비 안 됨',
        evicted: 'Terminating',
        deleted: 'Terminating',
        gone: '사라짐',
      },
    },
    endpoints: {
      name: '서비스 엔드포인트',
      states: { old: '처음 파드', none: '준비된 파드 없음', new: '새 파드', both: '이전 파드와 새 파드' },
    },
    replacement: {
      name: '대체 파드',
      states: { none: '없음', pending: 'Pending', starting: '준비 안 됨', ready: '준비됨' },
    },
  },
  milestones: {
    silent: '하트비트 중단',
    notReady: '노드 NotReady',
    tainted: 'NoExecute 테인트',
    evicted: '파드 축출',
    replaced: '대체 파드 준비됨',
    back: '하트비트 재개',
    untainted: '테인트 제거',
    gone: '이전 파드 사라짐',
  },
  status: {
    healthy: '모두 정상입니다. 노드는 10초마다 하트비트를 보내고, 서비스는 그 노드의 파드로 요청을 보냅니다.',
    silent:
      '하트비트가 끊겼지만 노드는 아직 Ready로 간주됩니다. 서비스는 응답 없는 노드의 파드로 계속 요청을 보냅니다.',
    notReady:
      '너무 오래 응답이 없습니다. 노드는 NotReady가 되어 새 파드를 받지 않습니다. 파드도 준비되지 않은 상태로 표시되어 서비스에서 빠집니다.',
    tainted:
      '노드가 NotReady이므로 파드가 서비스에서 빠집니다. NoExecute 테인트로 카운트다운이 시작됩니다. 끝날 때까지는 이 파드도 레플리카로 세므로 대체 파드는 생기지 않습니다.',
    forever: '파드가 NoExecute 테인트를 무기한 허용합니다. 축출되지 않으므로 대체되지도 않습니다.',
    evicted: '톨러레이션 시간이 끝나 파드가 삭제됩니다. 레플리카셋은 이제야 새 파드를 요청합니다.',
    replaced:
      '대체 파드가 준비되어 서비스에 다시 파드가 생겼습니다. 이전 파드는 kubelet이 삭제 사실을 몰라 Terminating으로 남습니다.',
    back: 'kubelet이 다시 보고합니다. 테인트는 5초 안에, 컨트롤러가 다음에 확인할 때 사라집니다.',
    recovered: '노드가 제때 돌아왔습니다. 테인트가 사라지고 같은 파드가 다시 요청을 처리합니다.',
    stopping: 'kubelet이 돌아왔지만 늦었습니다. 파드가 삭제된 것을 알고 컨테이너를 중지합니다.',
    gone: '이전 파드가 사라졌습니다. 대체 파드는 그 자리에 남습니다. 원래 노드로 돌아가는 일은 없습니다.',
    other: '노드나 처음 파드가 삭제되었습니다. 장애를 처음부터 보려면 초기화하세요.',
  },
  lab: { title: '노드 장애 스크립트', open: '붙여 넣을 터미널 열기' },
};
