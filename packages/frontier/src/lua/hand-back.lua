-- Returns what a job has not settled to the heads of its lanes. No attempt is charged.
-- args: token

revoke(args.token, putBack)
flush()
