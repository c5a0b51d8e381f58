/** How long the cluster gets after each step of a solution: in the proof, on real Kubernetes and in the page's player. */
export const STEP_SECONDS = 3;
/** How long it gets after a whole route, before it is graded. */
export const SETTLE_SECONDS = 45;
