'use strict';
// The user goes to another tab for a while, and comes back.

const events = require('internal/event_target');
const page = require('window');

const LEAVES_AFTER_MILLIS = 500;

// From here on Chromium may throttle a tab in further ways.
const LONGEST_MODELLED_SECONDS = 10;

/** @param {boolean} isHidden */
function* change(isHidden) {
  if (isHidden) native.hide();
  else native.show();
  page.isHidden = isHidden;
  const event = new events.Event('visibilitychange', { bubbles: true, [events.trusted]: true });
  yield* events.callsFor(page.document ?? globalThis, event);
}

/** @param {number} seconds */
exports.expectHiding = (seconds) => {
  const returnsAfter = LEAVES_AFTER_MILLIS + seconds * 1000;
  native.queueEvent('visibilitychange', 'hide the tab', 'USER_BLOCKING', LEAVES_AFTER_MILLIS, change(true));
  native.queueEvent('visibilitychange', 'show the tab', 'USER_BLOCKING', returnsAfter, change(false));
  native.expectReturnIn(returnsAfter);
  if (seconds > LONGEST_MODELLED_SECONDS) native.note('LONG_HIDDEN');
};
