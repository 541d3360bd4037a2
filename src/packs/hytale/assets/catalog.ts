import { packLimits } from '../../limits.ts';
import { type Problem, problemError } from '../../problems/index.ts';
import { type Document, inherit } from './document.ts';
import type { AssetFile, AssetKind } from './scan.ts';

/** An asset with all that it inherits. */
export interface Resolved extends Document {
  /** The ancestor that no loaded pack has. What it would have passed on is not known. */
  readonly missingParent?: string;
  readonly depth: number;
}

/** Every asset by kind and id, in any letter case. A later file replaces an earlier one whole. */
export class Catalog {
  /** Each replaced file, with the one that replaced it. */
  readonly replaced: [earlier: AssetFile, later: AssetFile][] = [];
  readonly #files = new Map<string, AssetFile>();
  readonly #resolved = new Map<Document, Resolved>();
  readonly #problems: Problem[];
  readonly #isWanted: (file: AssetFile) => boolean;

  constructor(assets: readonly AssetFile[], isWanted: (file: AssetFile) => boolean, problems: Problem[]) {
    this.#isWanted = isWanted;
    this.#problems = problems;
    for (const asset of assets) {
      const earlier = this.get(asset.kind, asset.id);
      if (earlier) this.replaced.push([earlier, asset]);
      this.#files.set(key(asset.kind, asset.id), asset);
    }
  }

  get(kind: AssetKind, id: string): AssetFile | undefined {
    return this.#files.get(key(kind, id));
  }

  all(kind: AssetKind): AssetFile[] {
    return [...this.#files.values()].filter((asset) => asset.kind === kind);
  }

  /** Those to read whether or not another refers to them. */
  wanted(kind: AssetKind): AssetFile[] {
    return this.all(kind).filter(this.#isWanted);
  }

  /** Merges a file, or an asset written inline, with its ancestors. */
  resolve(kind: AssetKind, document: Document): Resolved {
    const chain = new Set<Document>();
    let base: Resolved | undefined;
    let missingParent: string | undefined;
    for (let link: Document | undefined = document; link; ) {
      base = this.#resolved.get(link);
      if (base) break;
      chain.add(link);
      const parentId: unknown = link.value.Parent;
      if (typeof parentId !== 'string') break;
      const parent = this.get(kind, parentId);
      if (parent && chain.has(parent)) {
        const members = [...chain].slice([...chain].indexOf(parent)) as AssetFile[];
        this.#problems.push(
          cycle(
            parent,
            'Parent',
            members.map(({ id }) => id),
          ),
        );
      }
      link = parent && !parent.broken && !chain.has(parent) ? parent : undefined;
      if (!link) missingParent = parentId;
    }
    for (const link of [...chain].reverse()) {
      const { value, locate } = base ? inherit(base, link) : link;
      base = { value, locate, missingParent: base?.missingParent ?? missingParent, depth: (base?.depth ?? 0) + 1 };
      if (base.depth > packLimits.chainDepth) throw tooManyAncestors(link, 'Parent');
      this.#resolved.set(link, base);
    }
    return base as Resolved;
  }
}

function key(kind: AssetKind, id: string): string {
  return `${kind}/${id.toLowerCase()}`;
}

export function cycle(first: Pick<Document, 'locate'>, field: string, ids: readonly string[]): Problem {
  const message = `leads back to itself in a cycle: ${[...ids, ids[0]].join(' → ')}.`;
  return { severity: 'error', code: 'cycle', ...first.locate([field]), message, remedy: `Remove one ${field}.` };
}

export function tooManyAncestors(asset: Pick<Document, 'locate'>, field: string): Error {
  const message = `has more than ${packLimits.chainDepth} ancestors, which is the limit.`;
  return problemError(asset.locate([field]), 'limit', message, 'Shorten the chain.');
}

export function tooMany(what: 'interactions' | 'abilities' | 'mistakes', { locate }: Pick<Document, 'locate'>): Error {
  const message = `takes the packs past ${packLimits[what].toLocaleString('en-US')} ${what}, which is the limit.`;
  return problemError(locate([]), 'limit', message, 'Load fewer packs at once.');
}
