# What may leave the workspace. Anything not named here stays, and whatever leaves is scanned for secrets.
# In a pattern, * is any part of a name, ** any folders, and {a,b} either. Quote one that starts with *.

files:
  case: # in result/<run_id>/<case_id>/
    - kv_tasks.csv
    - store_handlers.csv
    - traffic_rates.csv
    # - key_timestamps.csv
    - charts/**/*.{png,jpg,jpeg,webp,svg}
  # These two take Markdown, and pictures. A picture leaves only if a published note shows it.
  run: # in result/<run_id>/
    - NOTES.md
    - NOTES.{zh,en}.md
  workspace:
    - notes/*.md
    - notes/**/*.{png,jpg,jpeg,webp,svg}

# Wins over files, ignores letter case, and covers all that is in a folder. A bare name matches at any depth.
deny:
  - raw/
  - logs/
  - "*.log"
  - ".*"
  - "*.{key,pem,p12,pfx,ppk}"
  - id_{rsa,dsa,ecdsa,ed25519}*

# The columns of published CSVs. No pattern admits a name such as password, token, env, cmd or prompt.
columns: [
  operation, task_id, request_id, key, host, hostname, source_host, worker, npu, phase,
  status, success, bytes, matched_tokens, timestamp, interval_s,
  "*_ns", "*_ms", "*_gbps", "*_pps", "{tx,rx}_{bytes,packets}", "mac_{tx,rx}_total_{oct,pkt}_num",
]

# The SHA256 of each Markdown or .txt file that the secret scan withholds wrongly. Read the whole file first.
reviewed:
  # - <what sha256sum prints> # which file, and why it is harmless
