import envPaths from 'env-paths';

/** Where Parlor keeps what a user would not want to lose. */
export function dataFolder(): string {
  return process.env.PARLOR_HOME || envPaths('parlor', { suffix: '' }).data;
}
