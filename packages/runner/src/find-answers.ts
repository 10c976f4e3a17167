import type { Prompt } from '@vibegate/results';
import { decodeText, type Tree } from '@vibegate/runs/internal';

/** A package with no `files` list ships the config or the prompts beside it, expected components, probes and all. */
export function findAnswers(files: Tree, prompts: readonly Prompt[]): string[] {
  const probes = prompts.flatMap(({ id, probe }) => (probe ? { id, parts: probe.flatMap(patternsOf) } : []));
  // One pass rules out nearly every file of a large library.
  const anyPart = new RegExp(probes.flatMap(({ parts }) => parts.map(({ source }) => source)).join('|'));
  const holdsProbe = (text: string): boolean =>
    anyPart.test(text) &&
    probes.some(({ id, parts }) => {
      const held = parts.filter((part) => part.test(text)).length;
      // A file of probes alone has no ids, and a single step may be anyone's.
      return 2 * held >= parts.length && held >= (text.includes(id) ? 1 : 2);
    });
  const isAnswer = (text: string): boolean =>
    (text.includes('expectedComponents') && prompts.some(({ id }) => text.includes(id))) ||
    (probes.length > 0 && holdsProbe(text));
  return [...files].filter(([, content]) => isAnswer(decodeText(content))).map(([path]) => path);
}

/** Each key of a step with its first text, as JSON, YAML or code would have them, up to where they would escape it. */
function patternsOf(step: Readonly<Record<string, unknown>>): RegExp[] {
  return Object.entries(step).flatMap(([key, value]) => {
    const [text] = [value].flat();
    if (typeof text !== 'string' || key === 'role') return [];
    const start = text.replace(/["'\\][^]*/, '');
    return new RegExp(String.raw`\b${escape(key)}["']?\s*:[\s"'\x60[-]*${escape(start)}`);
  });
}

function escape(text: string): string {
  return text.replaceAll(/[$()*+.?[\\\]^{|}]/g, String.raw`\$&`);
}
