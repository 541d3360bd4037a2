import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

// Each test file has a default store of its own.
const folder = mkdtempSync(join(tmpdir(), 'scathe-players-'));
process.env.SCATHE_PLAYERS = folder;
afterAll(() => rmSync(folder, { recursive: true, force: true }));
