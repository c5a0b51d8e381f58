import { describe, expect, it } from 'vitest';
import { clusterAfter } from '../../testing.ts';

const CREATE = 'create deployment web --image=nginx';
const container = (k) => k.cluster.store.get('Deployment', 'web', 'default').spec.template.spec.containers[0];

describe('set', () => {
  it('prints nothing when nothing changes', async () => {
    const k = await clusterAfter(CREATE);
    expect(await k('set image deploy/web nginx=nginx')).toEqual({ status: 0, out: '', err: '' });
  });

  it('merges resources into the containers that a pattern names', async () => {
    const k = await clusterAfter(
      CREATE,
      'set resources deploy/web --limits=memory=64Mi',
      'set resources deploy/web -c n*i*x --limits=cpu=0.5',
    );
    expect(container(k).resources).toEqual({ limits: { cpu: '500m', memory: '64Mi' } });
    expect((await k('set resources deploy/web -c nginx*x --limits=cpu=1')).err).toBe(
      'error: unable to find container named nginx*x\n',
    );
  });

  it('keeps variables in their places', async () => {
    const k = await clusterAfter(CREATE, 'set env deploy/web A=1 B=2 C=3', 'set env deploy/web D=4 A=x=y B-');
    expect((await k('set env deploy/web --list')).out).toBe('# Deployment web, container nginx\nA=x=y\nC=3\nD=4\n');
  });

  it.each([
    ['image deploy/web nope=x', 'unable to find container named "nope"'],
    ['image node/node01 a=x', 'nodes/node01 the object is not a pod or does not have a pod template: *v1.Node'],
    ['resources deploy/web --limits=cpu', 'Invalid argument syntax cpu, expected <resource>=<value>'],
    [
      'image deploy/web nginx=',
      'failed to patch image update to pod template: Deployment.apps "web" is invalid: spec.template.spec.containers[0].image: Required value',
    ],
  ])('refuses %s', async (line, message) => {
    const k = await clusterAfter(CREATE);
    expect(await k(`set ${line}`)).toEqual({ status: 1, out: '', err: `error: ${message}\n` });
    expect(container(k).image).toBe('nginx');
  });
});
