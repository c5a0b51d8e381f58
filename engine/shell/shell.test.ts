import { describe, expect, test } from 'vitest';
import { openShell } from './testing.ts';

const BOTH = 'both() { echo 1; echo 2 >&2; echo 3; sleep x; echo 4; }\n';
const SLEEP_ERROR = "sleep: invalid time interval 'x'\nTry 'sleep --help' for more information.\n";

test('a command that runs before bash has started reads its quotes and leaves its status as bash would', async () => {
  const { run } = openShell();
  expect(await run(`kubectl get pod a'b "c'"d' e"`)).toBe(
    `Error from server (NotFound): pods "ab \\"cd' e" not found\n`,
  );
  expect(await run('echo $?')).toBe('1\n');
});

describe('output', () => {
  test.each([
    ['both', `1\n2\n3\n${SLEEP_ERROR}4\n`],
    ['for i in a; do both; done', `1\n2\n3\n${SLEEP_ERROR}4\n`],
    ['both 2>&1 | cat', `1\n2\n3\n${SLEEP_ERROR}4\n`],
    ['both |& head -2', '1\n2\n'],
    ['{ both; } > f 2>&1; echo 0; cat f', `0\n1\n2\n3\n${SLEEP_ERROR}4\n`],
    ['both > /dev/null 2>&1', ''],
    ['both &> /dev/null', ''],
    ['both 2> /dev/null', '1\n3\n4\n'],
    ['both | wc -l', `2\n${SLEEP_ERROR}3\n`],
    ['both 2>&1 > /dev/null | wc -l', '3\n'],
    ['echo "[$(both 2> /dev/null)]"', '[1\n3\n4]\n'],
    ["eval 'both 2> /dev/null | wc -l'", '3\n'],
    ['hostname() { command hostname | tr a-z A-Z; }; hostname', 'WORKSTATION\n'],
    ["alias h='hostname | tr a-z A-Z'\nh", 'WORKSTATION\n'],
    ["bash -c 'echo $1; echo b >&2; echo c' _ a", 'a\nb\nc\n'],
    ['set -x; hostname > /dev/null', '+ hostname\n'],
    ['cat <(hostname)', 'workstation\n'],
    [`v=8; cat <<EOF\nvalues: ["$v", ['b'],\n  "c"] *\nEOF`, `values: ["8", ['b'],\n  "c"] *\n`],
    ['env | grep -c route', '0\n'],
    ['for pair in a=b "c=d e"; do echo $pair; done', 'a=b\nc=d e\n'],
    ["printf 'a\\na\\n' | uniq -c", '      2 a\n'],
    ['seq 2 | while read n; do echo "n$n"; done', 'n1\nn2\n'],
    ['false; while [ $? -ne 0 ]; do echo again; done', 'again\n'],
  ])('%s', async (script, expected) => {
    expect(await openShell().run(BOTH + script)).toBe(expected);
  });

  test('keeps each stream apart', async () => {
    const { run, state } = openShell();
    await run('echo a; echo b >&2; hostname >&2; ls nothing 2>&1');
    expect(state.writes.map(({ stream }) => stream)).toEqual(['stdout', 'stderr', 'stderr', 'stdout']);
  });

  test('arrives as it is written, also through a function and an alias', async () => {
    const { run, state } = openShell();
    await run(`alias b=bash; f() { b -c 'echo a; sleep 5; echo b'; }\nf`);
    expect(state.writes[1].at - state.writes[0].at).toBe(5000);
  });

  test.each([
    'echo "$t" | cat | sort | uniq',
    'echo "$t" > f; while read line; do echo "$line"; done < f',
    'echo "$t" | ssh node01 cat',
    'echo "$t" >&2',
    'cat <(echo "$t")',
  ])('UTF-8 survives %s', async (script) => {
    expect(await openShell().run(`t='é 한글 日本語 🙂'; ${script}`)).toBe('é 한글 日本語 🙂\n');
  });

  test('a 64 MB file and 50,000 lines pass', async () => {
    const { run } = openShell('empty', { files: { big: `${'x'.repeat(1023)}\n`.repeat(65_536) } });
    expect(await run('cat big | wc -c')).toBe(`${64 * 1024 * 1024}\n`);
    expect(await run("seq 50000 | awk '{print $1}' | sed s/1/2/ | grep . | sort | wc -l")).toBe('50000\n');
  });
});

describe('state', () => {
  test('lasts from one run to the next', async () => {
    const { run, shell } = openShell('bare', { files: { 'rc.sh': 'g() { echo sourced; }' } });
    await run('source rc.sh; a=1; f() { echo called; }; alias e=echo; set -o pipefail');
    await run('mkdir d; cd d; (exit 3)');
    expect(await run('e $? $a $PWD; f; g; false | true; echo $?')).toBe('3 1 /root/d\ncalled\nsourced\n1\n');
    expect(shell.prompt).toBe('root@workstation:~/d# ');
    await run('unset a; unset -f f');
    expect(await run('echo "[$a]"; f')).toBe('[]\nbash: f: command not found\n');
  });

  test('history lists what was typed', async () => {
    const { run } = openShell();
    await run('echo a');
    await run('kubectl version');
    expect(await run('history 2')).toBe('    2  kubectl version\n    3  history 2\n');
  });

  test('__proto__ and constructor are names like any other', async () => {
    const { run } = openShell();
    await run(`export __proto__=1; alias constructor='echo 2'; toString() { echo 3; }; echo 4 > __proto__`);
    expect(await run(`bash -c 'echo $__proto__'; constructor; toString; cat __proto__`)).toBe('1\n2\n3\n4\n');
  });

  test('a script saved on Windows runs', async () => {
    const script = Buffer.from('\ufefffor i in 1; do\r\ncat <<EOF\r\n한 $i\r\nEOF\r\ndone\r\n', 'utf16le');
    expect(await openShell('empty', { files: { 'a.sh': script } }).run('bash a.sh')).toBe('한 1\n');
  });

  test('an array lasts too', async () => {
    const { run } = openShell();
    await run('list=(x "y z")');
    expect(await run(`echo "\${list[1]}"`)).toBe('y z\n');
  });

  test('files() gives the working folder', async () => {
    const { run, shell } = openShell('bare', { files: { 'a/b.yaml': 'b', gone: '' } });
    await run('rm gone; echo c > c; echo d > /tmp/d');
    expect(await shell.files()).toEqual({ 'a/b.yaml': 'b', c: 'c\n' });
  });

  test('sleep and date use virtual time', async () => {
    expect(await openShell().run('a=$(date +%s); sleep 1h 1.5m; echo $(($(date +%s) - a))')).toBe('3690\n');
  });

  test('timeout counts virtual time', async () => {
    const script = 'a=$(date +%s); timeout 5 sleep 60; echo $? $(($(date +%s) - a)); timeout 5 sleep 1; echo $?';
    expect(await openShell().run(script)).toBe('124 5\n0\n');
  });
});

describe('ending', () => {
  test.each([
    ['echo a; exit 4; echo b', /^a\n$/, 4],
    ['set -e; echo a; false; echo b', /^a\n$/, 1],
    ['echo a\nif true; then\nfi fi\necho b', /^a\nbash: syntax error/, 2],
    ['for i in 1; do cat <<END\na\nEND \ndone', /\nhint: line 3 has spaces around END/, 2],
    ['for i in 1;\u00a0do :; done', /\nhint: line 1 has a no-break/, 2],
    ['while true; do :; done; echo b', /^bash: .*may never end.\n$/, 126],
    ['until [ -f x ]; do sleep 1; done; echo b', /^bash: .*may never end.\n$/, 126],
    ['f() { f; }; f', /^bash: .*may never end.\n$/, 126],
  ])('%s', async (script, output, status) => {
    const { run } = openShell('empty');
    expect(await run(script)).toMatch(output);
    expect(await run('echo $?')).toBe(`${status}\n`);
  });

  test.each(['while true; do :; done', 'sleep 5', "ssh node01 'sleep 5'"])('an abort ends %s', async (script) => {
    const { run } = openShell('bare', { clock: { isLive: true, waitUntil: () => new Promise(() => {}) } });
    expect(await run(`kept=yes; ${script}; echo no`, AbortSignal.timeout(200))).toBe('');
    expect(await run('echo $? $kept')).toBe('130 yes\n');
  });
});

describe('isComplete', () => {
  const { shell } = openShell();
  test.each([
    'cat <<EOF',
    'cat <<EOF\na: b\n',
    "echo 'a",
    'echo "a',
    'echo $(ls',
    'for i in a=b; do',
    'if true; then echo',
    'f() {',
    'echo a \\',
    'echo a |',
    'true &&',
  ])('waits for more after %j', (input) => expect(shell.isComplete(input)).toBe(false));
  test.each(['', 'ls', 'cat <<EOF\na\nEOF', 'echo a\\\\', "# it's \\", 'fi', 'echo )', 'for i in a=b; do :; done'])(
    'runs %j',
    (input) => expect(shell.isComplete(input)).toBe(true),
  );
});

test.each([
  ['K="kubectl get"; $K node node01 -o name', 'node/node01\n'],
  ['try() { "$@"; echo $?; }; try echo "a  b"; try false', 'a  b\n0\n1\n'],
  [`words=(echo "a  b"); "\${words[@]}" c`, 'a  b c\n'],
  ['set -u; $(echo echo a) b', 'a b\n'],
  ['SUDO=; $SUDO echo a', 'a\n'],
  ['c="echo a"; "$c"', 'bash: echo a: command not found\n'],
])('splits the name of the command in %s', async (script, expected) => {
  expect(await openShell().run(script)).toBe(expected);
});
