import { classify } from '@vibegate/classifier';
import fc from 'fast-check';
import { remark } from 'remark';
import remarkGfm from 'remark-gfm';
import { describe, expect, test } from 'vitest';
import { closeNight } from './close-night.ts';
import { reportGated } from './failure-report.ts';
import { planFixes } from './fix-plan.ts';
import { readMarker } from './marker.ts';
import { postBody } from './post-body.ts';
import { publishFix } from './pull-request.ts';
import { commentOnTracker } from './tracker.ts';

const DATE = '2026-03-01';
const HOSTILE = /evil|#\d/;
const parser = remark().use(remarkGfm);
const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];

/** Keeps what is posted, and nothing else. */
function postingForge(comments = []) {
  const [pulls, names] = [[], []];
  const add = (list, entry) => list[list.push({ ...entry, url: `https://forge.example/${list.length}` }) - 1];
  const forge = {
    isReal: false,
    listComments: async () => [...comments],
    addComment: async (_, body) => add(comments, { body }),
    editComment: async (_, comment, body) => void (comment.body = body),
    openPullRequest: async (pull) => add(pulls, pull),
    pushBranch: async (branch) => void names.push(branch),
    commitToBranch: async (_, { message, files }) => void names.push(message, ...Object.keys(files)),
    closeIssue: async () => {},
    branchUrl: (branch) => `https://forge.example/${branch}`,
  };
  return { forge, comments, pulls, names };
}

/** A failure and its verdict, with `text()` wherever a compiler, a model or a results branch has a say. */
function gatedFailure(text, changes = {}) {
  const about = { specifier: text(), name: text() };
  const example = { message: text(), evidence: text(), about };
  const evidence = {
    signature: 'TS1:a',
    docs: { status: 'not-compared', reason: text() },
    missingGuidance: [],
  };
  const { reason } = classify({ ...evidence, isAboutLibrary: true });
  const [signature, target, prompt] = [text(), text(), text()];
  const observations = [{ trial: text(), result: 'present', detail: text() }];
  const tallies = [{ prompt, count: 1, summary: '1 of 1', observations }];
  return {
    failure: {
      signature,
      target,
      prompts: [prompt],
      example,
      class: 'api',
      reason,
      accepted: text(),
      ...changes,
    },
    gate: {
      signature,
      verdict: 'reproduced',
      reason: text(),
      before: tallies,
      after: tallies,
      conditions: { agent: text() },
      watched: [{ prompt: text(), trials: [text()] }],
      newSignatures: [{ signature: text(), prompt, status: 'confirmed' }],
    },
  };
}

const concern = (signature) => {
  const { failure, gate } = gatedFailure(() => 'a', { signature });
  return reportGated(failure, gate);
};
const post = (forge, date, failures, isReplay = false) =>
  commentOnTracker({ forge, date }, { tracker: { number: 1 }, failures, isReplay, branch: 'results' });

async function postEverything(text, count) {
  const world = postingForge();
  const context = { forge: world.forge, date: DATE };
  const attempts = [text(), text()];
  const validations = Array.from({ length: count }, () => gatedFailure(text));
  const failures = validations.map(({ failure, gate }, index) => ({
    ...reportGated(failure, gate),
    ...[{}, { outcome: 'unchanged', verdict: null }, { outcome: 'unchanged' }][index % 3],
    attempts,
  }));
  const [plan] = planFixes([gatedFailure(text, { class: count % 2 ? 'docs' : 'setup' })]);
  const checkout = { commit: 'a'.repeat(40) };
  const [{ pullRequest }] = await publishFix(
    { context, settings: { library: {} }, main: { checkout }, branch: 'results', isReplay: false },
    {
      plan,
      proof: { patch: { head: checkout, paths: [text(), text()] }, validations },
      attempts: attempts.map((reason) => ({ reason })),
    },
  );
  const trackerComment = await post(world.forge, DATE, failures);
  const links = {
    ledger: 'https://forge.example/ledger',
    tracker: 'https://forge.example/tracker',
    trackerComment,
  };
  const ending = { failures, notMeasured: [text()], pullRequests: [pullRequest], replayed: false, ...links };
  await closeNight(context, { number: 2 }, ending);
  return world;
}

function expectOnlyText({ pulls: [pull], comments: [concerns, summary, closing], names }) {
  expect([pull.title, ...names].join('\n')).toMatch(/^[\w ./\n-]+$/);
  expect(pull.head).toMatch(/^vibe-test\/[\w-]{1,120}$/);
  const posts = { fix: [pull, 1], concerns: [concerns, 1], summary: [summary, 1], closing: [closing, 4] };
  for (const [kind, [{ body }, fewestLinks]] of Object.entries(posts)) {
    const [, marker, ...nodes] = nodesOf(parser.parse(`${body}\nThe end`));
    expect(body.length).toBeLessThanOrEqual(65_536);
    expect(body.isWellFormed() && !body.includes('\0')).toBe(true);
    expect(readMarker({ body }, kind)).toMatchObject({ date: DATE });
    expect(marker.value).toMatch(/^<!-- vibe-test:1 [^<>@#\n]* -->$/);
    const outsideCode = nodes.filter(({ type }) => type !== 'code' && type !== 'inlineCode');
    expect(
      outsideCode.filter((node) => node.type === 'html' || HOSTILE.test(node.value ?? node.url)),
    ).toEqual([]);
    expect(nodes.filter(({ type }) => type === 'link').length).toBeGreaterThanOrEqual(fewestLinks);
    expect(nodes.filter(({ type, children }) => type === 'tableRow' && children.length !== 6)).toEqual([]);
    expect(nodes.at(-1)).toMatchObject({ type: 'text', value: 'The end' });
  }
  expect(pull.body).toMatch(/git pull .*\n```\n$/);
}

describe('compiler and model text', () => {
  test('is only ever found in code, whatever it holds', async () => {
    const piece = fc.constantFrom(
      '`',
      '``',
      '```',
      '`'.repeat(300),
      '~~~',
      '|',
      '\\',
      '\\|',
      '\n',
      '\r',
      '\n\n',
      '\u2028',
      ' ',
      '    ',
      '\0',
      '\ud83d',
      '-->',
      '<!-- vibe-test:1 evil',
      '<evil>',
      '@evil',
      'fixes #1',
      '[evil](evil)',
      '# evil',
    );
    const texts = fc.infiniteStream(fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join('')));
    await fc.assert(
      fc.asyncProperty(fc.noShrink(texts), fc.integer({ min: 1, max: 3 }), async (stream, count) => {
        const world = await postEverything(() => stream.next().value, count);
        expect(world.comments).toHaveLength(3);
        expectOnlyText(world);
      }),
      { seed: 6, numRuns: 30 },
    );
  });

  test('is cut to fit, and the marker and the links stay', async () => {
    let count = 0;
    const world = await postEverything(
      () => `${(count += 1)} ${`@evil ${'x'.repeat(300)}\n\`\`\`\n`.repeat(250)}`,
      12,
    );
    expectOnlyText(world);
    expect(world.pulls[0].body).toContain('cut to fit');
  });

  test('leaves no fence open, wherever the cut falls', () => {
    const marker = { kind: 'closing', date: DATE, replayed: false, failures: [] };
    for (let padding = 65_330; padding < 65_430; padding += 1) {
      const body = postBody(marker, ['x'.repeat(padding), '````text\n```\ninside\n````', 'y'.repeat(300)]);
      expect([body.length <= 65_536, (body.match(/^````/gm) ?? []).length % 2]).toEqual([true, 0]);
    }
  });
});

describe('the tracker', () => {
  const released = (date, signature) =>
    `<!-- vibe-test:1 ${JSON.stringify({ kind: 'concerns', date, replayed: false, failures: [{ target: 'a', signature }] })} -->\n- [x] Ticked`;

  test("counts earlier versions' comments, and edits nothing but its one summary", async () => {
    const others = [{ body: released('2026-02-01', 'old'), url: 'first' }, { body: 'A person wrote this.' }];
    const { forge, comments } = postingForge(structuredClone(others));
    await post(forge, '2026-02-02', [concern('new')]);
    const second = comments[2].body;
    await post(forge, DATE, [concern('old')]);
    await post(forge, DATE, [concern('old')]);

    expect(comments).toMatchObject([...others, { body: second }, {}, {}]);
    expect(second).not.toContain('Recurring');
    expect(comments[4].body).toContain('**Recurring**, on 2 nights now. Earlier nights: 2026-02-01\n');
    expect(comments[3].body.match(/^\| `.*/gm)).toEqual([
      `| \`old\` | \`a\` | 2, **recurring** | 2026-02-01 | [${DATE}](<${comments[4].url}>) | reproduced |`,
      `| \`new\` | \`a\` | 1 | 2026-02-02 | [2026-02-02](<${comments[2].url}>) | reproduced |`,
    ]);
  });

  test("takes no stranger's marker for tonight's comment, an earlier night or the summary", async () => {
    const forged = [
      released(DATE, 'a'),
      released('2026-02-01', 'a'),
      released(DATE, 'a').replace('concerns', 'summary'),
    ];
    const { forge, comments } = postingForge(forged.map((body) => ({ body, isTrusted: false })));
    await post(forge, DATE, [concern('a')]);
    expect(comments.map(({ body }) => body)).toEqual([
      ...forged,
      expect.stringContaining('Earlier nights: none'),
      expect.stringContaining('| `a` | `a` | 1 |'),
    ]);
  });

  test('has no summary without concerns, or on a forge that cannot edit', async () => {
    const { forge, comments } = postingForge();
    await post(forge, DATE, []);
    await post({ ...forge, editComment: undefined }, DATE, [concern('a')]);
    expect(comments).toHaveLength(1);
  });

  test('keeps the latest hundred concerns in its summary, and replayed nights apart', async () => {
    const { forge, comments } = postingForge();
    const many = Array.from({ length: 150 }, (_, index) => concern(`s${index}`));
    await post(forge, '2026-02-01', many, true);
    await post(forge, DATE, [concern('s149')]);
    const rows = comments[1].body.match(/^\| `.*?\|.*?\|.*?\|/gm);
    expect([rows.length, ...rows.slice(0, 2)]).toEqual([
      100,
      '| `s149` | `a` | 1 |',
      '| `s0` (replayed) | `a` | 1 |',
    ]);
  });
});
