// The types of the engine's JSON come from its Rust types: `cargo test` in web/engine writes them.

import type { HuntStep, Prose, Target } from '../../engine/pkg/json';

export type * from '../../engine/pkg/json';

export type Language = keyof Prose;
export type Refusable<T> = { Ok: T } | { Err: Prose };

export type Dir = 'L' | 'R' | 'U' | 'D';
/** A row and a column, counted from 0. */
export type Spot = readonly [number, number];
export type Rows = readonly string[];
export type TargetKind = Target['kind'];

export type Run = Omit<Extract<HuntStep, { kind: 'run' }>, 'kind' | 'activity'>;
