import type { Page } from 'playwright-core';
import type { TextStep } from './check-text.ts';
import { findCaption, findControl, findNearest, fit, pick } from './find-control.ts';
import { findPoint } from './find-point.ts';
import { look, type Look } from './look.ts';
import { describeControl } from './name-steps.ts';
import type { ProbeStep, Which } from './probe.ts';
import type { Control } from './read-controls.ts';
import { settle } from './settle.ts';

const MAX_LOOKS_FOR_LIST = 8;

/** One try at an action. It gives what stood in the way, or null once it is done. */
export async function act(
  page: Page,
  view: Look,
  step: Exclude<ProbeStep, TextStep>,
): Promise<string | null> {
  if ('press' in step) {
    await page.keyboard.press(step.press);
    return null;
  }
  if ('fill' in step) return fill(page, view, step.fill, step.with, step);
  if ('choose' in step) return choose(page, view, step.choose, step);
  const name = 'click' in step ? step.click : step.tryToClick;
  const control = findControl(view, clickable(view), name, step);
  const box =
    control?.box ?? findCaption(view, name, step) ?? findControl(view, view.controls, name, step)?.box;
  if (box === undefined) return problem('click', name, step, 'is not there');
  const mayRefuse = 'tryToClick' in step;
  if (control?.isDisabled && isTyping(view)) {
    // Some fields hand over their value only when they are left.
    await page.evaluate('document.activeElement.blur()');
    await settle(page);
    return problem('click', name, step, 'is disabled');
  }
  if (control?.isDisabled && !mayRefuse) return problem('click', name, step, 'is disabled');
  const obstacle = await click(page, view, box);
  // A disabled control often lets the pointer through.
  return obstacle === null || control?.isDisabled ? null : problem('click', name, step, obstacle);
}

async function fill(
  page: Page,
  view: Look,
  name: string,
  value: string,
  which: Which,
): Promise<string | null> {
  const fields = view.controls.filter(({ takesText }) => takesText);
  const isUntied = which.role === undefined && findCaption(view, name, {}) !== undefined;
  const unnamed = fields.filter(({ isLabelled }) => !isLabelled);
  const field =
    findControl(view, fields, name, which) ??
    (isUntied ? pick(view, findNearest(view, unnamed, name), which) : undefined);
  if (field === undefined) return problem('fill', name, which, 'is not there');
  const element = await view.element(field.box);
  if (field.isDisabled || !(await element.evaluate((input) => input.matches(':read-write')))) {
    return problem('fill', name, which, 'cannot be edited');
  }
  await element.focus();
  // A field may reformat its value on focus, which would undo the selection.
  await settle(page);
  if (!(await element.evaluate((input) => input.matches(':focus')))) {
    return problem('fill', name, which, 'does not take the focus');
  }
  // Key by key, since masked and formatted fields ignore a value that is set at once.
  await page.keyboard.press('ControlOrMeta+a');
  await (value === '' ? page.keyboard.press('Backspace') : page.keyboard.type(value));
  return null;
}

async function choose(page: Page, view: Look, name: string, which: Which): Promise<string | null> {
  const choice = findChoice(view, name, which);
  const obstacle = choice ? await take(page, view, choice) : await chooseUnnamed(page, view, name, which);
  return obstacle && problem('choose', name, which, obstacle);
}

function findChoice(view: Look, name: string, which: Which): Control | undefined {
  return findControl(
    view,
    clickable(view).filter(({ role, opensList }) => role !== 'combobox' && !opensList),
    name,
    which,
  );
}

async function take(page: Page, view: Look, choice: Control): Promise<string | null> {
  if (choice.isChosen) return null;
  return choice.isDisabled ? 'is disabled' : click(page, view, choice.box);
}

/** No control on show has the name, so it is inside a list, or it is plain text. */
async function chooseUnnamed(page: Page, view: Look, name: string, which: Which): Promise<string | null> {
  const usable = view.controls.filter(({ isDisabled, isBehind }) => !isDisabled && !isBehind);
  const nearby = which.near === undefined ? usable : findNearest(view, usable.filter(isList), which.near);
  for (const { box, options } of which.role === undefined || which.role === 'option' ? nearby : []) {
    const fits = options.map((option) => fit(option ?? '', name));
    if (!fits.some(Boolean)) continue;
    await (await view.element(box)).selectOption({ index: fits.indexOf(Math.max(...fits)) }, { force: true });
    return null;
  }
  for (const list of nearby.filter(({ opensList }) => opensList)) {
    if ((await click(page, view, list.box)) !== null) continue;
    // One that can be typed in may not open on a click.
    if (list.takesText) await page.keyboard.press('ArrowDown');
    const opened = await lookForMore(page, view);
    const option = findChoice(opened, name, { role: which.role });
    if (option && !option.isChosen && (await take(page, opened, option)) === null) return null;
    await page.keyboard.press('Escape');
    await settle(page);
    if (option?.isChosen) return null;
  }
  const caption = findCaption(view, name, which);
  if (caption === undefined) return 'is not there';
  // As in "Monthly", a switch, "Yearly".
  const row = view.boxes[caption]?.parent;
  const toggle = usable.find(
    ({ role, box }) =>
      /switch|checkbox/.test(role) && isWithin(view, box, row) && !isWithin(view, box, caption),
  );
  if (toggle === undefined) return click(page, view, caption);
  return toggle.isChosen === toggle.box < caption ? null : click(page, view, toggle.box);
}

/** A list is often placed some frames after it is opened. */
async function lookForMore(page: Page, closed: Look): Promise<Look> {
  for (let looks = 1; ; looks += 1) {
    await settle(page);
    const view = await look(page);
    if (view.controls.length > closed.controls.length || looks === MAX_LOOKS_FOR_LIST) return view;
  }
}

async function click(page: Page, view: Look, box: number): Promise<string | null> {
  const element = await view.element(box);
  const point = await element.evaluate(findPoint);
  if (typeof point === 'string') return point;
  if (!isTyping(view)) {
    await page.mouse.click(point.x, point.y);
    return null;
  }
  // Leaving a field may bring up its message, which moves the control from under the pointer.
  await page.mouse.move(point.x, point.y);
  await page.mouse.down();
  await settle(page);
  const moved = await element.evaluate(findPoint);
  if (typeof moved !== 'string') await page.mouse.move(moved.x, moved.y);
  await page.mouse.up();
  return null;
}

function isTyping({ controls }: Look): boolean {
  return controls.some(({ takesText, hasFocus }) => takesText && hasFocus);
}

function clickable({ controls }: Look): Control[] {
  return controls.filter(({ takesText }) => !takesText);
}

function isList({ opensList, options }: Control): boolean {
  return opensList || options.length > 0;
}

function isWithin(view: Look, box: number | undefined, outer: number | undefined): boolean {
  return box !== undefined && (box === outer || isWithin(view, view.boxes[box]?.parent, outer));
}

function problem(verb: string, name: string, which: Which, obstacle: string): string {
  return `Expected to ${verb} ${describeControl(name, which)}, but it ${obstacle}.`;
}
