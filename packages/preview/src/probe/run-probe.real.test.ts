import { afterAll, beforeEach, expect, test } from 'vitest';
import { launchChromium } from '../../../../testing/chromium.ts';
import { requireParts } from '../../../../testing/real.ts';
import { runProbe } from './run-probe.ts';

let browser;
let page;
beforeEach(async ({ skip }) => {
  requireParts(skip, 'chromium');
  browser ??= await launchChromium();
  page ??= await browser.newPage();
});
afterAll(() => browser?.close());

async function run(html, probe, stepTimeoutMs = 1) {
  await page.setContent(`<!doctype html>${html}<output></output>
    <script>function say(text) { document.querySelector('output').textContent = text; }</script>`);
  return runProbe(page, probe, { stepTimeoutMs });
}

const DONE = `onclick="say('Done')"`;
const CHANGED = `onchange="say('Done')"`;
const CLIPPED = 'position: absolute; width: 1px; height: 1px; overflow: hidden; clip: rect(0, 0, 0, 0)';

test.each([
  '<p hidden>Secret',
  '<p style="visibility: hidden">Secret',
  '<div style="opacity: 0"><p>Secret</div>',
  '<p style="color: transparent">Secret',
  `<p style="${CLIPPED}">Secret`,
  '<p style="position: absolute; left: -999px">Secret',
  '<p style="position: fixed; top: 100%">Secret',
  '<div style="height: 0; overflow: hidden"><p>Secret</div>',
  '<div style="width: 99px; overflow: hidden"><p style="translate: 100%">Secret</div>',
  '<details>Secret</details>',
  '<select><option>Shown<option>Secret</select>',
  '<input value="Secret"><textarea>Secret</textarea>',
])('hidden text is not seen: %s', async (html) => {
  expect((await run(html, [{ doNotSee: 'Secret' }])).failed).toBeNull();
});

test.each([
  '<div style="display: flex; gap: 4px"><sup>$</sup><h2>200</h2><span>0</span></div>',
  '<p>$<b>20</b><b>0</b>',
  '<style>p::before { content: "$" }</style><p>200',
  '<p aria-hidden="true" style="margin-top: 3000px">$200',
  '<div style="height: 50px; overflow: auto"><p style="margin-top: 500px">$200</div>',
  '<div style="height: 0; overflow: hidden"><p style="position: fixed; top: 0">$200</div>',
  '<p style="display: contents">$200',
  '<div><template shadowrootmode="open">$<slot></slot></template>200</div>',
])('"$200" is seen, and "$20" is not: %s', async (html) => {
  expect((await run(html, [{ see: '$200' }, { doNotSee: '$20' }])).failed).toBeNull();
});

test.each([
  `<label><input type="radio" style="${CLIPPED}" ${CHANGED}>Yearly</label>`,
  `<label><input type="radio" hidden ${CHANGED}>Yearly</label>`,
  `<label><input type="checkbox" hidden ${CHANGED}>Yearly, <a href="#terms">by the terms of the club</a></label>`,
  `<h2>Yearly</h2><button role="tab" ${DONE}>Yearly <small>save 17%</small></button>`,
  `<p>Monthly <button role="switch" aria-label="Billing" ${DONE}>o</button> <span>Yearly</span></p>`,
  `<div ${DONE}>Yearly</div>`,
  `<button role="combobox" onclick="let frames = 4; const wait = () => frames-- ? requestAnimationFrame(wait) : (this.nextSibling.showPopover(), this.nextSibling.animate({ translate: '0 50px' }, 300)); wait()"
    >Monthly</button><div popover role="option" ${DONE}>Yearly</div>`,
  `<select ${CHANGED}><option>Monthly<option>Yearly</select>`,
  `<button role="combobox">EUR</button><button role="combobox" popovertarget="list">Monthly</button>
    <div id="list" popover><div role="option" ${DONE}>Yearly</div></div>`,
  `<label><input type="checkbox" checked onchange="this.parentElement.remove()">Yearly <b>Done</b></label>`,
])('a choice is made however it is offered: %s', async (html) => {
  expect((await run(html, [{ choose: 'Yearly' }, { see: 'Done' }])).failed).toBeNull();
});

test.each([
  [`<button>Save as</button><button ${DONE}>Save</button>`, {}],
  [`<button>Save</button><a href="#" ${DONE}>Save</a>`, { role: 'link' }],
  [`<button>Save</button><button ${DONE}>Save row 2</button>`, { nth: 2 }],
  [`<p><button>Save</button> Ada<p><button ${DONE}>Save</button> Bo`, { near: 'Bo' }],
  [`<b>Ada</b> <button>Save</button> <b>Bo</b> <button ${DONE}>Save</button>`, { near: 'Bo' }],
  [
    `<button>Save</button><dialog><button ${DONE}>Save</button></dialog>
    <script>document.querySelector('dialog').showModal()</script>`,
    {},
  ],
])('the control that is meant is clicked: %s', async (html, which) => {
  expect((await run(html, [{ click: 'Save', ...which }, { see: 'Done' }])).failed).toBeNull();
});

test('a field is found by a caption that is not tied to it, and its value is replaced', async () => {
  const html =
    '<p><b>Name</b><input></p><p><b>City</b><input value="Oslo" oninput="say(`In ${this.value}!`)"></p>';
  expect((await run(html, [{ fill: 'City', with: 'Porto' }, { see: 'In Porto!' }])).failed).toBeNull();
});

test.each([
  [
    'moves the button',
    `<input title="Age" onblur="this.style.height = '200px'"><p><button ${DONE}>Go</button></p>`,
  ],
  [
    'enables the button',
    `<input title="Age" onblur="this.nextSibling.disabled = false"><button disabled ${DONE}>Go</button>`,
  ],
])('a click lands when leaving a field %s', async (_, html) => {
  expect((await run(html, [{ fill: 'Age', with: '7' }, { click: 'Go' }, { see: 'Done' }])).failed).toBeNull();
});

test('a step waits for a page that answers late', async () => {
  const html = `<button onclick="setTimeout(() => { say('Done'); this.remove(); }, 300)">Save</button>`;
  expect((await run(html, [{ click: 'Save' }, { see: 'Done' }], 60_000)).failed).toBeNull();
});

test('a failure says what was looked for and what was there, and ends the probe', async () => {
  const probe = [{ see: 'Draft' }, { tryToClick: 'Send' }, { click: 'Send' }, { see: 'Draft' }];
  expect(await run('<h1>Draft</h1><button disabled>Send</button>', probe)).toEqual({
    passed: ['probe:see-draft', 'probe:try-to-click-send'],
    failed: {
      signature: 'probe:click-send',
      step: 'click "Send"',
      message:
        'Expected to click "Send", but it is disabled. The controls are: button "Send". The page shows: Draft Send',
    },
  });
});

test.each([
  [
    '<button>Go</button><div style="position: fixed; inset: 0"></div>',
    [{ click: 'Go' }],
    /covered by a <div>/,
  ],
  ['<p>Go on', [{ tryToClick: 'Go' }], /is not there/],
  ['<input aria-label="Name" readonly>', [{ fill: 'Name', with: 'A' }], /cannot be edited/],
  ['<p>B<p>A', [{ seeInOrder: ['A', 'B'] }], /"B" after "A"/],
  ['<button>Go</button> Done', [{ click: 'Go' }, { seeNew: 'Done' }], /where it stood before/],
])('%s fails %j', async (html, probe, message) => {
  expect((await run(html, probe)).failed.message).toMatch(message);
});

test('a page that loads itself anew fails the step', async () => {
  await page.route('http://127.0.0.1/**', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<form><button>Send</button></form>' }),
  );
  await page.goto('http://127.0.0.1/');
  const { failed } = await runProbe(page, [{ click: 'Send' }, { see: 'Sent' }], { stepTimeoutMs: 200 });
  expect(failed.signature).toBe('probe:see-sent');
});

test('a page that is closed during a step is an error, and no failed step', async () => {
  const doomed = await browser.newPage();
  const outcome = runProbe(doomed, [{ see: 'Never' }], { stepTimeoutMs: 60_000 }).catch((error) => error);
  await doomed.close();
  expect(await outcome).toBeInstanceOf(Error);
  await expect(runProbe(doomed, [{ doNotSee: 'Never' }])).rejects.toThrow(/closed/);
});
