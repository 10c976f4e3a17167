import { errorResponse } from './http/errors.ts';
import type { Request, Response } from './http/messages.ts';
import type { Note } from './notes/note.ts';
import { noteRoutes } from './notes/routes.ts';
import { createStore } from './notes/store.ts';
import { dispatch } from './routing/router.ts';
import { authenticate } from './users/authenticate.ts';
import { createDirectory } from './users/directory.ts';
import type { User } from './users/user.ts';

export function createApp(users: readonly User[], notes: readonly Note[] = []): (request: Request) => Response {
  const directory = createDirectory(users);
  const routes = noteRoutes(createStore(notes), { directory, pinMark: '[pinned]' });
  return (request) => {
    try {
      return dispatch(routes, request, authenticate(request, directory));
    } catch (error) {
      return errorResponse(error);
    }
  };
}
