import { join } from 'node:path';
import { loadScenario, runScenario } from 'scathe/scenario';
import { describe, expect, it, onTestFinished, vi } from 'vitest';

describe.each([
  ['lightning', ['Ada was struck by lightning']],
  ['called-lightning', ['Ada was struck by lightning from Bo', 'Bo was struck by lightning from Witch']],
  ['trap', ['Kill: Bo', 'Ada stepped in a trap set by Bo', 'Cy stepped in a Bear Trap']],
])('%s', (name, lines) => {
  it('prints its deaths as code', async () => {
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    await import(join(import.meta.dirname, `${name}.js`));
    expect(log.mock.calls.flat()).toEqual(lines);
  });

  it('tells the same deaths as a scenario', async () => {
    const { failures, events } = runScenario(await loadScenario(join(import.meta.dirname, `${name}.yaml`)));
    const deaths = events.filter(({ type }) => type === 'death').map(({ text }) => text);
    expect([failures, deaths]).toEqual([[], lines.filter((line) => !line.startsWith('Kill'))]);
  });
});
