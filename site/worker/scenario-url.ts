/** Where the build puts a prepared scenario. */
export function scenarioUrl(id: string): string {
  return `${import.meta.env.BASE_URL}scenarios/${id}.json`;
}
