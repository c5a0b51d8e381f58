/** Whether a cluster is too large to draw pod by pod, with a verdict on each node. */
export const isLarge = (nodes: number, pods: number): boolean => nodes > 24 || pods > 200;
