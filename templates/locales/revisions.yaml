# Revisions, citations and withdrawn cases.
revision.withheld:
  en: "This revision's record holds text that is withheld, so it stays in the lab's index and is not on the site."
  zh: "此版记录含有不予发布的文本，仅保存在实验室索引中，站点不提供。"
revision.technical: {en: "Technical fields and hashes", zh: "技术字段与哈希"}
cited.current: {en: "This link is to revision {0}. The case's own record has not changed since.", zh: "此链接指向第 {0} 版，本组自身的记录此后没有变化。"}
cited.earlier: {en: "This link is to revision {0}, and the page now shows revision {1}.", zh: "此链接指向第 {0} 版，本页现为第 {1} 版。"}
cited.changed: {en: "This has changed since:", zh: "此后的变化如下："}
cited.same: {en: "No value differs between them.", zh: "两版的数值没有差别。"}
cited.lost: {en: "That revision's record is lost, so the two cannot be compared.", zh: "该版记录已丢失，无法比较。"}
cited.reasons: {en: "The reason for each revision", zh: "各次修订的原因"}
cited.holds: {en: "The cited speed-up of {0}× still holds.", zh: "引用的加速比 {0}× 仍然成立。"}
cited.differs: {en: "The cited speed-up was {0}×, and it has changed.", zh: "引用时的加速比为 {0}×，现已改变。"}
cited.false:
  en: "The speed-up in this link is not what the records give. The revisions that it names give {0}×."
  zh: "此链接所写的加速比与记录不符。按它所指的版本计算应为 {0}×。"
cited.unconfirmed:
  en: "This link claims a speed-up of {0}×. That figure comes from the link alone, and the site cannot confirm it."
  zh: "此链接声称加速比为 {0}×。该数字仅来自链接本身，本站无法核实。"
cited.unnamed:
  en: "The link does not name a speed-up and its baseline, so the site cannot tell whether those have changed."
  zh: "此链接未注明加速比及其基线，本站无法判断它们是否有变化。"
cited.other_baseline: {en: "The link names revision {0} of a case that is not the baseline now: ", zh: "链接所指的基线（第 {0} 版）不是现在的基线："}
cited.baseline_revised:
  en: "The baseline was revised. Its mean TTFT was {1} in revision {0}, and is {3} in revision {2}."
  zh: "基线已修订：其平均 TTFT 在第 {0} 版为 {1}，在第 {2} 版为 {3}。"
cited.now: {en: "The speed-up is now {0}×", zh: "现在的加速比为 {0}×"}
cited.against: {en: ", against revision {0} of ", zh: "，基线（第 {0} 版）为 "}
cited.none_now: {en: "The case now has no baseline, and so no speed-up.", zh: "本组现在没有基线，因此没有加速比。"}

section.cite: {en: "Cite", zh: "引用"}
cite.hint:
  en: "The hash is that of this revision's case.json. If the case or its baseline is corrected later, the link says what has changed."
  zh: "哈希值对应本版的 case.json。若本组或其基线日后被修订，此链接会列出变化。"
cite.plain: {en: "Text", zh: "文本"}
cite.text: {en: ": run {0}, case {1}, revision {2}. SHA-256 {3}.", zh: "：轮次 {0}，实验组 {1}，第 {2} 版。SHA-256 {3}。"}
cite.author: {en: "{0}. ", zh: "{0}。"}
cite.year: {en: " ({0})", zh: "（{0}）"}
cite.speedup: {en: " TTFT speed-up {0} against {1}, revision {2}.", zh: "TTFT 加速比 {0}，基线为 {1} 第 {2} 版。"}
cite.doubted: {en: " (in doubt)", zh: "（存疑）"}
cite.synthetic: {en: "Synthetic data.", zh: "合成数据。"}

withdrawn.title: {en: "This case was withdrawn", zh: "本组实验已撤回"}
withdrawn.text:
  en: "The lab published this case here, and later withdrew it. Please do not rely on its results."
  zh: "本组实验曾在此发布，后由实验室撤回。请勿再使用其结果。"

downloads.rewritten:
  en: "A published CSV is written anew, in UTF-8 with the usual column names, aligned times and only the allowed columns. So its hash differs from that of its source."
  zh: "发布的 CSV 是重新写出的：UTF-8 编码、标准列名、对齐后的时间，且只含允许发布的列。因此其哈希与源文件不同。"
