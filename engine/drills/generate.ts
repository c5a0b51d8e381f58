import { Dice } from './dice.ts';
import { type DrillRequest, drillId, parseDrillId } from './id.ts';
import { drawPrediction } from './predict.ts';
import { drawIncident } from './prove.ts';
import type { Drill } from './types.ts';

const MAX_DRAWS = 50;

/** The same request always gives the same drill. A draw that is dull, or that the engine cannot prove, is drawn again. */
export async function generateDrill(wanted: DrillRequest): Promise<Drill> {
  const id = drillId(wanted);
  const request = parseDrillId(id);
  if (!request) throw new Error(`There is no drill ${id}.`);
  for (let draw = 0; draw < MAX_DRAWS; draw++) {
    const drill = await (request.kind === 'predict' ? drawPrediction : drawIncident)(
      request,
      new Dice(`${id} ${draw}`),
    );
    if (drill) return drill;
  }
  throw new Error(`No draw of the drill ${id} could be proved.`);
}
