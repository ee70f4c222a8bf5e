'use strict';
// URLs, and their conversion to and from paths.

const { coded, invalidType, requireType } = require('internal/checks');
const { percentEncode } = require('internal/percent');
const { URLSearchParams } = require('internal/search_params');
const { URL } = require('internal/url_class');

function refuseWindows(options) {
  if (options?.windows) native.unsupported('the "windows" option of file URLs');
}

function fileURLToPath(location, options) {
  refuseWindows(options);
  const url = typeof location === 'string' ? new URL(location) : location;
  if (!(url instanceof URL)) throw invalidType('path', 'of type string or an instance of URL', url);
  if (url.protocol !== 'file:') {
    throw coded(TypeError, 'ERR_INVALID_URL_SCHEME', 'The URL must be of scheme file');
  }
  if (url.hostname !== '') {
    const message = 'File URL host must be "localhost" or empty on linux';
    throw coded(TypeError, 'ERR_INVALID_FILE_URL_HOST', message);
  }
  if (/%2f/i.test(url.pathname)) {
    const message = 'File URL path must not include encoded / characters';
    throw Object.assign(coded(TypeError, 'ERR_INVALID_FILE_URL_PATH', message), { input: url });
  }
  return decodeURIComponent(url.pathname);
}

function pathToFileURL(path, options) {
  refuseWindows(options);
  const full = require('path').resolve(requireType(path, 'path', 'string'));
  const slash = path.endsWith('/') && full !== '/' ? '/' : '';
  return new URL(`file://${percentEncode(full + slash, /[\0- #%?[\\\]^|~]/gu)}`);
}

module.exports = {
  parse: (...values) => require('internal/legacy_url').parse(...values),
  format: (...values) => require('internal/legacy_url').format(...values),
  URL,
  URLSearchParams,
  pathToFileURL,
  fileURLToPath,
};
