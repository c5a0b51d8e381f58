import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useFrame, useWords } from './context.ts';
import { Button } from './controls.tsx';

const SPEEDS = [1, 10, 60];

/** `6:15`, or `1:06:15` from an hour on. */
export function formatElapsed(elapsed: number): string {
  const seconds = Math.floor(elapsed);
  const pad = (value: number): string => String(value % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`}:${pad(seconds)}`;
}

/** The virtual clock: its time, play and pause, and its speed. */
export function Clock({ speed: initial = 1 }: { speed?: number }): JSX.Element {
  const { elapsed, speed, setSpeed } = useFrame().cluster;
  const words = useWords().clock;
  const [chosen, choose] = useState(initial);
  const shown = speed || chosen;
  const faster = (): void => {
    const next = SPEEDS.find((each) => each > shown) ?? 1;
    choose(next);
    if (speed > 0) setSpeed(next);
  };
  return (
    <div class="kit-clock">
      <Button
        variant="quiet"
        icon={speed > 0 ? 'pause' : 'play'}
        label={speed > 0 ? words.pause : words.play}
        onClick={() => setSpeed(speed > 0 ? 0 : chosen)}
      />
      <span role="timer" aria-label={words.time}>
        {formatElapsed(elapsed)}
      </span>
      <Button variant="quiet" label={words.speed(shown)} onClick={faster}>
        {`${shown}×`}
      </Button>
    </div>
  );
}

interface ScrubberProps {
  /** In seconds from the opening. */
  max: number;
  /** Moments to tick on the track. */
  marks?: readonly { at: number; label: string }[];
}

/** Winds the cluster forward and back. Its thumb's centre runs between `--kit-thumb / 2` from either edge. */
export function Scrubber({ max, marks = [] }: ScrubberProps): JSX.Element {
  const { elapsed, speed, seek, setSpeed } = useFrame().cluster;
  const words = useWords().clock;
  // The thumb follows the hand at once, and the cluster catches up.
  const [held, hold] = useState<number>();
  const value = Math.min(held ?? elapsed, max);
  const scrub = async (seconds: number): Promise<void> => {
    hold(seconds);
    if (speed > 0) setSpeed(0);
    await seek(seconds);
    hold((latest) => (latest === seconds ? undefined : latest));
  };
  const passed = marks.findLast(({ at }) => at <= value);
  return (
    <div class="kit-scrubber" style={{ '--at': value / max }}>
      <input
        type="range"
        min={0}
        max={max}
        value={value}
        aria-label={words.time}
        aria-valuetext={[formatElapsed(value), passed?.label].filter(Boolean).join(', ')}
        onInput={(event) => scrub(event.currentTarget.valueAsNumber)}
      />
      {marks.map(
        ({ at, label }) => at <= max && <i key={`${at} ${label}`} title={label} style={{ '--at': at / max }} />,
      )}
    </div>
  );
}
