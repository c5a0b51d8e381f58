import { expect, test } from 'vitest';
import { MAX_FILE_BYTES } from '../api/manifest/limits.ts';
import { loopKind } from './loops.ts';
import { parse } from './syntax.ts';
import { openShell } from './testing.ts';

const files = { huge: new Uint8Array(MAX_FILE_BYTES + 1), full: new Uint8Array(MAX_FILE_BYTES) };
const TOO_LARGE = /^\w+: \/root\/\w+ is larger than this simulator's limit of 100 MB\n$/;

test.each([
  ['kubectl apply -f huge', TOO_LARGE],
  ['kubectl apply -f huge | cat', TOO_LARGE],
  ['grep a huge', TOO_LARGE],
  ['cat huge', TOO_LARGE],
  ['echo a >> full', TOO_LARGE],
  ['head -c 9 /dev/urandom', /^bash: reading \/dev\/urandom is not simulated/],
  ['yes', /y\nyes: stopped at this simulator's limit of 1000 lines\n$/],
  ['seq 1 1000000000', /limit exceeded \(1000000\)/],
  ['echo {1..1000000000}', /limit exceeded \(100000\)/],
  ["echo 'bash r' > r; bash r", /^bash: over 50 shells, one inside another/],
  ["echo a | sed ':a;ba'", /^sed: command execution exceeded maximum iterations \(30000\)/],
  ["jq -n 'def f: f; f'", /^jq: nesting or recursion is past this simulator's limit/],
  [`awk 'BEGIN { a = "x"; for (i = 0; i < 99; i++) a = a a }'`, /^awk: a text is longer than this simulator's limit/],
  ["awk 'BEGIN { while (1) {} }'", /^awk: while loop exceeded maximum iterations \(300000\)/],
  ["echo a | sed ':a;h;G;ba'", /^sed: .*\(1048576 bytes\)/],
  ["echo a | sed ':a;s/.*/&&/;ta'", /^sed: a script with a label ran for over 3 seconds/],
  [`echo ${'a'.repeat(60)}b | grep -Ec '^(a+)+$'`, /^0\n$/],
  ['echo {1..20003} | wc -w; echo {10..1..3} {09..10}', /^20003\n10 7 4 1 09 10\n$/],
])(
  '%s ends, and the shell goes on',
  async (script, expected) => {
    const { run } = openShell('empty', { files: /huge|full/.test(script) ? files : {} });
    await run('kept=yes; kubectl create namespace kept');
    expect(await run(script)).toMatch(expected);
    expect(await run('echo $kept; kubectl get namespace kept -o name')).toBe('yes\nnamespace/kept\n');
  },
  60_000,
);

test.each([
  ['for ((;;))', 'endless'],
  ['until false', 'endless'],
  ['while [ $i -lt 5 ]', 'conditional'],
  ['while IFS= read -r line', 'finite'],
  ['for ((i = 0; i < 5; i++))', 'finite'],
])('%s is %s', async (head, kind) => {
  const { statements } = await parse(`${head}; do :; done`);
  expect(loopKind(statements[0].pipelines[0].commands[0])).toBe(kind);
});
