import { useEffect, useState } from 'preact/hooks';
import { Search } from '../engine/search';
import type { Refusable, Sheet } from '../engine/types';
import { linkTo, linkToPack } from '../state/address';
import { say, tell } from '../state/language';
import { complain, confirm } from '../state/notice';
import { Button } from './Button';
import { savePng, saveSvg } from './save';
import { SearchCallout } from './SearchCallout';

async function copy(text: string | undefined, doneId: string): Promise<void> {
  if (text === undefined) {
    complain(() => say('link-too-long'));
    return;
  }
  try {
    await navigator.clipboard.writeText(text);
    confirm(() => say(doneId));
  } catch {
    complain(() => say('copy-refused'), text);
  }
}

interface Props {
  board: Sheet;
  /** The fragment of the pack that the board is in, or why that has none. The link is then the pack's. */
  pack?: Refusable<string> | undefined;
}

/** The ways to take a board elsewhere. */
export function Share({ board, pack }: Props) {
  const [hasAnswer, setHasAnswer] = useState(false);
  const [drawing, setDrawing] = useState<Search<string> | null>(null);
  useEffect(() => () => drawing?.stop(), [drawing]);
  useEffect(() => setDrawing(null), [board]);

  const draw = (isStill: boolean) => {
    const job = { kind: 'picture', board: board.text, hasAnswer, isStill } as const;
    const stem = `carom-${board.puzzle}`;
    setDrawing(Search.of(job, isStill ? (svg) => void savePng(svg, stem) : (svg) => saveSvg(svg, stem)));
  };
  const copyLink = () => {
    if (pack && 'Err' in pack) complain(() => tell(pack.Err));
    else void copy(pack ? linkToPack(pack.Ok) : linkTo(board), pack ? 'copied-pack' : 'copied-link');
  };
  return (
    <>
      <div class="share" role="group" aria-label={say('share')}>
        <Button class="quiet" icon="link" label={say('copy-link')} onPress={copyLink} />
        <Button
          class="quiet"
          icon="copy"
          label={say('copy-board')}
          onPress={() => void copy(board.text, 'copied-board')}
        />
        {board.isDrawn && <Button class="quiet" icon="save" label={say('save-png')} onPress={() => draw(true)} />}
        {board.isDrawn && <Button class="quiet" icon="save" label={say('save-svg')} onPress={() => draw(false)} />}
        {board.isDrawn && (
          <label>
            <input type="checkbox" checked={hasAnswer} onChange={() => setHasAnswer(!hasAnswer)} />
            {say('save-with-answer')}
          </label>
        )}
      </div>
      {drawing && <SearchCallout search={drawing} doing={say('picture-drawing')} />}
    </>
  );
}
