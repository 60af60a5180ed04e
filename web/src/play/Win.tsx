import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { say } from '../state/language';
import type { Game } from '../state/session';
import { Callout } from '../ui/Callout';

const CONFETTI = Array.from({ length: 18 }, (_, index) => index);

/** The button to go on takes the focus, so that Enter presses it. */
export function Win({ game, next }: { game: Game; next: ComponentChildren }) {
  const [n, fewest, isPerfect] = [game.count.value, game.answer.result?.fewest, game.isPerfect.value];
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.querySelector('button')?.focus({ preventScroll: true }), []);
  const [won, best] = game.puzzle === 'tilt' ? ['tilt-won', 'tilt-won-best'] : ['mirror-won', 'mirror-won-best'];
  return (
    <div class="win" ref={box}>
      <Callout tone={isPerfect ? 'perfect' : 'good'} action={next}>
        {say(n === fewest ? best : won, { n })} {fewest && n > fewest ? say('can-do-better', { n: fewest }) : ''}
        {isPerfect && <span class="unseen">{say('won-unaided')}</span>}
      </Callout>
      {CONFETTI.map((index) => (
        <i style={{ '--index': index }} />
      ))}
    </div>
  );
}
