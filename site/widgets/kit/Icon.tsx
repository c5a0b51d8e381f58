import type { JSX } from 'preact';

const PATHS = {
  undo: 'M5.5 3 2.5 6l3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7',
  reset: 'M2.5 2.5V6H6M2.8 6A5.5 5.5 0 1 1 2.8 10',
  terminal: 'm3 4 4 4-4 4m6 0h4',
  play: 'M5 3v10l8-5z',
  pause: 'M5.5 3v10m5-10v10',
  step: 'M3.5 3.5v9L10 8zM13 3.5v9',
  back: 'M12.5 3.5v9L6 8zM3 3.5v9',
  plus: 'M8 3v10M3 8h10',
  minus: 'M3 8h10',
  check: 'm3 8.5 3.5 3.5L13 4.5',
  cross: 'm4 4 8 8m0-8-8 8',
  clock: 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2m0 3v3.3l2 1.2',
  ban: 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M3.8 3.8l8.4 8.4',
  tag: 'M2.5 2.5H8l6 6L8.5 14l-6-6zm3 3h.01',
  node: 'M2.5 3h11v4h-11zm0 6h11v4h-11zM5 5h.01M5 11h.01',
  pod: 'm8 1.8 5.4 3.1v6.2L8 14.2l-5.4-3.1V4.9z',
  file: 'M4 2h5l3.5 3.5V14H4zm5 0v3.5h3.5',
  download: 'M8 2.5v8M4.5 7 8 10.5 11.5 7M3 13.5h10',
  alert: 'M8 2.5 14 13H2zM8 7v2.5m0 1.7v.01',
  expand: 'M9.5 2.5h4v4m0-4L9 7M6.5 13.5h-4v-4m0 4L7 9',
  arrow: 'M3 8h10M9 4l4 4-4 4',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={`kit-icon kit-icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
