import type { User } from './user.ts';

export interface Directory {
  byToken(token: string): User | undefined;
  /** What other people are shown for a user, even one who has left. */
  labelFor(id: string): string;
}

export function createDirectory(users: readonly User[]): Directory {
  return {
    byToken: (token) => users.find((user) => user.token === token),
    labelFor(id) {
      const user = users.find((candidate) => candidate.id === id);
      return user ? (user.nickname ?? user.fullName) : 'Former member';
    },
  };
}
