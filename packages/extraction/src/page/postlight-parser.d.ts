declare module '@postlight/parser' {
  const Parser: {
    parse(url: string, options: { html: string; fetchAllPages: false }): Promise<{ content?: string | null }>;
  };
  export default Parser;
}
