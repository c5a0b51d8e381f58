/** A build names its scenarios by version, so that no page or cache gives one to another deployment's engine. */
export const SCENARIO_SUFFIX: string = import.meta.env.SCENARIO_SUFFIX ?? '';

/** Where the build puts a prepared scenario. */
export function scenarioUrl(id: string): string {
  return `${import.meta.env.BASE_URL}scenarios/${id}${SCENARIO_SUFFIX}.json`;
}
