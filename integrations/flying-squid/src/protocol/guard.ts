import type { Client, Packet, Player, Server } from '../host.ts';

const LONGEST_NAME = 16;

const inRed = (text: string): { text: string; color: string } => ({ text, color: 'red' });

/**
 * Shows each of a player's packets to `admit` before the server sees it. Whatever a packet or a command throws, now or
 * later, becomes a `clientError`, where it would have ended the process.
 */
export function guard(serv: Server, player: Player, admit: (name: string, packet: Packet) => boolean): void {
  const client = player._client;
  const packets: object = serv.registry.protocol.play.toServer.types;
  const report = (error: unknown): void => void serv.emit('clientError', client, error);

  const emit = client.emit.bind(client);
  client.emit = (name: string, ...args: [Packet, ...unknown[]]): boolean => {
    if (!(`packet_${String(name)}` in packets)) return emit(name, ...args);
    try {
      if (!admit(name, args[0])) return false;
      for (const listener of client.rawListeners(name)) Promise.resolve(listener.apply(client, args)).catch(report);
    } catch (error) {
      report(error);
    }
    return true;
  };

  const { behavior } = player;
  player.behavior = (...args) => behavior(...args).catch(report);

  player.handleCommand = async (command) => {
    const [name = ''] = command.split(' ');
    try {
      // Without the setting `everybody-op`, `op` is undefined, which the server takes for yes.
      const answer = Object.hasOwn(serv.commands.hash, name)
        ? await serv.commands.use(command, { player }, Boolean(player.op))
        : 'Command not found';
      if (answer) player.chat(inRed(answer));
    } catch (error) {
      const refused = error instanceof Error && 'userError' in error;
      player.chat(inRed(refused ? `Error: ${error.message}` : 'The command failed'));
      if (!refused) report(error);
    }
  };
}

/** The game's own limit. A far longer name fails to serialise in the join message, which silences every client. */
export function refuseLongName(client: Client): void {
  const emit = client.emit.bind(client);
  client.emit = (name: string, ...args: [Packet, ...unknown[]]): boolean => {
    if (name !== 'login_start' || args[0].username.length <= LONGEST_NAME) return emit(name, ...args);
    client.end(`A name has at most ${LONGEST_NAME} characters`);
    return false;
  };
}
