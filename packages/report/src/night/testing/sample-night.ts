import type { StoredNight, StoredTrial } from '@vibegate/results';
import type { FailureRecord, GateTally, NightRecord, TrialRecord } from '../../night-record.ts';

/** Two grey pixels, side by side. */
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAAAAADRSSBWAAAAC0lEQVR4nGNoOAAAAcMBQT2mB/IAAAAASUVORK5CYII=',
  'base64',
);

const PAGE_SOURCE = `import { Banner } from 'ui';

export default function Page() {
  return <Banner tone="warning">Back soon</Banner>;
}
`;

const DIFF = `diff --git a/docs/Banner.md b/docs/Banner.md
--- a/docs/Banner.md
+++ b/docs/Banner.md
@@ -1,2 +1,2 @@
 # Banner
-Takes a tone.
+Takes a status.
`;

export function sampleTrial(changes: Partial<StoredTrial> = {}, score = 90): StoredTrial {
  const { target = 'ui', prompt = 'notice', repetition = 1, phase = 'run' } = changes;
  return {
    id: `${phase}-${target}-${prompt}-${repetition}`,
    phase,
    attempt: 1,
    target,
    prompt,
    persona: 'naive',
    repetition,
    docsHash: 'abc',
    agent: 'claude',
    replayed: false,
    sandboxed: true,
    outcome: 'completed',
    reason: null,
    isEmpty: false,
    findings: [],
    uses: [],
    masked: [],
    scores: {
      correctness: score,
      accessibility: score,
      codeQuality: score,
      efficiency: score,
      maintainability: score,
    },
    ...changes,
  };
}

export function kept(trial: StoredTrial, changes: Partial<TrialRecord> = {}): TrialRecord {
  return {
    trial,
    files: { 'src/page.tsx': PAGE_SOURCE },
    transcript: `The work of ${trial.id}`,
    screenshots: {},
    ...changes,
  };
}

export function tally(phase: string, ...results: GateTally['trials'][number]['result'][]): GateTally[] {
  const trials = results.map((result, index) => ({
    id: `${phase}-ui-notice-${index + 1}`,
    result,
    note: null,
  }));
  return [{ prompt: 'notice', trials }];
}

export function sampleFailure(changes: Partial<FailureRecord> = {}): FailureRecord {
  return {
    signature: 'unknown-prop:Banner.tone',
    target: 'ui',
    prompts: ['notice'],
    class: 'docs',
    reason: 'The docs list `tone`, which the types do not have.',
    verdict: 'resolved',
    outcome: 'fixed',
    example: {
      trial: 'run-ui-notice-1',
      file: 'src/page.tsx',
      line: 4,
      message: 'No such prop.',
      evidence: 'tone="warning"',
    },
    docs: [{ source: 'docs Banner', text: '# Banner\nTakes a tone.', quote: 'a tone' }],
    accepted: 'status?: string',
    before: tally('reproduce', 'present', 'present', 'clean'),
    after: tally('validate', 'clean', 'clean', 'clean'),
    strength: 'Here p = 0.2.',
    attempts: ['It is resolved.'],
    diff: DIFF,
    pullRequest: 'https://forge.example/pulls/3',
    earlierNights: ['2026-02-27'],
    nightsSearched: 4,
    ...changes,
  };
}

/** A night with nothing wrong, whose targets and prompts are those of its trials. The first target is the subject. */
export function sampleRecord(
  changes: Partial<NightRecord> = {},
  { trials = [sampleTrial(), sampleTrial({ target: 'html' }, 80)], ...night }: Partial<StoredNight> = {},
): NightRecord {
  return {
    date: '2026-03-01',
    library: 'ui',
    night: {
      version: 1,
      date: '2026-03-01',
      library: 'ui',
      commit: '0123456789abcdef',
      agent: 'claude',
      replayed: false,
      minCoverage: 0.8,
      targets: [...new Set(trials.map(({ target }) => target))].map((name, index) => ({
        name,
        subject: index === 0,
      })),
      prompts: [...new Set(trials.map(({ prompt }) => prompt))].map((id) => ({
        id,
        category: 'feedback',
        prompt: `Build the ${id}.`,
      })),
      trials,
      ...night,
    },
    trials: trials.map((trial) => kept(trial)),
    failures: [],
    notMeasured: [],
    links: {
      issue: 'https://forge.example/issues/2',
      trackerComment: 'https://forge.example/issues/1#c',
      ledger: null,
    },
    isPreview: false,
    trend: [{ date: '2026-03-01', scores: { ui: 90, html: 80 } }],
    ...changes,
  };
}

const TARGETS = ['ui', 'ui-tailwind', 'chakra', 'mantine', 'baseline', 'html'];

/** A night with a failure of each standing, trials that crashed, and a ledger with gaps. */
export function busyRecord({
  prompts = 3,
  targets = 2,
  repetitions = 1,
  nights = 8,
  screenshots = {},
} = {}): NightRecord {
  const names = TARGETS.slice(0, targets);
  const rendering = { isShown: true, passedSteps: [], screenshots: ['desktop.png', 'phone.png'] };
  const finding = {
    ...sampleFailure().example,
    code: 'TS2322',
    signature: 'unknown-prop:Banner.tone',
    about: null,
  };
  const trials = Array.from({ length: prompts * targets * repetitions }, (_, index) => {
    const [column, row] = [index % targets, Math.floor(index / targets)];
    const key = {
      target: names[column],
      prompt: row % prompts === 0 ? 'notice' : `prompt-${row % prompts}`,
      repetition: Math.floor(row / prompts) + 1,
    };
    if (index % 23 === 5) {
      return sampleTrial({ ...key, outcome: 'errored', reason: 'It exited with 1.', scores: null });
    }
    const usage = { inputTokens: 1, cachedInputTokens: 0, outputTokens: 1, cost: column === 1 ? null : 0.11 };
    return sampleTrial(
      { ...key, rendering, usage, findings: index % 7 === 0 ? [finding] : [] },
      84 - column * 4 + ((index * 7) % 13),
    );
  });
  const gateTrials = ['reproduce', 'validate'].flatMap((phase) =>
    [1, 2, 3].map((repetition) => sampleTrial({ phase, repetition, rendering })),
  );
  const unfixed = { outcome: 'unchanged', pullRequest: null, diff: null, attempts: [], after: [] } as const;
  const failures: Partial<FailureRecord>[] = [
    {},
    {
      ...unfixed,
      signature: 'bad-prop-value:TextField.error',
      class: 'api',
      outcome: 'commented',
      verdict: 'reproduced',
    },
    {
      ...unfixed,
      signature: 'missing-prop:Toast.id',
      verdict: 'inconclusive',
      after: tally('validate', 'clean', 'avoided', 'unmeasured'),
    },
    {
      signature: 'unknown-module:@example/design-system/components/SegmentedControl',
      outcome: 'backed-out',
      verdict: 'unresolved',
      pullRequest: null,
      after: tally('validate', 'present'),
    },
    {
      ...unfixed,
      signature: 'TS2304:formatDate',
      class: 'variance',
      verdict: null,
      before: [],
      docs: [],
      accepted: null,
      strength: null,
    },
  ];
  const trend = Array.from({ length: nights }, (_, night) => ({
    date: new Date(Date.UTC(2026, 2, 2 - nights + night)).toISOString().slice(0, 10),
    scores: Object.fromEntries(
      names.map((name, column) => [
        name,
        night % 97 === 3
          ? null
          : Math.round(88 - column * 6 + 4 * Math.sin(night / 9 + column) + ((night * 7) % 3)),
      ]),
    ),
  }));
  const records = [...trials, ...gateTrials].map((trial) => kept(trial, trial.rendering && { screenshots }));
  return sampleRecord(
    { trials: records, failures: failures.map(sampleFailure), trend },
    { trials, browser: 'Chromium 140', minCoverage: 0.6 },
  );
}
