import { faultInWords } from "../model/answer.js";
import { ticksIn, type Entry } from "../model/message.js";
import { counted, quoted } from "../model/words.js";

/** A message as the inspector's log and a search's report both tell it. */
export const entryInWords = (entry: Entry): string => {
  switch (entry.type) {
    case "tick":
      return counted(ticksIn(entry), "tick");
    case "key":
      return `${entry.down ? "press" : "release"} ${quoted(entry.key)}`;
    case "button":
      return `button ${quoted(entry.button)}`;
    case "pointer":
      return `pointer ${entry.phase} at (${entry.x}, ${entry.y})`;
    case "act":
      return `seat ${entry.seat} answers ${JSON.stringify(entry.action)}`;
    case "fault":
      return `seat ${entry.seat} faults: ${faultInWords(entry)}`;
  }
};
