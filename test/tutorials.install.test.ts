import { expect, it } from 'vitest';
import { follow } from './tutorial.ts';

it.each(['docs/game/tutorial.md', 'docs/modding/tutorial.md', 'test/released/fixtures/0.2.0/tutorials.md'])(
  '%s works from an empty folder',
  { timeout: 600_000 },
  async (page) => expect(await follow(page)).toBeGreaterThan(0),
);
