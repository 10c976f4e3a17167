export interface FakeRequest {
  /** The value in the route's last braces. */
  readonly id: number;
  readonly query: URLSearchParams;
  readonly body: {
    title: string;
    body: string;
    labels?: string[];
    name: string;
    state: string;
    head: string;
    base: string;
  };
}

type User = { login: string };
type Repo = { id: number; owner: User };
export interface FakeIssue {
  id: number;
  number: number;
  title: string;
  body: string | null;
  state: string;
  user: User;
  html_url: string;
  labels: { id: number; name: string }[];
  pull_request?: object;
  draft?: boolean;
  head?: { ref: string; repo: Repo };
  base?: { ref: string; repo: Repo };
}

const REPO = '/repos/{owner}/{repo}';
const OWN_REPO = { id: 1, owner: { login: 'owner' } };
const NOT_FOUND = [404, { message: 'Not Found' }] as const;
const invalid = (message: string) =>
  [
    422,
    { message: 'Validation Failed', documentation_url: '', errors: [{ code: 'custom', message }] },
  ] as const;

/** As much of GitHub's behaviour as Vibegate meets. Tests set and read `state` directly. */
export function fakeRoutes() {
  const state = {
    login: 'vibe',
    dropsLabels: false,
    repository: { archived: false, has_issues: true, has_wiki: true, default_branch: 'main' },
    issues: [] as FakeIssue[],
    labels: [] as { id: number; name: string }[],
    comments: [] as { id: number; issue: number; body: string; user: User; html_url: string }[],
  };
  const labelled = (names: string[] = []) =>
    state.labels.filter(({ name }) => !state.dropsLabels && names.includes(name));
  const addIssue = (fields: Partial<FakeIssue> = {}) => {
    const number = state.issues.length + 1;
    const user = { login: state.login };
    const issue = {
      id: number,
      number,
      title: 'Issue',
      body: null,
      state: 'open',
      user,
      labels: [],
      html_url: `/issues/${number}`,
      ...fields,
    };
    state.issues.push(issue);
    return issue;
  };
  const addPull = (head: string, base: string, fields: Partial<FakeIssue> = {}) =>
    addIssue({
      pull_request: {},
      draft: false,
      head: { ref: head, repo: OWN_REPO },
      base: { ref: base, repo: OWN_REPO },
      ...fields,
    });
  const addComment = (issue: number, body: string, login = state.login) => {
    const id = state.comments.length + 1;
    const comment = { id, issue, body, user: { login }, html_url: `/comments/${id}` };
    state.comments.push(comment);
    return comment;
  };
  type Answer = readonly [number, unknown];
  const onIssue = (answer: (issue: FakeIssue, request: FakeRequest) => Answer) => (request: FakeRequest) => {
    const issue = state.issues[request.id - 1];
    return issue ? answer(issue, request) : NOT_FOUND;
  };
  const inState = ({ query }: FakeRequest) =>
    state.issues.filter((issue) => ['all', issue.state].includes(query.get('state') ?? 'open')).toReversed();
  const refusal = ({ title, body = '' }: FakeRequest['body']) =>
    title === '' ? invalid('title is blank') : body.length > 65_536 ? invalid('body is too long') : undefined;

  const routes: Record<string, (request: FakeRequest) => Answer> = {
    'GET /user': () =>
      state.login.endsWith('[bot]')
        ? [403, { message: 'Resource not accessible by integration' }]
        : [200, { login: state.login }],
    [`GET ${REPO}`]: () => [200, state.repository],
    [`GET ${REPO}/labels`]: () => [200, state.labels],
    [`POST ${REPO}/labels`]: ({ body: { name } }) => {
      if (state.labels.some((label) => label.name === name)) return invalid('already exists');
      state.labels.push({ id: state.labels.length + 1, name });
      return [201, state.labels.at(-1)];
    },
    [`GET ${REPO}/issues`]: (request) => {
      const label = request.query.get('labels');
      return [
        200,
        inState(request).filter(({ labels }) => !label || labels.some(({ name }) => name === label)),
      ];
    },
    [`POST ${REPO}/issues`]: ({ body }) =>
      refusal(body) ?? [
        201,
        addIssue({ title: body.title, body: body.body.trim() || null, labels: labelled(body.labels) }),
      ],
    [`GET ${REPO}/issues/{issue_number}`]: onIssue((issue) => [200, issue]),
    [`PATCH ${REPO}/issues/{issue_number}`]: onIssue((issue, { body }) => [
      200,
      Object.assign(issue, { state: body.state }),
    ]),
    [`POST ${REPO}/issues/{issue_number}/labels`]: onIssue((issue, { body }) => {
      issue.labels = [...new Set([...issue.labels, ...labelled(body.labels)])];
      return [200, issue.labels];
    }),
    [`GET ${REPO}/issues/{issue_number}/comments`]: onIssue(({ number }) => [
      200,
      state.comments.filter(({ issue }) => issue === number),
    ]),
    [`POST ${REPO}/issues/{issue_number}/comments`]: onIssue(
      ({ number }, { body }) => refusal(body) ?? [201, addComment(number, body.body.trim())],
    ),
    [`PATCH ${REPO}/issues/comments/{comment_id}`]: ({ id, body }) =>
      refusal(body) ?? [200, Object.assign(state.comments[id - 1] ?? {}, { body: body.body })],
    [`GET ${REPO}/pulls`]: (request) => [200, inState(request).filter(({ head }) => head)],
    [`POST ${REPO}/pulls`]: ({ body: { head, base, ...text }, body }) => {
      const isOpen = state.issues.some(
        (pull) => pull.state === 'open' && pull.head?.repo === OWN_REPO && pull.head.ref === head,
      );
      if (isOpen) return invalid(`A pull request already exists for owner:${head}.`);
      if (head === base) return invalid(`No commits between ${base} and ${head}`);
      return refusal(body) ?? [201, addPull(head, base, text as Partial<FakeIssue>)];
    },
  };
  return { state, routes, addIssue, addPull, addComment };
}
