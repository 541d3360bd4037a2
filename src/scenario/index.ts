export * from './browser.ts';
export { loadScenario, readScenario, testScenario } from './node.ts';
