import { Piece } from '../board/pieces';
import { ALL_PUZZLES, PUZZLES } from '../board/puzzles';
import { language, say, switchLanguage } from '../state/language';
import type { Session } from '../state/session';
import { isDark, switchTheme } from '../state/theme';
import { Button } from '../ui/Button';

const VIEWS = [
  ['play', 'view-play'],
  ['edit', 'view-edit'],
  ['gallery', 'view-gallery'],
  ['new', 'view-new'],
  ['hunt', 'view-hunt'],
] as const;

export function Header({ session }: { session: Session }) {
  const shown = session.view.value === 'lesson' ? 'play' : session.view.value;
  return (
    <header class="masthead">
      <span class="wordmark" role="img" aria-label="carom">
        car
        <i />m
      </span>
      <div class="puzzles" role="group" aria-label={say('puzzle')}>
        {ALL_PUZZLES.map((puzzle) => (
          <button type="button" aria-pressed={session.board.puzzle === puzzle} onClick={() => session.switchTo(puzzle)}>
            <svg class="swatch" viewBox="-18 -18 36 36" aria-hidden="true">
              <Piece symbol={PUZZLES[puzzle].emblem} />
            </svg>
            {say(PUZZLES[puzzle].words.name)}
          </button>
        ))}
      </div>
      <nav>
        {VIEWS.map(([view, name]) => (
          <button type="button" aria-current={shown === view && 'page'} onClick={() => session.show(view)}>
            {say(name)}
          </button>
        ))}
      </nav>
      <div class="settings">
        <button
          type="button"
          class="button quiet"
          lang={language.value === 'en' ? 'ko' : 'en'}
          onClick={switchLanguage}
        >
          {say('other-language')}
        </button>
        <Button
          class="quiet"
          isBare
          icon={isDark.value ? 'sun' : 'moon'}
          label={say(isDark.value ? 'theme-light' : 'theme-dark')}
          onPress={switchTheme}
        />
      </div>
    </header>
  );
}
