import { STATUS_CODES } from 'node:http';

export const describeStatus = (status: number): string => `${status} ${STATUS_CODES[status] ?? ''}`.trim();
