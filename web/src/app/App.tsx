import { useSignalEffect } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { Gallery } from '../browse/Gallery';
import { NewPuzzle } from '../browse/NewPuzzle';
import { Editor } from '../edit/Editor';
import { Hunt } from '../hunt/Hunt';
import { Lesson } from '../play/Lesson';
import { Play } from '../play/Play';
import { language, say } from '../state/language';
import { notice } from '../state/notice';
import type { Session } from '../state/session';
import { isDark } from '../state/theme';
import { Button } from '../ui/Button';
import { Callout } from '../ui/Callout';
import { ForgetAll } from '../ui/Recent';
import { Header } from './Header';

const VIEWS = { play: Play, edit: Editor, gallery: Gallery, new: NewPuzzle, hunt: Hunt, lesson: Lesson };

export function App({ session }: { session: Session }) {
  const main = useRef<HTMLElement>(null);
  const View = VIEWS[session.view.value];

  useSignalEffect(() => {
    document.documentElement.lang = language.value;
    document.documentElement.dataset.theme = isDark.value ? 'dark' : 'light';
    document.title = [session.pack.value?.title, say('page-title')].find(Boolean) ?? '';
  });

  // A button that leads to another view or board vanishes, and would take the keyboard's place with it.
  const isOpening = useRef(true);
  useEffect(() => {
    if (!isOpening.current && document.activeElement === document.body) main.current?.focus({ preventScroll: true });
    isOpening.current = false;
  }, [View, session.game.value]);

  return (
    <>
      <Header session={session} />
      <main ref={main} tabIndex={-1}>
        <View session={session} />
        <Notice />
      </main>
      <footer>
        <ForgetAll />
        <details>
          <summary>{say('licences')}</summary>
          <pre lang="en">{LICENCE_NOTICES}</pre>
        </details>
      </footer>
    </>
  );
}

function Notice() {
  const shown = notice.value;
  const dismiss = (
    <Button class="quiet" isBare icon="close" label={say('dismiss')} onPress={() => (notice.value = null)} />
  );
  return (
    <div class="notice" role="alert">
      {shown && (
        <Callout tone={shown.isError ? 'warning' : 'good'} action={shown.isError && dismiss}>
          {shown.text()}
          {shown.attachment && <textarea readOnly aria-label={shown.text()} value={shown.attachment} />}
        </Callout>
      )}
    </div>
  );
}
