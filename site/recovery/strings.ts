import { ja } from './strings.ja.ts';
import { ko } from './strings.ko.ts';

const en = {
  notLoaded:
    'Part of this page did not load. The connection may have dropped, or the course may have been updated. Trying again reloads the page and restores your cluster.',
  unreachable: 'The site cannot be reached, so the page was left as it is. Check your connection, and try again.',
  retry: 'Try again',
  dismiss: 'Dismiss',
};

export type Words = typeof en;
export const strings = { en, ko, ja };
