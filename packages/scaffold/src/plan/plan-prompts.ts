import { Document, isScalar, visit } from 'yaml';
import type { Topic } from '../read/find-topics.ts';
import type { Library } from '../read/read-library.ts';

const MOST_TOPICS = 4;
const FEWEST_PROMPTS = 3;
const GERUND = /^(?!string|nothing)\w+ing\s/i;
const IMPERATIVE =
  /^(add|cancel|create|customi[sz]e|define|disable|display|enable|get|handle|make|override|parse|remove|send|set|show|specify|use|validate|write)\s/i;
// A setting makes an agent write code of its own, and not copy the docs' example.
const SETTINGS = [
  'a small online bookshop',
  'a bike rental service',
  'a team that tracks support tickets',
  'a weather station',
];

export function planPrompts({ name, manifest, isReact, topics }: Library): string {
  const thing = isReact ? 'screen' : 'module';
  const description = manifest.description?.replaceAll(/\s+/g, ' ').trim().replace(/\.$/, '');
  const general = [
    {
      id: 'first-use',
      category: 'basics',
      prompt: `I have just picked this library${description ? `, which describes itself as "${description}"` : ''}. Write a small but complete ${thing} for a community sports club that uses it for its main purpose, with made-up data.`,
    },
    {
      id: 'when-things-go-wrong',
      category: 'basics',
      prompt: `Write a ${thing} for a parcel delivery company that uses this library where things can go wrong, as with missing or bad input. Tell the failures apart, and give a helpful message for each.`,
    },
    {
      id: 'beyond-the-defaults',
      category: 'basics',
      prompt: `The library's defaults do not suit our recipe app. Write a ${thing} that changes three of the settings that matter most, and shares them between two places that use the library.`,
    },
  ];
  const specific = chooseTopics(topics).map((topic, index) => ({
    id: toId(topic.words),
    category: 'features',
    prompt: `I am writing a ${thing} for ${SETTINGS[index]}. ${ask(topic)} Use the library's own way to do that, and make up the data.`,
  }));
  const prompts = [...general.slice(0, Math.max(1, FEWEST_PROMPTS - specific.length)), ...specific];

  const document = new Document({
    prompts: prompts.filter(({ id }, at) => prompts.findIndex((each) => each.id === id) === at),
  });
  visit(document, {
    Pair(_, { key, value }) {
      if (isScalar(key) && key.value === 'prompt' && isScalar(value)) value.type = 'BLOCK_FOLDED';
    },
  });
  document.commentBefore = [
    ` A start, made by filling templates from the description and the docs of ${name}. They run as they are,`,
    ' but a night is only as good as its prompts: replace them with tasks that your users really have.',
    ' Say what is wanted in their words, and name no function, component or option. Finding those is the test.',
  ].join('\n');
  return document.toString({ lineWidth: 100 });
}

function ask({ kind, words }: Topic): string {
  if (kind === 'question') return `I need to ${words}.`;
  if (kind === 'sentence') {
    return `It needs something that a colleague described like this: "${words}"`;
  }
  const lowered = words.replaceAll(/\b[A-Z][a-z]+\b(?!\.)/g, (each) => each.toLowerCase());
  if (GERUND.test(words)) return `Part of the job is ${lowered}.`;
  return IMPERATIVE.test(words) ? `I need to ${lowered}.` : `The job involves ${lowered}.`;
}

/** What reads most like a task comes first, and equals are taken from all over the docs. */
function chooseTopics(topics: readonly Topic[]): Topic[] {
  const distinct = topics.filter(
    ({ words }, at) =>
      topics.findIndex((each) => toId(each.words) === toId(words)) === at && toId(words) !== '',
  );
  const rank = ({ kind, words }: Topic): number => {
    if (kind === 'heading') return GERUND.test(words) || IMPERATIVE.test(words) ? 0 : 1;
    return kind === 'question' ? 0 : 2;
  };
  const chosen: Topic[] = [];
  for (const level of [0, 1, 2]) {
    const equals = distinct.filter((topic) => rank(topic) === level);
    const room = Math.min(MOST_TOPICS - chosen.length, equals.length);
    for (let at = 0; at < room; at++) {
      chosen.push(...equals.slice(Math.floor((at * equals.length) / room)).slice(0, 1));
    }
  }
  return chosen;
}

function toId(words: string): string {
  const parts =
    words
      .toLowerCase()
      .normalize('NFKD')
      .replaceAll(/\p{M}/gu, '')
      .match(/[a-z\d]+/g) ?? [];
  const telling = parts.filter(
    (part) => !/^(an?|the|this|that|is|to|of|for|in|on|with|and|or|from|you|your|my|it|can)$/.test(part),
  );
  return telling.slice(0, 4).join('-').slice(0, 50);
}
