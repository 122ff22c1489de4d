# Revisions, citations and withdrawn cases.
revision.withheld:
  en: "This revision's record holds text that is withheld, so it stays in the lab's index and is not on the site."
  zh: "此版记录含有不予发布的文本，仅保存在实验室索引中，站点不提供。"
cited.current: {en: "This link is to revision {0}, which is still the current one.", zh: "此链接指向第 {0} 版，即当前版本。"}
cited.earlier: {en: "This link is to revision {0}, and the page now shows revision {1}.", zh: "此链接指向第 {0} 版，本页现为第 {1} 版。"}
cited.changed: {en: "This has changed since:", zh: "此后的变化如下："}
cited.same: {en: "No value differs between them.", zh: "两版的数值没有差别。"}
cited.lost: {en: "That revision's record is lost, so the two cannot be compared.", zh: "该版记录已丢失，无法比较。"}
cited.reasons: {en: "The reason for each revision", zh: "各次修订的原因"}

section.cite: {en: "Cite", zh: "引用"}
cite.hint:
  en: "The hash is that of this revision's case.json. If the case is corrected later, the link says what has changed."
  zh: "哈希值对应本版的 case.json。若本组日后被修订，此链接会列出变化。"
cite.plain: {en: "Text", zh: "文本"}
cite.text: {en: ": run {0}, case {1}, revision {2}. SHA-256 {3}.", zh: "：轮次 {0}，实验组 {1}，第 {2} 版。SHA-256 {3}。"}
cite.synthetic: {en: "Synthetic data.", zh: "合成数据。"}

withdrawn.title: {en: "This case was withdrawn", zh: "本组实验已撤回"}
withdrawn.text:
  en: "The lab published this case here, and later withdrew it. Please do not rely on its results."
  zh: "本组实验曾在此发布，后由实验室撤回。请勿再使用其结果。"

downloads.rewritten:
  en: "A published CSV is written anew, in UTF-8 with the usual column names, aligned times and only the allowed columns. So its hash differs from that of its source."
  zh: "发布的 CSV 是重新写出的：UTF-8 编码、标准列名、对齐后的时间，且只含允许发布的列。因此其哈希与源文件不同。"
