import { expect, it } from 'vitest';
import { resolveKind } from './kinds.ts';

it.each(['podmetrics', 'NodeMetrics', 'pods.metrics.k8s.io', 'nodes.v1beta1.metrics.k8s.io'])(
  'does not take %s for a typo',
  (name) => expect(resolveKind(name)).rejects.toThrow('is not simulated'),
);
