# The notice on each page of an exported file.
offline.case:
  en: "An offline copy of this case, from the site's version {0}, built {1}. The site may have a later revision."
  zh: "本组的离线副本，取自站点版本 {0}（生成于 {1}）。站点上可能已有更新的修订。"
offline.run:
  en: "An offline copy of this run without its CSV traces, from the site's version {0}, built {1}. The site may have later revisions."
  zh: "本轮实验的离线副本，不含 CSV 轨迹，取自站点版本 {0}（生成于 {1}）。站点上可能已有更新的修订。"
offline.note:
  en: "An offline copy of this note, from the site's version {0}, built {1}. On the site, its numbers and charts follow any later correction."
  zh: "本文的离线副本，取自站点版本 {0}（生成于 {1}）。站点上的数值和图表会随日后的修订更新。"
