import { type Entity, plainText, ScatheError } from 'scathe';
import { type Bridge, entityOf } from './bridge.ts';
import type { Command, Player } from './host.ts';
import { giveOrDrop } from './items/inventory.ts';

const SELECTOR = /^(@[arspe](\[[^\]]+\])?|[^@].*)$/;
const DAMAGE = /^(\S+) +(\d+(?:\.\d+)?)(?: +(?!by )(\S+))?(?: +by +(\S+))?$/;
/** A whole inventory of full stacks. */
const MOST_GIVEN = 36 * 64;

function select(bridge: Bridge, selector: string, sender?: Player): Entity[] {
  const hosts = SELECTOR.test(selector)
    ? bridge.serv.selectorString(selector, sender?.position, sender?.world, true, sender?.id)
    : [];
  const entities = hosts.flatMap((host) => entityOf(bridge, host) ?? []);
  if (entities.length === 0) throw new ScatheError(`no player or mob matches "${selector}"`);
  return entities;
}

/** For operators. Answers and refusals go out as text, since they quote names. */
function answering<Parsed>(
  { serv }: Bridge,
  run: (parsed: Parsed, sender?: Player) => string[],
): Pick<Command, 'op' | 'action'> {
  const lines = (parsed: Parsed, sender?: Player): string[] => {
    try {
      return run(parsed, sender);
    } catch (error) {
      if (error instanceof ScatheError) return [error.message];
      throw error;
    }
  };
  return {
    op: true,
    action(parsed, { player }) {
      for (const line of lines(parsed, player)) {
        const text = plainText(line, 256);
        if (player === undefined) serv.info(text);
        else player.chat({ text });
      }
      return undefined;
    },
  };
}

export function addCommands(bridge: Bridge): void {
  const { serv, world } = bridge;
  const { rules } = world;
  const nameOf = (entity: Entity): string => rules.nameOf(entity).text;
  const amend = (name: string, changes: Partial<Command>): void =>
    void Object.assign(serv.commands.hash[name]?.params ?? {}, changes);

  serv.commands.add({
    base: 'damage',
    info: 'Deal damage by the combat rules',
    usage: '/damage <targets> <amount> [cause] [by <attacker>]',
    tab: ['player', 'number'],
    parse: (text) => DAMAGE.exec(text.trim()) ?? false,
    ...answering(bridge, ([, targets = '', amount, cause, by]: RegExpExecArray, sender) => {
      const blow = {
        amount: Number(amount),
        cause: cause === undefined ? undefined : rules.id('cause', cause),
        attacker: by === undefined ? undefined : select(bridge, by, sender)[0],
      };
      return select(bridge, targets, sender).map((target) => {
        const { dealt, cancelledBy } = world.damage(target, blow);
        const result = cancelledBy ? `was not hit (${cancelledBy})` : `lost ${Number(dealt.toFixed(2))} health`;
        return `${nameOf(target)} ${result}`;
      });
    }),
  });

  amend('kill', {
    parse: (text) => text.trim() || '@s',
    ...answering(bridge, (targets: string, sender) =>
      select(bridge, targets, sender).map((target) => {
        const death = world.kill(target, { cause: rules.find('cause', 'generic_kill') });
        return death === null ? `${nameOf(target)} is dead already` : `Killed ${nameOf(target)}`;
      }),
    ),
  });

  // The server's own puts one and the same stack into every inventory, so all would share its wear.
  amend(
    'give',
    answering(bridge, ({ players, item, count }: { players: Player[]; item: string; count: string }) => {
      if (Number(count) > MOST_GIVEN) throw new ScatheError(`give at most ${MOST_GIVEN} at a time`);
      const spec = { item: serv.registry.items[Number(item)]?.name ?? item, count: Number(count) };
      for (const player of players) giveOrDrop(bridge, player, bridge.codec.create(spec));
      return [];
    }),
  );

  // Effects can kill now, and the server lets anyone give them.
  amend('effect', { op: true });
  amend(
    'difficulty',
    answering(bridge, () => [`The difficulty is ${world.options.difficulty}. Change it in the settings and restart`]),
  );
}
