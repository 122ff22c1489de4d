package vocab

import "strings"

// thesaurus lists, for each concept, the words that stand for it in a name. A concept's own name is one of them.
// An entry may be several words. A final "s" needs no entry. [Field.Phrases] are written in these concepts.
var thesaurus = map[string]string{
	// Words that say nothing of what a value is.
	filler: "summary, overview, metric, kpi, stat, distribution, counters, data, info, detail, record, item, row, entry, entries, list, " +
		"range, distinct, value, timing, describe, percentile, quantile, derived, computed, analysis, headline, figure, main, side, definition, " +
		"p, th, of, the, is, has, was, flag, 汇总, 概要, 摘要, 总览, 数据, 情况, 基本, 核心, 关键, 主要, 参与, 记录, 明细, 详情, 信息, 列表, 范围, 值, 的, 是否",
	wrapper: "report, export, json, tool, io, core, primary, field, section, highlight, canonical, normalized, participating, " +
		"data plane, dataplane, data path, trace, from trace, tracing, telemetry, 追踪",
	"in":     "",
	"result": "metrics, key metrics, stats, statistics, perf, performance, evaluation, eval, 结果, 指标, 统计, 性能",

	// The whole that a value is about.
	"attempt": "",
	"benchmark": "bench, measurement, profiling, load test, vllm bench, vllm bench serve, bench serve, bench serving, benchmark serving, " +
		"aiperf, genai perf, evalscope, profile export, loadgen, load gen, load generator, 压测, 测量",
	"case": "experiment, test, trial, 用例, 实验, 测试",
	"run":  "suite, harness, 运行",

	// Blocks that hold plans and circumstances.
	"condition":  "条件",
	"impairment": "netem, injected, emulated, emulation, 损伤, 注入",
	"load":       "负载",
	"metadata":   "meta, runtime, software, provenance, topology, cluster, deployment, 元数据",
	"serving":    "vllm, sglang, inference, llm",
	"setting":    "config, configuration, configured, cfg, param, parameter, arg, argument, option, default, override, spec, setup, 配置, 参数, 设置",
	"workload":   "dataset, random, scenario, shape, cell, point, sweep, design, profile, 工况",

	// What is measured.
	"active":      "busy, 活跃",
	"bandwidth":   "bw, throughput, goodput, 带宽, 吞吐",
	"cache":       "kv, kvcache, remote, external, 缓存",
	"concurrency": "conc, 并发, 并发数, 并发度",
	"concurrent":  "",
	"e2e":         "e2el, end to end, e2e latency, total latency, 端到端",
	"effective":   "eff, 有效",
	"firsttoken":  "first token, 首 token, 首字",
	"generated":   "completion, gen, generation, 生成",
	"get":         "batch get, read, fetch, retrieval, 读取",
	"hit":         "reuse, reused, 命中, 复用",
	"input":       "prompt, context, ctx, 输入",
	"isl":         "",
	"jitter":      "抖动",
	"key":         "block, 键",
	"latency":     "lat, latencies, 延迟, 时延",
	"length":      "len, seq len, seq length, sequence length, 长度",
	"lookup":      "exist, is exist, batch is exist, 查找, 查询",
	"loss":        "packet loss, 丢包",
	"match":       "matched, matching, cached, existing, existed, 匹配",
	"miss":        "missed, uncached, absent, 未命中",
	"nominal":     "名义",
	"osl":         "",
	"output":      "out, 输出",
	"packet":      "pkt, 包",
	"payload":     "载荷",
	"prefix":      "shared prefix, prefix sharing, common prefix, 前缀, 公共前缀",
	"put":         "batch put, write, writeback, 写入, 写回",
	"qps":         "rps, arrival rate",
	"remaining":   "remain, left, leftover, residual, 剩余, 残留",
	"request":     "req, nreq, rid, response, num prompts, n prompts, prompt count, 请求",
	"rtt":         "round trip, 往返",
	"rx":          "recv, receive, received, ingress, inbound, 接收",
	"size":        "大小",
	"speed":       "",
	"store":       "mooncake, kv pool, kvpool, cache pool, kv connector, connector",
	"task":        "call, batch, batches, 任务",
	"token":       "tok",
	"traffic":     "流量",
	"transfer":    "transferred, xfer, transport, 传输",
	"ttft":        "time to first token, first token latency, 首 token 延迟, 首 token 时延, 首字延迟",
	"tx":          "send, sent, transmit, transmitted, egress, outbound, 发送",
	"union":       "并集",
	"window":      "win, span, 窗口, 跨度",

	// Which figure of it.
	"actual":     "measured, observed, got, 实际, 实测",
	"all":        "",
	"count":      "cnt, num, number, n, 数, 数量, 次数, 个数",
	"cumulative": "cum, counter, lifetime, 累计",
	"delta":      "diff, increment, growth, 增量",
	"each":       "per request, 逐请求, 每请求",
	"expected":   "expect, want, 预期, 期望",
	"first":      "首次, 首个",
	largest:      "",
	"from":       "",
	"level":      "",
	"max":        "maximum, 最大",
	"mean":       "avg, average, 平均, 均值",
	"median":     "p50, 50, 50%, 中位, 中位数",
	"min":        "minimum, 最小",
	"new":        "",
	"overall":    "aggregate, aggregated, agg, 整体, 总体",
	"p95":        "95, 95%",
	"p99":        "99, 99%",
	"per":        "by, 每",
	"perport":    "per npu, per port, per device, per nic, per card, by npu, by port, by device, by nic, 每卡, 每端口",
	"plan":       "planned, requested, 计划",
	"ratio":      "rate, share, 率, 比例, 速率",
	"sample":     "sampled, 抽样, 采样",
	"target":     "目标",
	"total":      "sum, 总, 总计, 合计",

	// How it went.
	"check":     "检查, 校验",
	"cleanup":   "teardown, 清理",
	"code":      "rc, ret, retcode, return, returncode, exit, exitcode, 返回码",
	"done":      "completed, complete, 完成",
	"enabled":   "enable, applied, 启用",
	"disabled":  "bypass, bypassed, 禁用, 旁路",
	"discarded": "skipped, superseded, excluded, abandoned, 跳过, 作废",
	"failed": "fail, failure, error, err, errno, errmsg, exception, rejected, abort, aborted, cancel, cancelled, canceled, " +
		"interrupted, crashed, killed, invalid, disconnected, traceback, 中断, 失败, 错误, 异常, 取消, 未通过, 不通过",
	"http":    "",
	"message": "msg, reason, cause, text, 原因",
	"not":     "no, without, 无, 未, 不",
	"ok":      "success, successful, succeeded, passed, pass, valid, accepted, 成功, 通过",
	"timeout": "timed out, 超时",
	"verdict": "status, completion status, state, outcome, acceptance, validation, verification, 状态, 验收, 结论",
	"visible": "present, found, 可见, 存在",

	// When.
	"after":       "post, final, 后",
	"aligned":     "align, corrected, calibrated, 已校准, 校准, 对齐",
	"before":      "pre, precheck, initial, cold, 前, 预检",
	"clock":       "sync, ntp, calibration, 时钟, 校时",
	"created":     "create, 创建",
	"elapsed":     "duration, dur, cost, took, 耗时, 时长",
	"end":         "ended, finish, finished, stop, t1, 结束",
	"interval":    "dt, period, 间隔",
	"local":       "raw, 本地, 本机",
	"monotonic":   "mono, 单调",
	"offset":      "skew, 偏移",
	"preexisting": "already cached, already present, already exist, already existing, exist before, exists before, pre exist, 已存在",
	"phase":       "stage, 阶段",
	"start":       "started, begin, t0, 开始",
	"time":        "timestamp, ts, t, at, datetime, wall, epoch, unix, iso, iso8601, cst, 时间, 时间戳, 时刻",
	"timezone":    "tz, time zone, 时区",

	"uncertainty": "bound, error bound, 误差, 误差界",

	// Where.
	"address":  "addr, ip, url, endpoint, 地址, 端点",
	"client":   "客户端",
	"host":     "node, server, machine, per host, per node, by host, by node, 主机, 节点, 机器",
	"hostname": "host name, 主机名",
	"mac":      "",
	"master":   "",
	"npu":      "device, dev, card, chip, davinci, roce, hccn, 卡",
	"plane":    "平面",
	"port":     "nic, interface, iface, ifname, 端口, 网卡, 接口",
	"receiver": "dst, dest, destination, consumer, 接收端",
	"replica":  "副本",
	"source":   "src, sender, producer, provider, 来源, 源, 发送端",
	"warmup":   "warm up, prewarm, preheat, prime, priming, conn warm up, connection warm up, 预热",
	"worker":   "wk, rank, tp, tp rank",
	oneWorker:  "",

	// What describes a run or a case. The lab's own control is a connection that is open already.
	"control": "ctrl, hot connection, hot conn, hot connect, hotconnection, hotconn, warm connection, warm conn, warm connect, " +
		"warmed connection, warmconnection, warmconn, connection hot, conn hot, connection warm, conn warm, 对照, 热连接, 热链接, 暖连接",
	"container": "docker, 容器",
	"declared":  "声明",
	"direction": "方向",
	"folder":    "dir, directory, path, 目录",
	"group":     "组, 组别, 分组",
	"hash":      "sha256, 哈希",
	"id":        "idx, 编号, 序号",
	"image":     "镜像",
	"scope":     "",
	"kind":      "type, category, variant, purpose, 类型, 类别, 用途",
	"label":     "tag, 标签",
	"matrix":    "矩阵",
	"model":     "served model, 模型",
	"name":      "名称, 名",
	"namespace": "命名空间",
	"network":   "net, link, 网络, 链路",
	"operation": "op, by op, by operation, api, method, func, action, event, 操作, 事件",
	"protocol":  "协议",
	"repeatof":  "repeat of, 重复自",
	"revision":  "rev, version, 版本",
	"role":      "角色",
	"script":    "runner, 脚本",
	"title":     "标题",
	"unit":      "单位",
	"verified":  "confirmed, 已核验, 核验",

	// Words that make a value something other than the case's own figure, or a private one. An unknown word keeps
	// a name from being read too. These also keep it from being suggested.
	foreign: "baseline, previous, prev, last, reference, ref, legacy, old, recompute, threshold, limit, cap, ceiling, capacity, budget, " +
		"slo, sla, goal, criteria, criterion, required, requirement, theoretical, estimated, predicted, probe, retry, retried, retries, " +
		"example, slowest, fastest, worst, best, top, peak, std, stddev, stdev, stderr, variance, usage, request success total, " +
		"context length, context len, context size, context window, ctx size, run total, suite total, suite summary, " +
		"record count, row count, entry count, case count, num records, num rows, n rows, host nic, " +
		"prefill, decode, queue, itl, tpot, engine, scheduler, handler, deleted, removed, dropped, pending, rel, relative, " +
		"business, management, mgmt, storage, bond, background, env, cmd, command, argv, secret, password, credential, " +
		"基线, 上次, 阈值, 上限, 峰值, 标准差, 相对, 业务, 管理",
}

// The concepts that the code refers to.
const (
	filler  = "filler"
	foreign = "foreign"
	// wrapper is a filler only above a name: io.latency_ms may be the request's, and io_latency_ms is not.
	wrapper = "wrapper"
	// dismissed marks a name that is not what it seems. No phrase has a place for it.
	dismissed = "dismissed"
	// oneWorker marks the values that stand beside a worker's number.
	oneWorker = "oneworker"
	// largest marks a key that ends in "max". max_tokens is a client's setting, and tokens.max the largest of several values.
	largest = "largest"
	// index is any number that is no word of the thesaurus, such as the 3 of "npu3".
	index = "index"
)

// concepts is the thesaurus and the words for units, the other way round. Its keys are words joined by spaces.
var concepts = func() map[string]string {
	byWords := map[string]string{}
	add := func(concept, synonyms string) {
		for synonym := range strings.SplitSeq(concept+","+synonyms, ",") {
			if words := splitWords(synonym); len(words) > 0 {
				byWords[strings.Join(words, " ")] = concept
			}
		}
	}
	for concept, synonyms := range thesaurus {
		add(concept, synonyms)
	}
	for name, u := range units {
		add(name, u.synonyms)
	}
	byWords["index"] = "id"
	return byWords
}()
