import type { Job } from './job.ts';

export interface Store {
  insert(job: Omit<Job, 'id'>): Job;
  update(id: number, changes: Partial<Omit<Job, 'id'>>): Job;
  all(): Job[];
}

export function memoryStore(): Store {
  const jobs = new Map<number, Job>();
  return {
    insert(fields) {
      const job = { ...fields, id: jobs.size + 1 };
      jobs.set(job.id, job);
      return job;
    },
    update(id, changes) {
      const job = jobs.get(id);
      if (!job) throw new Error(`There is no job ${id}.`);
      const updated = { ...job, ...changes };
      jobs.set(id, updated);
      return updated;
    },
    all: () => [...jobs.values()],
  };
}
