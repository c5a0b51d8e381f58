import { expect, test } from 'vitest';
import { openShell } from './testing.ts';

test.each([
  ['b\nC\na', 'sort', 'C\na\nb'],
  ['b\nC\na', 'LC_ALL=C sort -r', 'b\na\nC'],
  ['b\nC\na\nc', 'sort -fu', 'a\nb\nC'],
  ['한\né\nz', 'sort', 'z\né\n한'],
  ['한\né\nz', 'sort > f; sort -r f | cat', '한\né\nz'],
  ['a 9\nb 10\nC 9', 'sort -k2,2nr', 'b 10\nC 9\na 9'],
  ['a 9\nb 10\nC 9', 'sort -rnk2', 'b 10\na 9\nC 9'],
  ['1:b\n2:C', 'sort -t: -k2', '2:C\n1:b'],
  ['v10\nv9', 'sort -V', 'v9\nv10'],
  ['Taints\n한\nb', 'grep -iA1 taints', 'Taints\n한'],
  ['a\nb\nc', 'grep -1 a', 'a\nb'],
  ['a\n-iv', 'grep --color=auto -e -iv', '-iv'],
  ['a\nb', 'xargs -n1 echo -xy', '-xy a\n-xy b'],
  ['a b\nc', 'xargs -i echo [{}] -i', '[a b] -i\n[c] -i'],
  ['a b', 'xargs --max-args=1 echo', 'a\nb'],
  ['a\nb\nc', 'egrep --line-buffered -i --after-context=1 "A|z"', 'a\nb'],
  ['a', 'grep -s a missing; echo $?', '2'],
  ['a', 'cat > f; sed -Ei.bak -e s/a/b/ f; cat f f.bak', 'b\na'],
  ['a', 'less -N | more', 'a'],
  ['a', 'stdbuf -o L grep a', 'a'],
  ['a', 'head -n -1', 'head with a negative count is not simulated'],
  ['한\né', "sed ':a;N;$!ba;s/\\n/,/g' | cat", '한,é'],
  ['한\né', "cat > f; sed -i ':a;N;$!ba;s/\\n/,/' f; cat f", '한,é'],
  ['한 é', "awk '{ while (i++ < NF) print $i }' > f; cat f", '한\né'],
  ['a', 'wc -L', 'wc -L is not simulated'],
  ['a', 'cut --complement -f1', 'cut --complement is not simulated'],
  ['a', 'grep -P "(?<=a)b"', 'grep: look-arounds and back-references are not simulated; with -P, \\K is'],
  ['a', 'cat > d/f; cp -a d e; cp -rf e g; grep -r a g/', 'g/f:a'],
  ['a', 'seq -f %02g 3', 'seq -f is not simulated; give the numbers to printf'],
  ['a', 'tar x', 'tar is not simulated'],
  ['a', 'envsubst', 'envsubst is not simulated'],
  ['node01', 'xargs -I{} kubectl get node {} -oname', 'node/node01'],
])('%j | %s', async (input, command, expected) => {
  expect(await openShell().run(`echo '${input}' | ${command}`)).toBe(`${expected}\n`);
});
