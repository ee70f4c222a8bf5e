'use strict';
// The difference between two lists of lines, as an assertion shows it.

const LINES_AFTER_CHANGE = 5;
const LONGEST_WHOLE_RUN = 7;

// With `ignoresCommas`, a line is unchanged if it has only gained or lost its last comma.
function lineDiff(actual, expected, ignoresCommas) {
  const pieces = [];
  let hasSkipped = false;
  const last = native.lastLineEdit(actual, expected, ignoresCommas);
  for (let edit = last; edit !== undefined; edit = edit.before) {
    const [x, y] = [edit.x - edit.kept, edit.y - edit.kept];
    let run = actual
      .slice(x, edit.x)
      .map((line, index) => `  ${line.endsWith(',') ? line : expected[y + index]}`);
    if (pieces.length === 0) {
      run = run.slice(0, LINES_AFTER_CHANGE);
    } else if (run.length > LONGEST_WHOLE_RUN) {
      run = [...run.slice(0, LINES_AFTER_CHANGE), '...', run.at(-1)];
      hasSkipped = true;
    }
    const changed = edit.mark === '+' ? actual[x - 1] : expected[y - 1];
    pieces.push(edit.mark === '' ? run : [`${edit.mark} ${changed}`, ...run]);
  }
  return { text: pieces.reverse().flat().join('\n'), hasSkipped };
}

module.exports = { lineDiff };
