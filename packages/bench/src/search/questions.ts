/** A question, and the pages that answer it. */
export type Question = [question: string, ...pages: string[]];

// A model wrote and labelled these before the first search was run. Tune the ranking to other questions.

export const QUESTIONS: Record<'python' | 'postgresql', Question[]> = {
  python: [
    ['How do I read a CSV file into dictionaries?', 'library/csv.html'],
    ['How can I run an external command and capture its output?', 'library/subprocess.html'],
    ['What is the way to create a temporary directory that cleans itself up?', 'library/tempfile.html'],
    ['How do I cache the results of a function?', 'library/functools.html', 'faq/programming.html'],
    ['How do I parse command-line options with subcommands?', 'library/argparse.html'],
    ['run several coroutines concurrently and wait for all of them', 'library/asyncio-task.html'],
    ['How do I compute the SHA-256 digest of a file?', 'library/hashlib.html'],
    ['How do I create a virtual environment?', 'library/venv.html', 'tutorial/venv.html'],
    ['rotate log files when they get too big', 'library/logging.handlers.html', 'howto/logging-cookbook.html'],
    ['What is the difference between a shallow and a deep copy?', 'library/copy.html'],
    ['Why is 0.1 + 0.2 not exactly 0.3?', 'tutorial/floatingpoint.html', 'faq/design.html'],
    ['How do I sort a list by several keys in descending order?', 'howto/sorting.html'],
    [
      'replace an object with a mock during a test',
      'library/unittest.mock.html',
      'library/unittest.mock-examples.html',
    ],
    ['How do I generate a secure random token for a password reset?', 'library/secrets.html'],
    ['How do I make a dataclass immutable?', 'library/dataclasses.html'],
    ['convert a time to another IANA time zone', 'library/zoneinfo.html', 'library/datetime.html'],
    ['How do I find the most common elements in a list?', 'library/collections.html'],
    ['non-greedy matching in regular expressions', 'howto/regex.html', 'library/re.html'],
    ['How do I measure how long a small snippet of code takes?', 'library/timeit.html'],
    ['How do I extract all files from a zip archive?', 'library/zipfile.html', 'library/shutil.html'],
  ],
  postgresql: [
    ['How do I insert a row or update it if it already exists?', 'sql-insert.html', 'sql-merge.html'],
    ['How can I build an index without blocking writes?', 'sql-createindex.html'],
    ['How do I write a recursive query?', 'queries-with.html'],
    ['restore a database to a point in time', 'continuous-archiving.html', 'runtime-config-wal.html'],
    ['How do I import a CSV file into a table?', 'sql-copy.html'],
    ['What is the difference between json and jsonb?', 'datatype-json.html'],
    ['How do I restrict which rows a user can see?', 'ddl-rowsecurity.html', 'sql-createpolicy.html'],
    ['prevent transaction ID wraparound', 'routine-vacuuming.html'],
    ['How do I log slow queries?', 'runtime-config-logging.html', 'auto-explain.html'],
    ['How do I partition a table by date range?', 'ddl-partitioning.html'],
    ['What does the repeatable read isolation level guarantee?', 'transaction-iso.html'],
    ['How much memory should I give to shared_buffers?', 'runtime-config-resource.html'],
    ['How do I read the output of EXPLAIN ANALYZE?', 'using-explain.html', 'sql-explain.html'],
    ['allow clients from another host to connect with a password', 'auth-pg-hba-conf.html', 'auth-password.html'],
    ['How do I refresh a materialized view?', 'sql-refreshmaterializedview.html', 'rules-materializedviews.html'],
    ['truncate a timestamp to the start of the month', 'functions-datetime.html'],
    ['How do I find out how much disk space a table uses?', 'disk-usage.html', 'functions-admin.html'],
    ['How do I upgrade to a new major version?', 'upgrading.html', 'pgupgrade.html'],
    ['What causes deadlocks and how can I avoid them?', 'explicit-locking.html'],
    ['How do I number the rows within each group?', 'functions-window.html', 'tutorial-window.html'],
  ],
};

/** For timing: rare words, and the commonest of the JDK's manual. */
export const JDK_QUERIES = [
  'How do I read all lines of a file?',
  'computeIfAbsent',
  'java.util.concurrent.CompletableFuture',
  'format a date with a pattern',
  'MAX_VALUE',
  'class',
  'the',
  'public static final int string object method returns the value of this class',
  'Which exception is thrown if the specified index is out of range for this list?',
  'send an HTTP request asynchronously',
];
