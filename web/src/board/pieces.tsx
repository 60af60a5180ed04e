// Each piece, centred on the origin. No two differ by colour alone.

import type { TargetKind } from '../engine/types';
import { split, TARGET } from './targets';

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

const TARGET_MARKS = { any: '', red: 'M-1.5 0a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0', blue: 'M-4-4l8 8M4-4l-8 8' };

/** Its corners show around a marble. */
export const TargetShape = ({ kind }: { kind: TargetKind }) => (
  <path class="target" data-kind={kind} d={`M-17-8v-9h9M8-17h9v9M17 8v9h-9M-8 17h-9v-9${TARGET_MARKS[kind]}`} />
);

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
  const [piece, kind] = split(symbol ?? '.');
  if (kind) {
    return (
      <>
        <TargetShape kind={kind} />
        <Piece symbol={piece} />
      </>
    );
  }
  switch (symbol) {
    case TARGET:
      return <TargetShape kind="any" />;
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
