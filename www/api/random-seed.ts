/** Any of the seeds that the generators take. */
export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);
