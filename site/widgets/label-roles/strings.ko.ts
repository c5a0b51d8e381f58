// follows English 2dc25dd65d69
import type { Words } from './strings.ts';

export const ko: Words = {
  title: '닮은꼴 필드 세 가지',
  thePod: '파드',
  label: (object, label) => `${object}에 ${label}`,
  recreate: '파드 다시 만들기',
  roles: {
    label: { name: '레이블', owner: 'web 파드에 있음', does: '"나는 이런 파드입니다."' },
    selector: { name: '셀렉터', owner: 'shop 서비스에 있음', does: '"이 레이블이 있는 파드를 찾습니다."' },
    nodeSelector: { name: 'nodeSelector', owner: 'web 파드에 있음', does: '"이 레이블이 있는 노드가 필요합니다."' },
  },
  passive: '파드를 설명할 뿐임',
  picks: (names) => `일치: ${names.join(', ') || '없음'}`,
  unset: '설정되지 않았거나 오브젝트가 사라졌습니다.',
  gone: 'web 파드가 사라졌습니다. 계속하려면 다시 만드세요.',
  noNode: 'web은 Pending입니다. nodeSelector가 요구하는 레이블을 가진 노드가 없습니다.',
  wrongObject:
    'web은 여전히 Pending입니다. 파드 자신에게 disk=ssd 레이블이 생겼지만, nodeSelector는 노드의 레이블을 읽습니다.',
  pending: 'web은 Pending입니다. 배치를 시도한 적이 있다면 각 노드에 마지막 시도의 판정이 표시됩니다.',
  placed: (node) => `web은 nodeSelector가 요구하는 레이블을 모두 가진 ${node} 노드에 있습니다.`,
  stays: (node) =>
    `${node} 노드가 더는 일치하지 않는데도 web은 남아 있습니다. 스케줄러는 배치된 파드를 다시 보지 않습니다. 이제 파드를 다시 만들어 보세요.`,
  dropped: '서비스의 셀렉터가 더는 일치하지 않아 web이 서비스에서 빠집니다.',
};
