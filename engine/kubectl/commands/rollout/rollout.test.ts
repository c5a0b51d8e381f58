import { describe, expect, it } from 'vitest';
import { clusterAfter } from '../../testing.ts';

const CREATE = 'create deployment web --image=nginx:1 --replicas=2';
const web = (k) => k.cluster.store.get('Deployment', 'web', 'default');

describe('rollout', () => {
  it('follows a rollout to its end', async () => {
    const k = await clusterAfter(CREATE);
    await k('set image deploy/web nginx=nginx:2');
    const lines = (await k('rollout status deploy/web')).out.trimEnd().split('\n');
    expect([...new Set(lines)]).toEqual([
      'Waiting for deployment "web" rollout to finish: 1 out of 2 new replicas have been updated...',
      'Waiting for deployment "web" rollout to finish: 1 old replicas are pending termination...',
      'deployment "web" successfully rolled out',
    ]);
  });

  it('fails at the progress deadline', async () => {
    const k = await clusterAfter(CREATE, 'set resources deploy/web --requests=cpu=500');
    expect((await k('rollout status deploy/web --timeout=5s')).err).toBe(
      'error: timed out waiting for the condition\n',
    );
    expect((await k('rollout status deploy/web')).err).toBe('error: deployment "web" exceeded its progress deadline\n');
  });

  it('renumbers the revision that it goes back to, with its cause', async () => {
    const k = await clusterAfter(CREATE, 'set image deploy/web nginx=nginx:2 --record', 'rollout undo deploy/web');
    expect(web(k).spec.template.metadata.labels).toEqual({ app: 'web' });
    expect(web(k).spec.template.spec.containers[0].image).toBe('nginx:1');
    expect((await k('rollout history deploy/web')).out).toBe(
      'deployment.apps/web \nREVISION  CHANGE-CAUSE\n2         kubectl set image deploy/web nginx=nginx:2 --record=true\n3         <none>\n\n',
    );
    expect((await k('rollout status deploy/web --revision=1')).err).toBe(
      'error: desired revision (1) is different from the running revision (3)\n',
    );
  });

  it('restarts only a Deployment that is not paused', async () => {
    const k = await clusterAfter(CREATE, 'rollout pause deploy/web');
    expect((await k('rollout restart deploy/web')).err).toBe(
      `error: deployments.apps "web" can't restart paused deployment (run rollout resume first)\n`,
    );
    await k('rollout resume deploy/web');
    await k('rollout restart deploy/web');
    expect(k.cluster.store.list('ReplicaSet')).toHaveLength(2);
  });
});

describe('scale', () => {
  it('checks the current size first', async () => {
    const k = await clusterAfter(CREATE);
    expect((await k('scale deploy web --replicas=0 --current-replicas=9')).err).toBe(
      'error: Expected replicas to be 9, was 2\n',
    );
    expect((await k('scale deploy web --replicas=0')).out).toBe('deployment.apps/web scaled\n');
    expect(web(k).spec.replicas).toBe(0);
  });
});
