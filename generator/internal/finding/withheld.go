package finding

const exportAnother = "Have the runner export plain PNG images. To end this warning, take the file off the allowlist."

// ruleWordings holds the text of the rules that withhold something for another cause than a secret.
// It replaces the text of [FileWithheld] and [FieldWithheld], by the finding's "rule" argument.
var ruleWordings = map[string]wording{
	"too-long": {
		en:     "{field} is longer than the limit of 2,000 bytes, so it is not published.",
		zh:     "{field} 超过 2,000 字节的上限，不予发布。",
		remedy: "Give a shorter text in mkcatalog.yaml. A long account belongs in a note."},
	"invalid-image": {
		en:     "The file is not a whole image of the type that its name says, so it is not published ({rule}).",
		zh:     "此文件不是与其扩展名相符的完整图片，不予发布（{rule}）。",
		remedy: exportAnother},
	"embedded-data": {
		en:     "The image carries other data, which cannot be checked, so it is not published ({rule}).",
		zh:     "图片中夹带无法检查的其它数据，不予发布（{rule}）。",
		remedy: exportAnother},
	"svg-script":            activeSVG,
	"svg-foreign-content":   activeSVG,
	"svg-entity":            activeSVG,
	"svg-outside-reference": activeSVG,
	"not-text":              notUTF8,
	"mixed-encoding":        notUTF8,
	"unknown-type": {
		en:     "Files of this type cannot be checked, so this one is not published ({rule}).",
		zh:     "无法检查此类型的文件，不予发布（{rule}）。",
		remedy: "Narrow the pattern in allowlist.yaml. CSV, Markdown, text and images can be published."},
	"unsafe-name": {
		en:     "The file's name cannot be used on the site, so it is not published ({rule}).",
		zh:     "文件名无法用于网站，不予发布（{rule}）。",
		remedy: "Narrow the pattern in allowlist.yaml, and have the runner use plain names."},
}

var (
	activeSVG = wording{
		en:     "The image could run code or load other files in a browser, so it is not published ({rule}).",
		zh:     "此图片可能在浏览器中执行代码或加载其它文件，不予发布（{rule}）。",
		remedy: exportAnother}
	notUTF8 = wording{
		en:     "The file is not text in one encoding, so it cannot be checked and is not published ({rule}).",
		zh:     "此文件不是单一编码的文本，无法检查，不予发布（{rule}）。",
		remedy: "Save the text as UTF-8 under notes/. If the file is among the raw results, take it off the allowlist."}
)
