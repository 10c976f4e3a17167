import { NotMeasurableError } from '../not-measurable.ts';
import type { Violation } from '../page/inspect.ts';
import type { PageError } from '../page/messages.ts';
import type { Visit } from '../page/visit.ts';
import type { RenderFinding } from '../rendering.ts';
import type { Locator, Place } from './locator.ts';

const MOST_MESSAGE = 2000;

export function visitFindings(visit: Visit, locator: Locator): RenderFinding[] {
  if (visit.errors.some(({ message }) => message.startsWith('Module not found in bundle'))) {
    throw new NotMeasurableError(
      'Vibegate cannot build this page: it imports a path that it works out as it runs.',
    );
  }
  const { ending, isShown, probe, hasFailedRequest } = visit;
  const errors = visit.errors.filter(
    (error) => !error.mayBeNetwork && !(hasFailedRequest && isFailedFetch(error)),
  );
  const isInDoubt = !isShown || probe?.failed || visit.errors.some(({ mayBeNetwork }) => mayBeNetwork);
  // React 18 throws a render's error once more, when it no longer knows the component.
  const isEcho = ({ origin, message }: PageError): boolean =>
    !origin && errors.some((other) => other.origin && other.message === message);
  const findings = errors.filter((error) => !isEcho(error)).map((error) => errorFinding(error, locator));

  if (ending.kind === 'hang') {
    // Whether the loop was stopped inside a call to the library is chance.
    const place = locator.ofStack(ending.stack) ?? locator.entry;
    findings.push(finding({ ...place, about: null }, 'runtime:hang', ending.message));
  } else if (ending.kind === 'crash') {
    findings.push(
      finding(locator.entry, 'runtime:hang', 'The page ran out of memory or crashed its tab, twice.'),
    );
  } else if (hasFailedRequest && errors.length === 0 && isInDoubt) {
    throw new NotMeasurableError('The page needs the network, which it cannot reach here.');
  } else if (!isShown && errors.length === 0) {
    const cause = visit.components?.length === 0 ? ' Its file exports no component.' : '';
    findings.push(finding(locator.entry, 'runtime:blank', `The page shows nothing.${cause}`));
  }
  findings.push(...visit.violations.map((violation) => violationFinding(violation, locator)));
  if (probe?.failed) {
    const { signature, step, message } = probe.failed;
    findings.push({ ...finding(locator.entry, signature, message), evidence: step });
  }
  // A list's rows, and React's second try at a render, repeat one fault.
  const keyOf = ({ signature, file, line }: RenderFinding): string => [signature, file, line].join();
  return findings.filter(
    (each, index) => findings.findIndex((other) => keyOf(other) === keyOf(each)) === index,
  );
}

function isFailedFetch({ name, message }: PageError): boolean {
  return name === 'TypeError' && message.startsWith('Failed to fetch');
}

function errorFinding({ name, message, stack, origin }: PageError, locator: Locator): RenderFinding {
  const frame = locator.ofStack(stack);
  const element = locator.ofElement(origin);
  // With a frame of the agent's on the stack, the component around it is only a bystander.
  const place = frame ?? element ?? locator.entry;
  const signature = ['runtime', name, place.about?.name].filter(Boolean).join(':');
  return finding(place, signature, `${name}: ${message}`);
}

function violationFinding(
  { rule, impact, message, html, origin }: Violation,
  locator: Locator,
): RenderFinding {
  const place = locator.ofElement(origin) ?? locator.entry;
  return { ...finding(place, `a11y:${rule}`, `${message}\n${html}`), ...(impact && { impact }) };
}

function finding({ file, line, evidence, about }: Place, signature: string, message: string): RenderFinding {
  return {
    file,
    line,
    code: signature.split(':')[0] ?? '',
    signature,
    message: message.replaceAll(/http:\/\/127\.0\.0\.1:\d+/g, '').slice(0, MOST_MESSAGE),
    evidence,
    about,
  };
}
