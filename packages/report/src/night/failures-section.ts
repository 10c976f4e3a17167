import type { Element } from 'hast';
import { h, type Child } from 'hastscript';
import { codeView, textView } from '../html/code-view.ts';
import { diffView } from '../html/diff-view.ts';
import { link } from '../html/link.ts';
import { badge, disclosure, notice, part, section } from '../html/parts.ts';
import { shorten } from '../html/shorten.ts';
import { count, prose } from '../html/wording.ts';
import type { FailureRecord } from '../night-record.ts';
import { claims } from './claims.ts';
import { gateTallies } from './gate-tallies.ts';
import type { NightView } from './night-view.ts';
import { mostPressingFirst, standingOf, STANDINGS } from './standing.ts';
import { trialScreenshots } from './trial-screenshots.ts';

const LINES_AROUND_AN_ERROR = 9;
const MOST_LISTED_NIGHTS = 7;
const MOST_OPEN_FAILURES = 4;

export function failuresSection(view: NightView): Element {
  const { failures } = view.record;
  if (failures === null) {
    const text =
      'Not known, since the Debugger has not classified them. Each trial’s own findings are under its prompt.';
    return section('failures', 'Failures', notice('unknown', text));
  }
  if (failures.length === 0) {
    return section(
      'failures',
      'Failures',
      h('p.muted', 'The Debugger found none in what was measured of the subject targets.'),
    );
  }
  return section(
    'failures',
    'Failures',
    mostPressingFirst(failures).map((failure, place) =>
      failureView(failure, place < MOST_OPEN_FAILURES, view),
    ),
  );
}

function failureView(failure: FailureRecord, mayBeOpen: boolean, view: NightView): Element {
  const { signature, target, prompts, earlierNights } = failure;
  const { label, tone, isPressing } = STANDINGS[standingOf(failure)];
  const recurs = earlierNights.length > 0 ? ` · ${count(earlierNights.length, 'earlier night')}` : '';
  return h('details.fold', { open: mayBeOpen && isPressing }, [
    h('summary', [
      h('h3', h('code', signature)),
      badge(label, tone),
      h('span.note.aside', `${failure.class} · ${target} · ${count(prompts.length, 'prompt')}${recurs}`),
    ]),
    h('div.fold-body', { id: view.failureAnchor(failure) }, [
      factList(failure),
      part('What the agent wrote', ...occurrence(failure, view)),
      pageShown(failure, view),
      claims(failure, view),
      gatePart(failure, view),
      fixPart(failure),
    ]),
  ]);
}

function factList(failure: FailureRecord): Element {
  const { pullRequest } = failure;
  const facts: [string, Child][] = [
    ['Class', [badge(failure.class), ' ', ...prose(shorten(failure.reason, 3000))]],
    ['Prompts', failure.prompts.join(', ')],
    ['Recurred', recurrence(failure)],
    ['Pull request', pullRequest && link(pullRequest, pullRequest.replace(/^\/.*\/(?=pulls\/)/, ''))],
  ];
  return h(
    'dl.pairs',
    facts.flatMap(([name, value]) => (value ? [h('dt', name), h('dd', {}, value)] : [])),
  );
}

function recurrence({ earlierNights, nightsSearched, isFromBrowser }: FailureRecord): Child {
  const kind = isFromBrowser ? 'earlier rendered night' : 'earlier night';
  if (earlierNights.length === 0) {
    return nightsSearched === 0
      ? `Not known: there is no ${kind} to search.`
      : `Not in the ${count(nightsSearched, kind)} searched.`;
  }
  const share = `On ${earlierNights.length} of the ${count(nightsSearched, kind)} searched`;
  const dates = earlierNights.flatMap((date, index) => [index === 0 ? '' : ', ', h('time', date)]);
  if (earlierNights.length <= MOST_LISTED_NIGHTS) return [`${share}: `, ...dates];
  return [
    `${share}, from ${earlierNights[0]} to ${earlierNights.at(-1)}.`,
    disclosure('Show every date', h('p.note', dates)),
  ];
}

function occurrence({ example }: FailureRecord, view: NightView): Child[] {
  const { trial, file, line, evidence } = example;
  const message = shorten(example.message, 3000);
  const files = view.findTrial(trial)?.files ?? {};
  const source = Object.hasOwn(files, file) ? files[file] : example.code;
  const anchor = trial === null ? undefined : view.trialAnchor(trial);
  const toTrial =
    anchor && h('p.note', h('a', { href: `#${anchor}` }, 'The whole trial, with its transcript'));
  if (source !== undefined && line >= 1 && line <= source.trimEnd().split(/\r\n?|\n/).length) {
    return [
      codeView(source, { file, mark: { line, note: message }, maxLines: LINES_AROUND_AN_ERROR }),
      toTrial,
    ];
  }
  return [
    textView([evidence, message].filter(Boolean).join('\n\n'), {
      label: line >= 1 ? `${file}:${line}` : file,
      quote: evidence,
      maxLength: 6000,
    }),
    h('p.note', source === undefined ? 'Its code was not kept.' : 'The finding is on no line of the file.'),
    toTrial,
  ];
}

/** What a browser found is best seen on the page itself. */
function pageShown({ isFromBrowser, example }: FailureRecord, view: NightView): Element | null {
  const author = view.findTrial(example.trial);
  if (!isFromBrowser || !author?.trial.rendering?.screenshots.length) return null;
  return part('What the browser showed', trialScreenshots(author, null, view));
}

function gatePart(failure: FailureRecord, view: NightView): Element {
  const { verdict, strength, before, after } = failure;
  const hasTrials = before.length + after.length > 0;
  if (verdict === null && !hasTrials) {
    return part('The gate', notice('unknown', 'No gate ran on it this night.'));
  }
  return part(
    'The gate',
    hasTrials ? gateTallies(failure, view) : notice('unknown', 'Its trials were not recorded.'),
    h('p.verdict', [
      h('strong', `Verdict: ${verdict ?? 'none'}.`),
      ' ',
      h('span.muted', prose(strength ?? '')),
    ]),
  );
}

function fixPart({ diff, attempts, outcome, pullRequest }: FailureRecord): Element | null {
  const isKept = outcome === 'fixed' || outcome === 'awaiting-merge';
  if (diff === null && attempts.length === 0 && !isKept) return null;
  // The one attempt behind a fix only repeats the gate's trials.
  const told = outcome === 'fixed' && attempts.length === 1 ? [] : attempts;
  const missing = pullRequest
    ? 'Its diff was not recorded here. The pull request has it.'
    : 'Its diff was not recorded.';
  return part(
    isKept ? 'The fix' : 'The last fix that was tried, and not kept',
    diff === null ? notice('unknown', missing) : diffView(diff),
    told.length === 0
      ? null
      : h(
          'ol.attempts',
          { ariaLabel: 'Attempts' },
          told.map((attempt) => h('li', prose(shorten(attempt, 3000)))),
        ),
  );
}
