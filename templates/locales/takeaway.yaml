# Saving a chart, and copying a table or a citation.
takeaway.save_as: {en: "Save as {0}", zh: "保存为 {0}"}
takeaway.copy: {en: "Copy", zh: "复制"}
takeaway.copy_table: {en: "Copy as", zh: "复制为"}
takeaway.copy_as: {en: "Copy this table as {0}", zh: "将此表复制为 {0}"}
takeaway.copied: {en: "Copied", zh: "已复制"}
takeaway.not_copied: {en: "The browser refused", zh: "浏览器拒绝复制"}
takeaway.time: {en: "Time (s)", zh: "时间（s）"}
takeaway.doubted: {en: "The value is in doubt.", zh: "此数值存疑。"}
takeaway.cumulative: {en: "cumulative share", zh: "累计占比"}
