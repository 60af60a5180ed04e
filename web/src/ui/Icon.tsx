const PATHS = {
  L: 'M19 12H5m6-6-6 6 6 6',
  R: 'M5 12h14m-6-6 6 6-6 6',
  U: 'M12 19V5m-6 6 6-6 6 6',
  D: 'M12 5v14m-6-6 6 6 6-6',
  undo: 'M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  redo: 'M15 14l5-5-5-5m5 5H10a5.5 5.5 0 0 0 0 11h3',
  star: 'M12 4l2.4 5.2 5.6.7-4.2 3.8 1.1 5.6-4.9-2.8-4.9 2.8 1.1-5.6L4 9.9l5.6-.7z',
  restart: 'M4 12a8 8 0 1 0 2.6-5.9L4 8.5M4 3.5v5h5',
  hint: 'M9.5 17.5h5M10.5 21h3M9.5 14.5c0-1.5-3-2.5-3-6a5.5 5.5 0 0 1 11 0c0 3.5-3 4.5-3 6z',
  eye: 'M2 12s3.5-7 10-7 10 7 10 7-3.5 7-10 7-10-7-10-7zm10-2.5a2.5 2.5 0 1 0 .01 0z',
  groups: 'M4 4h6v6H4zm10 10h6v6h-6zm3-10a3 3 0 1 0 .01 0zM7 14a3 3 0 1 0 .01 0z',
  tree: 'M6 4v14h6m-6-8h6m3 0h5m-5 8h5M3 4h9',
  play: 'M7 4.5v15L19 12z',
  pause: 'M8 5v14m8-14v14',
  stop: 'M6 6h12v12H6z',
  close: 'M6 6l12 12M18 6 6 18',
  tick: 'M5 12.5l4.5 5L19 7',
  alert: 'M12 6v7m0 5v.01',
  info: 'M12 11v7m0-12v.01',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  link: 'M10 14a4 4 0 0 0 6 .4l3-3a4.2 4.2 0 0 0-6-6l-1 1m2 3.6a4 4 0 0 0-6-.4l-3 3a4.2 4.2 0 0 0 6 6l1-1',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  save: 'M12 4v11m-5-4 5 5 5-5M5 20h14',
  file: 'M3 19V5h6l2 3h10v11z',
  clear: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  sun: 'M12 8a4 4 0 1 0 .01 0zm0-6v2m0 16v2M2 12h2m16 0h2M5 5l1.4 1.4m11.2 11.2L19 19M5 19l1.4-1.4M17.6 6.4 19 5',
  moon: 'M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
