import { parseTime, SECOND } from '../../api/time.ts';
import type { Time } from '../../api/types/index.ts';

function twoUnits(total: number, size: number, large: string, small: string): string {
  return `${Math.floor(total / size)}${large}${total % size === 0 ? '' : `${total % size}${small}`}`;
}

/** Milliseconds as kubectl shows an age, with two or three significant figures. */
export function humanDuration(ms: number): string {
  const seconds = Math.trunc(ms / SECOND);
  if (seconds < -1) return '<invalid>';
  if (seconds < 120) return `${Math.max(seconds, 0)}s`;
  const minutes = Math.floor(seconds / 60);
  if (minutes < 10) return twoUnits(seconds, 60, 'm', 's');
  if (minutes < 180) return `${minutes}m`;
  const hours = Math.floor(minutes / 60);
  if (hours < 8) return twoUnits(minutes, 60, 'h', 'm');
  if (hours < 48) return `${hours}h`;
  const days = Math.floor(hours / 24);
  if (days < 8) return twoUnits(hours, 24, 'd', 'h');
  if (days < 2 * 365) return `${days}d`;
  return days < 8 * 365 ? twoUnits(days, 365, 'y', 'd') : `${Math.floor(days / 365)}y`;
}

export function age(time: Time | null | undefined, now: number): string {
  return time ? humanDuration(now - parseTime(time)) : '<unknown>';
}
