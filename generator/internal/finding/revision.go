package finding

// The sentences of a revision's reason, where nobody gave one.
var (
	Recomputed = define("recomputed", wording{notice: true,
		en: "mkcatalog recomputed the case.",
		zh: "mkcatalog 重新计算了本组。"})
	SourcesEdited = define("sources_edited", wording{notice: true,
		en: "Source files were edited: {files}.",
		zh: "源文件已被改动：{files}。"})
	SourcesAdded = define("sources_added", wording{notice: true,
		en: "Further source files were read: {files}.",
		zh: "新读取了源文件：{files}。"})
	SourcesDropped = define("sources_dropped", wording{notice: true,
		en: "Source files are no longer read: {files}.",
		zh: "不再读取源文件：{files}。"})
	RoleRestated = define("role_restated", wording{notice: true,
		en: "The case has another role in its run.",
		zh: "本组在实验中的角色有变。"})
	ConditionsRestated = define("conditions_restated", wording{notice: true,
		en: "The case's conditions are stated differently.",
		zh: "本组的实验条件记录有变。"})
	PlanRestated = define("plan_restated", wording{notice: true,
		en: "The case's plan is stated differently.",
		zh: "本组的计划记录有变。"})
	CorrectionRemoved = define("correction_removed", wording{notice: true,
		en: "A correction was taken back.",
		zh: "一项校正已撤销。"})
	WaiverRemoved = define("waiver_removed", wording{notice: true,
		en: "A check is no longer waived.",
		zh: "一项验收不再豁免。"})
	NoValueChanged = define("no_value_changed", wording{notice: true,
		en: "No value changed.",
		zh: "没有数值发生变化。"})
	ValuesChanged = define("values_changed", wording{notice: true,
		en: "Values that changed: {count}.",
		zh: "有 {count} 个数值发生变化。"})
	ValuesAdded = define("values_added", wording{notice: true,
		en: "Values that are new: {count}.",
		zh: "新增 {count} 个数值。"})
	ValuesDoubted = define("values_doubted", wording{notice: true,
		en: "Values that are newly doubted: {count}.",
		zh: "有 {count} 个数值新被标为存疑。"})
	ChecksFailing = define("checks_failing", wording{notice: true,
		en: "Checks that newly fail: {count}.",
		zh: "有 {count} 项验收新判为未通过。"})
	ReasonWithheld = define("reason_withheld", wording{notice: true,
		en: "a reason was withheld",
		zh: "修订原因不予发布"})
)
