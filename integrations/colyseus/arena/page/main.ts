import { connect } from './connection.ts';
import { find } from './dom.ts';
import { fight } from './fight.ts';
import { clearHud, showLost } from './hud.ts';
import { profile } from './profile.ts';
import { clearRing } from './ring.ts';

const NAME_REFUSED = 422;
const RETRY_MS = 500;
const nameField = find<HTMLInputElement>('#name');
const fightButton = find<HTMLButtonElement>('#fight');

/** Plays through any number of lost connections. Returns what to tell the player once that is over. */
async function play(name: string, leaving: AbortSignal): Promise<string> {
  let joined = false;
  while (!leaving.aborted) {
    try {
      const room = await connect(name, leaving);
      joined = true;
      profile.set('name', name);
      profile.set('token', room.reconnectionToken);
      find('#gate').hidden = true;
      if ((await fight(room, leaving)) === 'moved') return 'Play has moved to another tab.';
    } catch (error) {
      const { code, message } = error as Error & { code?: number };
      if (code === NAME_REFUSED) return message;
      if (!joined) return 'The server is not answering. Try again in a moment.';
    }
    if (leaving.aborted) break;
    showLost(true);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  return 'You have left the ring.';
}

async function enter(): Promise<void> {
  const leaving = new AbortController();
  profile.set('left', '');
  find('#leave').onclick = () => {
    profile.set('left', 'yes');
    leaving.abort();
  };
  fightButton.disabled = true;
  find('#notice').textContent = 'Joining…';
  find('#notice').textContent = await play(nameField.value.trim(), leaving.signal);
  clearRing();
  clearHud();
  fightButton.disabled = false;
  find('#gate').hidden = false;
  nameField.focus();
}

find('#gate').onsubmit = (event) => {
  event.preventDefault();
  enter();
};
fightButton.disabled = false;
nameField.value ||= profile.get('name');
if (profile.get('name') === '' || profile.get('left') !== '') nameField.focus();
else enter();
