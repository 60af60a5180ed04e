import type { Draft } from '../state/draft';
import { say } from '../state/language';
import { Button } from '../ui/Button';

/** Goes through the boards of a text that has several. */
export function Pager({ draft }: { draft: Draft }) {
  const { index } = draft.version.value;
  const { count } = draft.reading.value;
  if (count < 2) return null;
  return (
    <div class="pager">
      <Button
        isBare
        icon="L"
        label={say('board-previous')}
        isDisabled={index === 0}
        onPress={() => draft.choose(index - 1)}
      />
      <span>{say('board-of', { n: index + 1, count })}</span>
      <Button
        isBare
        icon="R"
        label={say('board-next')}
        isDisabled={index === count - 1}
        onPress={() => draft.choose(index + 1)}
      />
    </div>
  );
}
