# Copies the database off the machine as it changes, with Litestream 0.5. Save this as /etc/litestream.yml.

# Erased data stays in the copy until the snapshots that hold it have expired.
snapshot:
  interval: 6h
  retention: 24h

dbs:
  - path: /var/lib/bondi/bondi.db
    # Litestream keeps Bondi from emptying the write-ahead log, where erased data lingers, so it must do that itself.
    # These have it do so after every 2 MB of writes, and never merely rewind the log.
    checkpoint-interval: 0s
    truncate-page-n: 500
    replica:
      # Any storage that Litestream supports. Its manual says where the keys go.
      url: s3://BUCKET/bondi
