import { batch, effect } from '@preact/signals';
import { isUntouched, replaceScenario, showError } from './actions.ts';
import { decodeScenario, encodeScenario } from './link.ts';
import { notice, text, VIEWS, view } from './store.ts';

/** Browsers limit how often the address may change. */
const SETTLE_MS = 250;

/** The scenario goes after the `#`, which a browser never sends to a server. */
async function address(withScenario: boolean): Promise<string> {
  const parts = new URLSearchParams(view.peek() === 'fight' ? {} : { view: view.peek() });
  if (withScenario) parts.set('s', await encodeScenario(text.peek() ?? ''));
  return Object.assign(new URL(location.href), { hash: parts.toString() }).href;
}

/** Whether the address held a scenario. */
export async function readAddress(): Promise<boolean> {
  const parts = new URLSearchParams(location.hash.slice(1));
  const code = parts.get('s');
  const shared = code === null ? undefined : await decodeScenario(code).catch(showError);
  batch(() => {
    view.value = VIEWS.find((name) => name === parts.get('view')) ?? 'fight';
    if (shared !== undefined) replaceScenario(shared, 'Opened the scenario from the link.');
  });
  return shared !== undefined;
}

/** Keeps the address up to date, so that reloading the page loses nothing. */
export function followAddress(): void {
  addEventListener('hashchange', readAddress);
  let isSaved = true;
  addEventListener('beforeunload', (event) => isSaved || event.preventDefault());
  effect(() => {
    const wanted = [text.value, view.value];
    const timer = setTimeout(async () => {
      const before = location.href;
      const href = await address(!isUntouched()).catch(() => null);
      if (wanted[0] !== text.peek() || before !== location.href) return;
      isSaved = href !== null;
      history.replaceState(null, '', href ?? (await address(false)));
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  });
}

export async function share(): Promise<void> {
  const link = await address(true).catch(showError);
  if (link === undefined) return;
  history.replaceState(null, '', link);
  try {
    await navigator.clipboard.writeText(link);
    notice.value = { text: 'Link copied. It holds the scenario, but not your packs.' };
  } catch {
    notice.value = { text: 'Copy this link. It holds the scenario, but not your packs.', link };
  }
}
