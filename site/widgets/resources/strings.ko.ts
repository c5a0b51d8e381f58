// follows English 3a26970b6eba
import type { Words } from './strings.ts';

export const ko: Words = {
  title: '요청, 제한, 사용량',
  resource: '리소스',
  resources: { memory: '메모리', cpu: 'CPU' },
  fields: {
    requests: { memory: '다음 파드의 메모리 요청', cpu: '다음 파드의 CPU 요청' },
    limits: { memory: '다음 파드의 메모리 제한', cpu: '다음 파드의 CPU 제한' },
  },
  none: '없음',
  add: '파드 추가',
  full: (count) => `파드는 최대 ${count}개`,
  busy: (pod) => `${pod}에 부하 주기`,
  remove: (pod) => `${pod} 삭제`,
  noNode: (node) => `${node} 노드가 삭제되었습니다. 초기화하면 돌아옵니다.`,
  status: {
    names: { memory: '메모리', cpu: 'CPU' },
    amount: { memory: (amount) => amount, cpu: (amount) => `${amount} CPU` },
    nothing: { memory: '0', cpu: '0 CPU' },
    failed: (error) => `거부되었습니다. ${error}`,
    empty: (free) => `노드가 비어 있고, 예약할 수 있는 양은 ${free}입니다.`,
    waiting: (pod, message) => `${pod} 파드는 Pending입니다. ${message ?? '배치를 시도한 스케줄러가 없습니다.'}`,
    pending: (pod, request, free) =>
      `${pod} 파드는 Pending입니다. 요청은 ${request}인데 노드에서 더 예약할 수 있는 양은 ${free}입니다.`,
    unused: (usage) => `그 노드에 있는 파드의 사용량은 ${usage}이지만, 사용량은 따지지 않습니다.`,
    copied: '요청이 제한과 같습니다. 제한만 지정하면 항상 이렇게 됩니다.',
    reserves: (pod, request, free) =>
      `${pod} 파드가 ${request}만큼 예약합니다. 노드에서 더 예약할 수 있는 양은 ${free}입니다.`,
    reservesNothing: (pod, resource) =>
      `${pod} 파드는 ${resource} 요청이 없으므로 노드에 여유가 없어도 들어갑니다. 그래도 어느 정도는 사용합니다.`,
    throttled: (pod, demand, limit) => `${pod} 파드는 ${demand}만큼 쓰려 하지만 제한인 ${limit}에서 스로틀링됩니다.`,
    bursting: (pod) => `${pod} 파드가 요청보다 많이 사용합니다. 이는 허용되며, 예약이 늘지는 않습니다.`,
    overcommitted: (limits) => `제한의 합은 ${limits}입니다. 노드의 용량보다 크지만 허용됩니다.`,
  },
};
