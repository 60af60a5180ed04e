import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { spotName } from '../board/geometry';
import { mirrorDiagram } from '../engine/quick';
import type { Diagram, MirrorAnswer, Ray } from '../engine/types';
import { say, tell } from '../state/language';
import { Button } from '../ui/Button';
import { Callout } from '../ui/Callout';
import { undoKeys, useShortcuts } from '../ui/keys';
import { SearchCallout } from '../ui/SearchCallout';
import { mirrorVerdict } from './Evidence';
import { groupClass, groupName, MirrorBoard } from './MirrorBoard';
import { Win } from './Win';
import type { MirrorGame } from '../state/mirrorGame';

interface Props {
  game: MirrorGame;
  /** The button to show after a win. */
  next: ComponentChildren;
}

/** A loop opens with a supposition, which has no beam, and ends with a sentence about all its beams. */
function raysOfStep({ rays }: Diagram, step: number): Ray[] {
  const own = rays.filter((ray) => ray.step === step);
  return own.length > 0 || step === 1 ? own : rays;
}

export function MirrorGameBoard({ game }: { game: MirrorGame }) {
  const [answer, step] = [game.answer.result, game.proofStep.value];
  const revealed = game.isRevealed.value ? answer : undefined;
  const revelation = useMemo(
    () => revealed && (revealed.proofDiagram ?? mirrorDiagram(game.board, revealed.rotate)),
    [game, revealed],
  );
  return (
    <MirrorBoard
      diagram={revelation ?? game.diagram.value}
      rotated={revealed?.rotate ?? game.rotated.value}
      groups={answer && game.showsGroups.value ? answer.groups : []}
      ringed={revealed?.proofSubjects[(step ?? 1) - 1] ?? game.hinted.value}
      brightRays={step === null || !revelation ? null : raysOfStep(revelation, step)}
      // What is shown then is not the player's position, so a click only returns to that.
      onRotate={(spot) => (revealed ? game.reveal(false) : game.rotate(spot))}
    />
  );
}

/** The buttons come first, so that nothing which they bring up can move them. */
export function MirrorControls({ game, next }: Props) {
  const answer = game.answer.result;
  const isSolvable = typeof answer?.fewest === 'number';
  const isAtStart = game.log.moves.value.length === 0;
  const isAtBest = game.isWon.value && game.rotated.value.length === answer?.fewest;
  const toggleGroups = () => (game.showsGroups.value = isSolvable && !game.showsGroups.value);
  const toggleAnswer = () => game.reveal(answer !== undefined && !game.isRevealed.value);
  useShortcuts({
    ...undoKeys(game),
    R: () => game.restart(),
    H: () => game.hint(),
    G: toggleGroups,
    S: toggleAnswer,
    Escape: () => game.reveal(false),
  });
  return (
    <>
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
          isDisabled={answer?.fewest === null || isAtBest}
          onPress={() => game.hint()}
        />
        <Button
          icon="groups"
          label={say('show-groups')}
          shortcut="G"
          isDisabled={!isSolvable}
          isPressed={game.showsGroups.value}
          onPress={toggleGroups}
        />
        <Button
          icon="eye"
          label={say(answer?.proof ? 'show-why' : 'show-solution')}
          shortcut="S"
          isDisabled={!answer}
          isPressed={game.isRevealed.value}
          onPress={toggleAnswer}
        />
      </div>
      <div class="status" role="status">
        <Status game={game} next={next} />
      </div>
      {answer && game.showsGroups.value && <Groups answer={answer} />}
      {answer?.proof && <Proof game={game} sentences={tell(answer.proof)} />}
    </>
  );
}

function Status({ game, next }: Props) {
  const [answer, hinted] = [game.answer.result, game.hinted.value];
  if (!answer) return <SearchCallout search={game.answer} doing={say('search-solving')} />;
  if (answer.fewest === null) return <Callout tone="bad">{mirrorVerdict(answer)}</Callout>;
  if (game.isRevealed.value) return <Callout tone="plain">{mirrorVerdict(answer)}</Callout>;
  if (hinted) return <Callout tone="hint">{say('mirror-hint', { at: spotName(hinted) })}</Callout>;
  if (game.isWon.value) return <Win game={game} next={next} />;
  return <Callout tone="plain">{say('mirror-how', { n: game.failingBeams.value })}</Callout>;
}

function Groups({ answer: { survey, groups, groupCosts } }: { answer: MirrorAnswer }) {
  return (
    <>
      {survey && <p class="aside">{tell(survey)}</p>}
      <ul class="steps">
        {groupCosts.map((costs, group) => (
          <li class={groupClass(group)}>
            <div>
              <b>{groupName(group)}</b>
              {tell(costs)}
            </div>
          </li>
        ))}
      </ul>
      {groups.length > groupCosts.length && (
        <p class="aside">{say('and-more', { n: groups.length - groupCosts.length })}</p>
      )}
    </>
  );
}

/** Pressing a step picks its gargoyle and its beam out on the board. */
function Proof({ game, sentences }: { game: MirrorGame; sentences: [number | null, string][] }) {
  const chosen = game.proofStep.value;
  return (
    <>
      <ol class="steps proof">
        {sentences.map(([step, sentence]) => (
          <li>
            {step === null ? (
              <div>{sentence}</div>
            ) : (
              <button
                type="button"
                aria-pressed={step === chosen}
                onClick={() => game.reveal(true, step === chosen ? null : step)}
              >
                <b>{step}</b>
                {sentence}
              </button>
            )}
          </li>
        ))}
      </ol>
      <p class="aside">{say('proof-key')}</p>
    </>
  );
}
