import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { notice } from '../state/store.ts';
import { Icon } from './icon.tsx';

const SHOWN_MS = 5000;

function dismiss(): void {
  notice.value = null;
}

export function Toast(): VNode {
  const shown = notice.value;
  useEffect(() => {
    if (shown === null || shown.isError || shown.undo || shown.link) return;
    const timer = setTimeout(dismiss, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  function undo(): void {
    shown?.undo?.();
    dismiss();
  }
  return (
    <div class="toasts" role="status">
      {shown && (
        <div class={shown.isError ? 'toast failed' : 'toast'}>
          <p>{shown.text}</p>
          {shown.link && <input aria-label="Link" readOnly value={shown.link} ref={(input) => input?.select()} />}
          {shown.undo && (
            <button type="button" class="button" onClick={undo}>
              Undo
            </button>
          )}
          <button type="button" class="button quiet" aria-label="Dismiss" onClick={dismiss}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </div>
  );
}
