import type { VNode } from 'preact';
import { differenceReport } from '../../../src/cli/words/difference.ts';
import { adjust } from '../state/actions.ts';
import { changes, picked, versions } from '../state/versions.ts';
import { Card } from '../ui/card.tsx';
import { Select } from '../ui/controls.tsx';
import { Result } from '../ui/result.tsx';
import { Report } from './report.tsx';

const OVERWRITTEN =
  'The files of one version have changed since they were dropped, so the browser can no longer read them. Drop two copies, or name the pack on the command line.';

export function ChangesCard(): VNode | null {
  const { before, after } = picked.value;
  if (versions.value.length === 0) return null;
  const pick = (side: 'before' | 'after', label: string): VNode => (
    <Select
      label={label}
      value={picked.value[side]?.value ?? ''}
      choices={[{ value: '', label: 'Pick a version', disabled: true }, ...versions.value]}
      onChange={(value) =>
        adjust('Changed the versions', { before: before?.value ?? null, after: after?.value ?? null, [side]: value })
      }
    />
  );
  const canPick = versions.value.length > 1;
  const about = canPick
    ? 'What differs in play between two versions of a pack'
    : 'Drop another version of the pack on this page, to see what differs in play';
  return (
    <Card title="Changes" about={about} tools={canPick && [pick('before', 'Before'), pick('after', 'After')]}>
      {before && after && (
        <Result task={changes} doing="Playing both versions" failed="These two cannot be compared">
          {(difference) =>
            difference ? <Report parts={differenceReport(difference)} /> : <p class="aside-note">{OVERWRITTEN}</p>
          }
        </Result>
      )}
    </Card>
  );
}
