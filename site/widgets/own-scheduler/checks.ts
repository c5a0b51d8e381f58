export const CHECKS = ['lowest', 'one', 'none', 'broken', 'notExcluded'] as const;
export type Check = (typeof CHECKS)[number];

/** The name that `deploy-scheduler` gives by default. */
export const SCHEDULER = 'my-scheduler';
