import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { number } from '../format.ts';

interface CardProps {
  title: string;
  about?: ComponentChildren;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Card({ title, about, tools, children }: CardProps): VNode {
  const id = useId();
  return (
    <section class="card" aria-labelledby={id}>
      <header>
        <div>
          <h2 id={id}>{title}</h2>
          {about && <p class="about">{about}</p>}
        </div>
        {tools && <div class="tools">{tools}</div>}
      </header>
      {children}
    </section>
  );
}

export function Empty({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <div class="empty">
      <strong>{title}</strong>
      {children}
    </div>
  );
}

/** The first of a long list, and a button for more. */
export function usePage<Row>(rows: readonly Row[], size: number): [readonly Row[], VNode | null] {
  const [shown, setShown] = useState(size);
  if (rows.length <= shown) return [rows, null];
  return [
    rows.slice(0, shown),
    <button key="more" type="button" class="button more" onClick={() => setShown(shown + size)}>
      Show more ({number(rows.length - shown)} left)
    </button>,
  ];
}
