import { type Message, type MessageArg, plainText, type Rules } from '../../../engine/index.ts';
import { ARGUMENTS, canWord, GAME_DESIGN_LINK } from './translation.ts';

/** The part of the game's text format that death messages use. */
export interface TextComponent {
  text?: string;
  translate?: string;
  /** The template for a client that lacks the key. */
  fallback?: string;
  with?: TextComponent[];
  /** As clients read it up to 1.21.4. */
  clickEvent?: { action: 'open_url'; value: string };
  /** As clients read it from 1.21.5. */
  click_event?: { action: 'open_url'; url: string };
}

type Wording = Pick<Rules, 'segments' | 'format' | 'hasMessage'>;

const BUG_REPORT = 'https://bugs.mojang.com/browse/MCPE-28723';

const literal = (text: string): string => text.replaceAll('%', '%%');

/**
 * A message as a text component, which each client translates. Names are only ever `text`, so nothing in them is read
 * as a key, a placeholder or a colour. `locale` is the language of the fallback.
 */
export function toComponent(rules: Wording, message: Message, locale?: string): TextComponent {
  const segments = rules.segments(message, locale);
  const given = ARGUMENTS.filter((name) => Object.hasOwn(message.args, name));
  const names = [...new Set([...given, ...segments.flatMap(({ arg }) => arg ?? [])])];
  return {
    translate: usableKey(rules, message),
    fallback: segments.map(({ text, arg }) => (arg ? `%${names.indexOf(arg) + 1}$s` : literal(text))).join(''),
    with: names.map((name) => nameComponent(message.args[name] ?? '')),
  };
}

/** A client prints a template raw if it is short of arguments, so a key known to need more is passed over. */
function usableKey(rules: Wording, { key, args, fallbacks = [] }: Message): string {
  const fits = (each: string): boolean => !rules.hasMessage(each) || canWord(rules, each, args);
  return fits(key) ? key : (fallbacks.find((each) => rules.hasMessage(each) && fits(each)) ?? key);
}

function nameComponent(name: MessageArg): TextComponent {
  if (typeof name !== 'object') return { text: plainText(String(name)) };
  const text = plainText(name.text);
  if (name.key === undefined) return { text };
  if (name.key !== GAME_DESIGN_LINK.key) return { translate: name.key, fallback: literal(text) };
  return {
    translate: 'chat.square_brackets',
    fallback: '[%s]',
    with: [{ translate: name.key, fallback: GAME_DESIGN_LINK.text.slice(1, -1) }],
    clickEvent: { action: 'open_url', value: BUG_REPORT },
    click_event: { action: 'open_url', url: BUG_REPORT },
  };
}
