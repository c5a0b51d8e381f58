import { expect, test } from 'vitest';
import { mask } from './mask.ts';

test.for([
  ['a time', 'startTime: "2025-01-02T03:04:05Z"', 'startTime: "2026-11-12T13:14:15Z"'],
  ['a described time', 'Thu, 02 Jan 2025 03:04:05 +0000', 'Fri, 03 Jan 2025 13:04:05 +0000'],
  ['the head of a log line', 'W0105 09:00:08.000000       1 a.go:7]', 'W1225 18:59:56.387605   16724 a.go:7]'],
  ['a uid', '0a1b2c3d-0000-4000-8000-00000000000a', 'ffffffff-1111-4111-9111-111111111111'],
  ['an age', 'NAME   AGE   IP\nweb    9s    x', 'NAME   AGE    IP\nweb    2m1s   x'],
  ['a generated name', 'pod/web-5d9f8b6c74-x7k2p', 'pod/web-7c5ddbdf5-qq9zt'],
  ['the width of a hash', 'NAME             READY\nweb-5d9f8b6c74   1', 'NAME            READY\nweb-7c5ddbdf5   1'],
  ['the place of a warning', 'Warning: w\npod/a created\n', 'pod/a created\nWarning: w\n'],
])('hides %s', ([, one, other]) => expect(mask(one)).toBe(mask(other)));

test.for([
  ['an amount of CPU', 'cpu   100m', 'cpu   200m'],
  ['a chosen name', 'pod/web-large', 'pod/web-small'],
  ['an ordinal', 'pod/db-0', 'pod/db-1'],
  ['a toleration time', 'op=Exists for 300s', 'op=Exists for 30s'],
  ['the width of a column', 'NAME   READY', 'NAME    READY'],
  ['the text of a warning', 'Warning: a\n', 'Warning: b\n'],
])('keeps %s', ([, one, other]) => expect(mask(one)).not.toBe(mask(other)));
