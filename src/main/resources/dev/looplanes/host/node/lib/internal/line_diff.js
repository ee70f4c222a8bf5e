'use strict';
// The difference between two lists of lines, as an assertion shows it.

const LINES_AFTER_CHANGE = 5;
const LONGEST_WHOLE_RUN = 7;

// The fewest edits, by Myers's greedy search. Each names the one before it, and where it ends.
function lastEdit(actual, expected, alike) {
  const slide = (before, mark, x, y) => {
    let kept = 0;
    const isInside = () => x + kept < actual.length && y + kept < expected.length;
    while (isInside() && alike(actual[x + kept], expected[y + kept])) kept++;
    return { before, mark, kept, x: x + kept, y: y + kept };
  };
  let ends = [slide(undefined, '', 0, 0)];
  for (;;) {
    const whole = ends.find(({ x, y }) => x >= actual.length && y >= expected.length);
    if (whole !== undefined) return whole;
    const earlier = ends;
    ends = Array.from({ length: earlier.length + 1 }, (_, diagonal) => {
      const [left, above] = [earlier[diagonal - 1], earlier[diagonal]];
      return left === undefined || left.x < above?.x
        ? slide(above, '-', above.x, above.y + 1)
        : slide(left, '+', left.x + 1, left.y);
    });
  }
}

// With `ignoresCommas`, a line is unchanged if it has only gained or lost its last comma.
function lineDiff(actual, expected, ignoresCommas) {
  const alike = (first, second) =>
    first === second || (ignoresCommas && (`${first},` === second || first === `${second},`));
  const pieces = [];
  let hasSkipped = false;
  for (let edit = lastEdit(actual, expected, alike); edit !== undefined; edit = edit.before) {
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
