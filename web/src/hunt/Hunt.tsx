import { OpenFile } from '../edit/OpenFile';
import { problems } from '../engine/quick';
import { say } from '../state/language';
import type { Session } from '../state/session';
import { CODE_LANGUAGES, compiledName, type CodeLanguage } from '../state/submission';
import { Recent } from '../ui/Recent';
import { CodeEditor } from './CodeEditor';
import { GetCommand } from './GetCommand';
import { hunter, startHunt } from './hunter';
import { Result } from './Result';

/** A learner's program, and what the latest hunt made of it. */
export function Hunt({ session }: { session: Session }) {
  const { submission, board } = session;
  const [source, language] = [submission.source.value, submission.language.value];
  const problem = submission.problems[board.puzzle].value;
  const isReady = language !== 'other' && source.trim() !== '';
  const hunted = hunter.value?.settings;
  const isStale =
    hunted?.source !== source.toWellFormed() || hunted.problem !== problem || hunted.language !== language;

  const onSubmit = (event: Event) => {
    event.preventDefault();
    if (isReady) startHunt({ problem, language, source: source.toWellFormed(), after: null });
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) onSubmit(event);
  };
  const pickProblem = (picked: string) => {
    const puzzle = new Map(problems()).get(picked) ?? board.puzzle;
    submission.problems[puzzle].value = picked;
    session.switchTo(puzzle);
  };
  return (
    <div class="hunt">
      <h1>{say('hunt-title')}</h1>
      <p class="aside">{say('hunt-about')}</p>
      <form onSubmit={onSubmit} onKeyDown={onKeyDown}>
        <div class="source-head">
          <span class="aside">{say('hunt-source')}</span>
          <OpenFile session={session} />
        </div>
        <CodeEditor submission={submission} markedLine={isStale ? null : (hunter.value?.markedLine ?? null)} />
        <div class="choices">
          <div class="field">
            <label for="problem">{say('hunt-problem')}</label>
            <select id="problem" value={problem} onChange={(event) => pickProblem(event.currentTarget.value)}>
              {problems().map(([id]) => (
                <option value={id}>{`${id} ${say('hunt-problem-name', { problem: Number(id) })}`}</option>
              ))}
            </select>
          </div>
          <div class="field">
            <label for="code-language">{say('hunt-language')}</label>
            <select
              id="code-language"
              value={language}
              onChange={(event) => submission.choose(event.currentTarget.value as CodeLanguage)}
            >
              {CODE_LANGUAGES.map((id) => (
                <option value={id}>{say('hunt-language-name', { language: id })}</option>
              ))}
            </select>
          </div>
          <button type="submit" class="button primary" aria-disabled={!isReady}>
            {say('hunt-start')}
          </button>
        </div>
      </form>
      {language === 'other' ? (
        <GetCommand why={say('hunt-other-language')} problem={problem} file={compiledName(source) ?? 'main.cpp'} />
      ) : (
        hunter.value && <Result hunter={hunter.value} isStale={isStale} />
      )}
      <Recent session={session} kinds={['program']} open={source} />
    </div>
  );
}
