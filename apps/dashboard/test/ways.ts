import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@jest/globals';
import type { BrowserContextOptions, Locator } from 'playwright-core';
import { PHONE } from './browser.ts';

/** How someone works the dashboard. */
export interface Way {
  name: string;
  options: BrowserContextOptions;
  press: (control: Locator) => Promise<void>;
  /** Twice in quick succession, on the same spot. */
  pressTwice: (control: Locator) => Promise<void>;
  fill: (control: Locator, text: string) => Promise<void>;
  choose: (list: Locator, label: string) => Promise<void>;
}

const MAX_TABS = 150;

/** Reaches a control by Tab and Shift+Tab alone. */
async function tabTo(control: Locator): Promise<void> {
  await control.waitFor();
  for (let presses = 0; presses < MAX_TABS; presses++) {
    const key = await control.evaluate((target) => {
      const focused = target.ownerDocument.activeElement!;
      if (focused === target) return null;
      return focused.compareDocumentPosition(target) & focused.DOCUMENT_POSITION_FOLLOWING ? 'Tab' : 'Shift+Tab';
    });
    if (!key) return;
    await control.page().keyboard.press(key);
  }
  throw new Error(`Tab does not reach ${String(control)}`);
}

/** The rows of the tree are reached by the arrow keys. */
async function moveTo(row: Locator): Promise<void> {
  const tree = row.page().getByRole('tree');
  await tabTo(tree);
  const indexOf = (id: string | null): number => Number(id!.replace('row-', ''));
  const steps = indexOf(await row.getAttribute('id')) - indexOf(await tree.getAttribute('aria-activedescendant'));
  for (let step = 0; step < Math.abs(steps); step++) await tree.press(steps > 0 ? 'ArrowDown' : 'ArrowUp');
}

async function pressKeys(control: Locator, times: number): Promise<void> {
  await ((await control.getAttribute('role')) === 'treeitem' ? moveTo(control) : tabTo(control));
  const key = (await control.getAttribute('type')) === 'checkbox' ? 'Space' : 'Enter';
  await Promise.all(Array.from({ length: times }, () => control.page().keyboard.press(key)));
}

/** Chromium takes two taps that are near each other, and less than 400 ms apart, for a double tap. */
const DOUBLE_TAP_MS = 450;
let apartFromLastTap: Promise<void> | undefined;

async function tapAfresh(tap: () => Promise<void>): Promise<void> {
  await apartFromLastTap;
  await tap();
  apartFromLastTap = sleep(DOUBLE_TAP_MS);
}

async function tapTwice(control: Locator): Promise<void> {
  const { x, y, width, height } = (await control.boundingBox())!;
  for (const _ of [1, 2]) await control.page().touchscreen.tap(x + width / 2, y + height / 2);
}

const byPointer = {
  fill: (control: Locator, text: string) => control.fill(text),
  choose: async (list: Locator, label: string) => {
    await list.selectOption({ label });
  },
};

export const WAYS: Way[] = [
  {
    name: 'by mouse',
    options: {},
    press: (control) => control.click(),
    pressTwice: (control) => control.dblclick({ delay: 80 }),
    ...byPointer,
  },
  {
    name: 'on a phone',
    options: PHONE,
    press: (control) => tapAfresh(() => control.tap()),
    pressTwice: (control) => tapAfresh(() => tapTwice(control)),
    ...byPointer,
  },
  {
    name: 'by keyboard',
    options: {},
    press: (control) => pressKeys(control, 1),
    pressTwice: (control) => pressKeys(control, 2),
    async fill(control, text) {
      await tabTo(control);
      await control.page().keyboard.press('ControlOrMeta+A');
      await (text ? control.page().keyboard.insertText(text) : control.page().keyboard.press('Delete'));
    },
    async choose(list, label) {
      await tabTo(list);
      const index = (await list.locator('option').allTextContents()).indexOf(label);
      expect(index).toBeGreaterThanOrEqual(0);
      await list.page().keyboard.press('Home');
      for (let step = 0; step < index; step++) await list.page().keyboard.press('ArrowDown');
    },
  },
];
