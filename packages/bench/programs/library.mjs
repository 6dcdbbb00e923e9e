// A program with the library open, which makes the calls that its parent sends. Its argument is the library's URL.
const { openGleaner } = await import(process.argv[2]);
const gleaner = await openGleaner();

const calls = {
  scrape: (...args) => gleaner.scrape(...args),
  map: (...args) => gleaner.map(...args),
  search: (...args) => gleaner.crawls.search(...args),
  /** Hands each record on as it comes, so that the program holds none. */
  async crawl(request) {
    const run = gleaner.crawl(request);
    for await (const item of run) await new Promise((sent) => process.send({ item }, sent));
    return run.crawl.id;
  },
};

process.on('message', ({ name, args }) => {
  calls[name](...args).then(
    (result) => process.send({ result }),
    (error) => process.send({ error: error.message }),
  );
});
process.once('disconnect', () => void gleaner.close());
process.send({ result: 'open' });
