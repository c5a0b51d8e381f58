// follows English e3ea4419a2d3
import type { Words } from './strings.ts';

export const ko: Words = {
  name: '오프라인 사본',
  save: '오프라인용으로 저장',
  remove: '오프라인 사본 삭제',
  states: {
    unsaved: '터미널, 실습, 검색을 포함한 강좌 전체를 이 브라우저에 보관할 수 있습니다.',
    saving: '강좌를 저장하고 있습니다. 계속 읽어도 됩니다.',
    saved: '강좌가 저장되어 네트워크 없이도 동작합니다. 온라인일 때 자동으로 업데이트됩니다.',
    failed: '강좌를 끝까지 저장하지 못했습니다. 연결 상태와 여유 공간을 확인하고 다시 저장하면 이어서 진행합니다.',
    unsupported: '이 브라우저에서는 강좌를 저장할 수 없습니다. HTTPS 연결과 사이트 데이터 저장 권한이 필요합니다.',
  },
};
