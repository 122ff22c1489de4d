# The names of things in the records.
provenance.recorded: {en: "recorded", zh: "记录值"}
provenance.derived: {en: "derived", zh: "推导值"}
provenance.corrected: {en: "corrected", zh: "校正值"}

check.warmup: {en: "The warm-up was validated", zh: "预热验证通过"}
check.store: {en: "The store was validated", zh: "存储验证通过"}
check.requests: {en: "Every planned request succeeded", zh: "计划的请求全部成功"}
check.zero_hit: {en: "No GET where no hit is expected", zh: "预期无命中时没有 GET"}
check.cleanup: {en: "Cleanup left no key", zh: "清理后没有剩余键"}
check.gets: {en: "The trace's GETs equal the recorded count", zh: "追踪中的 GET 数与记录一致"}
check.match: {en: "Matched tokens are as planned", zh: "匹配 tokens 符合计划"}
check.source: {en: "Every GET went from the warm-up host to the planned receiver", zh: "所有 GET 均由预热主机传到计划的接收端"}
check.keys: {en: "Every key read had been PUT there", zh: "读取的每个键都有对应的 PUT"}

verdict.pass: {en: "pass", zh: "通过"}
verdict.fail: {en: "fail", zh: "未通过"}
verdict.waived: {en: "waived", zh: "已豁免"}
verdict.not_recorded: {en: "not recorded", zh: "未记录"}
verdict.not_applicable: {en: "not applicable", zh: "不适用"}
verdict.not_understood: {en: "not understood", zh: "无法识别"}

status.accepted: {en: "accepted", zh: "已验收"}
status.not_accepted: {en: "not accepted", zh: "未通过验收"}
status.complete: {en: "complete", zh: "已完成"}
status.in_progress: {en: "in progress", zh: "进行中"}
status.historical: {en: "historical", zh: "历史观测"}
status.withdrawn: {en: "withdrawn", zh: "已撤回"}
status.retried: {en: "retried", zh: "已重试"}

role.main: {en: "main", zh: "主实验"}
role.control: {en: "control", zh: "对照"}
role.repeat: {en: "repeat", zh: "重复"}
role.replaced: {en: "replaced", zh: "已被取代"}
role.historical: {en: "historical", zh: "历史观测"}
role.original: {en: "original", zh: "原组"}

network.unknown: {en: "network not stated", zh: "网络未声明"}

field.run: {en: "Run", zh: "轮次"}
field.case: {en: "Case", zh: "实验组"}
field.role: {en: "Role", zh: "角色"}
field.size: {en: "Size", zh: "规模"}
field.share: {en: "Prefix", zh: "前缀"}
field.network: {en: "Network", zh: "网络"}
field.path: {en: "KV from → to", zh: "KV 来源 → 去向"}
field.client: {en: "Client", zh: "客户端"}
field.master: {en: "Master", zh: "Master"}
field.protocol: {en: "Protocol", zh: "协议"}
field.model: {en: "Model", zh: "模型"}
field.model_revision: {en: "Model revision", zh: "模型版本"}
field.image: {en: "Image", zh: "镜像"}
field.input_tokens: {en: "Input tokens", zh: "输入 tokens"}
field.concurrency: {en: "Concurrency", zh: "并发"}
field.requests: {en: "Requests", zh: "请求数"}
field.output_tokens: {en: "Output tokens", zh: "输出 tokens"}
field.expected_matched_tokens: {en: "Expected match", zh: "预期匹配 tokens"}
field.host: {en: "Host", zh: "主机"}
field.file: {en: "File", zh: "文件"}
field.bytes: {en: "Size", zh: "大小"}
field.metric: {en: "Metric", zh: "指标"}
field.value: {en: "Value", zh: "数值"}
field.unit: {en: "Unit", zh: "单位"}
field.warnings: {en: "Warnings", zh: "警告"}
field.notices: {en: "Worth knowing", zh: "提示"}
field.sender: {en: "KV sender", zh: "KV 发送端"}
field.receiver: {en: "KV receiver", zh: "KV 接收端"}
field.factors: {en: "Factors", zh: "自定条件"}
field.script_sha256: {en: "Script SHA256", zh: "脚本 SHA256"}

reason.withdrawn: {en: "The lab withdrew it.", zh: "已由实验方撤回。"}
reason.not_accepted: {en: "The runner did not accept it.", zh: "运行器未验收通过。"}
reason.folder_missing: {en: "It is listed, but its folder is missing.", zh: "已列入结果，但目录不存在。"}
reason.summary_unreadable: {en: "Its summary.json is missing or unreadable.", zh: "summary.json 缺失或无法读取。"}
reason.run_unreadable:
  en: "The run's manifest or results list is unreadable."
  zh: "本轮的清单或结果列表无法读取。"
reason.unsafe_id: {en: "Its id cannot be used as a folder name.", zh: "其标识不能用作目录名。"}
reason.id_collision: {en: "Its id collides with another name.", zh: "其标识与其他名称冲突。"}
reason.warmup: {en: "The warm-up validation failed.", zh: "预热验证未通过。"}
reason.store: {en: "The store validation failed.", zh: "存储验证未通过。"}
reason.requests:
  en: "Requests failed, or their number is not the planned one."
  zh: "有请求失败，或请求数与计划不符。"
reason.zero_hit: {en: "KV was fetched where no hit was expected.", zh: "预期无命中，却读取了 KV。"}
reason.cleanup: {en: "Keys were left after cleanup.", zh: "清理后仍有剩余键。"}

choice.unknown:
  en: "The link asks for “{0}”, which this page does not have. The page is shown without it."
  zh: "本页没有链接所指定的“{0}”，已忽略该项。"
