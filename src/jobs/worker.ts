import { parentPort } from 'node:worker_threads';
import { runJob, type JobInput, type JobName } from './jobs';

parentPort?.on('message', ({ name, input }: { name: JobName; input: JobInput<JobName> }) => {
  parentPort?.postMessage(runJob(name, input));
});
