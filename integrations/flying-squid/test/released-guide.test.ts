import { expect, test } from 'vitest';
import { follow } from '../../../test/tutorial.ts';

test('the server and bots of the released guide print what they said', async () => {
  expect(await follow('test/released/fixtures/0.1.0/flying-squid.md')).toBeGreaterThan(0);
});
