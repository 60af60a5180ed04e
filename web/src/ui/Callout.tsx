import type { ComponentChildren } from 'preact';
import { Icon } from './Icon';

const ICONS = { plain: 'info', good: 'tick', bad: 'close', warning: 'alert', hint: 'hint', perfect: 'star' } as const;

interface Props {
  tone: keyof typeof ICONS | 'busy';
  action?: ComponentChildren;
  children: ComponentChildren;
}

/** A sentence about how things stand. Its seal tells the tone by shape as well as by colour. */
export function Callout({ tone, action, children }: Props) {
  return (
    <div class={`callout ${tone}`}>
      <span class="seal">{tone !== 'busy' && <Icon name={ICONS[tone]} />}</span>
      <div class="words">{children}</div>
      {action}
    </div>
  );
}
