# What a note shows besides its author's words.
notes.explore: {en: "Open this view, with its table", zh: "打开此视图及其数据表"}
gap.note_link: {en: "link unavailable", zh: "链接不可用"}
gap.note_picture: {en: "picture unavailable", zh: "图片不可用"}
gap.note_number: {en: "value unavailable", zh: "数值不可用"}
gap.note_chart: {en: "chart unavailable", zh: "图表不可用"}
gap.note_syntax: {en: "not understood", zh: "无法解析"}
gap.withdrawn: {en: "withdrawn", zh: "已撤回"}
