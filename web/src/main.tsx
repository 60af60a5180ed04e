import { render } from 'preact';
import { loadEngine } from './engine/load';
import { acceptDropsAndPastes } from './edit/intake';
import { Session } from './state/session';
import { followForgetting } from './state/storage';
import { guardAgainstDoublePresses } from './ui/doublePress';
import { App } from './app/App';

void loadEngine().then(() => {
  const session = new Session();
  acceptDropsAndPastes(session);
  guardAgainstDoublePresses();
  followForgetting();
  document.getElementById('apology')?.remove();
  render(<App session={session} />, document.body);
});
