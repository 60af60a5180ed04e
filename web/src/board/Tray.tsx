import type { ComponentChildren, SVGAttributes } from 'preact';
import type { Rows } from '../engine/types';
import { CELL, isFramed, middle, widthOf } from './geometry';

export type SvgProps = Omit<SVGAttributes<SVGSVGElement>, 'rows' | 'children'>;

const RIM = 12;
const RULED_RIM = 15;

interface Props {
  rows: Rows;
  /** Whether the frame numbers the rows and columns. Without numbers, an outer wall is trimmed to a mere frame. */
  hasRulers?: boolean | undefined;
  svg?: SvgProps | undefined;
  children: ComponentChildren;
}

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

/** The frame and the tiled floor, under the pieces of either puzzle. */
export function Tray({ rows, hasRulers = false, svg, children }: Props) {
  const [down, across] = [upTo(rows.length), upTo(widthOf(rows))];
  const [width, height] = [CELL * across.length, CELL * down.length];
  const rim = hasRulers ? RULED_RIM : isFramed(rows) ? RIM - CELL : RIM;
  const [outerWidth, outerHeight] = [width + 2 * rim, height + 2 * rim];
  const seams = [
    ...down.map((row) => `M0 ${CELL * row}h${width}`),
    ...across.map((col) => `M${CELL * col} 0v${height}`),
  ];
  return (
    <svg
      class="board"
      viewBox={`${-rim} ${-rim} ${outerWidth} ${outerHeight}`}
      style={{ '--aspect': outerWidth / outerHeight, '--cells-across': outerWidth / CELL }}
      {...svg}
    >
      <rect class="floor" width={width} height={height} />
      <path class="seams" d={seams.join('')} />
      {children}
      {hasRulers && (
        <g class="rulers" aria-hidden="true">
          {down.map((row) => (
            <text x={-rim / 2} y={middle(row)}>
              {row + 1}
            </text>
          ))}
          {across.map((col) => (
            <text x={middle(col)} y={-rim / 2}>
              {col + 1}
            </text>
          ))}
        </g>
      )}
    </svg>
  );
}
