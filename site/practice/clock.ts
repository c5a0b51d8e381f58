import { useEffect } from 'preact/hooks';
import { SECOND } from '#engine/api/time.ts';
import { useRedraw } from './hooks.ts';

/** Whole seconds until a time on the wall clock, which goes on while timers sleep. It draws again as they pass. */
export function useSecondsUntil(time: number): number {
  const redraw = useRedraw();
  const seconds = Math.max(0, Math.ceil((time - Date.now()) / SECOND));
  const isOver = seconds === 0;
  useEffect(() => {
    if (isOver) return;
    const timer = setInterval(redraw, SECOND / 2);
    return () => clearInterval(timer);
  }, [isOver]);
  return seconds;
}

export const formatClock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
