import type { ComponentChildren, SVGAttributes } from 'preact';
import type { Rows } from '../engine/types';
import { CELL, middle, widthOf } from './geometry';

export type SvgProps = Omit<SVGAttributes<SVGSVGElement>, 'rows' | 'children'>;

interface Props {
  rows: Rows;
  /** Whether the frame numbers the rows and columns. */
  hasRulers?: boolean | undefined;
  svg?: SvgProps | undefined;
  children: ComponentChildren;
}

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

/** The frame and the tiled floor, under the pieces of either puzzle. */
export function Tray({ rows, hasRulers = false, svg, children }: Props) {
  const [down, across] = [upTo(rows.length), upTo(widthOf(rows))];
  const [width, height, rim] = [CELL * across.length, CELL * down.length, hasRulers ? 15 : 8];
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
      <rect class="stone" x={-rim} y={-rim} width={outerWidth} height={outerHeight} rx="10" />
      <rect class="floor" width={width} height={height} />
      <path class="seams" d={seams.join('')} />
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
      {children}
    </svg>
  );
}
