import { expect, test } from 'vitest';
import { isPlainPipeline } from './plain-line.ts';

test.each(['kubectl get pods', "kubectl get pods | awk '{print $1 | 2}' | sort"])('%s needs no more lines', (line) => {
  expect(isPlainPipeline(line)).toBe(true);
});

test.each(['kubectl get pods |', 'cat a ||', 'for i in 1 2', 'cat a | while true', "echo 'a", 'cat <<EOF', 'echo \\'])(
  '%s is left to the parser',
  (line) => expect(isPlainPipeline(line)).toBe(false),
);
