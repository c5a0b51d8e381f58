import { expect, it } from 'vitest';
import { humanDuration } from './duration.ts';

it.each([
  [119, '119s'],
  [120, '2m'],
  [341, '5m41s'],
  [601, '10m'],
  [179 * 60, '179m'],
  [185 * 60, '3h5m'],
  [47 * 3600, '47h'],
  [50 * 3600, '2d2h'],
  [400 * 86_400, '400d'],
  [731 * 86_400, '2y1d'],
  [-5, '<invalid>'],
])('shows %d seconds as %s', (seconds, text) => expect(humanDuration(seconds * 1000)).toBe(text));
