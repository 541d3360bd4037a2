import { diskStore } from 'scathe-colyseus';
import { createArena } from './app.ts';
import { BOT_NAMES } from './bots.ts';

function setting(name: string, initial: number, least: number, most: number): number {
  const value = Number(process.env[name] || initial);
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  console.error(`${name} must be a whole number from ${least} to ${most}, not "${process.env[name]}"`);
  process.exit(2);
}

const host = process.env.HOST || '127.0.0.1';
const port = setting('PORT', 2567, 1, 65_535);
const bots = setting('BOTS', 3, 0, BOT_NAMES.length);
await diskStore()
  .open()
  .catch((error: Error) => {
    console.error(error.message);
    process.exit(1);
  });
await createArena(bots).listen(port, host);
console.log(`The arena is open at http://${host}:${port}`);
