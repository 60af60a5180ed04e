// Hands the engine's pictures to the browser as downloads.

import { say } from '../state/language';
import { complain } from '../state/notice';

/** Twice the nominal size is sharp on any screen, but phones refuse a canvas of many more pixels than this. */
const MOST_PIXELS = 16_000_000;
const DOWNLOAD_MS = 60_000;

function download(content: Blob, name: string): void {
  const anchor = Object.assign(document.createElement('a'), { href: URL.createObjectURL(content), download: name });
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), DOWNLOAD_MS);
}

export function saveSvg(svg: string, stem: string): void {
  download(new Blob([svg], { type: 'image/svg+xml' }), `${stem}.svg`);
}

export async function savePng(svg: string, stem: string): Promise<void> {
  try {
    const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
    await image.decode();
    const scale = Math.min(2, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
    const canvas = new OffscreenCanvas(Math.floor(scale * image.width), Math.floor(scale * image.height));
    canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
    download(await canvas.convertToBlob(), `${stem}.png`);
  } catch {
    complain(() => say('picture-refused'));
  }
}
