import type { ComponentChildren } from 'preact';
import type { Dir } from '../engine/types';
import { say, tell } from '../state/language';
import { Button } from '../ui/Button';
import { Callout } from '../ui/Callout';
import { undoKeys, useShortcuts } from '../ui/keys';
import { SearchCallout } from '../ui/SearchCallout';
import { tiltVerdict } from './Evidence';
import { Playback } from './Playback';
import { TiltBoard } from './TiltBoard';
import { Win } from './Win';
import type { TiltGame } from '../state/tiltGame';

const PAD: readonly Dir[] = ['U', 'L', 'D', 'R'];

interface Props {
  game: TiltGame;
  /** The button to show after a win. */
  next: ComponentChildren;
}

/** During playback, left and right step through the solution. */
function steer(game: TiltGame, dir: Dir): void {
  const step = game.playback.value;
  if (step === null) game.tilt(dir);
  else game.seek(step + (dir === 'R' || dir === 'D' ? 1 : -1));
}

export function TiltGameBoard({ game }: { game: TiltGame }) {
  const [answer, step] = [game.answer.result, game.playback.value];
  const moves = answer && step !== null ? answer.moves.slice(0, step) : game.moves.value;
  return (
    <TiltBoard
      board={game.board}
      moves={moves}
      confines={answer?.confines ?? []}
      isExplaining={step !== null}
      onSwipe={(dir) => steer(game, dir)}
    />
  );
}

/** The buttons come first, so that nothing which they bring up can move them. */
export function TiltControls({ game, next }: Props) {
  const answer = game.answer.result;
  const isPlayingBack = game.playback.value !== null;
  const isOver = game.position.value.status !== 'playing';
  const isAtStart = game.moves.value === '';
  const hinted = game.wantsHint.value && !isPlayingBack ? game.rest.value?.[0] : undefined;
  useShortcuts({
    ArrowLeft: () => steer(game, 'L'),
    ArrowRight: () => steer(game, 'R'),
    ArrowUp: () => steer(game, 'U'),
    ArrowDown: () => steer(game, 'D'),
    ...undoKeys(game),
    R: () => game.restart(),
    H: () => game.hint(),
    S: () => game.togglePlayback(),
    Escape: () => (game.playback.value = null),
  });
  return (
    <>
      <div class="controls">
        <div class="pad">
          {PAD.map((dir) => (
            <Button
              class={`${dir} ${dir === hinted ? 'hinted' : ''}`}
              isBare
              icon={dir}
              label={say('tilt-towards', { dir })}
              isDisabled={isOver || isPlayingBack}
              onPress={() => game.tilt(dir)}
            />
          ))}
        </div>
        <div class="actions">
          <Button
            icon="undo"
            label={say('undo')}
            shortcut="Z"
            isDisabled={!game.log.canUndo.value}
            onPress={() => game.undo()}
          />
          <Button
            icon="restart"
            label={say('restart')}
            shortcut="R"
            isDisabled={isAtStart}
            onPress={() => game.restart()}
          />
          <Button
            icon="hint"
            label={say('hint')}
            shortcut="H"
            isDisabled={isOver || game.rest.value === null || game.answer.state.value.phase === 'refused'}
            onPress={() => game.hint()}
          />
          <Button
            icon="eye"
            label={say(answer?.fewest === null ? 'show-why' : 'show-solution')}
            shortcut="S"
            isDisabled={!answer}
            isPressed={isPlayingBack}
            onPress={() => game.togglePlayback()}
          />
        </div>
      </div>
      {isPlayingBack && answer?.moves && (
        <Playback
          moves={answer.moves}
          at={game.playback}
          isAutoplaying={game.isAutoplaying}
          onStep={(step) => (game.playback.value = step)}
        />
      )}
      <div class="status" role="status">
        <Status game={game} next={next} />
      </div>
      {isPlayingBack && answer?.survey && <p class="aside">{tell(answer.survey)}</p>}
    </>
  );
}

function Status({ game, next }: Props) {
  const [answer, rest, lookahead] = [game.answer.result, game.rest.value, game.lookahead.value];
  const [played, { status }] = [game.moves.value.length, game.position.value];
  const { limit } = game;
  const overLimit = (n: number) => (limit !== null && n > limit ? say('tilt-won-late', { n, limit }) : '');
  if (answer && game.playback.value !== null) {
    return <Callout tone="plain">{overLimit(answer.fewest ?? 0) || tiltVerdict(answer)}</Callout>;
  }
  if (status === 'lost') return <Callout tone="bad">{say('tilt-lost')}</Callout>;
  if (status === 'won' && overLimit(played)) return <Callout tone="bad">{overLimit(played)}</Callout>;
  if (status === 'won') return <Win game={game} next={next} />;
  if (limit !== null && played >= limit) return <Callout tone="bad">{say('tilt-limit-reached', { limit })}</Callout>;
  if (!answer) return <SearchCallout search={game.answer} doing={say('search-solving')} />;
  if (answer.fewest === null) return <Callout tone="bad">{tiltVerdict(answer)}</Callout>;
  if (rest === null) return <Callout tone="warning">{say('tilt-dead-end')}</Callout>;
  if (lookahead) return <SearchCallout search={lookahead} doing={say('search-looking-ahead')} />;
  if (rest && game.wantsHint.value) {
    return <Callout tone="hint">{say('tilt-hint', { dir: rest.charAt(0), n: rest.length })}</Callout>;
  }
  return <Callout tone="plain">{say('tilt-how')}</Callout>;
}
