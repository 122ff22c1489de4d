-- Works out each request, worker and port from the sources, and compares them with what the site publishes.
-- One row for each kind of figure: how many were compared, and how many differ or are on one side only.
-- Run in the built workspace of one benchmark round. It is not timed.

CREATE MACRO case_of(file) AS split_part(file, '/', -2);
CREATE MACRO differ(a, b, tolerance) AS (a IS NULL) <> (b IS NULL) OR coalesce(abs(a - b) > tolerance * abs(b), false);

CREATE TABLE tasks AS
SELECT case_of(filename) AS case_id, *, start_aligned_wall_ns AS start_ns, end_aligned_wall_ns AS end_ns
FROM read_csv('result/*/*/kv_tasks.csv', types = {host: 'TEXT', worker: 'TEXT', bytes: 'BIGINT', matched_tokens: 'BIGINT'})
WHERE phase <> 'warmup' AND operation IN ('lookup', 'get');

CREATE TABLE requests AS
WITH pieces AS (
  SELECT *, greatest(0, end_ns - greatest(start_ns, max(end_ns) OVER earlier)) AS new_ns
  FROM tasks
  WINDOW earlier AS (PARTITION BY case_id, request_id, operation ORDER BY start_ns ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
)
SELECT case_id, request_id, min(start_ns) AS start_ns,
  coalesce(sum(new_ns) FILTER (operation = 'lookup'), 0) / 1e9 AS lookup_s,
  coalesce(sum(new_ns) FILTER (operation = 'get'), 0) / 1e9 AS transfer_s,
  count(*) FILTER (operation = 'get' AND status = 'ok') AS get_count,
  coalesce(sum(bytes) FILTER (operation = 'get' AND status = 'ok'), 0) AS bytes,
  arg_min(matched_tokens, start_ns) FILTER (operation = 'lookup') AS matched_tokens,
  arg_max(worker, end_ns) FILTER (operation = 'get') AS last_worker
FROM pieces GROUP BY ALL;

CREATE TABLE site_analysis AS
SELECT case_of(filename) AS case_id, * FROM read_json('experiments/public/runs/*/*/analysis.json', columns = {
  workers: 'STRUCT(host TEXT, worker TEXT, get_count BIGINT, bytes BIGINT, median_s DOUBLE, last_count BIGINT)[]',
  ports: 'STRUCT(host TEXT, npu TEXT, tx_bytes BIGINT, rx_bytes BIGINT)[]'});

WITH
ttfts AS (
  SELECT case_of(filename) AS case_id, ttft_mean_s, unnest(request_ids) AS request_id, unnest(ttft_s) AS ttft_s
  FROM read_json('result/*/*/summary.json')
),
origins AS (
  SELECT case_of(filename) AS case_id, origin_ns FROM read_json('experiments/public/runs/*/*/timeline.json', columns = {origin_ns: 'BIGINT'})
),
full_requests AS (
  SELECT *, (start_ns - origin_ns) / 1e9 AS start_s FROM requests JOIN ttfts USING (case_id, request_id) JOIN origins USING (case_id)
),
means AS (
  SELECT case_id, avg(lookup_s) AS lookup_mean_s, nullif(avg(transfer_s), 0) AS transfer_mean_s,
    transfer_mean_s / any_value(ttft_mean_s) * 100 AS transfer_share_pct
  FROM full_requests GROUP BY case_id
),
workers AS (
  SELECT case_id, host, worker, count(*) AS get_count, sum(bytes) AS bytes, median(elapsed_ms) / 1e3 AS median_s,
    (SELECT count(*) FROM requests r WHERE r.case_id = t.case_id AND r.last_worker = t.worker) AS last_count
  FROM tasks t WHERE operation = 'get' AND status = 'ok' GROUP BY case_id, host, worker
),
ports AS (
  SELECT case_of(filename) AS case_id, host, npu,
    sum(tx_gbps * (end_aligned_wall_ns - start_aligned_wall_ns)) / 8 AS tx_bytes,
    sum(rx_gbps * (end_aligned_wall_ns - start_aligned_wall_ns)) / 8 AS rx_bytes
  FROM read_csv('result/*/*/traffic_rates.csv', types = {host: 'TEXT', npu: 'TEXT'}) GROUP BY ALL
),

site_requests AS (
  SELECT case_of(filename) AS case_id, * FROM read_csv('experiments/public/runs/*/*/requests.csv',
    types = {last_worker: 'TEXT', transfer_s: 'DOUBLE', bytes: 'BIGINT'})
),
site_means AS (
  SELECT * FROM read_csv('experiments/public/catalog.csv')
),
site_workers AS (SELECT case_id, unnest(workers, recursive := true) FROM site_analysis),
site_ports AS (SELECT case_id, unnest(ports, recursive := true) FROM site_analysis)

SELECT 'requests' AS kind, count(*) AS compared, count(*) FILTER (
  differ(s.start_s, d.start_s, 1e-12) OR differ(s.lookup_s, d.lookup_s, 1e-12) OR differ(s.transfer_s, d.transfer_s, 1e-12)
  OR differ(s.get_count, d.get_count, 0) OR differ(s.bytes, d.bytes, 0) OR differ(s.matched_tokens, d.matched_tokens, 0)
  OR s.last_worker IS DISTINCT FROM d.last_worker OR differ(s.ttft_s, d.ttft_s, 0)) AS different
FROM site_requests s FULL JOIN full_requests d USING (case_id, request_id)
UNION ALL
SELECT 'means', count(*), count(*) FILTER (
  differ(s.lookup_mean_s, d.lookup_mean_s, 1e-9) OR differ(s.transfer_mean_s, d.transfer_mean_s, 1e-9)
  OR differ(s.transfer_share_pct, d.transfer_share_pct, 1e-9))
FROM site_means s FULL JOIN means d USING (case_id)
UNION ALL
SELECT 'workers', count(*), count(*) FILTER (
  differ(s.get_count, d.get_count, 0) OR differ(s.bytes, d.bytes, 0) OR differ(s.median_s, d.median_s, 1e-9)
  OR differ(s.last_count, d.last_count, 0))
FROM site_workers s FULL JOIN workers d USING (case_id, host, worker)
UNION ALL
-- The site rounds to whole bytes.
SELECT 'ports', count(*), count(*) FILTER (coalesce(abs(s.tx_bytes - d.tx_bytes) > 1 OR abs(s.rx_bytes - d.rx_bytes) > 1, true))
FROM site_ports s FULL JOIN ports d USING (case_id, host, npu);
