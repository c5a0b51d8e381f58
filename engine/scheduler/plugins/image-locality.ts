import { MAX_SCORE, type Plugin } from './plugin.ts';

const MIB = 1024 * 1024;
/** Images smaller than this in all earn nothing, and those of this size for each container earn the most. */
const MIN_BYTES = 23 * MIB;
const MAX_BYTES_PER_CONTAINER = 1000 * MIB;

function withTag(image: string): string {
  return image.lastIndexOf(':') > image.lastIndexOf('/') ? image : `${image}:latest`;
}

/** Prefers nodes that have the pod's images. A rare image counts for less, lest its one node get every pod. */
export const imageLocality: Plugin = {
  name: 'ImageLocality',

  score({ pod: { spec } }, feasible, scores, { list }) {
    if (list.images.size === 0) return { all: 0 };
    const containers = [...(spec.initContainers ?? []), ...spec.containers];
    const images = containers.flatMap(({ image }) => list.images.get(withTag(image)) ?? []);
    const maxBytes = MAX_BYTES_PER_CONTAINER * containers.length;
    feasible.nodes.forEach((node, i) => {
      let bytes = 0;
      for (const image of images) {
        if (image.nodes.has(node)) bytes += Math.trunc(image.size * (image.nodes.size / list.nodes.length));
      }
      scores[i] = (MAX_SCORE * (Math.min(Math.max(bytes, MIN_BYTES), maxBytes) - MIN_BYTES)) / (maxBytes - MIN_BYTES);
    });
    return true;
  },
};
