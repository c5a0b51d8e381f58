import { SECOND } from '../../api/time.ts';
import { type TestKubectl, testKubectl } from '../testing.ts';

/** For tests: a cluster on which these commands have run, and their pods have started. */
export async function clusterAfter(...lines: string[]): Promise<TestKubectl> {
  const kubectl = testKubectl();
  for (const line of lines) {
    const { status, err } = await kubectl(line);
    if (status !== 0) throw new Error(`kubectl ${line}: ${err}`);
    kubectl.cluster.sim.advance(5 * SECOND);
  }
  return kubectl;
}
