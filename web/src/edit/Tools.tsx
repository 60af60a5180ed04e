import { widthOf } from '../board/geometry';
import { Piece } from '../board/pieces';
import { PUZZLES } from '../board/puzzles';
import { cleared } from '../board/rows';
import { limits } from '../engine/quick';
import type { Puzzle } from '../engine/types';
import { brushes } from '../state/brush';
import { say } from '../state/language';
import type { Session } from '../state/session';
import { Button } from '../ui/Button';
import { Callout } from '../ui/Callout';
import { Stepper } from '../ui/Stepper';

function Palette({ puzzle }: { puzzle: Puzzle }) {
  const brush = brushes[puzzle];
  return (
    <div class="palette" role="group" aria-label={say('brush')}>
      {Object.entries(PUZZLES[puzzle].cells).map(([symbol, name]) => (
        <button
          key={symbol}
          type="button"
          class="button"
          aria-pressed={symbol === brush.value}
          onClick={() => (brush.value = symbol)}
        >
          <svg class="swatch" viewBox="-20 -20 40 40" aria-hidden="true">
            <rect class="floor" x="-20" y="-20" width="40" height="40" rx="8" />
            <Piece symbol={symbol} />
          </svg>
          {say(name)}
        </button>
      ))}
    </div>
  );
}

export function Tools({ session }: { session: Session }) {
  const draft = session.draft.value;
  const isLocked = !draft.isPaintable.value;
  const unlock = <Button label={say('paint-unlock')} onPress={() => session.editCells()} />;
  const { puzzle, rows } = draft.version.value.canvas;
  const [height, width, most] = [rows.length, widthOf(rows), limits().drawnSide];
  const clear = () => {
    draft.checkpoint();
    draft.draw(cleared(rows));
  };
  return (
    <div class="tools">
      <div class="brushes">
        {isLocked ? (
          <Callout tone="plain" action={unlock}>
            {say('paint-locked')}
          </Callout>
        ) : (
          <Palette puzzle={puzzle} />
        )}
      </div>
      <div class="sizing">
        <Stepper
          label={say('rows')}
          value={height}
          least={1}
          most={most}
          isDisabled={isLocked}
          onChange={(next) => draft.resize(next, width)}
        />
        <Stepper
          label={say('columns')}
          value={width}
          least={1}
          most={most}
          isDisabled={isLocked}
          onChange={(next) => draft.resize(height, next)}
        />
        <Button
          isBare
          icon="undo"
          label={say('undo')}
          shortcut="Z"
          isDisabled={draft.earlier.value.length === 0}
          onPress={() => draft.undo()}
        />
        <Button
          isBare
          icon="redo"
          label={say('redo')}
          isDisabled={draft.later.value.length === 0}
          onPress={() => draft.redo()}
        />
        <Button isBare icon="clear" label={say('clear')} isDisabled={isLocked} onPress={clear} />
      </div>
    </div>
  );
}
