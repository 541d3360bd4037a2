const secret = (words: number): string => crypto.getRandomValues(new Uint32Array(words)).join('-');

if (location.search === '?player=new') history.replaceState(null, '', `?player=${secret(1)}`);
/** Each number is a fighter of its own, so one browser can hold several. */
const playerNumber = Number(new URLSearchParams(location.search).get('player')) || 1;

type Field = 'name' | 'guest' | 'token' | 'left';

/** Where the browser blocks storage, the fighter lasts as long as the page. */
const unstored = new Map<Field, string>();

/** What makes this page the same fighter after a reload, in a new tab or on another day. */
export const profile = {
  get(field: Field): string {
    try {
      return unstored.get(field) ?? localStorage.getItem(`arena:${playerNumber}:${field}`) ?? '';
    } catch {
      return '';
    }
  },
  set(field: Field, value: string): void {
    try {
      localStorage.setItem(`arena:${playerNumber}:${field}`, value);
      unstored.delete(field);
    } catch {
      unstored.set(field, value);
    }
  },
};

if (profile.get('guest') === '') profile.set('guest', secret(4));
