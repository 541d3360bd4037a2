export * from './browser.ts';
export { openSource } from './files/node-source.ts';
export { checkPacks, loadPacks } from './node.ts';
