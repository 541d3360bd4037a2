import { fork } from 'node:child_process';
import { once } from 'node:events';

/** Starts a server as a child process. Its exit with any status, and any `error` or `clientError`, is a fault. */
export async function startServer(settings) {
  const child = fork('test/fixtures/server.js', [JSON.stringify(settings)], { silent: true, execArgv: [] });
  const faults = [];
  const answers = new Map();
  let output = '';
  let calls = 0;
  child.stdout.resume();
  child.stderr.on('data', (text) => {
    output += text;
  });
  child.on('message', ({ fault, id, ...answer }) => (fault ? faults.push(fault) : answers.get(id)?.(answer)));
  const closed = once(child, 'close');
  const died = closed.then(([status]) => {
    throw new Error(`The server exited with status ${status}\n${output}`);
  });
  const [{ port }] = await Promise.race([once(child, 'message'), died]);

  /** Runs a function in the server's process, so it can use nothing but its arguments. */
  async function run(work, ...args) {
    const id = ++calls;
    const answered = new Promise((done) => answers.set(id, done));
    child.send({ id, source: String(work), args }, () => {});
    const { value, error } = await Promise.race([answered, died]);
    if (error) throw new Error(error);
    return value;
  }

  return {
    port,
    version: settings.version,
    run,
    /** The faults since the last call. It throws if the server has gone. */
    faults: () => run(() => {}).then(() => faults.splice(0)),
    stop: () => child.kill('SIGKILL') && closed,
  };
}
