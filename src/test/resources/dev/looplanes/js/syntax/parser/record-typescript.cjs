// Prints what Node makes of each snippet: node record-typescript.cjs > typescript-verdicts.txt
const fs = require('node:fs');
const { stripTypeScriptTypes } = require('node:module');
const { spawnSync } = require('node:child_process');

function verdictOn(snippet) {
  let code;
  try {
    code = stripTypeScriptTypes(snippet.replaceAll('⏎', '\n'));
  } catch (error) {
    return error.code.includes('UNSUPPORTED') ? `${error.code} ${error.message}` : error.code;
  }
  const { status, stderr } = spawnSync(process.execPath, ['--check', '--input-type=module'], { input: code });
  return status === 0 ? code.replace(/[\s;]/g, '') : /SyntaxError: .*/.exec(stderr)[0];
}

const snippets = fs.readFileSync(`${__dirname}/typescript-snippets.txt`, 'utf8').trimEnd().split('\n');
console.log(snippets.map(verdictOn).join('\n'));
