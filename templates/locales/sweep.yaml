# Crossovers in words. {0} is the size, {1} the turn, {2} the place, {3} and {4} what was measured, {5} the factor and {6} the distance.
crossover.starts: {en: "starts to pay", zh: "开始划算"}
crossover.stops: {en: "stops paying", zh: "不再划算"}
crossover.size:
  en: "Fetching {1} at about {2} (measured at {3} and {4})."
  zh: "输入达到约 {2} 后，读取{1}（实测点为 {3} 和 {4}）。"
crossover.link:
  en: "At {0}, fetching {1} on a link of about {2} (measured at {3} and {4})."
  zh: "规模为 {0} 时，链路速率达到约 {2} 后，读取{1}（实测点为 {3} 和 {4}）。"
crossover.rtt:
  en: "At {0}, fetching {1} at an RTT of about {2} (measured at {3} and {4}), roughly {6} km of fibre."
  zh: "规模为 {0} 时，RTT 达到约 {2} 后，读取{1}（实测点为 {3} 和 {4}），大致相当于 {6} 公里光纤。"
crossover.factor:
  en: "At {0}, fetching {1} when {5} reaches about {2} (measured at {3} and {4})."
  zh: "规模为 {0} 时，{5} 达到约 {2} 后，读取{1}（实测点为 {3} 和 {4}）。"
