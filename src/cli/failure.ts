import { CommanderError } from 'commander';

const BAD_INPUT = 2;
const OUR_FAULT = 70;
/** By name, so that `--help` need not load the engine, and an error from a worker thread counts too. */
const INPUT_ERRORS = ['ScatheError', 'ProblemError', 'InvalidArgumentError'];

/** Tells the user what went wrong. Only a fault of scathe's own gets a stack trace. */
export function exitStatusFor(error: unknown): number {
  if (error instanceof Error && (INPUT_ERRORS.includes(error.name) || 'syscall' in error)) {
    process.stderr.write(`${error.message}\n`);
    return BAD_INPUT;
  }
  // Commander has printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
  console.error('scathe failed, through no fault of your files:', error);
  return OUR_FAULT;
}

/** `scathe run fight.yaml | head` is no error. */
export function stopAtClosedPipe(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? undefined : BAD_INPUT));
  }
}
