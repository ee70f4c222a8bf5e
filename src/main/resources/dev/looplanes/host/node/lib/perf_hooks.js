'use strict';

exports.performance = { now: native.now, timeOrigin: native.timeOrigin };
