/** What problems call the scenario, and the name that it downloads under. */
export const SCENARIO_FILE = 'scenario.yaml';
