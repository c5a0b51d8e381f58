import { humanDuration } from '../../api/duration.ts';
import { parseTime } from '../../api/time.ts';
import type { Time } from '../../api/types/index.ts';

export function age(time: Time | null | undefined, now: number): string {
  return time ? humanDuration(now - parseTime(time)) : '<unknown>';
}
