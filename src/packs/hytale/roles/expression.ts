import { FormulaMistake, parseFormula, type Syntax } from '../../../engine/index.ts';
import { quote } from '../../problems/index.ts';

/** Why a value cannot be worked out. With a `code`, the file is at fault; without, we only cannot tell. */
export class NotComputed extends Error {
  readonly code?: 'bad-expression' | 'wrong-type' | 'unknown-id' | 'cycle' | 'limit';

  constructor(message: string, code?: NotComputed['code']) {
    super(message);
    this.code = code;
  }
}

type Operator = (left: unknown, right: unknown) => unknown;

const numbers =
  (apply: (left: number, right: number) => unknown): Operator =>
  (left, right) =>
    apply(asNumber(left), asNumber(right));

const OPERATORS = new Map<string, Operator>([
  ['||', (left, right) => asFlag(left) || asFlag(right)],
  ['&&', (left, right) => asFlag(left) && asFlag(right)],
  ['==', (left, right) => left === right],
  ['!=', (left, right) => left !== right],
  ['<', numbers((left, right) => left < right)],
  ['<=', numbers((left, right) => left <= right)],
  ['>', numbers((left, right) => left > right)],
  ['>=', numbers((left, right) => left >= right)],
  ['+', numbers((left, right) => left + right)],
  ['-', numbers((left, right) => left - right)],
  ['*', numbers((left, right) => left * right)],
  ['/', numbers((left, right) => left / right)],
  ['%', numbers((left, right) => left % right)],
]);

const isEmpty = ([value]: unknown[]): boolean =>
  value === null || value === '' || (Array.isArray(value) && value.length === 0);

const FUNCTIONS = new Map<string, (values: unknown[]) => unknown>([
  ['max', (values) => values.map(asNumber).reduce((a, b) => Math.max(a, b), -Infinity)],
  ['min', (values) => values.map(asNumber).reduce((a, b) => Math.min(a, b), Infinity)],
  ['isEmpty', isEmpty],
  ['isEmptyStringArray', isEmpty],
  ['isEmptyNumberArray', isEmpty],
  ['makeRange', ([value]) => [value, value]],
]);

/** The game may have these, and no source says what they do. */
const UNDOCUMENTED = ['&', '|', '^', '~'];

function asNumber(value: unknown): number {
  if (typeof value !== 'number')
    throw new NotComputed('it does arithmetic on something that is no number.', 'wrong-type');
  return value;
}

function asFlag(value: unknown): boolean {
  if (typeof value !== 'boolean')
    throw new NotComputed('it needs true or false, and is given something else.', 'wrong-type');
  return value;
}

const undocumented = (operator: string): NotComputed =>
  new NotComputed(`scathe does not know the operator ${quote(operator)}.`);

function parsed(text: string): Syntax {
  try {
    return parseFormula(text);
  } catch (error) {
    if (!(error instanceof FormulaMistake)) throw error;
    const { token = '', message } = error;
    if (UNDOCUMENTED.includes(token)) throw undocumented(token);
    throw new NotComputed(message, token === 'limit' ? 'limit' : 'bad-expression');
  }
}

/** Works out the text of a `Compute`. Names go to `lookUp`, and nothing is run as code. Throws `NotComputed`. */
export function evaluate(text: string, lookUp: (name: string) => unknown): unknown {
  function work(node: Syntax): unknown {
    switch (node.type) {
      case 'number':
      case 'text':
        return node.value;
      case 'list':
        return node.items.map(work);
      case 'name': {
        const name = node.words.join('.');
        return name === 'true' || name === 'false' ? name === 'true' : lookUp(name);
      }
      case 'call': {
        const call = FUNCTIONS.get(node.words.join('.'));
        if (!call) throw new NotComputed(`scathe cannot work out ${quote(`${node.words.join('.')}()`)}.`);
        return call(node.args.map(work));
      }
      case 'unary':
        return node.operator === '!'
          ? !asFlag(work(node.operand))
          : asNumber(work(node.operand)) * (node.operator === '-' ? -1 : 1);
      case 'binary': {
        const apply = OPERATORS.get(node.operator);
        if (!apply) throw undocumented(node.operator);
        return apply(work(node.left), work(node.right));
      }
      case 'choice':
        throw undocumented('?');
    }
  }
  return work(parsed(text));
}
