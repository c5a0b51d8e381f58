import { type Plugin, rejection } from './plugin.ts';

const OTHER_NODE = rejection('NodeName', "node(s) didn't match the requested node name");

/** A pod with a `nodeName` never enters the queue, so this speaks only when such a pod is evaluated by hand. */
export const nodeName: Plugin = {
  name: 'NodeName',
  filter({ pod: { spec } }) {
    if (!spec.nodeName) return undefined;
    return { check: (node) => (node.name === spec.nodeName ? undefined : OTHER_NODE) };
  },
};
