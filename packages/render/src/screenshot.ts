import { type Tab, WINDOW } from './tab.ts';

/** Chromium cannot paint a taller image in one piece. */
const MAX_HEIGHT = 16_384;

/** The whole page as a PNG image, as wide as the window. */
export async function takeScreenshot(tab: Tab): Promise<Buffer> {
  const height = Math.min(Math.max(await tab.call('reveal'), WINDOW.height), MAX_HEIGHT);
  const { data } = await tab.session.send('Page.captureScreenshot', {
    format: 'png',
    captureBeyondViewport: height > WINDOW.height,
    clip: { x: 0, y: 0, width: WINDOW.width, height, scale: 1 },
  });
  return Buffer.from(data, 'base64');
}
