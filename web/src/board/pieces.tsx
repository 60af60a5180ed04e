// Each piece, centred on the origin. No two differ by colour alone.

export function MarbleShape({ colour }: { colour: 'red' | 'blue' }) {
  return (
    <>
      <circle class="marble-shadow" cy="1.8" r="15" />
      <circle class={colour} r="15" />
      <path class="gleam" d="M-11-3A11.4 11.4 0 0 1-3-11" />
      {colour === 'red' ? <circle class="dot" r="5.5" /> : <path class="cross" d="M-5-5l10 10M5-5l-10 10" />}
    </>
  );
}

export const HoleShape = () => <circle class="hole" r="16.5" />;

export const BlockShape = () => <rect class="stone" x="-15" y="-15" width="30" height="30" rx="5" />;

export function MirrorShape({ symbol }: { symbol: string | undefined }) {
  const path = symbol === '/' ? 'M-14 14L14-14' : 'M-14-14L14 14';
  return (
    <>
      <path class="mirror-frame" d={path} />
      <path class="mirror-glass" d={path} />
    </>
  );
}

export function GargoyleShape({ symbol }: { symbol: string | undefined }) {
  return (
    <g class={symbol === 'V' ? 'statue upright' : 'statue'}>
      <path class="body" d="M-15 0l8-8h14l8 8-8 8h-14z" />
      <path class="eyes" d="M-7.5 0h.1M7.5 0h-.1" />
    </g>
  );
}

/** Any cell's piece. Floor has none. */
export function Piece({ symbol }: { symbol: string | undefined }) {
  switch (symbol) {
    case '#':
      return <BlockShape />;
    case 'O':
      return <HoleShape />;
    case 'R':
    case 'B':
      return <MarbleShape colour={symbol === 'R' ? 'red' : 'blue'} />;
    case '/':
    case '\\':
      return <MirrorShape symbol={symbol} />;
    case 'V':
    case 'H':
      return <GargoyleShape symbol={symbol} />;
    default:
      return null;
  }
}
