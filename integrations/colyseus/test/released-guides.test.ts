import { expect, onTestFinished, test } from 'vitest';
import { follow } from '../../../test/tutorial.ts';
import { freePort, startRedis } from './support.ts';

test.each(['0.1.0', '0.2.0'])('the programs of the guides of %s compile, and print what they said', async (release) => {
  const redis = await startRedis();
  onTestFinished(redis.close);
  const [PORT, PORT2, PORT3, PORT4] = await Promise.all(Array.from({ length: 4 }, freePort));
  const env = { REDIS_URL: redis.url, PORT, PORT2, PORT3, PORT4 };
  expect(await follow(`test/released/fixtures/${release}/colyseus.md`, env)).toBeGreaterThan(0);
});
