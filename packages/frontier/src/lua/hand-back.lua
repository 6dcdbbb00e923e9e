-- Returns what a job has not settled to the heads of its lanes. No attempt is charged.

revoke(args.jobId, putBack)
flush()
