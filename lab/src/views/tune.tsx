import type { VNode } from 'preact';
import { inspecting } from '../state/store.ts';
import { Failure, Result } from '../ui/result.tsx';
import { castOf } from './cast.ts';
import { NoFight, RunsPicker } from './odds.tsx';
import { SearchCard } from './search.tsx';
import { SweepCard } from './sweep.tsx';
import { WeightsCard } from './weights.tsx';

export function TuneView(): VNode {
  return (
    <Result task={inspecting} doing="Playing the scenario">
      {({ form, replay, tunables, problems }) => {
        if (!form || !replay) return <Failure problems={problems} again={inspecting.again} />;
        if (replay.fight === null)
          return (
            <div class="card">
              <NoFight />
            </div>
          );
        const cast = castOf(form, replay);
        return (
          <div class="stack">
            <div class="tools">
              <RunsPicker />
              <span class="aside-note">for each value and each stat, all with the same seeds</span>
            </div>
            <SearchCard tunables={tunables} cast={cast} />
            <SweepCard form={form} tunables={tunables} cast={cast} />
            <WeightsCard form={form} cast={cast} />
          </div>
        );
      }}
    </Result>
  );
}
