// follows English cf0ebd50a366
import type { Words } from './strings.ts';

export const ko: Words = {
  notLoaded:
    '페이지의 일부를 불러오지 못했습니다. 연결이 끊겼거나 강좌가 업데이트되었을 수 있습니다. 다시 시도하면 페이지를 새로 고치고 클러스터를 복원합니다.',
  unreachable: '사이트에 연결할 수 없어 페이지를 그대로 두었습니다. 연결 상태를 확인하고 다시 시도하세요.',
  retry: '다시 시도',
  dismiss: '닫기',
};
