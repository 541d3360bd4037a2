import { CASES } from './cases.ts';

console.log(JSON.stringify(await CASES[process.argv[2] ?? '']?.()));
