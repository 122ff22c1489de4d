-- A build's arithmetic and nothing else, one row a case. Run in the workspace of one benchmark round.
-- The columns are declared so that DuckDB spends no time on guessing them.

CREATE MACRO case_of(file) AS split_part(file, '/', 3);

WITH
gets AS (
  SELECT filename, start_ns, end_ns, status, bytes,
    max(end_ns) OVER (PARTITION BY filename ORDER BY start_ns ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS reached
  FROM read_csv('result/*/*/kv_tasks.csv', auto_detect = false, header = true, columns = {
    operation: 'TEXT', task_id: 'TEXT', request_id: 'TEXT', host: 'TEXT', worker: 'INT', phase: 'TEXT', start_ns: 'BIGINT',
    end_ns: 'BIGINT', elapsed_ms: 'DOUBLE', status: 'TEXT', bytes: 'BIGINT', matched_tokens: 'BIGINT', source_host: 'TEXT'})
  WHERE operation = 'get' AND phase <> 'warmup'
),
get_totals AS (
  SELECT case_of(filename) AS case_id,
    sum(bytes) FILTER (status = 'ok')::BIGINT AS payload_bytes,
    (max(end_ns) - min(start_ns)) / 1e9 AS get_window_s,
    sum(greatest(0, end_ns - greatest(start_ns, coalesce(reached, start_ns)))) / 1e9 AS get_active_union_s
  FROM gets GROUP BY filename
),

-- A sample counts in the 100 ms tick in which it ends. mkcatalog spreads it over the ticks that it
-- overlaps, which is more work for the same totals; the peer gets the easier job.
ticks AS (
  SELECT filename, host, end_ns // 100000000 AS tick,
    sum(tx_gbps * (end_ns - start_ns)) / 8 AS tx_bytes, sum(tx_pps * (end_ns - start_ns)) / 1e9 AS tx_packets,
    sum(rx_gbps * (end_ns - start_ns)) / 8 AS rx_bytes, sum(rx_pps * (end_ns - start_ns)) / 1e9 AS rx_packets
  FROM read_csv('result/*/*/traffic_rates.csv', auto_detect = false, header = true, columns = {
    host: 'INT', npu: 'INT', start_ns: 'BIGINT', end_ns: 'BIGINT',
    tx_gbps: 'DOUBLE', rx_gbps: 'DOUBLE', tx_pps: 'DOUBLE', rx_pps: 'DOUBLE'})
  GROUP BY filename, host, tick
),
traffic_totals AS (
  SELECT case_of(filename) AS case_id,
    sum(tx_bytes) AS tx_bytes, sum(rx_bytes) AS rx_bytes, sum(tx_packets) AS tx_packets, sum(rx_packets) AS rx_packets
  FROM ticks GROUP BY filename
),

keys AS (
  SELECT filename, key, bool_or(operation = 'get') AS fetched, bool_or(operation = 'put' AND host = 40 AND status = 'ok') AS stored
  FROM read_csv('result/*/*/key_timestamps.csv', auto_detect = false, header = true, columns = {
    key: 'TEXT', operation: 'TEXT', host: 'INT', phase: 'TEXT', wall_ns: 'BIGINT', status: 'TEXT'})
  GROUP BY filename, key
),
key_totals AS (
  SELECT case_of(filename) AS case_id, count(*) FILTER (fetched AND NOT stored) AS unstored_keys
  FROM keys GROUP BY filename
)

SELECT * REPLACE (coalesce(payload_bytes, 0) AS payload_bytes)
FROM traffic_totals LEFT JOIN get_totals USING (case_id) LEFT JOIN key_totals USING (case_id);
