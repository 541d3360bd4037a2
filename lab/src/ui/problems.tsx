import type { VNode } from 'preact';
import { plainText } from '../../../src/engine/index.ts';
import { formatPlace, type Problem } from '../../../src/packs/problems/problem.ts';
import { usePage } from './card.tsx';

interface Props {
  problems: readonly Problem[];
  /** What a click on a problem's place does, if anything. */
  opener?(problem: Problem): (() => void) | undefined;
}

const TEXT_LENGTH = 1000;

export function ProblemList({ problems, opener }: Props): VNode {
  const [shown, more] = usePage(problems, 100);
  return (
    <>
      <ul class="problems">
        {shown.map((problem, at) => {
          const open = opener?.(problem);
          const place = formatPlace(problem);
          return (
            <li key={at}>
              <span class={`badge ${problem.severity}`}>{problem.severity}</span>
              <div>
                {open ? (
                  <button type="button" class="place link" onClick={open}>
                    {place}
                  </button>
                ) : (
                  <p class="place">{place}</p>
                )}
                <p>
                  {problem.field && `${plainText(problem.field, 200)}: `}
                  <span class="message">{plainText(problem.message, TEXT_LENGTH)}</span>
                </p>
                {problem.remedy && <p class="remedy">{plainText(problem.remedy, TEXT_LENGTH)}</p>}
              </div>
            </li>
          );
        })}
      </ul>
      {more}
    </>
  );
}
