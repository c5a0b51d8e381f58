// follows English f6cfcf7867b5
import type { Words } from './strings.ts';

export const ko: Words = {
  unknownField:
    '그 위치에는 그런 필드가 없습니다. 철자가 틀렸거나, 들여쓰기 때문에 엉뚱한 상위 필드 아래로 들어갔습니다. 어디에 들어갔는지는 메시지의 경로에 나옵니다.',
  notAString:
    'YAML은 true, yes, on, 5를 불리언이나 숫자로 읽습니다. 이 필드는 문자열을 받으므로 값을 따옴표로 감싸세요.',
  notAList: '이 필드는 리스트입니다. 각 항목은 하이픈으로 시작합니다.',
  podIsFixed:
    '파드의 spec은 일단 생성되면 대부분 바꿀 수 없습니다. kubectl replace --force -f FILE로 다시 만들거나, 파드를 소유한 디플로이먼트를 바꾸세요.',
  immutable: '이 필드는 오브젝트가 생성된 뒤에는 바꿀 수 없습니다. 오브젝트를 삭제하고 다시 만드세요.',
  selectorMismatch: 'spec.selector의 모든 레이블은 spec.template.metadata.labels에도 있어야 합니다.',
  unsupportedValue: '값은 나열된 것 중 하나여야 하고, 대소문자도 같아야 합니다.',
  overwrite: '그 키에는 이미 값이 있습니다. 바꾸려면 --overwrite를 붙이세요.',
  alreadyExists: 'create와 run은 새 오브젝트만 만듭니다. 바꾸려면 apply를 쓰거나, 먼저 삭제하세요.',
  noNamespace: '네임스페이스에 무언가를 넣으려면 네임스페이스부터 있어야 합니다: kubectl create namespace NAME.',
  notFound:
    '이름과 네임스페이스를 확인하세요. -n이 없으면 kubectl은 한 네임스페이스에서만 찾습니다. kubectl get KIND -A는 모든 네임스페이스에서 찾습니다.',
  quota:
    '네임스페이스의 ResourceQuota에 남은 양이 부족해 아무것도 생성되지 않았습니다. kubectl describe quota로 확인하세요.',
  quotaNeedsRequests: 'CPU나 메모리에 쿼터가 있으면, 해당 요청이나 제한을 명시하지 않은 파드는 거부됩니다.',
  noPriorityClass:
    '파드는 Pending으로 남은 것이 아니라 거부되었습니다. PriorityClass가 먼저 있어야 합니다. kubectl get pc로 확인하세요.',
  drain:
    '노드는 cordon되었고, 축출된 파드는 없습니다. 드레인을 막은 파드의 종류마다 필요한 플래그가 메시지에 나옵니다.',
  budget: 'PodDisruptionBudget이 지금은 축출을 더 허용하지 않습니다. kubectl get pdb로 확인하세요.',
};
