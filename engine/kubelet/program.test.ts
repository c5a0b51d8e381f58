import { describe, expect, it } from 'vitest';
import { parseImage, pullError } from './images.ts';
import { OUTPUT_NOT_SIMULATED, outputAfter, programOf } from './program.ts';

const sh = (script) => programOf({ image: 'busybox', command: ['/bin/sh', '-c'], args: [script] });
const printed = (program, elapsed) => outputAfter(program, elapsed).map(({ text }) => text);

describe('how long a container lives', () => {
  it.each([
    ['sleep 5', 5000, 0],
    ['sleep 2m; exit 3', 120_000, 3],
    ['sleep 1 && exit 1; sleep 9', 1000, 1],
    ['false && sleep 9', 0, 1],
    ['false || sleep 9', 9000, 0],
    ['echo "a; exit 4" # ; exit 5', 0, 0],
    ['touch /tmp/x\nsleep 0.5', 500, 0],
    ['sleep infinity', Infinity, 0],
    ['while true; do sleep 1; done', Infinity, 0],
    ['while true; do sleep 1; exit 2; done', 1000, 2],
    ['until nslookup db; do sleep 2; done', Infinity, 0],
    ['tail -f /dev/null', Infinity, 0],
  ])('%j', (script, lifetime, exitCode) => {
    expect(sh(script)).toMatchObject({ lifetime, exitCode });
  });

  it.each([
    [{ image: 'busybox:1.36' }, 0],
    [{ image: 'docker.io/library/ubuntu' }, 0],
    [{ image: 'busybox', stdin: true }, Infinity],
    [{ image: 'busybox', args: ['sleep', '7'] }, 7000],
    [{ image: 'nginx', command: ['sh'] }, 0],
    [{ image: 'nginx:alpine' }, Infinity],
    [{ image: 'app', args: ['--port=80'] }, Infinity],
  ])('%j', (container, lifetime) => {
    expect(programOf(container).lifetime).toBe(lifetime);
  });
});

describe('what a container prints', () => {
  it('is each echo, once its time has come', () => {
    const program = sh(`echo one; sleep 5; echo 'two  words'; echo hidden > /tmp/x`);
    expect(printed(program, 4999)).toEqual(['one']);
    expect(printed(program, 5000)).toEqual(['one', 'two  words']);
  });

  it('repeats in a loop, of which only the end is kept', () => {
    const program = sh('echo start; while true; do echo tick; sleep 10; done');
    expect(printed(program, 25_000)).toEqual(['start', 'tick', 'tick', 'tick']);
    expect(outputAfter(program, 1e9).length).toBeLessThan(1100);
    expect(outputAfter(program, 1e9).at(-1).at).toBe(1e9);
  });

  it('says once that it does not know the rest', () => {
    expect(printed(sh('echo $HOME; date; echo known; nginx'), 0)).toEqual([OUTPUT_NOT_SIMULATED, 'known']);
  });
});

describe('images', () => {
  it.each([
    ['nginx', 'docker.io/library/nginx:latest'],
    ['team/app:1', 'docker.io/team/app:1'],
    ['localhost:5000/app', 'localhost:5000/app:latest'],
    ['registry.k8s.io/pause@sha256:ab', 'registry.k8s.io/pause@sha256:ab'],
  ])('%s is %s', (image, reference) => {
    expect(parseImage(image).reference).toBe(reference);
  });

  it('fail to pull only when their name says so', () => {
    const images = ['nginx:does-not-exist', 'nonexistent', 'app:missing', 'no-such-image', 'nginx:1.99', 'redis'];
    expect(images.filter(pullError)).toEqual(images.slice(0, 4));
  });
});
