import { execSync } from 'node:child_process';
import { chmodSync } from 'node:fs';

execSync('tsc', { stdio: 'inherit' });
execSync('vite build lab --logLevel warn', { stdio: 'inherit' });
execSync('node scripts/write-schema.js', { stdio: 'inherit' });
chmodSync('dist/cli/main.js', 0o755);
