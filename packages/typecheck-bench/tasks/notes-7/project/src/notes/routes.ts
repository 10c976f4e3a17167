import { HttpError } from '../http/errors.ts';
import { json, type Response } from '../http/messages.ts';
import type { Query } from '../http/query.ts';
import { paginate, requestedOffset } from '../paging.ts';
import type { Route } from '../routing/router.ts';
import { type Note, parseDraft } from './note.ts';
import { mayRemove, mayWrite } from './permissions.ts';
import type { NoteStore } from './store.ts';
import { present, type Viewing } from './view.ts';

export function noteRoutes(store: NoteStore, viewing: Viewing): Route[] {
  function listing(query: Query, matches: (note: Note) => boolean): Response {
    const views = store.list().filter(matches).map((note) => present(note, viewing));
    return json(200, paginate(views, requestedOffset(query)));
  }

  return [
    {
      method: 'GET',
      pattern: '/notes',
      handle: ({ query }) => listing(query, (note) => note.title.includes(query.get('q') ?? '')),
    },
    {
      method: 'GET',
      pattern: '/tags/:tag',
      handle: ({ query, params }) => listing(query, (note) => note.tags.includes(params.tag ?? '')),
    },
    {
      method: 'POST',
      pattern: '/notes',
      handle({ user, body, readHeader }) {
        if (!mayWrite(user)) throw new HttpError(403, 'You may not write notes.');
        const type = readHeader('Content-Type') ?? 'text/plain';
        if (!type.startsWith('text/plain')) throw new HttpError(415, 'A note is plain text.');
        return json(201, present(store.add({ ...parseDraft(body), createdBy: user.id, pinned: false }), viewing));
      },
    },
    {
      method: 'DELETE',
      pattern: '/notes/:id',
      handle({ user, params }) {
        const note = store.get(Number(params.id));
        if (!mayRemove(user, note)) throw new HttpError(403, 'You may not remove this note.');
        store.remove(note.id);
        return { status: 204, body: '' };
      },
    },
  ];
}
