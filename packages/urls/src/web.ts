/** Whether the URL is of a kind that can be fetched. */
export const isWeb = ({ protocol }: URL): boolean => protocol === 'http:' || protocol === 'https:';
