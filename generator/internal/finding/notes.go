package finding

// Findings about notes. Their subject quotes the note, so they go to the terminal and never into a record.
var (
	NoteLink = define("note_link", wording{
		en:     "The link to {subject} leads nowhere, so the page shows a gap.",
		zh:     "指向 {subject} 的链接无法解析，页面上显示为空缺。",
		remedy: "Link to RUN, RUN/CASE, another note, or a page of the site such as history.html."})
	NotePicture = define("note_picture", wording{
		en:     "The picture {subject} is not published, so the page shows a gap.",
		zh:     "图片 {subject} 未发布，页面上显示为空缺。",
		remedy: "Put the picture under notes/, or name a published chart as RUN/CASE/charts/FILE."})
	NoteNumber = define("note_number", wording{
		en:     "{subject} has no value, so the page shows a gap.",
		zh:     "{subject} 没有数值，页面上显示为空缺。",
		remedy: "Name a published case and one of the metrics on the Method page, as in {{RUN/CASE ttft_mean_s}}."})
	NoteChart = define("note_chart", wording{
		en:     "The chart {subject} cannot be drawn, so the page shows a gap.",
		zh:     "无法绘制图表 {subject}，页面上显示为空缺。",
		remedy: "Choose the view on the site's sweep.html, and copy its line from there."})
	NoteSyntax = define("note_syntax", wording{
		en:     "{subject} is not understood.",
		zh:     "无法理解 {subject}。",
		remedy: "Correct it, or put it between backticks to keep it as text."})
	NoteFieldsUnused = define("note_fields_unused", wording{notice: true,
		en: "Of the front matter, only title and date have an effect. The note is published whatever the rest says.",
		zh: "文首元数据中只有 title 和 date 生效；无论其余字段如何，本文都会发布。"})
	NoteUnlisted = define("note_unlisted", wording{
		en:     "The allowlist leaves this note out, so it is not published.",
		zh:     "白名单未包含此文章，不予发布。",
		remedy: "Move it directly into notes/. Or list it in allowlist.yaml: under files.workspace to publish it, or under deny to keep it private."})
	NoteShadowed = define("note_shadowed", wording{
		en:     "This note also has a .zh and an .en file, so nobody is shown this one.",
		zh:     "此文章另有 .zh 和 .en 两个文件，本文件不会显示。",
		remedy: "Rename or remove one of the three files."})
	IntroMissing = define("intro_missing", wording{
		en:     "intro: names {subject}, which is not a published note, so Home opens with the usual sentences.",
		zh:     "intro: 指定的 {subject} 不是已发布的文章，首页改用默认说明。",
		remedy: "Give the note's path from the workspace, such as notes/intro.md."})
)
